title: Egypt [poised|motion] to take the [plunge|motion] on currency
date: 2016-10-27
genre: wire
actor: EGY
text: |
  CAIRO - Egypt is on the [verge|motion] of [floating|liquid/motion] its pound and [sweeping|force] away import controls, officials said on Thursday, though the decrees remain unsigned and no date has been given.

  The government has spent three months laying the [groundwork|building], collecting six billion dollars from Gulf allies as a [buffer|force] and printing new ration cards. "The bags are packed and we are standing at the [door|motion/building]," a cabinet official said.

  Business says it cannot wait much longer. Dollars have [dried|liquid] up since tourists stopped coming, and rationing by the banks is [suffocating|health/force] manufacturers. Sugar has disappeared from many shops. Prices are [climbing|motion] at their [fastest|motion] in seven years, and the economy is [trudging|motion] along too [slowly|motion] to employ the 700,000 who leave school each summer.

  Two earlier governments [backed|motion] away from the same [leap|motion] for fear of riots. This time, most economists believe, the country will make it to the other [side|motion], since a loan from the International Monetary Fund provides a safety [net|other/game].

  "The first year will be [painful|health]," said the head of an exporters' association. "After that the [road|motion] is clear."
beliefs:
  - {actor: EGY, cell: now.status, states: [not_started], basis: metaphor, kind: aspect}
  - {actor: EGY, cell: now.inflation, states: [high], basis: metaphor, kind: scenario}
  - {actor: EGY, cell: now.difficulty, states: [present], basis: metaphor, kind: evaluation}
  - {actor: EGY, cell: now.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: EGY, cell: next.outcome, states: [success], basis: metaphor, kind: goals}
