title: Another [triumph|ironic] for the price police
date: 2014-09-02
genre: column
actor: ARG
text: |
  Let us pause to admire the commerce secretariat. In January it announced a plan to [tame|other/force] inflation by [freezing|weather] the price of 194 groceries. Eight months later, prices are [galloping|motion] at close to 40 percent a year and the 194 groceries cannot be found. A [magnificent|ironic] achievement.

  Lesser governments might have lost heart. Ours has [clamped|force] down on imports as well, so that the car plants of Córdoba, [starved|health] of parts, now close on Mondays and Fridays. How [thoughtful|ironic] to give the workers a long weekend. Every shipment needs a permit, and every permit needs a friend.

  Meanwhile the central bank is [pumping|liquid/machine] out pesos as fast as the presses allow, and its reserves are [bleeding|health] away. The economy, which at least managed to [shuffle|motion] forward last year, has [sunk|motion] into its third quarter of contraction.

  I asked an official what comes next. He said the plan would be [deepened|other]. It is heading for the same [cliff|motion] as its eight predecessors, and he knows it.

  My neighbour, a retired teacher, now buys her cheese by the slice. That is [shameful|sincere], and I cannot think of a joke about it.
beliefs:
  - {actor: ARG, cell: now.inflation, states: [high], basis: metaphor, kind: scenario}
  - {actor: ARG, cell: now.policy, states: [protectionism], basis: metaphor, kind: evaluation}
  - {actor: ARG, cell: now.stance, states: [easing], basis: metaphor, kind: goals}
  - {actor: ARG, cell: now.economic_state, states: [recession], basis: metaphor, kind: scenario}
  - {actor: ARG, cell: before.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: ARG, cell: next.outcome, states: [failure], basis: metaphor, kind: scenario}
  - {actor: ARG, cell: now.status, states: [ongoing], basis: metaphor, kind: aspect}
