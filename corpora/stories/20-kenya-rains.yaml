title: After the drought, Kenya's economy turns [green|plant]
date: 2010-08-28
genre: feature
actor: KEN
text: |
  Last August the tea broker sat in a half-empty auction room in Mombasa and did the crossword. This August he has lost his voice from bidding.

  The rains came back, and so did nearly everything else. An economy that spent two years [crawling|motion] out from under an election crisis and a drought has suddenly taken [wing|motion]. Hydroelectric dams are full, hotels on the coast are turning away bookings, and a [crop|plant] of small businesses has [sprung|plant/motion] up around the mobile phone, which Kenyans now use to pay for everything from school fees to goats.

  Better still, the [fever|health] in food prices has broken. Inflation has [cooled|weather] to just above 3 percent, the lowest for years, which has let the central bank [loosen|force] its grip. It has [trimmed|force] rates six times, and credit is [flowing|liquid] to farmers who had never seen the inside of a bank.

  Forecasters expect the economy to gather more [speed|motion] next year as new roads open. The broker is not a man for forecasts. He looks west each evening, towards the highlands he cannot see, and asks his cousin by text message whether it is raining. It has been a [superb|sincere] season, he whispers.
beliefs:
  - {actor: KEN, cell: before.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: KEN, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: KEN, cell: now.trend, states: [improving], basis: metaphor, kind: scenario}
  - {actor: KEN, cell: now.inflation, states: [low], basis: metaphor, kind: scenario}
  - {actor: KEN, cell: now.stance, states: [easing], basis: metaphor, kind: goals}
  - {actor: KEN, cell: next.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: KEN, cell: now.difficulty, states: [absent], basis: metaphor, kind: evaluation}
