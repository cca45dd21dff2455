"""More text for the teachers to label: sentences with some words swapped by a masked language model.

The swaps fall mostly on marked words, so the student meets many more vivid ones than the news holds.
"""

from collections.abc import Mapping
from dataclasses import replace

import torch
from network import PRECISION, READING_BATCH, encode
from recipes import LARGE, Diet
from text import DEVICE, Pieces, Text
from transformers import AutoModelForMaskedLM, AutoTokenizer

from karma.language.tagger import METAPHOR, TELLING

MARKED, PLAIN = 0.6, 0.18  # The chance that a word is swapped.
CANDIDATES = 80
HEAT = 2.0  # Flattens the odds, to favour the less expected words.
DRAWS = 2  # Variants from each masked sentence.


@torch.no_grad()
def add_variants(text: Text, diets: Mapping[str, Diet]) -> None:
    """Each diet makes a new group, masking the sentences of others so many times."""
    tokenizer = AutoTokenizer.from_pretrained(LARGE, add_prefix_space=True)
    model = AutoModelForMaskedLM.from_pretrained(LARGE, dtype=PRECISION).to(DEVICE)
    numbers = {word: n for n, word in enumerate(text.vocabulary)}
    # Only the text's own words are swapped in: other pieces are often parts of words.
    spelt = tokenizer.convert_ids_to_tokens(range(model.config.vocab_size))
    whole = [word[1:] if word.startswith("Ġ") and word[3:] and word.isalpha() else None for word in spelt]
    swaps = torch.tensor([numbers.get(word, -1) for word in whole], dtype=torch.int32, device=DEVICE)
    open_class = torch.tensor([len(word) > 3 and word.isalpha() for word in text.vocabulary], device=DEVICE)

    for name, diet in diets.items():
        sentences = text.sentences(diet)
        places, lengths = text.places(sentences), text.lengths[sentences]
        words = text.words[places]
        marked = text.targets[:, [METAPHOR, TELLING]].amax(1)[places.clamp(max=len(text.targets) - 1)] > 0
        hidden = open_class[words] & (
            torch.rand(len(words), device=DEVICE) < torch.where(marked, MARKED, PLAIN)
        )
        masked = replace(
            text,
            vocabulary=[*text.vocabulary, tokenizer.mask_token],
            words=words.masked_fill(hidden, len(text.vocabulary)),
            lengths=lengths,
        )
        made = words.repeat(DRAWS, 1)
        everything = torch.arange(len(lengths), device=DEVICE)
        for batch in Pieces(masked, tokenizer).batches(everything, READING_BATCH):
            gaps = batch.ids == tokenizer.mask_token_id
            states = encode(model.roberta, batch)[-1][gaps]
            best = model.lm_head(states).masked_fill(swaps < 0, -torch.inf).topk(CANDIDATES)
            draws = torch.multinomial((best.values.float() / HEAT).softmax(1), DRAWS)
            made[:, batch.places[gaps]] = swaps[best.indices.gather(1, draws)].T
        text.add(name, made.flatten(), lengths.repeat(DRAWS))
