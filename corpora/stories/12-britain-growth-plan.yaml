title: In praise of a [masterly|ironic] month
date: 2022-10-20
genre: column
actor: GBR
text: |
  It takes real [genius|ironic] to [crash|motion] a currency, a bond market and the pension industry with a single speech, and I feel that the Treasury has not had the credit it deserves.

  The growth plan was [launched|motion] on a Friday. By Monday sterling had [plunged|motion] to its lowest on record. By Wednesday the Bank of England was [hosing|liquid/fire] money at the gilt market. Three weeks later a new chancellor stood up and [buried|health/other] the whole thing in under six minutes, without flowers. Such [admirable|ironic] efficiency is rare in government.

  And what a [lovely|ironic] legacy it leaves. Mortgage rates have [rocketed|motion], which will be a [delightful|ironic] surprise for two million families next year. Inflation is [eating|other] a tenth of every pay packet. The Bank, having finished with the emergency, has gone back to stamping on the [brakes|machine], and the Treasury is now sharpening its [axe|force] for everything it had promised to spare.

  The economy was [flatlining|health] before all this began. It now stands on the [brink|motion] of a long recession, and the ground is [crumbling|building].

  For the people who run my local food bank it will be a [dreadful|sincere] winter. They, at least, have a plan.
beliefs:
  - {actor: GBR, cell: now.status, states: [abandoned], basis: metaphor, kind: aspect}
  - {actor: GBR, cell: next.outcome, states: [failure], basis: metaphor, kind: scenario}
  - {actor: GBR, cell: now.inflation, states: [high], basis: metaphor, kind: evaluation}
  - {actor: GBR, cell: now.stance, states: [tightening], basis: metaphor, kind: goals}
  - {actor: GBR, cell: next.economic_state, states: [recession], basis: metaphor, kind: aspect}
  - {actor: GBR, cell: now.trend, states: [worsening], basis: metaphor, kind: scenario}
  - {actor: GBR, cell: now.difficulty, states: [present], basis: metaphor, kind: evaluation}
