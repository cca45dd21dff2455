"""Pooled evidence as a differentiable function of the weights: karma/projection/evidence.py, in PyTorch."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from karma.analysis import SLICES
from karma.belief import Network
from karma.knowledge.frames import Effect
from karma.projection.claims import Claim
from karma.projection.evidence import HEAVIEST

STRONGEST = 50  # Odds beyond these from a single phrase are penalised.
NARROW = 3  # How much harder a multiplier is held to 1 if it serves only one variable or one frame.
FIRST_POWER = 0.3  # Of significance, before fitting.
SLIGHT = 0.04  # A multiplier nearer than this to 1 is not saved.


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
        self.network, self.effects, self.variables = network, effects, list(network.states)
        self.keys, self.strength_keys, self.shared_keys = numbering(), numbering(), numbering()
        bearings, situations = numbering(), numbering()
        self.claims = [
            torch.tensor(
                [
                    (
                        SLICES.index(c.slice),
                        self.variables.index(c.bearing.variable),
                        bearings[c.bearing],
                        situations[c.circumstances],
                        c.weight,
                        c.significance,
                    )
                    for c in row
                ]
            ).reshape(-1, 6)
            for row in rows
        ]
        members = [torch.tensor([self.keys[key] for key in situation]) for situation in situations]
        self.situations = pad_sequence(members, batch_first=True, padding_value=len(self.keys))
        self.given = torch.tensor([max(given.get(key, 1.0), 1e-9) for key in self.keys]).log()
        # Few cases have nothing to answer, so the fit would give up restraint for a little more confidence.
        self.free = torch.tensor([not key.startswith("focus.") for key in self.keys])
        terms = [(n, term) for bearing, n in bearings.items() for term in bearing.terms]
        self.bearings, self.bearing = len(bearings), torch.tensor([n for n, _ in terms])
        self.effect = torch.tensor([list(effects).index(term.effect) for _, term in terms])
        self.strength_key = torch.tensor([self.strength_keys[term.key] for _, term in terms])
        # Frames that give a notion the same effect learn from each other.
        self.shared_key = torch.tensor(
            [self.shared_keys[key.partition(".")[2]] for key in self.strength_keys]
        )
        self.strength, self.chance = torch.tensor([term[2:] for _, term in terms]).T

        prior = network.prior()["now"]
        widest = max(map(len, network.states.values()))

        def padded(values: list[float]) -> list[float]:
            return values + [0.0] * (widest - len(values))

        self.prior = torch.tensor([padded(list(prior[e.variable].values())) for e in effects.values()])
        self.logs = torch.tensor(
            [padded([np.log(e.likelihood.get(s, 1)) for s in prior[e.variable]]) for e in effects.values()]
        ).float()
        self.real = torch.tensor(
            [n < len(states) for states in network.states.values() for n in range(widest)]
        )

        self.weights = nn.Parameter(torch.zeros(len(self.keys)))
        self.by_variable = nn.Parameter(torch.zeros(len(self.variables), len(self.keys)))
        self.significance = nn.Parameter(torch.zeros(len(self.variables)))
        self.strengths = nn.Parameter(torch.zeros(len(self.strength_keys)))
        self.shared = nn.Parameter(torch.zeros(len(self.shared_keys)))
        self.shapes = nn.Parameter(torch.zeros_like(self.logs))

    def log_strengths(self) -> Tensor:
        return self.strengths + self.shared[self.shared_key]

    def powers(self) -> Tensor:
        return FIRST_POWER * self.significance.exp()

    def forward(self, rows: Sequence[int]) -> Tensor:
        """Pooled log likelihoods as [row, slice, column]."""
        power = self.strength * self.log_strengths().exp()[self.strength_key]
        likelihood = (power[:, None] * (self.logs * self.shapes.exp())[self.effect]).clamp(-20, 20).exp()
        expected = (likelihood * self.prior[self.effect]).sum(1, keepdim=True)
        terms = (1 - self.chance[:, None] + self.chance[:, None] * likelihood / expected).log()
        ratios = _sums(self.bearings, self.bearing, terms)

        claims = torch.cat([self.claims[row] for row in rows])
        owner = torch.repeat_interleave(torch.tensor([len(self.claims[row]) for row in rows]))
        when, variable, bearing, situation = claims[:, :4].long().T
        logs = nn.functional.pad(self.given + self.free * (self.weights + self.by_variable), (0, 1))
        places = variable[:, None] * logs.shape[1] + self.situations[situation]
        trust = logs.flatten().index_select(0, places.flatten()).view(places.shape).sum(1).exp()
        trust = trust * claims[:, 5] ** self.powers()[variable]
        weight = HEAVIEST * (claims[:, 4] * trust / HEAVIEST).tanh()
        each = weight[:, None] * ratios.index_select(0, bearing)
        self.excess = (each.amax(1) - each.amin(1) - np.log(STRONGEST)).clamp(min=0).square().mean()

        cell = (owner * len(SLICES) + when) * len(self.variables) + variable
        cells = len(rows) * len(SLICES) * len(self.variables)
        totals = _sums(cells, cell, weight.abs())
        pooled = _sums(cells, cell, each) / totals.clamp(min=1)[:, None] ** self.network.discount
        pooled = pooled.clamp(-15, 15)  # Single precision must hold their product.
        return pooled.reshape(len(rows), len(SLICES), -1)[..., self.real]

    def penalty(self) -> Tensor:
        broad = sum(part.square().sum() for part in (self.weights, self.shared, self.shapes))
        return broad + NARROW * (self.strengths.square().sum() + self.by_variable.square().sum())

    def fitted(self) -> dict:
        def named(names: Iterable[str], logs: Tensor) -> dict[str, float]:
            pairs = zip(names, logs.exp().tolist(), strict=False)
            return {name: round(multiplier, 2) for name, multiplier in pairs if abs(multiplier - 1) > SLIGHT}

        shapes = {
            name: named(self.network.states[effect.variable], row)
            for (name, effect), row in zip(self.effects.items(), self.shapes, strict=True)
        }
        by_variable = dict(
            zip(self.variables, (named(self.keys, row) for row in self.by_variable), strict=True)
        )
        return {
            "weights": named(self.keys, self.weights),
            "by_variable": {name: weights for name, weights in by_variable.items() if weights},
            "significance": {
                name: round(power, 2)
                for name, power in zip(self.variables, self.powers().tolist(), strict=True)
            },
            "strengths": named(self.strength_keys, self.log_strengths()),
            "shapes": {name: shape for name, shape in shapes.items() if shape},
        }


def _sums(size: int, index: Tensor, values: Tensor) -> Tensor:
    return values.new_zeros((size, *values.shape[1:])).index_add(0, index, values)
