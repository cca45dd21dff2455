# The Event Structure metaphor: its eleven mappings, then the ones that specialise them.
STATES ARE LOCATIONS:
  omaps:
    hole-is-state: {role: landmark, frame: thing}
  smaps:
    inside-is-in-state: {role: landmark, place: inside, notion: in}
    outside-is-out-of-state: {role: landmark, place: outside, notion: out}
CHANGE OF STATE IS CHANGE OF LOCATION:
  omaps:
    mover-is-changing-thing: {role: theme, frame: thing}
  smaps:
    speeding-is-faster-change: {place: speeding, notion: faster}
    slowing-is-slower-change: {place: slowing, notion: slower}
CAUSES ARE FORCES:
  omaps:
    force-is-cause: {role: agent, frame: thing}
  smaps:
    injurer-is-harmful: {role: agent, place: [failing, damaged, destroyed, burdened, sick], notion: harms}
    helper-is-beneficial: {role: agent, place: [aided, mending, fuelled], notion: helps}
    holder-is-restraint: {role: agent, place: held, notion: restrains}
CAUSED CHANGE OF STATE IS CAUSED CHANGE OF LOCATION:
  domains: [force]
  inherits: [CAUSES ARE FORCES, STATES ARE LOCATIONS]
ACTION IS SELF-PROPELLED MOTION ALONG A PATH:
  omaps:
    mover-is-actor: {role: theme, frame: thing}
  smaps:
    waiting-is-not-begun: {place: waiting, notion: unbegun}
    walk-is-plan: {place: moving, notion: underway}
    halt-is-suspension: {place: halted, notion: paused}
    turning-away-is-giving-up: {place: given_up, notion: abandoned}
  pmaps:
    speed-is-growth: {parameter: speed, place: moving, low: slow, middle: measured, high: fast}
    energy-is-resources: {parameter: energy, place: moving, low: spent, high: resourced}
ACHIEVING A PURPOSE IS REACHING A DESTINATION:
  inherits: [ACTION IS SELF-PROPELLED MOTION ALONG A PATH]
  smaps:
    arrival-is-success: {place: arrived, notion: achieved}
MEANS ARE PATHS:
  domains: [motion]
  inherits: [EASE OF ACTION IS EASE OF MOTION ALONG A PATH]
DIFFICULTIES ARE IMPEDIMENTS TO MOTION:
  omaps:
    hindered-mover-is-actor: {role: theme, frame: thing}
  smaps:
    obstacle-is-difficulty: {place: blocked, notion: troubled}
PROGRESS IS FORWARD MOTION ALONG A PATH:
  inherits: [ACTION IS SELF-PROPELLED MOTION ALONG A PATH]
  smaps:
    start-is-little-progress: {place: near_start, notion: early}
    middle-is-some-progress: {place: midway, notion: partway}
    nearness-is-progress: {place: near_goal, notion: late}
    backing-is-regress: {place: backing, notion: reversing}
EXTERNAL EVENTS ARE LARGE MOVING OBJECTS:
  domains: [weather, liquid]
  inherits: [CAUSES ARE FORCES]
TROUBLES ARE APPROACHING OBJECTS:
  domains: [motion]
  frames: [trouble]
  inherits: [EXTERNAL EVENTS ARE LARGE MOVING OBJECTS, ACTION IS SELF-PROPELLED MOTION ALONG A PATH]
  smaps:
    arrival-is-onset: {place: arrived, notion: underway}
ACTIVITIES ARE JOURNEYS:
  domains: [motion]
  frames: [plan]
  inherits:
    - ACHIEVING A PURPOSE IS REACHING A DESTINATION
    - PROGRESS IS FORWARD MOTION ALONG A PATH
    - DIFFICULTIES ARE IMPEDIMENTS TO MOTION
  pmaps:
    step-size-is-progress: {parameter: size, place: moving, low: early, high: late}

EASE OF ACTION IS EASE OF MOTION ALONG A PATH:
  omaps:
    free-mover-is-actor: {role: theme, frame: thing}
  smaps:
    clear-way-is-ease: {place: clear, notion: untroubled}
