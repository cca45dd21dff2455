title: Singapore raises forecast after second-quarter growth of 9 percent
date: 2004-07-12
genre: wire
actor: SGP
text: |
  SINGAPORE - The economy grew 9.1 percent in the second quarter from a year earlier, the trade ministry said on Monday, and it now expects growth of 7 to 8 percent for the whole year and more than 5 percent in 2005.

  A year ago output was falling, as an outbreak of respiratory disease kept visitors away and residents at home. Hotels are now 84 percent full. Production of semiconductors rose by a third, and the port handled more containers in June than in any previous month.

  Companies hired 24,000 additional workers in the quarter. Unemployment is 3.6 percent, lower than last year but neither especially high nor low by the standards of the past decade.

  The monetary authority said in April that it would let the currency appreciate gradually, which is its way of making policy more restrictive. Consumer prices are rising by about 2 percent a year, a rate it described as normal.

  "Every industry did better, and we do not see any significant problems," a ministry official said. Civil servants will receive a mid-year bonus of half a month's pay. The estimate is based on data for April and May.
beliefs:
  - {actor: SGP, cell: now.economic_state, states: [high_growth], basis: literal, kind: fact}
  - {actor: SGP, cell: before.economic_state, states: [recession], basis: literal, kind: fact}
  - {actor: SGP, cell: next.economic_state, states: [high_growth], basis: literal, kind: fact}
  - {actor: SGP, cell: now.trend, states: [improving], basis: literal, kind: fact}
  - {actor: SGP, cell: now.unemployment, states: [moderate], basis: literal, kind: fact}
  - {actor: SGP, cell: now.inflation, states: [moderate], basis: literal, kind: fact}
  - {actor: SGP, cell: now.stance, states: [tightening], basis: literal, kind: fact}
  - {actor: SGP, cell: now.difficulty, states: [absent], basis: literal, kind: fact}
