title: Uruguay completes tariff reductions; economy grew 7.8 percent
date: 2011-03-24
genre: wire
actor: URY
text: |
  MONTEVIDEO - Uruguay on Thursday abolished the last of its import licences and reduced duties on machinery to zero, completing a five-year programme to make trade easier.

  The economy ministry said all 46 measures in the programme were now in effect and that it had achieved its purpose. Goods clear customs in two days, compared with eleven in 2006, and the number of companies that export has increased by a third. An independent review by the national university agreed.

  The announcement came as the central bank reported that gross domestic product grew 7.8 percent last year, after 4.2 percent in 2009. Sales of soybeans, beef and wood pulp were all the highest recorded. The bank expects growth of about 6 percent this year.

  Unemployment fell to 5.4 percent in December, the lowest since the survey began. Dairy farmers and software companies say they are having to recruit in Argentina.

  "It has been an [outstanding|sincere] year," the economy minister said. He added that the government would not propose other large changes before the next budget. The main opposition party, which voted for the programme, said it should have been done sooner.
beliefs:
  - {actor: URY, cell: now.status, states: [done], basis: literal, kind: fact}
  - {actor: URY, cell: next.outcome, states: [success], basis: literal, kind: fact}
  - {actor: URY, cell: now.policy, states: [liberalization], basis: literal, kind: fact}
  - {actor: URY, cell: now.economic_state, states: [high_growth], basis: literal, kind: fact}
  - {actor: URY, cell: before.economic_state, states: [high_growth], basis: literal, kind: fact}
  - {actor: URY, cell: next.economic_state, states: [high_growth], basis: literal, kind: fact}
  - {actor: URY, cell: now.unemployment, states: [low], basis: literal, kind: fact}
