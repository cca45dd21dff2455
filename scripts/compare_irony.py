"""Compare the five-state weather model with people's judgments (Kao and Goodman 2015).

    python scripts/compare_irony.py --data DIR [--write]

DIR holds their priors.csv and interpretations.csv, or a folder kao-2015 that does.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from scipy.optimize import minimize
from scipy.special import softmax
from scipy.stats import norm, zscore

from karma.irony import Definition, Model
from karma.irony.rsa import MODELS, Array
from karma.knowledge.evaluative import POLARITY

STATES = list(POLARITY)
EMOTIONS = ["sad", "disgusted", "angry", "neutral", "content", "happy", "excited"]
GOALS = ["state", "valence", "arousal"]
SUNNY_SCENE = 1  # Its prior is the shipped model's default.

Dimensions = dict[str, dict[str, dict[str, float]]]


def affect(ratings: pd.DataFrame) -> Dimensions:
    """Valence and arousal are the first two principal components of the seven emotion ratings."""
    emotions = ratings[EMOTIONS].to_numpy()
    centred = emotions - emotions.mean(0)
    components = np.linalg.svd(centred, full_matrices=False)[2][:2]
    components *= np.sign(components[:, [EMOTIONS.index("excited")]])
    chances = (
        pd.DataFrame(norm.cdf(zscore(centred @ components.T))).groupby(ratings.stateRating.to_numpy()).mean()
    )
    poles = {"valence": ("negative", "positive"), "arousal": ("low", "high")}
    return {
        name: {
            state: {low: round(1 - p, 3), high: round(p, 3)}
            for state, p in zip(STATES, chances[n], strict=True)
        }
        for n, (name, (low, high)) in enumerate(poles.items())
    }


class Experiment:
    """One row for each scene and utterance."""

    def __init__(self, folder: Path) -> None:
        ratings, heard = (pd.read_csv(folder / name) for name in ("priors.csv", "interpretations.csv"))
        self.dimensions = affect(ratings)
        self.counts = pd.crosstab(ratings.imageID, ratings.stateRating)
        self.states = pd.crosstab([heard.imageID, heard.utterance], heard.stateRating, normalize="index")
        self.irony = heard.groupby(["imageID", "utterance"]).ironyRating.mean().to_numpy()
        self.scenes = self.states.index.get_level_values("imageID").to_numpy()

    def definition(self, free: Array) -> Definition:
        """The free parameters: log rationality, two goal logits and the log of the prior's smoothing."""
        prior = self.counts.loc[SUNNY_SCENE] + np.exp(free[3])
        return Definition(
            about="Five grades of weather, with priors and feelings measured by Kao and Goodman (2015).",
            states=dict(zip(STATES, (prior / prior.sum()).round(4), strict=True)),
            dimensions=self.dimensions,
            goals=dict(zip(GOALS, softmax([0, *free[1:3]]), strict=True)),
            rationality=np.exp(free[0]),
        )

    def predict(self, free: Array) -> tuple[Array, Array]:
        """The listener's states, and the chance that the weather's polarity is not the word's own."""
        model = Model(self.definition(free))
        priors = dict(zip(self.counts.index, self.counts.to_numpy() + np.exp(free[3]), strict=True))
        states, irony = [], []
        for scene, utterance in self.states.index:
            heard = model.listener(utterance, priors[scene])["state"]
            states.append(list(heard.values()))
            irony.append(sum(p for state, p in heard.items() if POLARITY[state] != POLARITY[utterance]))
        return np.array(states), np.array(irony)

    def correlations(
        self, states: Array, irony: Array, rows: Array | slice = slice(None)
    ) -> tuple[float, float]:
        return (
            np.corrcoef(states[rows].ravel(), self.states.to_numpy()[rows].ravel())[0, 1],
            np.corrcoef(irony[rows], self.irony[rows])[0, 1],
        )

    def fit(self, rows: Array | slice = slice(None)) -> Array:
        def loss(free: Array) -> float:
            return -sum(self.correlations(*self.predict(free), rows))

        return minimize(loss, np.zeros(4), method="L-BFGS-B", bounds=[(-4, 4)] * 4, tol=1e-5).x

    def held_out(self) -> tuple[Array, Array]:
        """Each scene's predictions, from parameters fitted on the others."""
        states, irony = np.zeros(self.states.shape), np.zeros(len(self.irony))
        for scene in self.counts.index:
            own = self.scenes == scene
            states[own], irony[own] = (predicted[own] for predicted in self.predict(self.fit(~own)))
        return states, irony


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR")
    parser.add_argument("--write", action="store_true", help="replace the shipped weather-five model")
    arguments = parser.parse_args()
    folder = next(
        (f for f in (arguments.data, arguments.data / "kao-2015") if (f / "priors.csv").exists()), None
    )
    if not folder:
        parser.error(f"no priors.csv in {arguments.data}")

    experiment = Experiment(folder)
    free = experiment.fit()
    definition = experiment.definition(free)
    goals = {goal: round(float(p), 3) for goal, p in definition.goals.items()}
    print(f"rationality {definition.rationality:.2f}, goals {goals}, smoothing {np.exp(free[3]):.2f}")
    priors = experiment.counts.loc[experiment.scenes].to_numpy()
    print(f"prior alone: state r = {experiment.correlations(priors, experiment.irony)[0]:.3f}")
    for name, predicted in (
        ("fitted", experiment.predict(free)),
        ("one scene left out", experiment.held_out()),
    ):
        print("{}: state r = {:.3f}, irony r = {:.3f}".format(name, *experiment.correlations(*predicted)))
    if arguments.write:
        content = definition.model_dump(exclude_defaults=True)
        content |= {"goals": goals, "rationality": round(float(definition.rationality), 3)}
        written = yaml.safe_dump(content, sort_keys=False, default_flow_style=None, width=110)
        (MODELS / "weather-five.yaml").write_text(f"# Written by scripts/compare_irony.py.\n{written}")


if __name__ == "__main__":
    main()
