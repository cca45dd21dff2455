title: At Makola market, prices are written in chalk
date: 2022-11-19
genre: feature
actor: GHA
text: |
  The cloth seller used to paint her prices on a board. In June she changed to a marker pen, and since September she has used chalk. "By the time I have been to the wholesaler and back," she says, "I have sold everything at a loss."

  The cedi has [melted|liquid/weather] to half its value this year, and inflation has slipped its [leash|force/other]. Only three years ago Ghana was the [star|weather/other] of the continent, [streaking|motion] ahead on oil, gold and borrowed dollars. Then lenders [slammed|force/building] the door. Interest now [swallows|other] most of what the state collects, and the economy is [hobbling|motion], more [lame|health/motion] with each quarter.

  The government's own [remedy|health], a tax on mobile payments that was meant to [plug|liquid] the [hole|other/liquid] without outside help, is still being collected. But it has been [leaking|liquid] from the first day, as people went back to cash, and it will miss its [target|conflict] by a mile. The central bank keeps [ratcheting|machine/force] up rates.

  Officials talk of light at the end of the [tunnel|motion]. The cloth seller has heard them on the radio. She has taken her younger son out of his private school, and it was, she says, the [worst|sincere] morning of her life.
beliefs:
  - {actor: GHA, cell: now.inflation, states: [high], basis: metaphor, kind: scenario}
  - {actor: GHA, cell: before.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: GHA, cell: now.economic_state, states: [low_growth, no_growth], basis: metaphor, kind: scenario}
  - {actor: GHA, cell: now.trend, states: [worsening], basis: metaphor, kind: scenario}
  - {actor: GHA, cell: now.difficulty, states: [present], basis: metaphor, kind: evaluation}
  - {actor: GHA, cell: next.outcome, states: [failure], basis: metaphor, kind: goals}
  - {actor: GHA, cell: now.stance, states: [tightening], basis: metaphor, kind: goals}
  - {actor: GHA, cell: now.status, states: [ongoing], basis: literal, kind: fact}
