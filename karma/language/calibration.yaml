# Written by scripts/weights/calibrate.py: logistic weights on the signs that senses.py lists.
with_tagger:
  constant: -2.17
  listed: 0.58
  listed_without_schema: 1.39
  rare: -0.6
  idiom: 1.53
  clash: 1.01
  economic_role: -0.44
  economic_sentence: 1.41
  tagger_metaphor: 0.05
  tagger_economic: 0.57
lexicon_alone:
  constant: -1.1
  listed: -0.01
  listed_without_schema: 0.01
  rare: -1.91
  idiom: 0.63
  clash: 2.38
  economic_role: 0.2
  economic_sentence: 0.98
