title: Czech output falls for a fourth quarter
date: 2012-11-15
genre: wire
actor: CZE
text: |
  PRAGUE - The Czech economy contracted by 0.4 percent in the third quarter from the second, its fourth consecutive decline, according to a preliminary estimate published on Thursday. The fall was twice as large as in the previous three months.

  Households spent less on food, furniture and holidays after value added tax was raised in January. Construction output was 7 percent lower than a year earlier, mainly because the state has ordered fewer roads. Car production, which had been rising until the summer, also decreased.

  The government says it will continue to reduce the deficit. Last week the lower house approved a further increase in the tax and smaller annual rises in pensions, both from January 1.

  The finance ministry expects output to be unchanged in 2013, and the banking association predicts another small fall. "The numbers are bad and there is nothing in the order books to suggest that they will be better soon," said an analyst at a Prague bank.

  Unemployment was 6.9 percent, close to its long-term average. The crown [slipped|motion] 0.2 percent against the euro. Detailed figures are due on December 7.
beliefs:
  - {actor: CZE, cell: now.economic_state, states: [recession], basis: literal, kind: fact}
  - {actor: CZE, cell: before.economic_state, states: [recession], basis: literal, kind: fact}
  - {actor: CZE, cell: next.economic_state, states: [recession, no_growth], basis: literal, kind: fact}
  - {actor: CZE, cell: now.trend, states: [worsening], basis: literal, kind: fact}
  - {actor: CZE, cell: now.stance, states: [tightening], basis: literal, kind: fact}
  - {actor: CZE, cell: now.unemployment, states: [moderate], basis: literal, kind: fact}
  - {actor: CZE, cell: now.difficulty, states: [present], basis: literal, kind: fact}
