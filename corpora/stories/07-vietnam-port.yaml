title: In Haiphong, an economy with the [wind|motion/weather] in its sails
date: 2016-10-19
genre: feature
actor: VNM
text: |
  At five in the morning the queue of lorries for the container terminal is already three kilometres long. The drivers sling hammocks under their trailers and buy noodles from women on scooters. Nobody complains much. They are paid by the load, and there have never been so many loads.

  Vietnam is firing on all [cylinders|machine]. Phone and garment exports have [leapt|motion] again this year, and factories [fleeing|motion|-] higher wages elsewhere in Asia have brought a [torrent|liquid] of investment to the Red River delta. Managers stand at the bus station to hire people as they get off.

  The government has cleared the [way|motion] for them. It has [torn|force] down duties on thousands of goods, signed four trade agreements in two years and [lifted|force] the caps on foreign ownership. Its plan to sell stakes in 400 state companies is roughly at the halfway [mark|motion/game], with a brewery and a dairy to be auctioned before Tet.

  "We were in second [gear|machine] three years ago," says the terminal's deputy director, who has a second berth under construction. "Now we are in fourth, and there is still a fifth."
beliefs:
  - {actor: VNM, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: goals}
  - {actor: VNM, cell: now.policy, states: [liberalization], basis: metaphor, kind: evaluation}
  - {actor: VNM, cell: now.status, states: [ongoing], basis: metaphor, kind: aspect}
  - {actor: VNM, cell: now.unemployment, states: [low], basis: literal, kind: fact}
  - {actor: VNM, cell: next.economic_state, states: [high_growth], basis: metaphor, kind: goals}
  - {actor: VNM, cell: now.trend, states: [improving], basis: metaphor, kind: scenario}
