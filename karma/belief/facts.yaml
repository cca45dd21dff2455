# What is known of an actor before any text is read: constant, then actor, then probabilities.
# An actor that is not listed gets the constant's table in the network. These are rough judgements that
# span recent decades. To change or add one, write belief/facts.yaml in a --knowledge folder.

market_economy:
  USA: &market {yes: 0.99, no: 0.01}
  AUS: *market
  AUT: *market
  BEL: *market
  CAN: *market
  CHE: *market
  DEU: *market
  DNK: *market
  EMU: *market
  ESP: *market
  EUU: *market
  FIN: *market
  FRA: *market
  GBR: *market
  GRC: *market
  HKG: *market
  IRL: *market
  ITA: *market
  JPN: *market
  KOR: *market
  NLD: *market
  NOR: *market
  NZL: *market
  PRT: *market
  SGP: *market
  SWE: *market
  TWN: *market
  # The state directs much of the economy.
  CHN: &mixed {yes: 0.4, no: 0.6}
  BLR: *mixed
  IRN: *mixed
  RUS: *mixed
  VEN: *mixed
  VNM: *mixed
  # Centrally planned.
  CUB: &planned {yes: 0.03, no: 0.97}
  DDR: *planned
  PRK: *planned
  SUN: *planned
