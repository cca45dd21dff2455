title: They are coming home to a country in full [bloom|plant]
date: 1998-06-06
genre: feature
actor: IRL
text: |
  The arrivals hall at Dublin airport used to be busy only at Christmas. This summer it is full of people with one-way tickets and too much luggage, and of recruiters holding clipboards.

  One of them, a nurse who left Mayo for Boston in 1987, had two job offers before she found her suitcase. When she emigrated, she recalls, the economy was flat on its [back|health] and her whole class was filling in visa forms. "Now my brother cannot find a plasterer. Anyone who wants work has it."

  The [seeds|plant] were sown long ago, in technical colleges and low company taxes. The [harvest|plant] has been [extraordinary|sincere]. Software firms have [sprouted|plant] along the ring road, drug makers are [flourishing|plant] in Cork, and exports have [soared|motion] for a fifth year. Tax receipts are [flooding|liquid] in so quickly that the finance department has twice had to correct its sums.

  Can it last? Economists who have searched the [sky|weather] for trouble report hardly a [cloud|weather]. Shop prices are rising by less than 2 percent a year, and the main forecasting institute believes that the [boom|fire] has years left to [run|motion].

  The nurse took the second offer. It came with a parking space.
beliefs:
  - {actor: IRL, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: IRL, cell: next.economic_state, states: [high_growth], basis: metaphor, kind: aspect}
  - {actor: IRL, cell: now.unemployment, states: [low], basis: literal, kind: fact}
  - {actor: IRL, cell: now.inflation, states: [low], basis: literal, kind: fact}
  - {actor: IRL, cell: now.difficulty, states: [absent], basis: metaphor, kind: evaluation}
  - {actor: IRL, cell: now.trend, states: [steady, improving], basis: metaphor, kind: scenario}
