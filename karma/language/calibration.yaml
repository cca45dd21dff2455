# Written by scripts/weights/calibrate.py: logistic weights on the signs that senses.py lists.
with_tagger:
  constant: -1.85
  listed: 0.64
  listed_without_schema: 1.42
  rare: -0.97
  idiom: 1.36
  clash: 0.8
  economic_role: -0.08
  economic_sentence: 0.85
  tagger_metaphor: 0.14
  tagger_economic: 0.55
lexicon_alone:
  constant: -1.1
  listed: -0.01
  listed_without_schema: 0.01
  rare: -1.91
  idiom: 0.63
  clash: 2.38
  economic_role: 0.2
  economic_sentence: 0.98
