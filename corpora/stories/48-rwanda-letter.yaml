title: A letter to my father, who kept his money in a cow
date: 2019-08-24
genre: column
actor: RWA
text: |
  Dear Papa, you asked what I do all day at the development bank, and whether the country is really doing as well as the radio says. I will explain it as you would.

  Think of the economy as the [terrace|plant] behind the house. For years we only carried stones and manure, and the neighbours laughed. Now what we [planted|plant] has taken [root|plant]. Coffee, tourism and building are all bearing [fruit|plant] together, and this season's [crop|plant] is the heaviest yet, heavier even than last year's, which you will remember was very good.

  We did it partly by pulling up [weeds|plant]. A woman who wanted to open a shop once had to [hack|force] through a [thicket|plant] of permits; now it takes her an afternoon. We have [opened|building/other] the gate to traders from Kenya and Tanzania, too. The seven-year plan is in its second year and a little [ahead|motion] of where it should be.

  You always fear that prices will [run|motion] away. They are standing as [quietly|other] as your cow, so the central bank has been able to [water|plant/liquid] the field with cheaper loans.

  I expect another big [harvest|plant] next year. It is [beautiful|sincere] work, Papa. Keep the cow, but please also open the account.
beliefs:
  - {actor: RWA, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: RWA, cell: before.economic_state, states: [high_growth], basis: literal, kind: fact}
  - {actor: RWA, cell: next.economic_state, states: [high_growth], basis: literal, kind: fact}
  - {actor: RWA, cell: now.policy, states: [liberalization], basis: metaphor, kind: evaluation}
  - {actor: RWA, cell: now.status, states: [ongoing], basis: metaphor, kind: aspect}
  - {actor: RWA, cell: now.inflation, states: [low], basis: metaphor, kind: scenario}
  - {actor: RWA, cell: now.stance, states: [easing], basis: metaphor, kind: goals}
  - {actor: RWA, cell: now.difficulty, states: [absent], basis: metaphor, kind: evaluation}
