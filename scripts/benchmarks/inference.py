"""The belief engine against pgmpy, on the same network, evidence and marginals."""

import sys
import warnings
from statistics import median
from time import perf_counter

import numpy as np
from bench import Bench, one_core, seconds, table

from karma.belief import load_network
from karma.belief.cells import Cell

SLICES = 30
OBSERVED = "trend"


def beliefs(bench: Bench) -> None:
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        from pgmpy.inference import VariableElimination

    from karma.belief.unrolled import node_name, to_pgmpy

    network = load_network()
    states = network.states[OBSERVED]
    seen = np.random.default_rng(0).integers(len(states), size=SLICES)
    likelihoods = {OBSERVED: np.eye(len(states))[seen][None]}
    evidence = {node_name(Cell(time, OBSERVED)): states[state] for time, state in enumerate(seen)}
    cells = [Cell(time, name) for time in range(SLICES) for name in network.states if name != OBSERVED]
    cells = cells[:: max(1, round(1 / bench.scale))]
    peer = VariableElimination(to_pgmpy(network, slices=SLICES))

    with one_core():
        ours = median(seconds(network.marginals, likelihoods) for _ in range(21))
        began = perf_counter()
        answers = [peer.query([node_name(cell)], evidence, show_progress=False).values for cell in cells]
        theirs = perf_counter() - began

    posterior = network.marginals(likelihoods)
    gap = max(
        abs(posterior[cell.variable][0, cell.time] - answer).max()
        for cell, answer in zip(cells, answers, strict=True)
    )
    if not gap < 1e-9:
        sys.exit(f"benchmark: the engine and pgmpy disagree by {gap}")
    table(
        ["engine", "marginals", "ms"],
        [
            ["KARMA", SLICES * (len(network.states) - 1), 1000 * ours],
            ["pgmpy `VariableElimination`, a query for each", len(cells), 1000 * theirs],
        ],
        f"{SLICES} slices with `{OBSERVED}` observed in each, on one core. They agree to {gap:.0e}.",
    )
    bench.at_least(f"inference over {SLICES} slices, against pgmpy", theirs / ours, 20)
