title: South Korea [bounces|motion] back from the [abyss|motion]
date: 1999-11-23
genre: wire
actor: KOR
text: |
  SEOUL - Two years to the week after it asked for an international [rescue|other/health], South Korea reported on Tuesday that its economy is [surging|liquid/motion] again, led by computer chips, cars and ships.

  Output [plummeted|motion] last year as credit [froze|weather] and a third of the big conglomerates [collapsed|building]. It has now [clawed|motion/force] back all of its losses and is still [accelerating|motion], the central bank said. Factories are working weekends, and reserves, which had been [drained|liquid] almost to nothing, are [brimming|liquid].

  "The [storm|weather] has passed," the finance minister said. "We expect clear [skies|weather] next year and growth not far short of this year's."

  The government is about two-thirds of the [way|motion] through its [rebuilding|building] of the financial system. It has closed five banks, sold another to foreign buyers and [pulled|force] down most of the [fences|building] that kept outside investors from the stock market. The minister said it would [press|force/motion] on and that the [destination|motion] was in sight.

  A stronger won has kept a [lid|force/other] on prices, which are up less than 1 percent on the year. Shares rose 2 percent.
beliefs:
  - {actor: KOR, cell: before.economic_state, states: [recession], basis: metaphor, kind: scenario}
  - {actor: KOR, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: KOR, cell: now.trend, states: [improving], basis: metaphor, kind: scenario}
  - {actor: KOR, cell: next.economic_state, states: [high_growth], basis: metaphor, kind: evaluation}
  - {actor: KOR, cell: now.status, states: [ongoing], basis: metaphor, kind: aspect}
  - {actor: KOR, cell: now.policy, states: [liberalization], basis: metaphor, kind: evaluation}
  - {actor: KOR, cell: next.outcome, states: [success], basis: metaphor, kind: goals}
  - {actor: KOR, cell: now.inflation, states: [low], basis: metaphor, kind: scenario}
