"""Copy out the records that nothing was fitted on, to score them apart.

python scripts/weights/held_out.py --data DIR OUT
"""

import argparse
import json
from pathlib import Path

from cases import is_held_out, lines

SETS = ("stories", "probes", "tone-passages", "tone-articles", "beige-book")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of development data")
    parser.add_argument("out", type=Path, help="a new folder")
    arguments = parser.parse_args()
    arguments.out.mkdir()
    for name in SETS:
        records = lines(arguments.data / f"{name}.jsonl")
        kept = (record for n, record in enumerate(records) if is_held_out(name, n, record))
        (arguments.out / f"{name}.jsonl").write_text("".join(json.dumps(record) + "\n" for record in kept))
