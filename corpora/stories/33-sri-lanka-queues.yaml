title: Sri Lanka, [convalescent|health]
date: 2024-06-22
genre: feature
actor: LKA
text: |
  Ask a Colombo rickshaw driver how the economy is doing and he will point at the petrol station. There is nobody in it. Two years ago he slept in the queue there for four nights.

  The country has come a long [way|motion] since then. After six quarters in which output [crumbled|building], a [pulse|health] returned last autumn, and it has been getting stronger ever since. Tourists are back on the south coast. The rupee has regained its [balance|motion/force], and the central bank has been [replenishing|liquid] reserves at a rate that surprises its own staff.

  The most dramatic change is in the markets. The [wildfire|fire] of inflation, which at its worst [reached|motion] 70 percent, has been [stamped|fire/force] out so thoroughly that onions cost less than they did last June. That has allowed the bank to take its foot off the [brake|machine] and press, lightly, on the [accelerator|machine].

  The reform programme passed its second [milestone|motion] this month, with six to go. The [medicine|health] has been [bitter|health/other], and many families still skip a meal. But lenders say that it is working, and that if the country stays on this [path|motion] it will get out of the [woods|motion] by 2027.

  The driver has started saving for new tyres.
beliefs:
  - {actor: LKA, cell: before.economic_state, states: [recession], basis: metaphor, kind: scenario}
  - {actor: LKA, cell: now.trend, states: [improving], basis: metaphor, kind: scenario}
  - {actor: LKA, cell: now.inflation, states: [low], basis: metaphor, kind: scenario}
  - {actor: LKA, cell: now.stance, states: [easing], basis: metaphor, kind: goals}
  - {actor: LKA, cell: now.status, states: [ongoing], basis: metaphor, kind: aspect}
  - {actor: LKA, cell: next.outcome, states: [success], basis: metaphor, kind: goals}
