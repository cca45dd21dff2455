# The worn words of up and down.
domain: motion
entries:
  - {schema: rise, size: 0.4, verbs: [rise, go up, come up, gain], nouns: [rise, gain]}
  - {schema: rise, size: 0.4, adjectives: [higher, up], adverbs: [higher, up]}
  - {schema: lift, verbs: [raise, put up]}
  - {schema: drop, size: 0.4, verbs: [fall, drop, decline, go down, come down], nouns: [fall, drop, decline]}
  - {schema: drop, size: 0.4, adjectives: [lower, down], adverbs: [lower, down]}
  - {schema: push_down, verbs: [lower]}
  - {schema: stand_high, adjectives: [high], nouns: [high]}
  - {schema: stand_low, adjectives: [low], nouns: [low]}
  - {schema: hover, adjectives: [steady, level], adverbs: [steady], verbs: [hold *steady]}
  - {domain: force, schema: cut, verbs: [cut], nouns: [cut]}
  - {domain: force, schema: healthy, size: 0.6, adjectives: [strong], nouns: [strength]}
  - {domain: force, schema: strengthen, verbs: [strengthen], adjectives: [stronger]}
  - {domain: force, schema: frail, adjectives: [weak], nouns: [weakness]}
  - {domain: force, schema: weaken, verbs: [weaken], nouns: [weakening], adjectives: [weaker]}
  - {domain: building, schema: hover, adjectives: [stable], nouns: [stability]}
  - {domain: plant, schema: swell, size: 0.4, verbs: [grow]}
  - {domain: plant, schema: swell, size: 0.4, about: growth, nouns: [growth]}
  - {domain: other, schema: swell, size: 0.4, verbs: [expand]}
  - {domain: other, schema: swell, size: 0.4, about: growth, nouns: [expansion]}
  - {domain: other, schema: shrink, verbs: [contract]}
  - {domain: other, schema: shrink, about: economy, nouns: [contraction]}
