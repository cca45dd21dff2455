# Written by scripts/weights/calibrate.py: logistic weights on the signs that senses.py lists.
with_tagger:
  constant: -2.51
  listed: 0.8
  listed_without_schema: 1.46
  rare: -0.33
  idiom: 1.37
  clash: 0.37
  economic_role: -0.08
  economic_sentence: 1.25
  tagger_metaphor: 0.13
  tagger_economic: 0.6
lexicon_alone:
  constant: -1.1
  listed: -0.01
  listed_without_schema: 0.01
  rare: -1.91
  idiom: 0.63
  clash: 2.38
  economic_role: 0.2
  economic_sentence: 0.98
