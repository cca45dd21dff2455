title: When the neighbour [sneezes|health|USA]
date: 2009-03-07
genre: feature
actor: MEX
text: |
  The night shift went first. Then the company buses stopped, and then the woman who sold burritos at the gate. The plant in Ciudad Juárez still makes seat covers for pickup trucks, but only from Monday to Wednesday.

  Mexicans have always said that when the United States catches a [cold|health|USA], they get [pneumonia|health]. This time the United States has the [pneumonia|health|USA]. Its economy is in a [tailspin|motion|USA], its carmakers are on life [support|health|USA], and Washington is [shovelling|force|USA] money into the banks and the states as fast as Congress can vote it.

  Mexico, which had been [jogging|motion] along at a modest rate, has been [dragged|force] over the edge behind it. Exports have [caved|building] in by a quarter. The [river|liquid] of dollars that migrants send home is running low, and the peso has taken a [battering|force]. The finance ministry has stopped predicting when the economy will touch [bottom|motion]; private economists say not this year.

  A line supervisor with nineteen years' service now spends Thursdays and Fridays selling second-hand clothes from her yard. So do four other people in her street. "It is [awful|sincere]," she says, folding a shirt. "We just buy from each other."
beliefs:
  - {actor: MEX, cell: now.economic_state, states: [recession], basis: metaphor, kind: scenario}
  - {actor: MEX, cell: before.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: MEX, cell: next.economic_state, states: [recession], basis: metaphor, kind: aspect}
  - {actor: MEX, cell: now.trend, states: [worsening], basis: metaphor, kind: scenario}
  - {actor: MEX, cell: now.difficulty, states: [present], basis: metaphor, kind: evaluation}
  - {actor: USA, cell: now.economic_state, states: [recession], basis: metaphor, kind: scenario}
  - {actor: USA, cell: now.stance, states: [easing], basis: metaphor, kind: goals}
