about: Remarks on the weather, somewhere that it is seldom terrible.
states: {terrible: 1, ok: 50, amazing: 50}
dimensions:
  valence:
    terrible: {negative: 0.99, positive: 0.01}
    ok: {negative: 0.5, positive: 0.5}
    amazing: {negative: 0.01, positive: 0.99}
  arousal:  # Both extremes stir the speaker, so the word for one can stand for the other.
    terrible: {low: 0.1, high: 0.9}
    ok: {low: 0.9, high: 0.1}
    amazing: {low: 0.1, high: 0.9}
goals: {state: 1, valence: 1, arousal: 1}
