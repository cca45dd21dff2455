"""The peer: RoBERTa-base as a token classifier, in fp32 on one thread.

Reads a JSON list of sentences and prints the seconds taken. The head is untrained, which costs the same.
"""

import json
import sys
from time import perf_counter

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer

NAME = "FacebookAI/roberta-base"
BATCH = 16

torch.set_num_threads(1)
tokenizer = AutoTokenizer.from_pretrained(NAME)
model = AutoModelForTokenClassification.from_pretrained(NAME, num_labels=2).float().eval()


@torch.inference_mode()
def tag(sentences: list[str]) -> None:
    ordered = sorted(sentences, key=len)  # So that little time goes on padding.
    for start in range(0, len(ordered), BATCH):
        batch = tokenizer(ordered[start : start + BATCH], padding=True, truncation=True, return_tensors="pt")
        model(**batch).logits.argmax(-1)


given = json.load(sys.stdin)
tag(given[:2])
began = perf_counter()
tag(given)
print(perf_counter() - began)
