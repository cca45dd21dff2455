# Primary metaphors of amount and quality. A metaphor with no `domains` serves every source domain.
MORE IS UP:
  omaps:
    object-is-quantity: {role: theme, frame: thing}
  smaps:
    rising-is-more: {place: rising, notion: more}
    high-is-much: {place: high, notion: much}
QUANTITY IS VERTICALITY:
  inherits: [MORE IS UP]
  smaps:
    level-is-unchanged: {place: level, notion: same}
LESS IS DOWN:
  inherits: [MORE IS UP]
  smaps:
    falling-is-less: {place: falling, notion: less}
    low-is-little: {place: low, notion: little}
QUANTITY IS SIZE:
  domains: [other]
  inherits: [QUANTITY IS VERTICALITY, LESS IS DOWN]
FUNCTIONALITY IS VERTICALITY:
  omaps:
    stander-is-system: {role: theme, frame: thing}
  smaps:
    fall-is-failure: {place: down, notion: failed}
    unsteadiness-is-difficulty: {place: unsteady, notion: troubled}
    footing-is-safety: {place: upright, notion: untroubled}
INTENSITY OF ACTIVITY IS HEAT:
  omaps:
    hot-thing-is-activity: {role: theme, frame: quantity}
  smaps:
    heat-is-intensity: {place: hot, notion: overheated}
