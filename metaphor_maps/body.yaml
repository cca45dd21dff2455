SOCIAL FUNCTIONING IS PHYSICAL HEALTH:
  omaps:
    patient-is-system: {role: theme, frame: thing}
  smaps:
    health-is-prosperity: {place: well, notion: thriving}
    illness-is-difficulty: {place: sick, notion: ailing}
    death-is-failure: {place: dead, notion: failed}
    healing-is-improvement: {place: mending, notion: better}
    decline-is-worsening: {place: failing, notion: worse}
AN ILL IS A LIVING THING:  # Inflation that withers is not getting worse.
  domains: [health, plant]
  frames: [prices, drag, unemployment]
  inherits: [SOCIAL FUNCTIONING IS PHYSICAL HEALTH]
  smaps:
    reviving-is-help: {place: mending, notion: helped}
    wasting-is-less: {place: failing, notion: less}
ECONOMY IS A PATIENT:
  domains: [health]
  frames: [activity]
  inherits: [SOCIAL FUNCTIONING IS PHYSICAL HEALTH, FINANCIAL RESOURCES ARE PHYSICAL RESOURCES]
ADDRESSING ECONOMIC PROBLEMS IS TREATING AN ILLNESS:
  domains: [health]
  inherits: [ASSISTANCE IS SUPPORT]
A PLAN IS A LIVING THING:
  domains: [health, plant]
  frames: [plan]
  inherits: [SOCIAL FUNCTIONING IS PHYSICAL HEALTH]
  smaps:
    death-is-abandonment: {place: dead, notion: abandoned}
SOCIAL ORGANIZATIONS ARE PLANTS:
  domains: [plant]
  inherits: [SOCIAL FUNCTIONING IS PHYSICAL HEALTH, MORE IS UP]
