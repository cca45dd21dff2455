"""Claims to beliefs as a differentiable function of the weights: karma/projection/evidence.py, in PyTorch."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count

import numpy as np
import torch
from torch import Tensor, nn

from karma.analysis import SLICES
from karma.belief import Network
from karma.knowledge.frames import Effect
from karma.projection.claims import Claim
from karma.projection.evidence import HEAVIEST

STEP = 1e-5
STRONGEST = 50  # Odds beyond these from a single phrase are penalised.


class Posterior(torch.autograd.Function):
    """The network's marginals. Their Jacobian in the log likelihoods is a covariance, and so symmetric:
    one more pass, nudged along the incoming gradient, gives the outgoing one."""

    @staticmethod
    def forward(ctx, logs: Tensor, network: Network) -> Tensor:
        ctx.infer = lambda nudge: network.engine.marginals(
            network.likelihoods("", logs.detach().numpy() + nudge)
        )
        ctx.beliefs = ctx.infer(0)
        return torch.from_numpy(ctx.beliefs.copy())

    @staticmethod
    def backward(ctx, gradient: Tensor) -> tuple[Tensor, None]:
        size = np.maximum(np.abs(gradient.numpy()).max(axis=(1, 2), keepdims=True), 1e-12) / STEP
        return torch.from_numpy((ctx.infer(gradient.numpy() / size) - ctx.beliefs) * size), None


def numbering() -> defaultdict:
    return defaultdict(count().__next__)


class Weights(nn.Module):
    """Each parameter is the logarithm of a multiplier: zero leaves the knowledge files as they are."""

    def __init__(
        self,
        rows: Sequence[list[Claim]],
        effects: Mapping[str, Effect],
        given: Mapping[str, float],
        network: Network,
    ):
        super().__init__()
        self.network, self.effects = network, effects
        self.keys, self.strength_keys = numbering(), numbering()
        bearings, situations = numbering(), numbering()
        variables = list(network.states)
        self.claims = [
            torch.tensor(
                [
                    (
                        SLICES.index(c.slice) * len(variables) + variables.index(c.bearing.variable),
                        bearings[c.bearing],
                        situations[c.circumstances],
                        c.weight,
                    )
                    for c in row
                ],
                dtype=torch.float64,
            ).reshape(-1, 4)
            for row in rows
        ]
        members = [(n, self.keys[key]) for situation, n in situations.items() for key in situation]
        self.situation, self.key = torch.tensor(members).T
        self.given = torch.tensor(
            [max(given.get(key, 1), 1e-9) for key in self.keys], dtype=torch.float64
        ).log()
        terms = [(n, term) for bearing, n in bearings.items() for term in bearing.terms]
        self.bearing = torch.tensor([n for n, _ in terms])
        self.effect = torch.tensor([list(effects).index(term.effect) for _, term in terms])
        self.strength_key = torch.tensor([self.strength_keys[term.key] for _, term in terms])
        # Frames that give a notion the same effect learn from each other.
        self.shared_keys = numbering()
        self.shared_key = torch.tensor(
            [self.shared_keys[key.partition(".")[2]] for key in self.strength_keys]
        )
        self.strength, self.chance = torch.tensor([term[2:] for _, term in terms], dtype=torch.float64).T
        self.sizes = len(bearings), len(situations)

        prior = network.prior()["now"]
        widest = max(map(len, network.states.values()))

        def padded(values: list[float]) -> list[float]:
            return values + [0.0] * (widest - len(values))

        self.prior = torch.tensor([padded(list(prior[e.variable].values())) for e in effects.values()])
        self.logs = torch.tensor(
            [padded([np.log(e.likelihood.get(s, 1)) for s in prior[e.variable]]) for e in effects.values()]
        )
        self.real = torch.tensor([n < len(network.states[name]) for name in variables for n in range(widest)])

        self.weights = nn.Parameter(torch.zeros(len(self.keys), dtype=torch.float64))
        self.strengths = nn.Parameter(torch.zeros(len(self.strength_keys), dtype=torch.float64))
        self.shared = nn.Parameter(torch.zeros(len(self.shared_keys), dtype=torch.float64))
        self.shapes = nn.Parameter(torch.zeros_like(self.logs))

    def log_strengths(self) -> Tensor:
        return self.strengths + self.shared[self.shared_key]

    def forward(self, rows: Sequence[int]) -> Tensor:
        """Beliefs as [row, slice, column]."""
        power = self.strength * self.log_strengths().exp()[self.strength_key]
        likelihood = (power[:, None] * (self.logs * self.shapes.exp())[self.effect]).exp()
        expected = (likelihood * self.prior[self.effect]).sum(1, keepdim=True)
        terms = (1 - self.chance[:, None] + self.chance[:, None] * likelihood / expected).log()
        ratios = _sums(self.sizes[0], self.bearing, terms)
        trust = _sums(self.sizes[1], self.situation, (self.given + self.weights)[self.key]).exp()

        cells = len(SLICES) * len(self.network.states)
        claims = torch.cat([self.claims[row] for row in rows])
        owner = torch.repeat_interleave(torch.tensor([len(self.claims[row]) for row in rows]))
        cell, bearing, situation = claims[:, :3].long().T
        weight = HEAVIEST * (claims[:, 3] * trust[situation] / HEAVIEST).tanh()
        each = weight[:, None] * ratios[bearing]
        self.excess = (each.amax(1) - each.amin(1) - np.log(STRONGEST)).clamp(min=0).square().mean()
        logs = _sums(len(rows) * cells, owner * cells + cell, each)
        totals = _sums(len(rows) * cells, owner * cells + cell, weight.abs())
        pooled = logs / totals.clamp(min=1)[:, None] ** self.network.discount
        return Posterior.apply(pooled.reshape(len(rows), len(SLICES), -1)[..., self.real], self.network)

    def penalty(self) -> Tensor:
        return sum(part.square().sum() for part in self.parameters()) + self.strengths.square().sum()

    def fitted(self) -> dict:
        def named(names, logs: Tensor) -> dict[str, float]:
            multipliers = dict(zip(names, logs.exp().tolist(), strict=False))
            return {name: round(m, 2) for name, m in multipliers.items() if abs(m - 1) > 0.03}

        shapes = {
            name: named(self.network.states[effect.variable], row)
            for (name, effect), row in zip(self.effects.items(), self.shapes, strict=True)
        }
        return {
            "weights": named(self.keys, self.weights),
            "strengths": named(self.strength_keys, self.log_strengths()),
            "shapes": {name: shape for name, shape in shapes.items() if shape},
        }


def _sums(size: int, index: Tensor, values: Tensor) -> Tensor:
    return values.new_zeros((size, *values.shape[1:])).index_add(0, index, values)
