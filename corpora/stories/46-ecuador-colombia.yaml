title: Ecuador pulls up the [drawbridge|building], angering Colombia
date: 2015-03-12
genre: wire
actor: ECU
text: |
  QUITO - Ecuador [walled|building] off a third of its imports on Thursday with surcharges of up to 45 percent, in an effort to [staunch|health/liquid] the loss of dollars caused by cheap oil.

  Having no currency of its own to devalue, the country has been [pinned|force] between falling export earnings and a rising dollar. Its economy, which [sailed|motion] along at more than 4 percent for most of the past decade, is taking on [water|liquid/motion] fast. Public works have been [axed|force], and banks say deposits are [seeping|liquid] away. Most forecasters think it will be [submerged|liquid/motion] in recession by the end of the year.

  Colombia, which sends its neighbour cars, sweets and shampoo, called the measure a [stab|conflict] in the back. But its trade minister said Bogotá would not return [fire|conflict|COL]. "We have spent ten years [knocking|force/building|COL] down barriers and we will go on [knocking|force/building|COL] them down," she said.

  The Colombian economy has also felt the [chill|weather|COL] from oil and has dropped a [gear|machine|COL], though a weaker peso is acting as a shock [absorber|machine|COL].

  At the Rumichaca bridge, Ecuadorean shoppers queued for three hours to buy televisions on the other side.
beliefs:
  - {actor: ECU, cell: now.policy, states: [protectionism], basis: metaphor, kind: evaluation}
  - {actor: ECU, cell: before.economic_state, states: [high_growth], basis: literal, kind: fact}
  - {actor: ECU, cell: now.trend, states: [worsening], basis: metaphor, kind: scenario}
  - {actor: ECU, cell: next.economic_state, states: [recession], basis: metaphor, kind: scenario}
  - {actor: ECU, cell: now.difficulty, states: [present], basis: metaphor, kind: goals}
  - {actor: COL, cell: now.policy, states: [liberalization], basis: metaphor, kind: evaluation}
  - {actor: COL, cell: now.trend, states: [worsening], basis: metaphor, kind: goals}
