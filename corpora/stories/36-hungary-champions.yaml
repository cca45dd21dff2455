title: "[Champions|game] of Europe"
date: 2023-03-09
genre: column
actor: HUN
text: |
  At last Hungary leads the continent in something. Our inflation is 25 percent, three times the average, and the Latvians can only look on in envy. [Congratulations|ironic] to all concerned.

  Such results do not happen by accident. First the government [showered|liquid/weather] voters with cash before the election. Then, when prices [exploded|fire], it put a [cap|force/other] on petrol, whereupon there was no petrol. Then it [capped|force/other] eggs, and the shops made up their losses on cheese. An [inspired|ironic] sequence, which will be studied for years.

  The petrol scheme was [ditched|motion/other] one night in December, at an hour's notice, and we are told that it will not be back. Its purpose had been to [shield|conflict] families from inflation. They feel [wonderfully|ironic] safe.

  The central bank, which is no longer speaking to the cabinet, has turned the [screw|force/machine] to 18 percent. Mortgage lending has [seized|machine] up. The economy, which was [hurtling|motion] along a year ago on borrowed money, has [skidded|motion] into the ditch, and has been getting smaller for two quarters.

  In fairness, almost everyone still has a job. Many have two. My mother's pension buys a third less food than it did, which is [disgraceful|sincere], but she did get a nice letter from the prime minister.
beliefs:
  - {actor: HUN, cell: now.inflation, states: [high], basis: literal, kind: fact}
  - {actor: HUN, cell: now.stance, states: [tightening], basis: metaphor, kind: goals}
  - {actor: HUN, cell: before.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: HUN, cell: now.economic_state, states: [recession], basis: metaphor, kind: scenario}
  - {actor: HUN, cell: now.status, states: [abandoned], basis: metaphor, kind: aspect}
  - {actor: HUN, cell: now.unemployment, states: [low], basis: literal, kind: fact}
  - {actor: HUN, cell: now.trend, states: [worsening], basis: metaphor, kind: scenario}
  - {actor: HUN, cell: next.outcome, states: [failure], basis: metaphor, kind: evaluation}
