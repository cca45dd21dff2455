title: Tunisia suspends subsidy plan and restricts imports
date: 2023-11-16
genre: wire
actor: TUN
text: |
  TUNIS - Tunisia has suspended its plan to reduce food and fuel subsidies, seven months after the first price increases, the prime minister's office said on Thursday. It said the plan would be reconsidered after next year's election.

  The decision means that a $1.9 billion loan agreed with international lenders will not be paid for now. To save foreign currency, the trade ministry has raised duties on 1,200 consumer products and will require a permit for imports of clothing, cosmetics and fruit.

  Output in the third quarter was the same as a year earlier, the statistics institute said, after growth of 1.8 percent in the first half. Farm production fell 16 percent because of drought.

  Unemployment rose to 15.8 percent, and to 24 percent among graduates. Annual inflation is 8.6 percent. Shoppers in the capital have had difficulty finding flour, coffee and milk since the summer, and some bakeries open only in the morning.

  "The state has serious problems paying its suppliers, and they are getting worse," said an economics professor at the University of Carthage. The main labour union welcomed the suspension. The finance ministry did not answer requests for comment.
beliefs:
  - {actor: TUN, cell: now.status, states: [suspended], basis: literal, kind: fact}
  - {actor: TUN, cell: now.policy, states: [protectionism], basis: literal, kind: fact}
  - {actor: TUN, cell: now.economic_state, states: [no_growth], basis: literal, kind: fact}
  - {actor: TUN, cell: before.economic_state, states: [low_growth], basis: literal, kind: fact}
  - {actor: TUN, cell: now.unemployment, states: [high], basis: literal, kind: fact}
  - {actor: TUN, cell: now.inflation, states: [high], basis: literal, kind: fact}
  - {actor: TUN, cell: now.trend, states: [worsening], basis: literal, kind: fact}
  - {actor: TUN, cell: now.difficulty, states: [present], basis: literal, kind: fact}
