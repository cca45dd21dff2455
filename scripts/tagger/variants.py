"""More text for the teacher to label: sentences with some words swapped by a masked language model.

The swaps fall mostly on metaphors, so the student meets many more vivid words than the news holds.
"""

import random
from collections.abc import Sequence

import torch
from fitting import Example
from network import TEACHER
from transformers import AutoModelForMaskedLM, AutoTokenizer

from karma.language.tagger import METAPHOR

CANDIDATES = 60
HEAT = 2.0  # Flattens the odds, to favour the less expected words.
BATCH = 32


def mask_chances(example: Example) -> list[float]:
    return [
        0.0 if len(word) < 4 or not word.isalpha() else 0.6 if metaphorical else 0.2
        for word, metaphorical in zip(example.words, example.targets[:, METAPHOR], strict=True)
    ]


@torch.no_grad()
def variants(examples: Sequence[Example], each: int) -> list[list[str]]:
    tokenizer = AutoTokenizer.from_pretrained(TEACHER)
    model = AutoModelForMaskedLM.from_pretrained(TEACHER, dtype=torch.bfloat16)
    vocabulary = [tokenizer.decode([piece]) for piece in range(model.config.vocab_size)]
    unfit = torch.tensor([not (word[:1] == " " and word[1:].isalpha() and word[3:]) for word in vocabulary])

    mask = tokenizer.mask_token
    masked = [
        [
            mask if random.random() < chance else word
            for word, chance in zip(e.words, mask_chances(e), strict=True)
        ]
        for e in examples
    ]
    masked = sorted((words for words in masked if mask in words and len(words) <= 45), key=len)
    made = []
    for start in range(0, len(masked), BATCH):
        batch = masked[start : start + BATCH]
        pieces = tokenizer([" ".join(words) for words in batch], padding=True, return_tensors="pt")
        states = model.roberta(**pieces).last_hidden_state[pieces["input_ids"] == tokenizer.mask_token_id]
        best = model.lm_head(states).float().masked_fill(unfit, -torch.inf).topk(CANDIDATES)
        for draw in best.indices.gather(1, torch.multinomial((best.values / HEAT).softmax(1), each)).T:
            swaps = (vocabulary[piece].strip() for piece in draw)
            made += [[next(swaps) if word == mask else word for word in words] for words in batch]
    # Headlines and dictionary examples have no full stop.
    return [words[:-1] if words[-1] == "." and random.random() < 0.3 else words for words in made]
