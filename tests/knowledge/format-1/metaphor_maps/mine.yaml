TROUBLE IS LYING FLAT:
  domains: [motion]
  frames: [harvest]
  omaps:
    sleeper-is-harvest: {role: theme, frame: harvest}
  smaps:
    down-is-flattened: {place: down, notion: flattened}
