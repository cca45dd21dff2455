title: Norway reports record surplus and fewest jobless in 18 years
date: 2006-10-06
genre: wire
actor: NOR
text: |
  OSLO - Norway will have a budget surplus of 370 billion crowns this year, the largest in its history, the government said on Friday in presenting its proposals for 2007.

  The mainland economy, which excludes oil and shipping, is growing by 4.3 percent, up from 2.6 percent last year. The finance ministry expects 3.8 percent next year. Shipyards, fish farms and engineering firms all reported higher sales, and registered unemployment fell to 2.2 percent in September.

  "These are [excellent|sincere] figures, and they are better in every region of the country," the finance minister told parliament.

  [Underlying|building] inflation is 0.6 percent, partly because imported clothes and electronics have become cheaper. The central bank has nevertheless raised interest rates three times since March and has said that it will raise them again before Christmas.

  Most of the surplus will be transferred to the state pension fund, which invests abroad. The budget also provides for 12,000 new nursery places and a higher duty on snuff. The governing coalition has a majority of five, and a vote is expected in late November.
beliefs:
  - {actor: NOR, cell: now.economic_state, states: [high_growth], basis: literal, kind: fact}
  - {actor: NOR, cell: before.economic_state, states: [low_growth], basis: literal, kind: fact}
  - {actor: NOR, cell: next.economic_state, states: [high_growth], basis: literal, kind: fact}
  - {actor: NOR, cell: now.unemployment, states: [low], basis: literal, kind: fact}
  - {actor: NOR, cell: now.inflation, states: [low], basis: literal, kind: fact}
  - {actor: NOR, cell: now.stance, states: [tightening], basis: literal, kind: fact}
  - {actor: NOR, cell: now.trend, states: [improving], basis: literal, kind: fact}
  - {actor: NOR, cell: now.difficulty, states: [absent], basis: literal, kind: fact}
