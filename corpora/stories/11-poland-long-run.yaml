title: Poland, the [marathon|game] runner that never tires
date: 2018-04-21
genre: feature
actor: POL
text: |
  Wanted, says the banner on a warehouse outside Poznań: forklift drivers, welders, cooks, anyone. It has been there so long that the red has faded to pink. Beneath it someone has added the same message in Ukrainian.

  The Polish economy has been [running|motion] without a rest since 1992, and it shows no sign of getting out of [breath|health/motion]. Last year it [outpaced|motion] every other large member of the European Union. This year it has kept up the same brisk [stride|motion], [carried|motion/force] along by shoppers whose wages are rising and by builders spending European grants.

  The [pool|liquid] of idle workers has all but [evaporated|liquid]. In most countries that would [ignite|fire] prices, yet inflation is still [dozing|health/other] at 1.3 percent. The central bank has [sat|other] on its hands for three years and says it may do so for two more.

  "I keep being asked where the [cracks|building] are," says a professor at the city's economics university. "I have looked. The banks are [solid|building], the budget is [sound|health], the [foundations|building] are good. It is a [remarkable|sincere] record, and it makes my lectures very dull."

  The warehouse has started sending a bus to Lviv.
beliefs:
  - {actor: POL, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: POL, cell: before.economic_state, states: [high_growth], basis: metaphor, kind: aspect}
  - {actor: POL, cell: now.trend, states: [steady], basis: metaphor, kind: aspect}
  - {actor: POL, cell: now.unemployment, states: [low], basis: metaphor, kind: goals}
  - {actor: POL, cell: now.inflation, states: [low], basis: metaphor, kind: scenario}
  - {actor: POL, cell: now.stance, states: [neutral], basis: metaphor, kind: evaluation}
  - {actor: POL, cell: now.difficulty, states: [absent], basis: metaphor, kind: evaluation}
