"""How far a person's verdicts agree with the program."""

from collections import Counter
from dataclasses import dataclass, field

from karma.analysis import Metaphor
from karma.results.sheet import Verdict
from karma.results.statistics import kappa, wilson

COMPARED = ("domain", "target", "actor")


@dataclass
class Agreement:
    """Measured against the results at hand, so a rerun is scored by the same sheet."""

    # accepted, relabelled, rejected, added, unjudged, restored (approved, and no longer listed), gone.
    counts: Counter[str] = field(default_factory=Counter)
    # For each label, the program's value and the person's, of the words that both call metaphors.
    pairs: dict[str, list[tuple[str | None, str | None]]] = field(default_factory=dict)

    def add(self, verdict: Verdict, metaphor: Metaphor | None) -> None:
        if verdict.kind is None:
            outcome = "unjudged"
        elif verdict.kind == "add":  # Not drawn at random, so it has no part in the figures.
            outcome = "added"
        elif verdict.kind == "reject":
            outcome = "rejected" if metaphor else "gone"
        elif metaphor is None:
            outcome = "restored"
        else:
            for name in COMPARED:
                ours = getattr(metaphor, name)
                self.pairs.setdefault(name, []).append((ours, verdict.labels.get(name, ours)))
            same = all(getattr(metaphor, name) == value for name, value in verdict.labels.items())
            outcome = "accepted" if same else "relabelled"
        self.counts[outcome] += 1

    @property
    def upheld(self) -> int:
        return self.counts["accepted"] + self.counts["relabelled"]

    @property
    def judged(self) -> int:
        return self.upheld + self.counts["rejected"]

    @property
    def precision(self) -> float | None:
        return self.upheld / self.judged if self.judged else None

    def kappa(self, label: str) -> float | None:
        return kappa(self.pairs.get(label, []))

    def __str__(self) -> str:
        lines = [
            f"Corrections: {', '.join(f'{n:,} {outcome}' for outcome, n in sorted(self.counts.items()))}."
        ]
        if self.judged:
            low, high = wilson(self.upheld, self.judged)
            lines.append(
                f"Precision: {self.precision:.3f} ({self.upheld:,} of {self.judged:,}; "
                f"95% interval {low:.3f} to {high:.3f})."
            )
        for name, pairs in self.pairs.items():
            value, same = self.kappa(name), sum(ours == theirs for ours, theirs in pairs)
            figure = "undefined, as there is only one value" if value is None else f"{value:.3f}"
            lines.append(f"Kappa on {name}: {figure} ({same:,} of {len(pairs):,} agree).")
        return "\n".join(lines)
