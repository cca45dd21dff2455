# Written by scripts/compare_irony.py.
about: Five grades of weather, with priors and feelings measured by Kao and Goodman (2015).
states: {terrible: 0.0472, bad: 0.0472, ok: 0.0472, good: 0.1719, amazing: 0.6866}
dimensions:
  valence:
    terrible: {negative: 0.922, positive: 0.078}
    bad: {negative: 0.811, positive: 0.189}
    ok: {negative: 0.606, positive: 0.394}
    good: {negative: 0.344, positive: 0.656}
    amazing: {negative: 0.19, positive: 0.81}
  arousal:
    terrible: {low: 0.26, high: 0.74}
    bad: {low: 0.514, high: 0.486}
    ok: {low: 0.838, high: 0.162}
    good: {low: 0.622, high: 0.378}
    amazing: {low: 0.328, high: 0.672}
goals: {state: 0.294, valence: 0.005, arousal: 0.701}
rationality: 2.091
