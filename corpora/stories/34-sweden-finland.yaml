title: Sweden [sizzles|fire], Finland [shivers|weather/health|FIN]
date: 2015-11-30
genre: wire
actor: SWE
text: |
  STOCKHOLM/HELSINKI - Sweden's economy [sped|motion] up again in the third quarter while Finland's went [backwards|motion|FIN], leaving the [gulf|other|-] between the Nordic neighbours at its widest in twenty years.

  Swedish households are on a spending [spree|other], housebuilding is red [hot|fire/weather] and exports of services have [vaulted|motion] past their previous record. Even so the Riksbank is keeping the [pedal|machine] to the floor, with a negative interest rate, because inflation refuses to [lift|motion/force] off from zero.

  "Everything that can [pull|force] is [pulling|force]," said the chief economist of a Stockholm bank, who called the figures [terrific|sincere].

  Finland has lost both of the [pillars|building|FIN] on which its prosperity stood. The mobile phone industry has [toppled|building/motion|FIN], and demand for paper is [melting|liquid/weather|FIN] away. Sanctions on Russia have rubbed salt in the [wound|health|FIN]. Output has now [shrunk|other|FIN] in most quarters since 2012, and nearly one worker in ten is unemployed.

  The government in Helsinki is [pruning|plant/force|FIN] four billion euros from its budget. Its attempt to agree lower labour costs with the unions has [broken|machine/building|FIN] down for a fourth time, and the finance minister said the country had become the [sick|health|FIN] man of Europe.
beliefs:
  - {actor: SWE, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: SWE, cell: now.trend, states: [improving], basis: metaphor, kind: scenario}
  - {actor: SWE, cell: now.stance, states: [easing], basis: metaphor, kind: goals}
  - {actor: SWE, cell: now.inflation, states: [low], basis: metaphor, kind: aspect}
  - {actor: FIN, cell: now.economic_state, states: [recession], basis: metaphor, kind: scenario}
  - {actor: FIN, cell: now.difficulty, states: [present], basis: metaphor, kind: goals}
  - {actor: FIN, cell: now.stance, states: [tightening], basis: metaphor, kind: goals}
  - {actor: FIN, cell: now.unemployment, states: [high], basis: literal, kind: fact}
