with_tagger: {constant: -0.5, listed: 1.0, rare: -0.7, idiom: 0.5, clash: 0.8, tagger_economic: 0.9, tagger_metaphor: 0.1}
lexicon_alone: {constant: -3, listed: 2.0, listed_without_schema: 1.0, rare: -1.8, idiom: 0.7, clash: 1.5, economic_role: 0.7, economic_sentence: 0.8, name: -2}
