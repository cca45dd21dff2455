"""The network's posteriors as a differentiable function of its tables and of the evidence."""

from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor, nn

from karma.belief import Network
from karma.belief.definition import Node, distribution
from karma.belief.plan import Step, plan

STAYING = 0.6


class Tables(nn.Module):
    """A network in which the monthly tables of the `fitted` variables can change.

    An article's tables stay as they are: fitting them gained next to nothing, and results rest on them.
    """

    def __init__(self, network: Network, fitted: Iterable[str] = ()) -> None:
        super().__init__()
        self.network, self.variables = network, network.definition.variables
        self.components = plan(network.engine.tables, network.columns)
        self.changes = nn.ParameterDict(
            {name: torch.zeros(2 * [len(network.states[name])]) for name in fitted}
        )

    def rows(self, name: str) -> Tensor:
        """A variable's monthly table, as [its previous state, its state]."""
        # It starts from an article's table, slowed, and not from the last fit, so that refits do not drift.
        given = self._given(name, "table")
        start = STAYING * torch.eye(len(given)) + (1 - STAYING) * given
        return (start.log() + self.changes[name]).softmax(-1)

    def forward(self, evidence: Tensor, *, monthly: bool = False, smooth: bool = True) -> Tensor:
        """Marginals [item, slice, column] from log likelihoods of that shape."""
        tables, posterior = {name: self._table(name, monthly) for name in self.variables}, 0
        # The marginals are the gradient of log P(evidence) in a nudge to the log likelihoods.
        nudge = torch.zeros_like(evidence, requires_grad=True)
        for steps in self.components:
            joints = [[self._joint(step, tables, time) for step in steps] for time in (0, 1)]
            message = torch.zeros(len(evidence), steps[0].arrange.size)
            message[:, 0] = 1
            for time, (given, nudged) in enumerate(zip(evidence.unbind(1), nudge.unbind(1), strict=True)):
                after, total = _advance(message, steps, joints[time > 0], given + nudged)
                posterior = posterior + total
                message = after if smooth else _advance(message, steps, joints[time > 0], given)[0]
        return torch.autograd.grad(posterior.sum(), nudge, create_graph=True)[0]

    def _table(self, name: str, monthly: bool) -> tuple[Tensor, Tensor]:
        """For the first slice and for the rest."""
        table = (self.network.monthly if monthly else self.network.engine).tables[name]
        first, values = (torch.tensor(array).float() for array in (table.first, table.values))
        if monthly and name in self.changes:
            axis = table.parents.index(Node(name, previous=True))
            change = (self.rows(name) / self._given(name, "monthly")).log()
            values = (values.movedim(axis, -2).log() + change).softmax(-1).movedim(-2, axis)
        return first, values

    def _given(self, name: str, table: str) -> Tensor:
        states, rows = self.variables[name].states, getattr(self.variables[name], table)
        return torch.tensor(np.array([distribution(rows[state], states, name) for state in states])).float()

    def _joint(self, step: Step, tables: dict, time: int) -> Tensor:
        order = step.axes.shared + step.axes.summed + step.axes.added + step.axes.local
        operands = []
        for name in step.variables:
            nodes = (*self.network.engine.tables[name].parents, Node(name))
            operands += [tables[name][time], [order.index(node) for node in nodes]]
        return torch.einsum(*operands, list(range(len(order)))).reshape(-1, *step.sizes[3:])


def _advance(message: Tensor, steps: list[Step], joints: list[Tensor], logs: Tensor) -> tuple[Tensor, Tensor]:
    """The message after one slice, and the log probability of that slice's evidence."""
    for step, joint in zip(steps, joints, strict=True):
        shared, _, summed, added, local = step.sizes
        likelihood = (logs @ torch.from_numpy(step.membership.T).float()).exp().reshape(-1, added, local)
        factor = torch.einsum("pal,ial->ipa", joint, likelihood).reshape(-1, shared, summed, added)
        arranged = message.index_select(1, torch.from_numpy(step.arrange.ravel()))
        message = (arranged.reshape(-1, *step.arrange.shape) @ factor).flatten(1)
    total = message.sum(1)
    return message / total[:, None], total.log()
