"""Step 1: gather the labelled and unlabelled text into one file."""

import sys
from pathlib import Path

import corpus
import doubts
import gists
import numpy as np
import torch
from measures import scored_sentences
from text import Text
from workspace import start

sys.path.append(str(Path(__file__).parents[1] / "weights"))
from cases import development, districts

LONGEST = 100  # Words. Longer ones are tables and lists.


def main() -> None:
    given = start(__doc__)
    data, nltk = given.data, given.work / "nltk"
    trained, aside = corpus.vua_split(data)
    rated = [row["text"] for name in ("tone-articles", "tone-passages") for row in development(data, name)]
    reports = [row["text"] for row in development(data, "beige-book") + districts(data)]
    general = corpus.unannotated(data) + corpus.brown(nltk / "brown")
    general += corpus.prose([*corpus.news(data).values(), *rated, *corpus.texts(data, "trofi").values()])
    general += corpus.prose(corpus.plain(nltk / "abc") + corpus.plain(nltk / "state_union"))
    scored = scored_sentences(data)
    unseen = set(map(tuple, scored))
    general = [words for words in general if tuple(words) not in unseen]

    labelled = {
        "vua": corpus.vua(trained),
        "vua aside": corpus.vua(aside),
        "contrasts": corpus.contrasts(),
        "doubts": doubts.graded(general),
        "news": corpus.labelled_news(data),
        "figurative": corpus.invented(),
        "gists": gists.real(data)[0],
        "invented": gists.invented(),
    }
    labelled = {name: [e for e in group if len(e.words) <= LONGEST] for name, group in labelled.items()}
    groups = {name: [example.words for example in group] for name, group in labelled.items()}
    known = unseen | {tuple(words) for name in ("doubts", "gists") for words in groups[name]}
    for name, sentences in (("prose", general), ("reports", corpus.prose(reports))):
        groups[name] = [words for words in sentences if tuple(words) not in known]
    groups["scored"] = scored
    examples = [example for group in labelled.values() for example in group]
    targets = torch.from_numpy(np.concatenate([example.targets for example in examples], dtype="e"))
    weights = torch.from_numpy(np.concatenate([example.weights for example in examples], dtype="e"))
    torch.save(vars(Text.of(groups, targets, weights)), given.work / "text.pt")
    for name, group in groups.items():
        print(f"{name}: {sum(map(len, group)):,} words")


if __name__ == "__main__":
    main()
