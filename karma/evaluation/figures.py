"""The figures that are reported. Each is a ratio of two sums over stories."""

from typing import get_args

from karma.evaluation.labels import Kind

METAPHORS = {
    "metaphor_precision": "metaphor precision",
    "metaphor_recall": "metaphor recall",
    "metaphor_f1": "metaphor F1",
    "domain_accuracy": "domain accuracy",
    "actor_accuracy": "actor accuracy",
    "simulated_share": "share simulated",
    "projected_share": "share giving evidence",
}
BELIEFS = {
    "belief_accuracy": "belief accuracy",
    "belief_accuracy_from_metaphor": "beliefs from metaphor",
    "belief_accuracy_from_literal": "beliefs from literal text",
    "belief_accuracy_uncommon": "uncommon beliefs",
    **{f"belief_accuracy_{kind}": f"{kind} beliefs" for kind in get_args(Kind)},
    "belief_brier": "Brier score",
    **{f"belief_brier_{kind}": f"{kind} Brier score" for kind in get_args(Kind)},
}
IRONY = {
    "irony_precision": "irony precision",
    "irony_recall": "irony recall",
    "irony_f1": "irony F1",
    "irony_accuracy": "irony accuracy",
}
GROUPS = {"Metaphors": METAPHORS, "Beliefs": BELIEFS, "Irony": IRONY}
LABELS = METAPHORS | BELIEFS | IRONY


def lower_is_better(figure: str) -> bool:
    return figure.startswith("belief_brier")
