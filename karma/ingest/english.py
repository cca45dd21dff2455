"""Whether a text is in English. In doubt it is: a text wrongly refused is lost to the reading."""

import re

import pycld2

SAMPLE = 20_000  # Characters looked at.
LEAST_WORDS = 4  # Fewer words in our own alphabet say nothing sure about their language.
LEAST_ENGLISH = 20  # Per cent. An English report may quote much in another language.
ENGLISH = {"en", "sco"}  # Short or spoken English often passes for Scots.

WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
LATIN = re.compile(r"[A-Za-zÀ-ɏ]")


def is_english(text: str) -> bool:
    words = WORD.findall(text[:SAMPLE])
    letters = "".join(words)
    if len(letters) > 5 and len(LATIN.findall(letters)) < len(letters) / 4:
        return False
    # Names are foreign in any language, so the words in lower case must be foreign too.
    common = [word for word in words if not word[0].isupper()]
    if not common and len(words) > 50 and letters.isupper():
        common = words
    return len(common) < LEAST_WORDS or not (_foreign(words) and _foreign(common))


def _foreign(words: list[str]) -> bool:
    reliable, _, languages = pycld2.detect(" ".join(words), isPlainText=True, hintLanguage="en")
    english = sum(percent for _, code, percent, _ in languages if code in ENGLISH)
    return bool(reliable) and english < LEAST_ENGLISH
