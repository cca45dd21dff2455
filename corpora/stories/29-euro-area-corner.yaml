title: Euro zone turns the [corner|motion], [gingerly|motion]
date: 2013-11-14
genre: wire
actor: EMU
text: |
  BRUSSELS - The euro zone has [climbed|motion] out of the longest recession in its history and is taking its first small [steps|motion] forward, the European Union's statistics office said on Thursday.

  The [recovery|health] is [broadening|other] from month to month. Factory orders have [perked|health] up, bond markets have [thawed|weather], and money that [fled|motion] the southern members two years ago has started to [trickle|liquid] back.

  "The [patient|health] is out of [bed|health] and can get to the end of the corridor," the economic affairs commissioner said. "I would not enter him for any [races|game] next year, but he will keep [walking|motion]."

  The European Central Bank gave the economy another shot in the [arm|health] last week, halving its main rate after inflation [sank|motion] to 0.7 percent. Its president said there was more [ammunition|conflict] in reserve.

  The improvement has yet to be felt by the 19 million people out of work, a record number. Lending to small companies is still [anaemic|health], and governments carry a heavy [load|force] of debt. Abroad, the commission saw a [headwind|weather] from [slowing|motion|-] emerging markets, but said it should not be enough to [blow|weather/force] the region off course.
beliefs:
  - {actor: EMU, cell: before.economic_state, states: [recession], basis: metaphor, kind: aspect}
  - {actor: EMU, cell: now.economic_state, states: [low_growth], basis: metaphor, kind: aspect}
  - {actor: EMU, cell: next.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: EMU, cell: now.trend, states: [improving], basis: metaphor, kind: aspect}
  - {actor: EMU, cell: now.stance, states: [easing], basis: metaphor, kind: evaluation}
  - {actor: EMU, cell: now.inflation, states: [low], basis: literal, kind: fact}
  - {actor: EMU, cell: now.unemployment, states: [high], basis: literal, kind: fact}
