title: Iceland takes off the last [bandage|health]
date: 2017-03-18
genre: feature
actor: ISL
text: |
  For eight years an Icelander who wanted foreign money for a holiday had to take a plane ticket to the bank and show it to the clerk. On Tuesday that ended. The capital controls [thrown|force] up in the week the banks [imploded|building/fire] are gone, and money may come and go as it pleases.

  The government [unwound|force/machine] them in three stages, testing the [ice|weather] at each one. Many had feared that savings would [gush|liquid] out of the country the moment the last [gate|building/liquid] was opened. Instead the krona barely [twitched|health/motion]. "We have reached the far [shore|motion], and with dry feet," the central bank's chief economist said.

  It helps that the economy is [erupting|fire/weather]. Visitors now outnumber residents six to one, cranes crowd the Reykjavik waterfront, and hotels are importing chambermaids from Poland because there is no one left at home to hire. Cheap imports have kept inflation [tame|other].

  A trawler captain who lost his house in 2009 has bought another, smaller, with no loan. He does not trust the good [weather|weather] and says so to anyone who will listen. The forecasters, who see at least two more years of [sunshine|weather], do not ask him.
beliefs:
  - {actor: ISL, cell: now.status, states: [done], basis: metaphor, kind: aspect}
  - {actor: ISL, cell: next.outcome, states: [success], basis: metaphor, kind: goals}
  - {actor: ISL, cell: now.policy, states: [liberalization], basis: metaphor, kind: evaluation}
  - {actor: ISL, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: ISL, cell: now.unemployment, states: [low], basis: literal, kind: fact}
  - {actor: ISL, cell: now.inflation, states: [low], basis: metaphor, kind: evaluation}
  - {actor: ISL, cell: next.economic_state, states: [high_growth, low_growth], basis: metaphor, kind: scenario}
