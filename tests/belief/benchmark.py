"""Times the belief stage, in CPU time on one core: python tests/belief/benchmark.py"""

import time
from timeit import repeat

import numpy as np
from pgmpy.inference import VariableElimination
from threadpoolctl import threadpool_limits

from karma.analysis import Analysis, Evidence, Statement
from karma.belief import Query, load_network, track
from karma.belief.unrolled import to_pgmpy

threadpool_limits(1)
network = load_network()
likelihood = {"present": 0.6, "absent": 0.4}
evidence = [Evidence(actor="USA", slice="now", variable="difficulty", likelihood=likelihood, map="example")]
phrase = Statement(start=0, end=5, word="slump", sentence=(0, 5), evidence=evidence)
articles = [
    Analysis(
        text="slump", date=f"{1970 + i % 30}-{1 + i // 30 % 12:02}", actors=["USA"], statements=[phrase] * 20
    )
    for i in range(5000)
]
long_story = Analysis(text="slump", actors=["USA"], statements=[phrase] * 500)
batch = {"trend": np.random.default_rng(0).random((64, 4, 3))}
long = {"trend": np.ones((1, 30, 3))}
long["trend"][0, :, 1:] = 0
model = to_pgmpy(network, slices=30)
observed = {node: "worsening" for node in model if node.partition("_")[2] == "trend"}

for name, task in {
    "load the network": load_network,
    "one actor, four slices": lambda: network.infer("USA", evidence),
    "64 actors, four slices": lambda: network.marginals(batch),
    "30 slices, all 480 marginals": lambda: network.marginals(long),
    "30 slices, one marginal by pgmpy": lambda: VariableElimination(model).query(
        ["next12_outcome"], observed
    ),
    "why, 500 phrases": lambda: Query(long_story, network=network).why("next.outcome"),
    "track 5,000 articles of 20 phrases": lambda: track(articles, "USA", network=network),
}.items():
    runs = 2 if name.startswith("track") else 7
    print(f"{name:36}{1000 * min(repeat(task, timer=time.process_time, number=1, repeat=runs)):9.2f} ms")
