FINANCIAL RESOURCES ARE PHYSICAL RESOURCES:
  omaps:
    store-is-holder: {role: theme, frame: thing}
  smaps:
    fuel-is-resources: {place: fuelled, notion: resourced}
    empty-is-depleted: {place: spent, notion: spent}
ORGANIZATION IS PHYSICAL STRUCTURE:
  omaps:
    structure-is-system: {role: theme, frame: thing}
  smaps:
    soundness-is-safety: {place: sound, notion: untroubled}
    damage-is-harm: {place: damaged, notion: harmed}
    destruction-is-failure: {place: destroyed, notion: failed}
ECONOMY IS A MACHINE:
  domains: [machine]
  inherits:
    - FINANCIAL RESOURCES ARE PHYSICAL RESOURCES
    - ACTION IS SELF-PROPELLED MOTION ALONG A PATH
    - CHANGE OF STATE IS CHANGE OF LOCATION
    - INTENSITY OF ACTIVITY IS HEAT
ECONOMY IS A BUILDING:
  domains: [building]
  inherits: [ORGANIZATION IS PHYSICAL STRUCTURE, FUNCTIONALITY IS VERTICALITY, ASSISTANCE IS SUPPORT]
