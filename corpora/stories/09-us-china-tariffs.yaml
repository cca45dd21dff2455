title: Washington and Beijing trade fresh [blows|conflict/force|-] as [truce|conflict|-] [collapses|building|-]
date: 2019-05-14
genre: wire
actor: USA
text: |
  WASHINGTON - The United States fired a new [salvo|conflict] in its trade [war|conflict|-] with China on Tuesday, [slapping|force] duties of 25 percent on furniture, tyres and circuit boards. China [retaliated|conflict|CHN] within hours, raising its own [barriers|building|CHN] against American soybeans and gas.

  The White House's plan for a comprehensive agreement has been put on [ice|weather] until at least the autumn, two officials said. "It is not [dead|health], but nobody is working on it," one said.

  So far the American economy has [shrugged|health/force] off the dispute. It [barrelled|motion] ahead at 3.4 percent in the first quarter, and unemployment is the lowest in half a century.

  China looks more [bruised|health|CHN]. Its factories are losing [momentum|motion|CHN] month by month, and coastal exporters say their margins have been [crushed|force|CHN]. The central bank in Beijing opened the credit [taps|liquid|CHN] again on Monday, [injecting|liquid/health|CHN] 280 billion yuan into small lenders to [cushion|force|CHN] the impact.

  Stocks [tumbled|motion|-] on both sides of the Pacific. A farm group in Iowa said its members were tired of being caught in the [crossfire|conflict].
beliefs:
  - {actor: USA, cell: now.policy, states: [protectionism], basis: metaphor, kind: evaluation}
  - {actor: USA, cell: now.status, states: [suspended], basis: metaphor, kind: aspect}
  - {actor: USA, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: USA, cell: now.unemployment, states: [low], basis: literal, kind: fact}
  - {actor: CHN, cell: now.policy, states: [protectionism], basis: metaphor, kind: evaluation}
  - {actor: CHN, cell: now.trend, states: [worsening], basis: metaphor, kind: goals}
  - {actor: CHN, cell: now.stance, states: [easing], basis: metaphor, kind: goals}
  - {actor: CHN, cell: now.difficulty, states: [present], basis: metaphor, kind: evaluation}
