title: We [climbed|motion] the mountain. Let us say so
date: 2019-11-12
genre: column
actor: JAM
text: |
  Jamaicans are quick to celebrate a sprinter and slow to celebrate an accountant. This week I ask you to make an exception.

  Six years ago the national debt was a [millstone|force] half as heavy again as everything we produced. We had [wandered|motion] away from a dozen agreements with the Fund, and nobody, myself included, thought the thirteenth would be different. On Sunday we reached the [summit|motion]. Every test was passed, every [hurdle|motion/game] cleared, under two governments that agree on nothing else. It is a [magnificent|sincere] achievement.

  The civil servants who accepted a wage [freeze|weather] did most of the [lifting|force], and they should be first in line for the [fruits|plant]. Some are already [ripening|plant]. Unemployment has [tumbled|motion] to the lowest figure ever recorded. The last budget [eased|force] the tax [burden|force] for the first time that my children can remember, and the central bank is [nudging|force] rates down, and singing about it in reggae videos.

  Yes, growth still moves at a donkey's [pace|motion], and it will not be much [quicker|motion] next year. Crime is [terrible|sincere]. I shall return to both. But a [donkey|other/motion] that has put down its [load|force] is a different animal, and today I propose to pat it.
beliefs:
  - {actor: JAM, cell: now.status, states: [done], basis: metaphor, kind: aspect}
  - {actor: JAM, cell: next.outcome, states: [success], basis: metaphor, kind: goals}
  - {actor: JAM, cell: now.unemployment, states: [low], basis: literal, kind: fact}
  - {actor: JAM, cell: now.stance, states: [easing], basis: metaphor, kind: goals}
  - {actor: JAM, cell: now.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: JAM, cell: next.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: JAM, cell: now.trend, states: [improving], basis: metaphor, kind: evaluation}
