title: Uzbekistan comes out of [hibernation|other/health]
date: 2018-09-29
genre: feature
actor: UZB
text: |
  The money changers behind the Chorsu bazaar used to carry their stock in sports bags. One of them now works at a bank, wears a tie, and offers the same rate as everybody else.

  For a quarter of a century the state kept business in a [straitjacket|force]. Then, last September, it took a giant [leap|motion], [freeing|force] the currency overnight. Since then it has [unlocked|building/force] the borders, [chopped|force] tariffs by more than half and [prised|force] the fruit trade from the [grip|force] of a monopoly. Cherries from the Fergana valley now reach Seoul in a day.

  The economy has responded with a [burst|fire/motion] of speed. New firms are [mushrooming|plant], and Tashkent's few good hotels are full of Turkish builders and German salesmen.

  The price of freedom, for now, is prices, which have [spiralled|motion] since the devaluation. The central bank is trying to [douse|fire] them with dearer credit.

  Officials say they are only in the [foothills|motion]: land, banks and cotton all lie [ahead|motion]. But they have a [map|motion], deep [pockets|other] and, so far, the public behind them, and foreign advisers who have watched other reformers get [lost|motion] think that these ones will go the [distance|motion/game]. The former money changer misses only the fresh air.
beliefs:
  - {actor: UZB, cell: now.policy, states: [liberalization], basis: metaphor, kind: evaluation}
  - {actor: UZB, cell: now.status, states: [ongoing], basis: metaphor, kind: aspect}
  - {actor: UZB, cell: next.outcome, states: [success], basis: metaphor, kind: goals}
  - {actor: UZB, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: UZB, cell: now.inflation, states: [high], basis: metaphor, kind: scenario}
  - {actor: UZB, cell: now.stance, states: [tightening], basis: metaphor, kind: goals}
  - {actor: UZB, cell: now.trend, states: [improving], basis: metaphor, kind: scenario}
