title: Nigeria [parks|motion] subsidy reform after week of strikes
date: 2012-01-17
genre: wire
actor: NGA
text: |
  ABUJA - Nigeria's [drive|motion] to end its petrol subsidy hit a [roadblock|motion] on Tuesday when the president, facing a ninth day of strikes, called a [halt|motion] to further price increases for six months.

  The government had [charged|motion/conflict] into the reform on New Year's Day without warning. Pump prices doubled overnight, and the cost of bus fares, yams and cement [shot|motion] up behind them. Inflation, already in double digits, is now [raging|fire/weather] in the northern cities, traders said.

  "We have pulled over to the side of the [road|motion]. We have not [turned|motion] back," the finance minister told a news conference. She said the subsidy [devoured|other] a quarter of the budget and [drained|liquid] money from schools and clinics, and that a committee would report in July.

  Analysts doubted that the plan would get much [further|motion]. The president has [burned|fire] through his political capital, and elections in five states are near. "The [tank|machine] is empty," said an economist at a Lagos bank. "I cannot see it reaching the [finish|game/motion] line."

  The wider economy grew 7 percent last year. Unions told members to return to work on Wednesday.
beliefs:
  - {actor: NGA, cell: now.status, states: [suspended], basis: metaphor, kind: aspect}
  - {actor: NGA, cell: now.difficulty, states: [present], basis: metaphor, kind: goals}
  - {actor: NGA, cell: now.inflation, states: [high], basis: metaphor, kind: scenario}
  - {actor: NGA, cell: next.outcome, states: [failure], basis: metaphor, kind: goals}
  - {actor: NGA, cell: now.economic_state, states: [high_growth], basis: literal, kind: fact}
