"""Bringing an article's beliefs into line with the evidence that is left."""

from functools import cached_property
from typing import TYPE_CHECKING

from karma.analysis import Analysis, Beliefs
from karma.errors import KarmaError

if TYPE_CHECKING:
    from karma.belief import Network

TOLERANCE = 0.005


class Reviser:
    def __init__(self, network: "Network | None" = None) -> None:
        self._network = network
        self._made: dict[tuple[str | None, str], bool] = {}  # By the run's knowledge, and actor.

    @cached_property
    def network(self) -> "Network":
        from karma.belief import load_network

        return self._network or load_network()

    def revise(self, changed: Analysis, stored: Analysis) -> Analysis:
        """`changed`, with fresh beliefs for each actor whose evidence is not what it was in `stored`."""
        old, new = stored.evidence(), changed.evidence()
        stale = [a for a in changed.actors if old.get(a) != new.get(a) or a not in stored.beliefs]
        if not stale or not stored.beliefs:
            return changed
        from karma.belief import outlook, support

        if not self.made(stored):  # Revised beliefs must match those that they stand beside.
            raise KarmaError(
                f"the beliefs of article {stored.id!r} came from another network, so they cannot be "
                "revised; pass the --network and --knowledge that made them, or run the batch again"
            )
        network = self.network
        fresh = {a: network.infer(a, new[a]) if a in new else network.prior(a) for a in stale}
        return changed.model_copy(
            update={
                "beliefs": changed.beliefs | fresh,
                "support": changed.support
                | {a: support(network, a, new.get(a, ()), fresh[a]) for a in stale},
                "outlook": changed.outlook | {a: outlook(fresh[a]) for a in stale},
            }
        )

    def made(self, stored: Analysis) -> bool:
        """Whether this network gives the stored beliefs. Facts differ by actor, so each is tried once."""
        knowledge = stored.versions.knowledge if stored.versions else None
        for actor, beliefs in stored.beliefs.items():
            if (knowledge, actor) not in self._made:
                again = self.network.infer(actor, stored.evidence().get(actor, ()))
                self._made[knowledge, actor] = _alike(beliefs, again)
        return all(self._made[knowledge, actor] for actor in stored.beliefs)


def _alike(stored: Beliefs, again: Beliefs) -> bool:
    return all(
        abs(p - again[when].get(name, {}).get(state, -1)) <= TOLERANCE
        for when, variables in stored.items()
        for name, states in variables.items()
        for state, p in states.items()
    )
