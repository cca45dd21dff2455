title: India's reforms find their [feet|motion/health] again
date: 1995-09-14
genre: feature
actor: IND
text: |
  The owner of a bicycle-parts factory in Ludhiana keeps his old import licences in a tin trunk. There are 214 of them, each the result of a train journey to Delhi and a day or two on a bench outside somebody's office. He has not needed a new one since April.

  A year ago it seemed he might have to reopen the trunk. The government's programme had [stumbled|motion] badly after two state elections, and ministers stopped mentioning it in speeches. Now it is back on [track|motion]. Since the spring the cabinet has [loosened|force] the bureaucracy's [stranglehold|force] on industry, [dismantled|building/machine] another row of tariff [walls|building] and [thrown|force] open telephones to private firms.

  Business has responded. Foreign money is [pouring|liquid] into Bombay, and industry, which [plodded|motion] through the early nineties, has broken into a [gallop|motion].

  There is some [distance|motion] still to cover: insurance and the labour laws are due next year. But the steepest [stretch|motion] is [behind|motion] the reformers, and even the opposition expects them to [arrive|motion].

  The factory owner has ordered two lathes from Taiwan. It took one fax.
beliefs:
  - {actor: IND, cell: now.status, states: [ongoing], basis: metaphor, kind: aspect}
  - {actor: IND, cell: now.policy, states: [liberalization], basis: metaphor, kind: evaluation}
  - {actor: IND, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: IND, cell: before.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: IND, cell: next.outcome, states: [success], basis: metaphor, kind: goals}
  - {actor: IND, cell: now.trend, states: [improving], basis: metaphor, kind: scenario}
