"""The words by which a phrase is shown."""

from karma.analysis import Metaphor, Phrase, Statement

LONGEST = 80


def wording(phrase: Phrase, text: str) -> str:
    """The phrase with its roles, if they are near: "exports stall" says more than "stall"."""
    start, end = phrase.expression if isinstance(phrase, Metaphor) else (phrase.start, phrase.end)
    for role in phrase.features.roles.values() if isinstance(phrase, Metaphor | Statement) else ():
        first, last = min(start, role.span[0]), max(end, role.span[1])
        if last - first <= LONGEST and phrase.sentence[0] <= first and last <= phrase.sentence[1]:
            start, end = first, last
    return "".join(filter(str.isprintable, " ".join((text[start:end] or phrase.word).split())))
