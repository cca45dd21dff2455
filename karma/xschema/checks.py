"""Faults that show only when a net is run."""

from collections.abc import Iterator

from karma.xschema.catalogue import Catalogue
from karma.xschema.compose import FAILED, GOAL, ONGOING, Event
from karma.xschema.net import NetError, Transition
from karma.xschema.runs import Run
from karma.xschema.solver import Chain


def event_faults(catalogue: Catalogue, event: Event) -> Iterator[str]:
    """The cause of each fault. An unbounded or endless net raises NetError instead."""
    own = [transition for transition in event.net.transitions if transition.part != "controller"]
    tested = sorted({place for transition in own for place in transition.inputs} & catalogue.groups.keys())
    fired: set[Transition] = set()
    # A transition may be waiting for places that an earlier event leaves, or for an aspect's own moves.
    trials = [("progressive", carried) for carried in ([], tested, *([place] for place in tested))]
    for aspect, carried in (*trials, *((aspect, []) for aspect in catalogue.aspects)):
        if aspect != "progressive" and fired.issuperset(own):
            break
        run = Run(catalogue, event, {}, aspect, carried)
        past = Chain([run.start], run.moves)
        present = {state._replace(steps=None): 1.0 for state in past.states if state.steps == ()}
        future = Chain(present, run.moves)
        fired |= past.fired() | future.fired()
        if any((ONGOING, 1) in state.tokens for state in future.endings(present)):
            raise NetError(f"the body can get stuck; let every branch end by giving '{GOAL}' or '{FAILED}'")
    if not any(GOAL in transition.gives for transition in fired.intersection(own)):
        yield f"the event can never finish; let a transition of 'body' give '{GOAL}'"
    for transition in own:
        if transition not in fired:
            yield f"transition '{transition.name}' can never fire; check its inputs, 'if' and 'unless'"
    if not event.start:
        yield "nothing says what holds if the event does not happen; add 'start' or 'presupposes'"
