title: Japan opens the [floodgates|liquid] again, but economy stays [becalmed|motion/weather]
date: 2002-02-28
genre: wire
actor: JPN
text: |
  TOKYO - The Bank of Japan said on Thursday it would [pump|liquid/machine] a further five trillion yen into the money market, its fourth attempt in a year to [jolt|force] the economy out of its [torpor|health].

  Output has been [treading|motion] water since the summer, when last year's contraction [bottomed|motion] out. Figures published earlier in the day showed factory production no better and no worse than in October. Consumer prices [drifted|motion/liquid] down for a 28th month.

  Few in the market expected the measure to work. Commercial banks are already [awash|liquid] with cash, but they are [shackled|force] by bad loans left over from the property [bubble|liquid] and have little wish to lend.

  "They are [pushing|force] on a string," said a strategist at a foreign brokerage. "You can put all the [petrol|machine] you like in this [car|machine]. The [transmission|machine] is [broken|machine], and a year from now it will be [standing|motion] in the same place."

  A government scheme to [clean|other] up the banks, promised last June, has yet to leave the starting [blocks|game/motion]. The cabinet office said that a working group was being selected. The Nikkei average closed 0.1 percent higher.
beliefs:
  - {actor: JPN, cell: now.stance, states: [easing], basis: metaphor, kind: goals}
  - {actor: JPN, cell: now.economic_state, states: [no_growth], basis: metaphor, kind: scenario}
  - {actor: JPN, cell: before.economic_state, states: [recession], basis: literal, kind: fact}
  - {actor: JPN, cell: next.economic_state, states: [no_growth], basis: metaphor, kind: scenario}
  - {actor: JPN, cell: now.inflation, states: [low], basis: metaphor, kind: scenario}
  - {actor: JPN, cell: now.trend, states: [steady], basis: metaphor, kind: aspect}
  - {actor: JPN, cell: now.difficulty, states: [present], basis: metaphor, kind: evaluation}
