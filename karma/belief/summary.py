"""What a set of beliefs comes to, and what each rests on."""

from collections.abc import Iterable, Mapping
from statistics import fmean

from karma.analysis import Analysis, Beliefs, Distribution, Evidence, Support
from karma.belief.network import Network

# A belief that is nearer than this to its prior, in every state, is no finding.
MOVED = 0.02

OUTLOOK = {
    "economic_state": {"recession": -1, "no_growth": -1 / 3, "low_growth": 1 / 3, "high_growth": 1},
    "trend": {"worsening": -1, "improving": 1.0},
    "difficulty": {"present": -1, "absent": 1.0},
}


def conclude(analysis: Analysis, network: Network) -> None:
    """Fills in each actor's beliefs, support and outlook from the evidence of the analysis's phrases."""
    evidence = analysis.evidence()
    for actor, beliefs in network.infer_each({a: evidence.get(a, ()) for a in analysis.actors}).items():
        analysis.beliefs[actor] = beliefs
        analysis.support[actor] = support(network, actor, evidence.get(actor, ()), beliefs)
        analysis.outlook[actor] = outlook(beliefs)


def support(
    network: Network, actor: str, evidence: Iterable[Evidence], beliefs: Beliefs
) -> dict[str, dict[str, Support]]:
    """For each cell: whether the text spoke of it, moved it through others, or left it alone."""
    observed = {
        (item.slice, item.variable)
        for item in evidence
        if item.actor == actor and len(set(item.likelihood.values())) > 1
    }
    prior = network.prior(actor)

    def basis(when: str, variable: str) -> Support:
        if (when, variable) in observed:
            return "observed"
        before = prior[when][variable]
        moved = any(abs(p - before[state]) >= MOVED for state, p in beliefs[when][variable].items())
        return "inferred" if moved else "prior"

    return {when: {name: basis(when, name) for name in variables} for when, variables in beliefs.items()}


def outlook(beliefs: Beliefs) -> float:
    """From -1 to 1: the mean of `situation_outlook` over now and next."""
    return (situation_outlook(beliefs["now"]) + situation_outlook(beliefs["next"])) / 2


def situation_outlook(situation: Mapping[str, Distribution]) -> float:
    """The mean of the expected state, trend and difficulty, of those that the network has."""
    terms = [
        sum(p * values.get(state, 0) for state, p in situation[variable].items())
        for variable, values in OUTLOOK.items()
        if variable in situation
    ]
    return fmean(terms) if terms else 0.0
