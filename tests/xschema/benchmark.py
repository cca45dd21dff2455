"""Time loading the x-schemas, building their nets and solving each in every aspect."""

from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time
from typing import get_args

from karma.analysis import Aspect
from karma.xschema import load_schemas


def report(label: str, calls: list[Callable[[], object]]) -> None:
    times = []
    for call in calls:
        began = process_time()
        call()
        times.append(1000 * (process_time() - began))
    print(f"{label:<20} median {median(times):8.3f} ms over {len(times)}")


def main() -> None:
    schemas = load_schemas()
    runs: list[Callable[[], object]] = [
        partial(schemas.simulate, name, {}, aspect) for name in schemas for aspect in get_args(Aspect)
    ]
    report("load", [load_schemas] * 9)
    report("build a net", [partial(schemas.net, name) for name in schemas])
    report("simulate", runs)
    report("simulate, cached", runs)
    report("find faults", [load_schemas().faults for _ in range(3)])


if __name__ == "__main__":
    main()
