title: I was wrong about the [dragon|other]
date: 1996-12-29
genre: column
actor: BRA
text: |
  Every December I reread my old columns, as a penance. Here is one from 1994, in which I assured you that the new currency would be in its [grave|health] by Carnival, like the five before it.

  It is time to apologise. The [war|conflict] on inflation is over, and we [won|conflict]. The [dragon|other] that [devoured|other] my father's savings and half of every wage I earned until I was forty lies [slain|conflict]. Prices last month hardly [stirred|motion]. The boy who used to go round the supermarket with the label gun has been moved to the fish counter.

  The plan was [ingenious|sincere], and its authors carried it through to the last [step|motion]. They [anchored|motion] the currency, [unhooked|force/machine] wages from last month's prices, and lowered the [drawbridge|building] to imports so that our manufacturers had someone to be afraid of.

  Growth is nothing to sing about. The economy is [ambling|motion] along, although it has picked up a little [pace|motion] since the winter, and the central bank has begun to let out the [reins|force]. But my cleaner has bought a refrigerator in twelve instalments, and she knows what the twelfth will cost. That is a [marvellous|sincere] thing. I have never been so glad to look a fool.
beliefs:
  - {actor: BRA, cell: now.inflation, states: [low], basis: metaphor, kind: scenario}
  - {actor: BRA, cell: now.status, states: [done], basis: metaphor, kind: aspect}
  - {actor: BRA, cell: next.outcome, states: [success], basis: metaphor, kind: goals}
  - {actor: BRA, cell: now.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: BRA, cell: now.trend, states: [improving], basis: metaphor, kind: scenario}
  - {actor: BRA, cell: now.stance, states: [easing], basis: metaphor, kind: goals}
  - {actor: BRA, cell: now.policy, states: [liberalization], basis: metaphor, kind: evaluation}
