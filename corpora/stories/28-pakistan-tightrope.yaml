title: Pakistan [staggers|motion] towards default as reserves [evaporate|liquid]
date: 2023-02-03
genre: wire
actor: PAK
text: |
  KARACHI - Pakistan has enough foreign currency for 18 days of imports, the central bank said on Friday, leaving the economy hanging by a [thread|force/other] while talks with lenders [drag|motion/force] on.

  The government has [choked|force] off imports of all but food, fuel and medicine. Some 8,000 containers are stranded at the port, and textile mills, [starved|health] of cotton and dye, have sent home hundreds of thousands of workers. Industry is in [freefall|motion] after expanding 6 percent last year, and the economy as a whole is [sinking|motion] with it.

  The rupee [nosedived|motion] last week when an unofficial [ceiling|building] was removed, pouring [oil|fire] on inflation that was already [blazing|fire]. The central bank has [jacked|force/machine] up its policy rate to 17 percent.

  An adjustment programme agreed with the International Monetary Fund [veered|motion] off course in the autumn and has been [frozen|weather] since. Officials hope to [revive|health] it this month.

  "We are on a slippery [slope|motion] and there is nothing to hold on to," a former finance secretary said. "Even with the money, output will be smaller next year. The situation is [dire|sincere]."
beliefs:
  - {actor: PAK, cell: now.difficulty, states: [present], basis: metaphor, kind: scenario}
  - {actor: PAK, cell: now.economic_state, states: [recession], basis: metaphor, kind: scenario}
  - {actor: PAK, cell: before.economic_state, states: [high_growth], basis: literal, kind: fact}
  - {actor: PAK, cell: now.inflation, states: [high], basis: metaphor, kind: scenario}
  - {actor: PAK, cell: now.status, states: [suspended], basis: metaphor, kind: aspect}
  - {actor: PAK, cell: now.policy, states: [protectionism], basis: metaphor, kind: evaluation}
  - {actor: PAK, cell: now.stance, states: [tightening], basis: metaphor, kind: goals}
  - {actor: PAK, cell: now.trend, states: [worsening], basis: metaphor, kind: scenario}
