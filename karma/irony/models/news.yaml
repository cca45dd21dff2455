# In a story, the network and the nearby facts replace `states`, and cues multiply the arousal goal.
about: A verdict on an economy or a policy, in news copy.
states: {terrible: 0.15, bad: 0.25, ok: 0.2, good: 0.25, amazing: 0.15}
dimensions:
  valence:
    terrible: {negative: 0.999, positive: 0.001}
    bad: {negative: 0.995, positive: 0.005}
    ok: {negative: 0.5, positive: 0.5}
    good: {negative: 0.005, positive: 0.995}
    amazing: {negative: 0.001, positive: 0.999}
  arousal:
    terrible: {low: 0.05, high: 0.95}
    bad: {low: 0.55, high: 0.45}
    ok: {low: 0.95, high: 0.05}
    good: {low: 0.55, high: 0.45}
    amazing: {low: 0.05, high: 0.95}
goals: {state: 0.4, valence: 0.6, arousal: 0.01}
