effects:
  bare_barns: {variable: resources, likelihood: {depleted: 30}}
frames:
  harvest:
    kind: activity
    notions:
      flattened: {bare_barns: 1}
