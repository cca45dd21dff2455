title: Canada leaves rate unchanged; output up 2.4 percent
date: 2017-03-01
genre: wire
actor: CAN
text: |
  OTTAWA - The Bank of Canada left its benchmark interest rate unchanged on Wednesday and said it had no plans to raise or lower it in the coming months.

  Gross domestic product grew at an annual rate of 2.4 percent in the fourth quarter, the statistics agency said separately, after 2.3 percent in the third. Household spending rose 2.6 percent and business investment 1.9 percent. Exports of lumber and vehicles were little changed.

  Consumer prices were 2.2 percent higher in January than a year earlier, close to the bank's 2 percent [target|conflict]. Employers added 31,000 jobs in the month, most of them full time, and the unemployment rate stayed at 6.4 percent, about its average of the past decade.

  "The economy is doing what we expected it to do, and we have no particular concerns," the bank said in a four-paragraph statement. It forecast growth of 2.2 percent both this year and next.

  All 28 economists in a poll last week had predicted the decision. The next announcement is scheduled for April 12.
beliefs:
  - {actor: CAN, cell: now.stance, states: [neutral], basis: literal, kind: fact}
  - {actor: CAN, cell: now.economic_state, states: [low_growth], basis: literal, kind: fact}
  - {actor: CAN, cell: before.economic_state, states: [low_growth], basis: literal, kind: fact}
  - {actor: CAN, cell: next.economic_state, states: [low_growth], basis: literal, kind: fact}
  - {actor: CAN, cell: now.inflation, states: [moderate], basis: literal, kind: fact}
  - {actor: CAN, cell: now.unemployment, states: [moderate], basis: literal, kind: fact}
  - {actor: CAN, cell: now.trend, states: [steady], basis: literal, kind: fact}
  - {actor: CAN, cell: now.difficulty, states: [absent], basis: literal, kind: fact}
