title: China [steps|motion] through the door to world trade
date: 2001-12-12
genre: wire
actor: CHN
text: |
  BEIJING - China became a member of the World Trade Organisation on Tuesday, [arriving|motion] at the end of a fifteen-year [march|motion] that outlasted four chief negotiators.

  The bid was [blown|weather/force] off course more than once, and two years ago it appeared to have [foundered|motion] altogether. The last [obstacle|motion], a quarrel over insurance companies, was removed in September.

  Under the terms of entry, Beijing has started to [peel|force/other] away the tariffs and quotas that have [sheltered|building/weather] its industries since 1949. Foreign banks will be let in, and private firms will be [unchained|force] from the state trading houses through which they had to export.

  The country joins in [robust|health] condition. While much of the world is [sputtering|machine|WLD], its economy is [thundering|weather/motion] along, [fuelled|machine/fire] by heavy spending on roads and dams, and the government said it would keep [priming|machine] the pump next year. Prices are [flat|other].

  Economists expect membership to act as a [springboard|motion/game] for exports of clothing, toys and electronics. "The [locomotive|machine/motion] was already [moving|motion] fast," said a researcher at a state institute. "Now someone has laid [track|motion] all the way to the horizon."

  There were no public celebrations.
beliefs:
  - {actor: CHN, cell: now.status, states: [done], basis: metaphor, kind: aspect}
  - {actor: CHN, cell: next.outcome, states: [success], basis: metaphor, kind: aspect}
  - {actor: CHN, cell: now.policy, states: [liberalization], basis: metaphor, kind: evaluation}
  - {actor: CHN, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: CHN, cell: next.economic_state, states: [high_growth], basis: metaphor, kind: goals}
  - {actor: CHN, cell: now.stance, states: [easing], basis: metaphor, kind: goals}
  - {actor: CHN, cell: now.inflation, states: [low], basis: metaphor, kind: scenario}
