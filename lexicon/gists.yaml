# What the tagger's gists mean. It says of a word which topic it tells of, and in what sense; here a topic
# gets its concept and a sense its x-schema, written as in a lexical entry. A sense left out is not read.
topics:
  production:
    concept: production
    senses: &amount
      soaring: {schema: soar, size: 0.8}
      rising: {schema: rise, size: 0.4}
      modest: {schema: walk, speed: 0.2}
      flat: {schema: hover}
      falling: {schema: drop, size: 0.4}
      plunging: {schema: drop, size: 0.9}
      high: {schema: stand_high}
      low: {schema: stand_low}
      quickening: {schema: accelerate}
      slowing: {schema: slow}
  economy:
    concept: economy
    senses:
      <<: *amount
      soaring: {schema: walk, speed: 0.9}
      recession: {schema: stay, path: within, about: recession}
      no_recession: {schema: stay, path: around, about: recession}
  demand: {concept: demand, senses: *amount}
  housing: {concept: housing, senses: *amount}
  confidence: {concept: confidence, senses: *amount}
  profits: {concept: profits, senses: *amount}
  shares: {concept: shares, senses: *amount}
  market_rates: {concept: market_rates, senses: *amount}
  credit: {concept: credit, senses: *amount}
  currency: {concept: currency, senses: *amount}
  exports: {concept: exports, senses: *amount}
  debt: {concept: debt, senses: *amount}
  prices: {concept: prices, senses: *amount}
  inflation: {concept: inflation, senses: *amount}
  costs: {concept: costs, senses: *amount}
  oil: {concept: oil, senses: *amount}
  jobs: {concept: jobs, senses: *amount}
  unemployment: {concept: unemployment, senses: *amount}
  interest: {concept: interest, senses: *amount}
  austerity: {concept: fiscal_restraint, senses: *amount}
  barriers: {concept: barriers, senses: *amount}
  funds: {concept: funds, senses: *amount}
  # One sentence seldom tells the tagger whether a problem or a plan is a nation's or a firm's.
  problem: {concept: problem, senses: *amount, national: 0.5}
  plan:
    concept: plan
    national: 0.5
    senses:
      proposed: {schema: wait}
      underway: {schema: steer}
      paused: {schema: halt}
      done: {schema: arrive}
      abandoned: {schema: abandon}
      troubled: {schema: obstruct}
      succeeding: {schema: win, aspect: progressive}
      failing: {schema: lose}
      early: {schema: step, size: 0.1}
      late: {schema: approach, size: 0.9}
