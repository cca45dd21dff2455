title: World economy has a following [wind|weather/motion], lenders say
date: 2018-01-22
genre: wire
actor: WLD
text: |
  DAVOS, Switzerland - The world economy is enjoying its [broadest|other] [upswing|motion] in a decade, international lenders said on Monday, with every large region [rowing|motion] in the same direction.

  After years of [lumbering|motion] along under the [burden|force] of old debts, global activity has hit its [stride|motion]. Trade has [reawakened|health], investment is [blossoming|plant], and the rising [tide|liquid] has [reached|motion] even the commodity exporters that were left [stranded|motion|-] when oil prices [crashed|motion|-].

  The report said the [momentum|motion] should carry through this year and next, with growth of close to 4 percent in both. The [clouds|weather] that worried forecasters a year ago, from European elections to Chinese debt, have largely dispersed.

  Inflation remains [dormant|plant/health] in most rich countries, although jobless rates in many are the lowest since the 1970s.

  The authors urged governments to mend the [roof|building] while the [sun|weather] was out, by reducing deficits and training older workers. "These are [splendid|sincere] numbers, and the temptation will be to do nothing," the chief economist told a news conference, which began late because of snow. She said the next forecasts would be published in April.
beliefs:
  - {actor: WLD, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: WLD, cell: before.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: WLD, cell: next.economic_state, states: [high_growth], basis: metaphor, kind: goals}
  - {actor: WLD, cell: now.trend, states: [improving], basis: metaphor, kind: scenario}
  - {actor: WLD, cell: now.inflation, states: [low], basis: metaphor, kind: scenario}
  - {actor: WLD, cell: now.difficulty, states: [absent], basis: metaphor, kind: evaluation}
  - {actor: WLD, cell: now.unemployment, states: [low], basis: literal, kind: fact}
