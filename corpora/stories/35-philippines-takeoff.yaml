title: Philippines leaves the [runway|motion] at last
date: 2013-05-30
genre: wire
actor: PHL
text: |
  MANILA - The Philippine economy [zoomed|motion] past every forecast in the first quarter, [overtaking|motion] China's for the first time in a generation and [shedding|other] its reputation as the region's [laggard|motion].

  Construction, call centres and factories all contributed, the planning secretary said on Thursday. Money sent home by ten million Filipinos abroad continued to [buoy|liquid] consumption.

  "For decades we [taxied|motion] up and down while our neighbours [flew|motion|-]," he told reporters. "We are now [airborne|motion], and we have enough [fuel|machine] for a long [flight|motion]."

  That [fuel|machine] includes a record [cushion|force/other] of reserves and new revenue from taxes on tobacco and alcohol. Two rating agencies have awarded the country an investment grade since March, [unleashing|force] a [rush|motion/liquid] of foreign buying on the stock exchange.

  Inflation is [cruising|motion] in the middle of the central bank's 3 to 5 percent range. The governor said in a text message that he saw no reason to touch the [controls|machine] in either direction.

  The government's programme of privately financed airports and toll roads, after a [slow|motion] start, is now well under [way|motion]. Nine contracts have been signed and seven more are due by December.
beliefs:
  - {actor: PHL, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: PHL, cell: next.economic_state, states: [high_growth], basis: metaphor, kind: goals}
  - {actor: PHL, cell: now.trend, states: [improving], basis: metaphor, kind: scenario}
  - {actor: PHL, cell: now.inflation, states: [moderate], basis: metaphor, kind: scenario}
  - {actor: PHL, cell: now.stance, states: [neutral], basis: metaphor, kind: evaluation}
  - {actor: PHL, cell: now.status, states: [ongoing], basis: metaphor, kind: aspect}
  - {actor: PHL, cell: now.difficulty, states: [absent], basis: metaphor, kind: goals}
