title: Two [speeds|motion|-] at one border
date: 2024-05-11
genre: feature
actor: ESP
text: |
  The bridge between Irun and Hendaye is two hundred metres long. For as long as anyone can remember, the morning traffic on it has gone north, as Spaniards went to French jobs. Lately the customs officers have noticed some of it going the other way.

  Spain, so long the [invalid|health] of western Europe, is in rude [health|health]. Its economy is [bounding|motion] ahead, [lifted|force] by record tourism, cheap solar power and a [stream|liquid] of new arrivals from Latin America. Each quarter has been better than the last. A maker of railway carriages up the valley has orders until 2029 and has started advertising in Bayonne.

  France, meanwhile, is [creeping|motion|FRA] along with the [handbrake|machine|FRA] on. Its deficit has [swollen|health/liquid|FRA] beyond anything ministers predicted, and they have begun to [squeeze|force|FRA] spending just as business confidence is [sagging|force/motion|FRA]. An estate agent in Hendaye says she has sold two flats since Christmas.

  Nobody in Irun is gloating. Spanish unemployment is still the highest in the union, at 12 percent, and wages remain better across the river. "But we used to be the [trailer|motion/machine]," says the president of the chamber of commerce, "and now we are the [tractor|machine/motion]."
beliefs:
  - {actor: ESP, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: ESP, cell: now.trend, states: [improving], basis: literal, kind: fact}
  - {actor: ESP, cell: now.unemployment, states: [high], basis: literal, kind: fact}
  - {actor: FRA, cell: now.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: FRA, cell: now.stance, states: [tightening], basis: metaphor, kind: goals}
  - {actor: FRA, cell: now.difficulty, states: [present], basis: metaphor, kind: goals}
  - {actor: FRA, cell: now.trend, states: [steady, worsening], basis: metaphor, kind: scenario}
