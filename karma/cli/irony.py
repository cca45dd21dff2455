"""karma irony"""

import json
from itertools import product
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from karma.errors import KarmaError

if TYPE_CHECKING:
    from karma.irony import Interpretation, Model

WORLDS_SHOWN = 5


def irony(
    utterance: Annotated[str, Argument(help="What was said: terrible, ok or amazing, in the default model.")],
    prior: Annotated[
        str | None,
        Option("--prior", metavar="1,50,50", help="A weight for each state, in the model's order."),
    ] = None,
    goals: Annotated[
        str | None,
        Option(
            "--goals", metavar="GOAL[=WEIGHT],...", help="What the speaker may want known: state,arousal=3."
        ),
    ] = None,
    model: Annotated[
        str, Option("--model", metavar="NAME", help="weather, weather-five, price, news, or a YAML file.")
    ] = "weather",
    as_json: Annotated[bool, Option("--json", help="Print the distributions as JSON.")] = False,
) -> None:
    """Run the RSA model of irony: the literal listener, the speaker and the pragmatic listener."""
    from karma.irony import load_model

    rsa = load_model(model)
    weights = None if prior is None else [_number(part, "--prior") for part in prior.split(",")]
    heard = rsa.listener(utterance, weights, None if goals is None else _goals(goals))
    if taken := heard.axes.keys() & {"p", "speaker", "joint", "literal_listener"}:
        raise KarmaError(f"{model}: the output uses the name '{min(taken)}' itself; rename that dimension")
    literal = rsa.literal_listener(utterance).marginals()
    worlds = _worlds(rsa, heard)
    if as_json:
        print(json.dumps({**heard.marginals(), "literal_listener": literal, "joint": worlds}))
        return
    lines = [f"Literal listener, hearing '{utterance}'", *_rows(literal)]
    lines += ["", "Speaker, in the worlds that the pragmatic listener finds likeliest"]
    for world in worlds[:WORLDS_SHOWN]:
        lines.append(f"  {', '.join(f'{axis} {world[axis]}' for axis in heard.axes)} ({world['p']:.1%})")
        lines.append(f"    says {_shares(world['speaker'])}")
    lines += ["", f"Pragmatic listener, hearing '{utterance}'", *_rows(heard.marginals())]
    print(*lines, sep="\n")


def _worlds(rsa: "Model", heard: "Interpretation") -> list[dict[str, Any]]:
    """Each possible world and goal, likeliest first, with what the speaker says there."""
    worlds = []
    for values, p in zip(product(*heard.axes.values()), heard.joint.ravel().tolist(), strict=True):
        if p:
            world = dict(zip(heard.axes, values, strict=True))
            worlds.append({**world, "p": p, "speaker": rsa.speaker(**world)})
    return sorted(worlds, key=lambda world: -world["p"])


def _rows(marginals: dict[str, dict[str, float]]) -> list[str]:
    width = max(map(len, marginals))
    return [f"  {axis:{width}}  {_shares(shares)}" for axis, shares in marginals.items()]


def _shares(distribution: dict[str, float]) -> str:
    return ", ".join(f"{name} {p:.1%}" for name, p in distribution.items() if p)


def _goals(listed: str) -> dict[str, float]:
    parts = [part.partition("=") for part in listed.split(",")]
    return {name.strip(): _number(weight, "--goals") if given else 1 for name, given, weight in parts}


def _number(text: str, option: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise KarmaError(f"{option}: '{text}' is not a number; write weights as in 1 or 0.5") from None
