# Pearl's burglar alarm.
variables:
  burglary:
    states: [yes, no]
    table: {yes: 0.001, no: 0.999}
  earthquake:
    states: [yes, no]
    table: {yes: 0.002, no: 0.998}
  alarm:
    states: [yes, no]
    parents: {burglary: {}, earthquake: {}}
    table:
      yes: {yes: {yes: 0.95, no: 0.05}, no: {yes: 0.94, no: 0.06}}
      no: {yes: {yes: 0.29, no: 0.71}, no: {yes: 0.001, no: 0.999}}
  john_calls:
    states: [yes, no]
    parents: {alarm: {}}
    table: {yes: {yes: 0.9, no: 0.1}, no: {yes: 0.05, no: 0.95}}
  mary_calls:
    states: [yes, no]
    parents: {alarm: {}}
    table: {yes: {yes: 0.7, no: 0.3}, no: {yes: 0.01, no: 0.99}}
