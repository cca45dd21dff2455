"""How well a tagger does, given as a function from sentences to each word's probabilities."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

import gists
import numpy as np
import torch
from corpus import ROUTINE, Record, records, sentences, splitter, vua_split, words
from network import READING_BATCH, Network, probabilities
from text import COLUMNS, Pieces, Text

from karma.analysis import DOMAINS
from karma.language.tagger import DOMAIN, ECONOMIC, METAPHOR, SENSE, SIGNIFICANCE, TELLING, TIME, TOPIC

Predict = Callable[[Sequence[list[str]]], list[np.ndarray]]
Judged = tuple[np.ndarray, np.ndarray]  # probabilities, and whether each word is a metaphor


def predictor(*networks: Network) -> Predict:
    """The mean of their logits. They share a tokenizer."""

    @torch.no_grad()
    def predict(given: Sequence[list[str]]) -> list[np.ndarray]:
        text = Text.of({"all": given}, torch.zeros(0, COLUMNS), torch.zeros(0, COLUMNS))
        chances = torch.zeros(len(text.words) + 1, COLUMNS, device=text.words.device)
        for batch in Pieces(text, networks[0].tokenizer).batches(text.sentences({"all": 1}), READING_BATCH):
            chances[batch.places] = probabilities(sum(net(batch)[0] for net in networks) / len(networks))
        return [rows.numpy() for rows in chances[:-1].cpu().split(text.lengths.tolist())]

    return predict


def scored_sentences(data: Path) -> list[list[str]]:
    """All that the figures below ask about."""
    asked = [[token.text for token in splitter(row["text"])] for row in records(data / "vua.jsonl")]
    asked += [
        words(tokens) for story in records(data / "stories.jsonl")[::2] for tokens in sentences(story["text"])
    ]
    return asked + [example.words for example in gists.real(data)[1]]


def f1(scores: np.ndarray, gold: np.ndarray, threshold: float = 0.5) -> float:
    flagged = scores > threshold
    return float(2 * (flagged & gold).sum() / (flagged.sum() + gold.sum()))


def best_shift(scores: np.ndarray, gold: np.ndarray) -> float:
    """What to add to the logits to put the best F1 at 0.5. The curve is smoothed, since samples are small."""
    shifts = np.linspace(-3, 3, 61)
    curve = [f1(scores, gold, 1 / (1 + np.exp(shift))) for shift in shifts]
    return float(shifts[np.convolve(curve, np.hanning(15), "same").argmax()])


def vua_words(predict: Predict, rows: list[Record]) -> Judged:
    """A corpus word that spaCy splits takes the highest probability among its parts."""
    documents = [splitter(row["text"]) for row in rows]
    scores = []
    for document, tags in zip(documents, predict([[t.text for t in d] for d in documents]), strict=True):
        starts = [word.start() for word in re.finditer(r"\S+", document.text)]
        firsts = np.searchsorted([token.idx for token in document], starts)
        scores.append(np.maximum.reduceat(tags[:, METAPHOR], firsts))
    return np.concatenate(scores), np.concatenate([row["labels"] for row in rows]) > 0


def story_words(predict: Predict, data: Path) -> tuple[Judged, float]:
    """Economic metaphors of the development stories, and the share of them given a right domain."""
    scores, gold, domains = [], [], []
    for story in records(data / "stories.jsonl")[::2]:
        split = list(sentences(story["text"]))
        tokens = [token for sentence in split for token in sentence]
        tags = np.concatenate(predict([words(sentence) for sentence in split]))
        starts = np.array([token.idx for token in tokens])
        literal = np.array([token.lower_ not in ROUTINE for token in tokens])
        for start, end in story["unscored"]:
            literal[(start <= starts) & (starts < end)] = False
        for metaphor in story["metaphors"]:
            inside = (metaphor["start"] <= starts) & (starts < metaphor["end"])
            literal[inside] = False
            best = max(tags[inside], key=lambda row: row[ECONOMIC], default=np.zeros(DOMAIN.stop))
            scores.append(best[ECONOMIC])
            gold.append(True)
            domains.append(DOMAINS[best[DOMAIN].argmax()] in metaphor["domains"])
        scores += list(tags[literal, ECONOMIC])
        gold += [False] * literal.sum()
    return (np.array(scores), np.array(gold)), float(np.mean(domains))


def calibrate(first: Network, second: Network, data: Path) -> None:
    """Move the biases of the metaphor heads so that 0.5 is the best threshold, for the first and for both."""
    aside = vua_split(data)[1]
    first.heads.bias.data[METAPHOR] += best_shift(*vua_words(predictor(first), aside))
    second.heads.bias.data[METAPHOR] += 2 * best_shift(*vua_words(predictor(first, second), aside))
    first.heads.bias.data[ECONOMIC] += best_shift(*story_words(predictor(first), data)[0])


def vua_figures(predict: Predict, data: Path) -> dict[str, float]:
    rows = records(data / "vua.jsonl")
    scores, gold = vua_words(predict, rows)
    news = np.array([row["genre"] == "news" for row in rows for _ in row["labels"]])
    verbs = np.concatenate([row["pos"] for row in rows]) == "VERB"
    return {
        "vua_f1": f1(scores, gold),
        "vua_news_f1": f1(scores[news], gold[news]),
        "vua_verb_f1": f1(scores[verbs], gold[verbs]),
    }


def story_figures(predict: Predict, data: Path) -> dict[str, float]:
    economic, domain_accuracy = story_words(predict, data)
    return {"economic_f1": f1(*economic), "domain_accuracy": domain_accuracy}


def gist_figures(predict: Predict, data: Path) -> dict[str, float]:
    """On the texts kept aside: finding the telling words, and whether its first choice for one is right."""
    aside = gists.real(data)[1]
    tags = np.concatenate(predict([example.words for example in aside]))
    gold = np.concatenate([example.targets for example in aside])
    telling = gold[:, TELLING] > 0
    figures = {"telling_f1": f1(tags[:, TELLING], telling)}
    for name, head in (("topic", TOPIC), ("sense", SENSE), ("time", TIME)):
        chosen = tags[telling, head].argmax(1)[:, None]
        figures[f"{name}_accuracy"] = float((np.take_along_axis(gold[telling, head], chosen, 1) > 0).mean())
    graded = np.concatenate([example.weights for example in aside])[:, SIGNIFICANCE] > 0
    pair = tags[graded, SIGNIFICANCE], gold[graded, SIGNIFICANCE]
    return figures | {"significance_correlation": float(np.corrcoef(*pair)[0, 1])}
