title: Self-sufficient in everything but dinner
date: 2015-08-13
genre: column
actor: IDN
text: |
  You have to hand it to the agriculture ministry. It wished to end our dependence on Australian cattle, so it [slashed|force] the import quota by four-fifths, and now we depend on no cattle at all. The butchers of Jakarta have been on strike since Sunday. The meatball sellers are experimenting with chicken. A [flawless|ironic] piece of planning.

  Encouraged, the trade ministry has built a [fortress|building/conflict] of new duties around coffee, carpets, cars and condoms. Behind its [walls|building] our [coddled|other] manufacturers will no doubt become world [champions|game], just as they did the last three times. How [clever|ironic] we are.

  The results are arriving on schedule. Food prices have [jumped|motion], and inflation is [bubbling|liquid] above 7 percent. Investors are [tiptoeing|motion] towards the exit. The economy, though still growing at nearly 5 percent, has been losing [altitude|motion] for six quarters.

  The self-sufficiency [drive|motion] [rolls|motion] on regardless, with rice and sugar next. It is a blind [alley|motion], and we shall discover this in the traditional way, with our foreheads.

  There are [excellent|sincere] economists in this government. I am told that they are allowed to attend the meetings, and sometimes to pour the tea.
beliefs:
  - {actor: IDN, cell: now.policy, states: [protectionism], basis: metaphor, kind: evaluation}
  - {actor: IDN, cell: now.inflation, states: [high], basis: metaphor, kind: scenario}
  - {actor: IDN, cell: now.trend, states: [worsening], basis: metaphor, kind: scenario}
  - {actor: IDN, cell: now.economic_state, states: [high_growth], basis: literal, kind: fact}
  - {actor: IDN, cell: now.status, states: [ongoing], basis: metaphor, kind: aspect}
  - {actor: IDN, cell: next.outcome, states: [failure], basis: metaphor, kind: scenario}
  - {actor: IDN, cell: now.difficulty, states: [present], basis: metaphor, kind: evaluation}
