title: France [retreats|conflict/motion] on pensions after three weeks of strikes
date: 1995-12-16
genre: wire
actor: FRA
text: |
  PARIS, Dec 16 - The French government [scrapped|other/machine] its plan to [overhaul|machine] public-sector pensions on Saturday, [surrendering|conflict] to railway workers who have stopped every train in the country since November.

  The plan had been the [cornerstone|building] of a [campaign|conflict] to bring the deficit within European limits. It ran [aground|motion] almost as soon as it was [launched|motion], and began to [break|motion/building] up this week when the last moderate union withdrew its [backing|force].

  "It is [dead|health], and no one will [dig|health/other] it up in this parliament," a senior member of the governing party said.

  The dispute has dealt a heavy [blow|force] to an economy that was already [flagging|health/motion]. The statistics office said activity, which had been [inching|motion] forward in the summer, had now come to a [standstill|motion]. Department stores in the capital reported a [disastrous|sincere] December, with takings down by half. Unemployment is 11.6 percent and rising, while inflation is below 2 percent.

  The franc [wobbled|motion] in late trading on Friday before steadying. Some suburban services are expected to resume on Monday, although drivers in Marseille voted to stay out.
beliefs:
  - {actor: FRA, cell: now.status, states: [abandoned], basis: metaphor, kind: aspect}
  - {actor: FRA, cell: next.outcome, states: [failure], basis: metaphor, kind: scenario}
  - {actor: FRA, cell: now.economic_state, states: [no_growth], basis: metaphor, kind: aspect}
  - {actor: FRA, cell: before.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: FRA, cell: now.trend, states: [worsening], basis: metaphor, kind: goals}
  - {actor: FRA, cell: now.unemployment, states: [high], basis: literal, kind: fact}
  - {actor: FRA, cell: now.inflation, states: [low], basis: literal, kind: fact}
