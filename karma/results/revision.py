"""Bringing an article's beliefs into line with the evidence that is left."""

from typing import TYPE_CHECKING

from karma.analysis import Analysis, Evidence
from karma.errors import KarmaError

if TYPE_CHECKING:
    from karma.belief import Network

TOLERANCE = 0.005


class Reviser:
    def __init__(self, network: "Network | None" = None) -> None:
        self._network = network
        self._checked: set[str | None] = set()

    def revise(self, changed: Analysis, stored: Analysis) -> Analysis:
        """`changed`, with fresh beliefs for each actor whose evidence is not what it was in `stored`."""
        old, new = _evidence(stored), _evidence(changed)
        stale = [a for a in changed.actors if old.get(a) != new.get(a) or a not in stored.beliefs]
        if not stale or not stored.beliefs:
            return changed
        from karma.belief import load_network, outlook, support

        network = self._network = self._network or load_network()
        self._check(network, stored)
        fresh = {a: network.infer(a, new[a]) if a in new else network.prior(a) for a in stale}
        return changed.model_copy(
            update={
                "beliefs": changed.beliefs | fresh,
                "support": changed.support
                | {a: support(network, a, new.get(a, ()), fresh[a]) for a in stale},
                "outlook": changed.outlook | {a: outlook(fresh[a]) for a in stale},
            }
        )

    def _check(self, network: "Network", stored: Analysis) -> None:
        """Revised beliefs must come from the same network as those that they stand beside."""
        knowledge = stored.versions.knowledge if stored.versions else None
        if knowledge in self._checked:
            return
        self._checked.add(knowledge)
        for actor, beliefs in stored.beliefs.items():
            again = network.infer(actor, _evidence(stored).get(actor, ()))
            if any(
                abs(p - again[when].get(name, {}).get(state, -1)) > TOLERANCE
                for when, variables in beliefs.items()
                for name, states in variables.items()
                for state, p in states.items()
            ):
                raise KarmaError(
                    f"the beliefs of article {stored.id!r} came from another network, so they cannot be "
                    "revised; pass the --network and --knowledge that made them, or run the batch again"
                )


def _evidence(analysis: Analysis) -> dict[str, list[Evidence]]:
    found: dict[str, list[Evidence]] = {}
    for phrase in analysis.phrases():
        for item in phrase.evidence:
            found.setdefault(item.actor, []).append(item)
    return found
