from karma import yamlfiles
from karma.evaluation import evaluate, load_corpus
from karma.evaluation.corpus import FLOORS


def test_no_figure_on_our_corpus_passes_its_limit(reader):
    limits = yamlfiles.load(FLOORS, dict[str, dict[str, float]])
    result = evaluate(reader, load_corpus(), compare=False)
    values = {name: figure.value for name, figure in result.figures.items()}
    assert result.stories == 50
    assert values.keys() == limits["floors"].keys() | limits["ceilings"].keys()
    faults = [f"{n} {values[n]:.3f} is under {low}" for n, low in limits["floors"].items() if values[n] < low]
    faults += [
        f"{n} {values[n]:.3f} is over {top}" for n, top in limits["ceilings"].items() if values[n] > top
    ]
    assert not faults, "; ".join(faults)
