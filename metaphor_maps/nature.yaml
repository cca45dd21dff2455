MONEY IS A LIQUID:
  domains: [liquid]
  inherits: [MORE IS UP, LESS IS DOWN, FINANCIAL RESOURCES ARE PHYSICAL RESOURCES,
    ACTION IS SELF-PROPELLED MOTION ALONG A PATH]
ECONOMIC CONDITIONS ARE WEATHER:
  domains: [weather]
  inherits: [DIFFICULTIES ARE IMPEDIMENTS TO MOTION, INTENSITY OF ACTIVITY IS HEAT, CHANGE OF STATE IS CHANGE OF LOCATION]
GOODNESS IS LIGHT:
  domains: [weather]
  omaps:
    sky-is-outlook: {role: theme, frame: thing}
  smaps:
    brightening-is-improvement: {place: mending, notion: better}
    darkening-is-worsening: {place: failing, notion: worse}
ECONOMIC ACTIVITY IS FIRE:
  domains: [fire]
  inherits: [INTENSITY OF ACTIVITY IS HEAT, MORE IS UP]
