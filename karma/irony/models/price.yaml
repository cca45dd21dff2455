# The figures are illustrative. With no arousal goal, an utterance can overstate but does not reverse.
about: Hyperbole about the price of a kettle, in dollars.
states: {50: 45, 51: 40, 500: 6, 501: 5, 5000: 1, 5001: 0.8, 50000: 0.1, 50001: 0.1}
dimensions:
  valence:
    50: &cheap {negative: 0.3, positive: 0.7}
    51: *cheap
    500: &dear {negative: 0.8, positive: 0.2}
    501: *dear
    5000: &steep {negative: 0.95, positive: 0.05}
    5001: *steep
    50000: &absurd {negative: 0.99, positive: 0.01}
    50001: *absurd
  roughly:
    50: {50: 1}
    51: {50: 1}
    500: {500: 1}
    501: {500: 1}
    5000: {5000: 1}
    5001: {5000: 1}
    50000: {50000: 1}
    50001: {50000: 1}
goals: {state: 1, roughly: 1, valence: 1, state+valence: 1, roughly+valence: 1}
costs: {51: 1, 501: 1, 5001: 1, 50001: 1}  # An exact figure takes longer to say, so it is taken more exactly.
