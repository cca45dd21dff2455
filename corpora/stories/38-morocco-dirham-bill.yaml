title: Morocco to let dirham trade more freely from next year
date: 2017-04-18
genre: wire
actor: MAR
text: |
  RABAT - Morocco will allow the market a greater say in the value of its currency and end most restrictions on investing abroad, the finance ministry said on Tuesday. The changes have not yet begun and will take effect in January at the earliest.

  Banks are being trained in the new rules, and a bill will be sent to parliament in June. The ministry said reserves were sufficient to pay for six months of imports. Visiting officials of the International Monetary Fund said the preparations were thorough and that they expected the reform to succeed.

  The economy is growing by 4.4 percent this year, against 1.2 percent in 2016, when a drought reduced the wheat harvest by two-thirds. Exports of cars from the Tangier plant rose 11 percent in the first quarter.

  Consumer prices were 0.3 percent higher in March than a year before. The central bank has kept its interest rate at 2.25 percent for a year and said last month that the level was appropriate.

  Importers have asked for six months' notice of the starting date. The ministry said it would meet their association next week.
beliefs:
  - {actor: MAR, cell: now.status, states: [not_started], basis: literal, kind: fact}
  - {actor: MAR, cell: now.policy, states: [liberalization], basis: literal, kind: fact}
  - {actor: MAR, cell: next.outcome, states: [success], basis: literal, kind: fact}
  - {actor: MAR, cell: now.economic_state, states: [high_growth], basis: literal, kind: fact}
  - {actor: MAR, cell: before.economic_state, states: [low_growth], basis: literal, kind: fact}
  - {actor: MAR, cell: now.inflation, states: [low], basis: literal, kind: fact}
  - {actor: MAR, cell: now.stance, states: [neutral], basis: literal, kind: fact}
  - {actor: MAR, cell: now.trend, states: [improving], basis: literal, kind: fact}
