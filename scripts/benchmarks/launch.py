"""Run a command, and print its seconds and peak megabytes.

A child's peak memory starts from its parent's, so the benchmark, which holds models, cannot measure it.
"""

import resource
import subprocess
import sys
from time import perf_counter

began = perf_counter()
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
taken = perf_counter() - began
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print([taken, peak / 1e6])
sys.exit(status)
