title: Zero, again. [Bravo|ironic]!
date: 2019-07-31
genre: column
actor: ITA
text: |
  Other nations have [booms|fire|-] and [busts|fire/other|-], which must be very tiring. Italy has consistency. The statistics institute announced this morning that output in the second quarter changed by 0.0 percent, following a [glorious|ironic] 0.0 in the first. We have been [marking|motion] time so long that we have worn a hole in the floor.

  The government greeted the news as proof of stability. What [wisdom|ironic]. By the same reasoning Pompeii is our best-run city.

  You may recall that there was to be a reform of the professions, which would have allowed a supermarket to sell aspirin and a person without a notary for a father to become a notary. It [marched|motion] off in March with a brass band. In April it was [bogged|motion] down in committee, in May it was [watered|liquid] down, and last week it was quietly thrown [overboard|motion] for good. Another [splendid|ironic] [victory|conflict] for the taxi drivers.

  So firms will go on being [strangled|force] by paperwork, the debt will go on [weighing|force] on everything, and next year we shall be [anchored|motion] exactly where we are. Three young people in ten cannot find work. My niece, a [gifted|sincere] chemist, has found some. It is in Basel.
beliefs:
  - {actor: ITA, cell: now.economic_state, states: [no_growth], basis: metaphor, kind: aspect}
  - {actor: ITA, cell: before.economic_state, states: [no_growth], basis: literal, kind: fact}
  - {actor: ITA, cell: next.economic_state, states: [no_growth], basis: metaphor, kind: scenario}
  - {actor: ITA, cell: now.trend, states: [steady], basis: metaphor, kind: aspect}
  - {actor: ITA, cell: now.status, states: [abandoned], basis: metaphor, kind: aspect}
  - {actor: ITA, cell: now.difficulty, states: [present], basis: metaphor, kind: evaluation}
  - {actor: ITA, cell: now.unemployment, states: [high], basis: literal, kind: fact}
