# Written by scripts/weights/calibrate.py: logistic weights on the signs that senses.py lists.
with_tagger:
  constant: -0.49
  listed: 0.93
  listed_without_schema: 1.36
  rare: -0.76
  idiom: 0.36
  clash: 1.23
  economic_role: -0.06
  economic_sentence: -0.25
  tagger_metaphor: 0.12
  tagger_economic: 0.77
lexicon_alone:
  constant: -1.1
  listed: -0.0
  listed_without_schema: 0.0
  rare: -1.92
  idiom: 0.63
  clash: 2.37
  economic_role: 0.17
  economic_sentence: 1.01
