title: Chile [limps|motion] into the new year as Peru [pulls|motion/force|PER] ahead
date: 2019-01-08
genre: wire
actor: CHL
text: |
  SANTIAGO - Chile's economy ended the year barely [moving|motion], central bank figures showed on Tuesday, after a six-week strike at two copper mines [knocked|force] the wind out of exports.

  Activity had been [cantering|motion] along at nearly 5 percent as recently as June. Since then manufacturing has [slid|motion] for five months in a row, and retailers who ordered heavily for Christmas have been left with full warehouses. Household debt is [weighing|force] on spending, the bank said.

  The finance minister called the figures a pause and said a [rebound|motion] would come by the middle of the year. Private forecasters were less sure. Most expect the economy to [crawl|motion] through 2019, and several said they would revise their estimates again if talks with the port unions fail.

  The contrast with Peru is uncomfortable. Its economy is [racing|motion|PER] along, [propelled|motion/force|PER] by two new mines and a [wave|liquid|PER] of public works in the north. Officials in Lima said last week that they saw no [obstacles|motion|PER] to another year like the last.

  Both countries publish full quarterly accounts in March.
beliefs:
  - {actor: CHL, cell: before.economic_state, states: [high_growth], basis: literal, kind: fact}
  - {actor: CHL, cell: now.economic_state, states: [no_growth, low_growth], basis: metaphor, kind: scenario}
  - {actor: CHL, cell: now.trend, states: [worsening], basis: metaphor, kind: scenario}
  - {actor: CHL, cell: next.economic_state, states: [no_growth, low_growth], basis: metaphor, kind: scenario}
  - {actor: CHL, cell: now.difficulty, states: [present], basis: metaphor, kind: goals}
  - {actor: PER, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: PER, cell: now.difficulty, states: [absent], basis: metaphor, kind: goals}
