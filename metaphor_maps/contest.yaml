COMPETITION IS A RACE:
  omaps:
    runner-is-competitor: {role: theme, frame: thing}
  smaps:
    winning-is-success: {place: winning, notion: ahead}
    losing-is-failure: {place: losing, notion: behind}
BUSINESS COMPETITION IS COMPETITIVE SPORTS:
  domains: [game]
  inherits: [COMPETITION IS A RACE, FUNCTIONALITY IS VERTICALITY]
ECONOMIC POLICY IS WAR:
  domains: [conflict]
  inherits: [COMPETITION IS A RACE, CONTROL IS PHYSICAL RESTRAINT, FUNCTIONALITY IS VERTICALITY]
