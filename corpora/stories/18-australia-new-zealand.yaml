title: Australia [powers|machine/motion] on while New Zealand [slips|motion|NZL] back
date: 2010-12-09
genre: wire
actor: AUS
text: |
  SYDNEY/WELLINGTON - The two economies on either side of the Tasman Sea are heading in opposite [directions|motion|-], reports showed on Thursday.

  Australia's mining [boom|fire] has shifted into top [gear|machine]. Employers took on 54,000 people in November, and the labour market is so [tight|force] that iron ore companies are flying in cooks from Tasmania. A [pipeline|liquid] of gas projects should keep the economy [humming|machine] through 2012, the treasury said. The Reserve Bank has been gently applying the [brakes|machine] for a year to stop wages from [boiling|liquid/fire] over.

  In New Zealand, the green [shoots|plant|NZL] seen last autumn have [withered|plant|NZL]. After four quarters of [feeble|health|NZL] growth, output [slid|motion|NZL] in the three months to September and is thought to be [sliding|motion|NZL] still. Households are paying off debt, farmers face a drought, and house sales have [slumped|motion|NZL].

  The central bank in Wellington left its rate at 3 percent and said it would stay there for some time. "The [recovery|health|NZL] has lost its [footing|motion|NZL]," it said.

  Net emigration to Australia [reached|motion|NZL] 2,400 last month, led by electricians and truck drivers.
beliefs:
  - {actor: AUS, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: goals}
  - {actor: AUS, cell: next.economic_state, states: [high_growth], basis: metaphor, kind: goals}
  - {actor: AUS, cell: now.unemployment, states: [low], basis: metaphor, kind: scenario}
  - {actor: AUS, cell: now.stance, states: [tightening], basis: metaphor, kind: goals}
  - {actor: NZL, cell: now.economic_state, states: [recession], basis: metaphor, kind: scenario}
  - {actor: NZL, cell: before.economic_state, states: [low_growth], basis: metaphor, kind: evaluation}
  - {actor: NZL, cell: now.trend, states: [worsening], basis: metaphor, kind: scenario}
  - {actor: NZL, cell: now.stance, states: [neutral], basis: literal, kind: fact}
