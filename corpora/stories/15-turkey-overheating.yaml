title: Turkish economy [overheats|machine] as lira [buckles|force/building]
date: 2018-06-11
genre: wire
actor: TUR
text: |
  ISTANBUL - Turkey's economy [roared|machine/other] through the first quarter at a [speed|motion] that few countries can match, data showed on Monday, but investors took the figures as one more sign that it is about to come off the [rails|motion].

  State loan guarantees have [stoked|fire] a building [frenzy|health] and [sucked|force/liquid] in imports. The current account [gap|other] has [ballooned|other] to 6 percent of output, and the lira has [shed|other] a fifth of its value since January. The [flames|fire] of inflation have spread from food and energy to rents, haircuts and school fees.

  After months of hesitation the central bank has [yanked|force] on the reins, twice in three weeks. Bankers said lending to small firms had since [slowed|motion] to a trickle, and several large companies are [drowning|liquid] in dollar debt.

  "The only question is how hard the [landing|motion] will be," said a fund manager in London. "We think the economy hits the [wall|motion] by winter and goes into [reverse|motion/machine]."

  The deputy prime minister said the criticism was politically motivated. Elections are due on June 24, and the government has promised pensioners two holiday bonuses.
beliefs:
  - {actor: TUR, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: TUR, cell: now.inflation, states: [high], basis: metaphor, kind: scenario}
  - {actor: TUR, cell: now.stance, states: [tightening], basis: metaphor, kind: goals}
  - {actor: TUR, cell: next.economic_state, states: [recession], basis: metaphor, kind: scenario}
  - {actor: TUR, cell: now.difficulty, states: [present], basis: metaphor, kind: evaluation}
  - {actor: TUR, cell: now.trend, states: [worsening], basis: metaphor, kind: scenario}
