CONTROL IS PHYSICAL RESTRAINT:
  omaps:
    captive-is-controlled: {role: theme, frame: thing}
  smaps:
    grip-is-control: {place: held, notion: restricted}
FREEDOM OF ACTION IS THE LACK OF IMPEDIMENTS TO MOVEMENT:
  omaps:
    freed-mover-is-actor: {role: theme, frame: thing}
  smaps:
    release-is-freedom: {place: free, notion: freed}
DIFFICULTIES IN ACTION ARE PHYSICAL BURDENS:
  omaps:
    bearer-is-actor: {role: theme, frame: thing}
  smaps:
    burden-is-harm: {place: burdened, notion: harmed}
ASSISTANCE IS SUPPORT:
  omaps:
    supported-is-helped: {role: theme, frame: thing}
  smaps:
    support-is-help: {place: aided, notion: helped}
CAUSE INCREASE IN QUANTITY IS CAUSE UPWARD MOTION:
  domains: [force]
  frames: [quantity]
  inherits: [MORE IS UP]
ECONOMIC HARDSHIP IS PHYSICAL HARM:
  domains: [force, conflict]
  frames: [activity]
  inherits: [DIFFICULTIES IN ACTION ARE PHYSICAL BURDENS, ORGANIZATION IS PHYSICAL STRUCTURE]
