title: Estonia finds the [floor|building/motion] as Latvia keeps [sliding|motion|LVA]
date: 2010-02-11
genre: wire
actor: EST
text: |
  TALLINN/RIGA - Estonia's economy has stopped [sinking|motion] and is showing the first [flickers|fire] of life, data showed on Thursday, but its southern neighbour is still on the [way|motion|LVA] down.

  Both countries [binged|other/health|-] on Swedish credit until their property [bubbles|liquid|-] burst, and both have since lost about a fifth of their output.

  Estonia went into the [storm|weather] with savings. Its exports of electronics and timber are [reviving|health], and its bid to join the euro next January has entered the home [straight|game/motion]. "We can see the [tape|game], and there is nothing between us and it," the finance minister said.

  Latvia had no such [shelter|building/weather|LVA]. Kept [afloat|liquid/motion|LVA] by an emergency loan, it is [hacking|force|LVA] another 500 million lats from a budget that has already been [pared|force|LVA] to the bone. Teachers' pay has been halved and a third of the hospitals are closing. The jobless rate, at 22 percent, is the highest in the European Union, and shop prices are falling.

  In the divided border town of Valga, the Estonian mayor said Latvians had begun crossing the street to ask about work at the furniture plant.
beliefs:
  - {actor: EST, cell: before.economic_state, states: [recession], basis: metaphor, kind: aspect}
  - {actor: EST, cell: now.trend, states: [improving], basis: metaphor, kind: aspect}
  - {actor: EST, cell: now.status, states: [ongoing], basis: metaphor, kind: aspect}
  - {actor: EST, cell: next.outcome, states: [success], basis: metaphor, kind: goals}
  - {actor: LVA, cell: now.economic_state, states: [recession], basis: metaphor, kind: aspect}
  - {actor: LVA, cell: now.stance, states: [tightening], basis: metaphor, kind: evaluation}
  - {actor: LVA, cell: now.unemployment, states: [high], basis: literal, kind: fact}
  - {actor: LVA, cell: now.inflation, states: [low], basis: literal, kind: fact}
