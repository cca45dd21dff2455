"""How far a story is about each economy as a whole.

A story of one airline has much trouble in it, and names a country, but says little of that country's economy.
"""

from bisect import bisect
from collections import defaultdict

from karma.knowledge.gists import Topics
from karma.language.event import Event

GRADES = (0.2, 0.3, 0.45, 0.6, 0.75)  # The shares at which each grade gives way to the next.
# In units of significance: what every economy is granted, and how much a sentence and local news dilute it.
GRANTED, SENTENCE, LOCAL_NEWS = 0.1, 0.01, 0.6
PLENTY = 3  # So much national news makes the local news its evidence, as in a survey of regions.
SHORT = 4  # In so few sentences, nothing is in passing.


def grade_focus(events: list[Event], gists: list[Event], sentences: int, topics: Topics) -> None:
    """Grades each event that its story dilutes, from 0 where its economy is only a setting."""
    if sentences <= SHORT:
        return
    national: dict[str | None, float] = defaultdict(lambda: GRANTED)
    rest = SENTENCE * sentences
    for event in gists:
        if (gist := event.gist) and gist.local:
            rest += LOCAL_NEWS * gist.probability * gist.significance
        elif gist:
            national[event.actor] += topics[gist.topic].national * gist.probability * gist.significance
    rest *= 1 - SHORT / sentences
    for event in (*events, *gists):
        own = national[event.actor]
        if own < PLENTY and (share := own / (own + rest)) < GRADES[-1] and not _stands_alone(event):
            event.focus = bisect(GRADES, share)


def _stands_alone(event: Event) -> bool:
    """That "Japan's economy is shrinking" holds in any story. So does a user's word, which has no gist."""
    if event.is_users:
        return True
    if not event.concept or (event.gist and event.gist.local):
        return False
    if event.concept.is_a("plan"):
        return _is_official(event.twin or event)
    return event.concept.entry.weight >= 1 and event.actor_named


def _is_official(plan: Event) -> bool:
    """A country or its government acts on it or owns it. A "German bid" may be any firm's."""
    owners = (theme.word.child("poss") for theme in plan.themes if theme.word)
    return bool(plan.agent and plan.agent.is_actor) or any(owner and owner.actor for owner in owners)
