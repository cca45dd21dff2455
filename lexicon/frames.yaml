# The target side. A metaphor map, or a literal word, says which notion holds of a concept (`less`,
# `troubled`, `achieved`); the concept's frame says what that means in the belief network.

# An effect is a likelihood on one variable. States left out have likelihood 1.
effects:
  in_recession: {variable: economic_state, likelihood: {recession: 40}}
  out_of_recession: {variable: economic_state, likelihood: {recession: 0.03, high_growth: 0.7}}
  shrinking: {variable: economic_state, likelihood: {recession: 10, no_growth: 3, high_growth: 0.3}}
  flat: {variable: economic_state, likelihood: {recession: 1.5, no_growth: 8, low_growth: 1.2, high_growth: 0.2}}
  slow_growth: {variable: economic_state, likelihood: {recession: 0.5, no_growth: 3, low_growth: 5, high_growth: 0.4}}
  modest_growth: {variable: economic_state, likelihood: {recession: 0.3, low_growth: 8, high_growth: 0.9}}
  growing: {variable: economic_state, likelihood: {recession: 0.15, no_growth: 0.4, low_growth: 2, high_growth: 2}}
  fast_growth: {variable: economic_state, likelihood: {recession: 0.3, no_growth: 0.4, high_growth: 10}}
  worsening: {variable: trend, likelihood: {worsening: 7, improving: 0.5}}
  steady: {variable: trend, likelihood: {steady: 4}}
  improving: {variable: trend, likelihood: {improving: 7, worsening: 0.5}}
  difficulty: {variable: difficulty, likelihood: {present: 9}}
  no_difficulty: {variable: difficulty, likelihood: {absent: 6}}
  high_inflation: {variable: inflation, likelihood: {high: 10, low: 0.4}}
  moderate_inflation: {variable: inflation, likelihood: {moderate: 5}}
  some_inflation: {variable: inflation, likelihood: {low: 0.25}}
  low_inflation: {variable: inflation, likelihood: {low: 10, high: 0.4}}
  inflation_up: {variable: inflation_trend, likelihood: {rising: 8, falling: 0.5}}
  inflation_steady: {variable: inflation_trend, likelihood: {steady: 5}}
  inflation_down: {variable: inflation_trend, likelihood: {falling: 8, rising: 0.5}}
  high_unemployment: {variable: unemployment, likelihood: {high: 10, low: 0.4}}
  moderate_unemployment: {variable: unemployment, likelihood: {moderate: 4}}
  low_unemployment: {variable: unemployment, likelihood: {low: 10, high: 0.4}}
  unemployment_up: {variable: unemployment_trend, likelihood: {rising: 8, falling: 0.5}}
  unemployment_steady: {variable: unemployment_trend, likelihood: {steady: 5}}
  unemployment_down: {variable: unemployment_trend, likelihood: {falling: 8, rising: 0.5}}
  tightening: {variable: stance, likelihood: {tightening: 9, easing: 0.6}}
  on_hold: {variable: stance, likelihood: {neutral: 7}}
  easing: {variable: stance, likelihood: {easing: 9, tightening: 0.6}}
  liberal: {variable: policy, likelihood: {liberalization: 10}}
  protectionist: {variable: policy, likelihood: {protectionism: 10}}
  not_started: {variable: status, likelihood: {not_started: 20}}
  ongoing: {variable: status, likelihood: {ongoing: 8}}
  suspended: {variable: status, likelihood: {suspended: 25, abandoned: 2}}
  done: {variable: status, likelihood: {done: 25}}
  abandoned: {variable: status, likelihood: {abandoned: 30, suspended: 2}}
  little_progress: {variable: progress, likelihood: {little: 8, most: 0.4}}
  some_progress: {variable: progress, likelihood: {some: 10}}
  most_progress: {variable: progress, likelihood: {most: 12, little: 0.4}}
  ample: {variable: resources, likelihood: {ample: 8}}
  depleted: {variable: resources, likelihood: {depleted: 12}}
  favourable: {variable: appraisal, likelihood: {favourable: 6}}
  unfavourable: {variable: appraisal, likelihood: {unfavourable: 6}}
  # How a plan ends lies ahead, whenever the text speaks of it.
  success: {variable: outcome, ahead: true, likelihood: {success: 10}}
  failure: {variable: outcome, ahead: true, likelihood: {failure: 12}}

# A frame gives each notion its effects, with a strength: the power to which the likelihood is raised.
# It inherits the notions of its `kind`. Events on one `timeline` are ordered among themselves.
# Naming a concept presupposes its `in`; unless `place` is false, it is also somewhere to fall into.
# `scale` turns a yearly percentage into a notion: the first whose upper bound it does not pass.
frames:
  thing: {}
  quantity: {kind: thing}

  activity:  # More of it is a better economy.
    kind: quantity
    timeline: economy
    notions:
      more: {improving: 0.8, growing: 0.5, no_difficulty: 0.2}
      less: {worsening: 0.9, shrinking: 0.5, difficulty: 0.4}
      same: {steady: 0.6, flat: 0.3}
      much: {fast_growth: 0.6, no_difficulty: 0.4, improving: 0.2}
      little: {shrinking: 0.4, difficulty: 0.6, worsening: 0.2}
      faster: {improving: 1, fast_growth: 0.3, no_difficulty: 0.2}
      slower: {worsening: 0.9, slow_growth: 0.4, difficulty: 0.3}
      fast: {fast_growth: 1, no_difficulty: 0.3, improving: 0.2}
      measured: {growing: 0.5, modest_growth: 0.4, no_difficulty: 0.3, steady: 0.2}
      slow: {slow_growth: 1, difficulty: 0.3, steady: 0.2}
      better: {improving: 1, no_difficulty: 0.2}
      worse: {worsening: 1, difficulty: 0.5}
      thriving: {no_difficulty: 0.9, fast_growth: 0.5, improving: 0.2}
      ailing: {difficulty: 1, shrinking: 0.4, worsening: 0.2}
      troubled: {difficulty: 1, worsening: 0.2}
      untroubled: {no_difficulty: 0.5}
      harmed: {difficulty: 0.8, worsening: 0.5}
      helped: {improving: 0.4}
      failed: {difficulty: 1, worsening: 0.7, shrinking: 0.7}
      underway: {growing: 0.5}
      unbegun: {flat: 0.6}
      paused: {flat: 0.7, difficulty: 0.4, worsening: 0.3}
      reversing: {worsening: 1, shrinking: 0.6}
      restricted: {difficulty: 0.5, worsening: 0.3}
      freed: {liberal: 0.6, improving: 0.2}
      resourced: {ample: 0.8}
      spent: {depleted: 1, worsening: 0.5}
      overheated: {fast_growth: 0.7, high_inflation: 0.3}
      ahead: {fast_growth: 0.4}
      behind: {slow_growth: 0.4, difficulty: 0.4}
  economy:
    kind: activity
    scale: {shrinking: -0.1, flat: 0.45, modest: 2.95, rapid: .inf}
    notions:
      more: {growing: 1, improving: 0.4, no_difficulty: 0.2}
      less: {shrinking: 1, worsening: 0.9, difficulty: 0.5}
      same: {flat: 1, steady: 0.4}
      much: {fast_growth: 1, no_difficulty: 0.5, improving: 0.2}
      little: {slow_growth: 0.3, shrinking: 0.4, difficulty: 0.8, worsening: 0.2}
      paused: {flat: 1.2, difficulty: 0.5, worsening: 0.3}
      underway: {growing: 0.8}
      shrinking: {in_recession: 0.9}
      flat: {flat: 1}
      modest: {modest_growth: 1}
      rapid: {fast_growth: 1, no_difficulty: 0.3}
      early: {flat: 0.6}
      helped: {improving: 0.4, easing: 0.3}
  growth:  # A rate: less of it is slower growth, not yet a recession.
    kind: economy
    notions:
      more: {improving: 1, growing: 0.6}
      less: {worsening: 1, slow_growth: 0.5, difficulty: 0.4}
      same: {steady: 0.8, growing: 0.4}
      little: {slow_growth: 1, difficulty: 0.5}
      spent: {flat: 0.8, worsening: 0.5}
      ailing: {slow_growth: 1, difficulty: 0.8}
      in: {growing: 0.8}
      out: {flat: 0.6, shrinking: 0.6}
  nation:
    kind: economy
    notions:
      helped: {improving: 0.4}
      early: {}
      helps: {easing: 0.3}
  sector: {kind: activity}
  spending: {kind: activity}  # The commercial transaction: buyers, sellers, orders and sales.
  mood: {kind: activity}
  unlisted: {kind: activity, timeline: unlisted}
  earnings: {kind: activity}
  market:
    kind: activity
    timeline: markets
    notions:
      measured: {improving: 0.4}
      slow: {improving: 0.3}  # A small gain in prices is no sign of slow growth.
  credit: {kind: activity}
  funds:
    kind: quantity
    timeline: funds
    notions:
      more: {ample: 0.6}
      much: {ample: 1}
      resourced: {ample: 1}
      thriving: {ample: 0.8}
      less: {depleted: 0.6}
      little: {depleted: 1}
      spent: {depleted: 1.1, difficulty: 0.3}
      ailing: {depleted: 0.9}
      failed: {depleted: 1}
  arsenal:  # Named only to say whether there is any left.
    kind: funds
    place: false
    notions:
      in: {ample: 0.6}
      out: {depleted: 1}
  currency:
    kind: quantity
    timeline: currency
    notions:
      less: {worsening: 0.3, difficulty: 0.4}
      more: {improving: 0.25, no_difficulty: 0.2}
      much: {no_difficulty: 0.4}
      failed: {difficulty: 1}
      ailing: {difficulty: 0.6}
      troubled: {difficulty: 0.6}
      harmed: {difficulty: 0.5}
      little: {difficulty: 0.3}
      worse: {difficulty: 0.4}
  enterprise:  # What a government may hold back or set free.
    kind: activity
    notions:
      restricted: {protectionist: 0.9, unfavourable: 0.7, difficulty: 0.3}
      freed: {liberal: 0.9}
  trade:
    kind: enterprise
    notions:
      troubled: {protectionist: 0.5, difficulty: 0.5}
      untroubled: {liberal: 0.5}
      harmed: {difficulty: 0.8, worsening: 0.5, protectionist: 0.2}

  drag:  # More of it is a worse economy.
    kind: quantity
    timeline: economy
    notions:
      more: {worsening: 0.8, difficulty: 0.7}
      less: {improving: 0.8, no_difficulty: 0.2}
      slower: {improving: 0.6}
      reversing: {improving: 0.8}
      much: {difficulty: 1, worsening: 0.2}
      little: {no_difficulty: 0.5, improving: 0.2}
      faster: {worsening: 0.8}
      better: {improving: 0.8}
      worse: {worsening: 0.9, difficulty: 0.7}
      restricted: {difficulty: 0.4}
      harms: {difficulty: 0.6}
      ailing: {difficulty: 0.8}
      spent: {improving: 0.6}
      abandoned: {improving: 0.5}
      overheated: {difficulty: 0.8}
  debt:
    kind: drag
    timeline: debt
    place: false
    notions:
      in: {difficulty: 0.4}
  public_borrowing:  # A government that cuts its deficit is tightening.
    kind: debt
    notions:
      less: {tightening: 0.8}
      abandoned: {tightening: 0.8}
      restricted: {tightening: 0.8}
      more: {easing: 0.5, difficulty: 0.4}
  trouble:
    kind: drag
    notions:
      in: {difficulty: 1, worsening: 0.2}
      out: {no_difficulty: 0.7}
      underway: {difficulty: 1}
      achieved: {no_difficulty: 0.6, improving: 0.7}
      less: {improving: 0.8, difficulty: 0.2}
      same: {difficulty: 0.8}
      troubled: {difficulty: 0.8}
      fast: {difficulty: 0.8}
      freed: {improving: 0.5}
  crisis:
    kind: trouble
    notions:
      in: {difficulty: 1, worsening: 0.3, shrinking: 0.3}
  recession:
    kind: trouble
    notions:
      in: {in_recession: 1, difficulty: 0.5}
      out: {out_of_recession: 1, no_difficulty: 0.2, improving: 0.15}
      more: {in_recession: 0.9, worsening: 1}
      worse: {in_recession: 0.9, worsening: 1}
      much: {in_recession: 0.9}
      less: {improving: 0.9, in_recession: 0.2}
      underway: {in_recession: 0.9}
      unbegun: {out_of_recession: 0.5}
      late: {in_recession: 0.5}
      achieved: {out_of_recession: 1, improving: 0.8}
      harms: {in_recession: 0.8}
      restrains: {in_recession: 0.8}
      ailing: {in_recession: 0.9, difficulty: 0.5}
      troubled: {in_recession: 0.7, difficulty: 0.5}
      same: {in_recession: 0.8}
      overheated: {in_recession: 0.9}
      spent: {improving: 0.8, in_recession: 0.6}
      slower: {improving: 0.8, in_recession: 0.6}
      faster: {worsening: 1, in_recession: 0.8}
      better: {improving: 0.9, in_recession: 0.4}
      fast: {in_recession: 0.8}
      slow: {in_recession: 0.6}
      failed: {out_of_recession: 0.8}
      abandoned: {out_of_recession: 0.8}
  slump:
    kind: trouble
    notions:
      in: {shrinking: 0.9, difficulty: 1, worsening: 0.3}
      out: {growing: 0.6, improving: 0.4}
      more: {shrinking: 0.9, worsening: 1, difficulty: 0.8}
      ailing: {shrinking: 0.9, difficulty: 1}
      underway: {shrinking: 0.8, difficulty: 1}
      much: {shrinking: 0.9, difficulty: 1}
      worse: {shrinking: 0.9, worsening: 1, difficulty: 0.8}
      achieved: {growing: 0.6, improving: 0.7}
  stagnation:
    kind: trouble
    notions:
      in: {flat: 1, difficulty: 0.7}
      underway: {flat: 1, difficulty: 0.7}
      ailing: {flat: 1, difficulty: 0.8}
      out: {growing: 0.7}
      achieved: {growing: 0.7, improving: 0.6}
  prosperity:
    kind: activity
    notions:
      in: {fast_growth: 0.5, no_difficulty: 0.6}
      out: {difficulty: 0.5}

  prices:  # A level: when it rises there is inflation.
    kind: quantity
    timeline: inflation
    scale: {subdued: 2.4, moderate: 4.8, steep: .inf}
    notions:
      more: {inflation_up: 0.8, high_inflation: 0.3, difficulty: 0.35, worsening: 0.15}
      less: {inflation_down: 0.9, low_inflation: 0.6, no_difficulty: 0.3}
      same: {inflation_steady: 0.7, low_inflation: 0.5, no_difficulty: 0.3}
      much: {high_inflation: 1, difficulty: 0.4}
      little: {low_inflation: 1, no_difficulty: 0.4}
      faster: {inflation_up: 1, high_inflation: 0.4, difficulty: 0.4, worsening: 0.15}
      reversing: {inflation_down: 1}
      # Prices that are said to slow were rising fast, and still rise.
      slower: {inflation_down: 1, some_inflation: 0.8, no_difficulty: 0.4, improving: 0.2}
      fast: {high_inflation: 1}
      measured: {moderate_inflation: 1}
      slow: {low_inflation: 0.7, moderate_inflation: 0.4, no_difficulty: 0.1}
      better: {inflation_down: 0.6}
      worse: {inflation_up: 0.8, high_inflation: 0.6}
      thriving: {high_inflation: 0.5}
      ailing: {low_inflation: 0.5}
      overheated: {high_inflation: 1}
      restricted: {tightening: 0.6, inflation_down: 0.3}
      freed: {high_inflation: 0.4}
      harms: {high_inflation: 0.7}
      subdued: {low_inflation: 1}
      moderate: {moderate_inflation: 1}
      steep: {high_inflation: 1, difficulty: 0.4}
      spent: {inflation_down: 0.6}
      failed: {inflation_down: 0.8, low_inflation: 0.5}
  inflation:
    kind: prices
    place: false
    notions:
      in: {high_inflation: 0.2}
      out: {low_inflation: 0.8}
      restrains: {high_inflation: 0.7}
      more: {inflation_up: 1, high_inflation: 0.4, difficulty: 0.5, worsening: 0.2}
      less: {inflation_down: 1, some_inflation: 0.4, no_difficulty: 0.4, improving: 0.25}
      same: {inflation_steady: 1}
      paused: {inflation_down: 0.6, low_inflation: 0.5}
      worse: {inflation_up: 0.4}
      harmed: {inflation_down: 0.6}
      failed: {low_inflation: 0.8}
      ailing: {high_inflation: 0.3}
      abandoned: {low_inflation: 0.8}
      unbegun: {low_inflation: 0.3}
      ahead: {high_inflation: 0.6}
  pay:  # It feeds inflation, but rising pay is also a sign of good times.
    kind: prices
    notions:
      more: {inflation_up: 0.8, high_inflation: 0.3, improving: 0.3, low_unemployment: 0.2}
      faster: {inflation_up: 1, high_inflation: 0.4, improving: 0.3, low_unemployment: 0.2}
      much: {high_inflation: 1}
      less: {inflation_down: 0.9, low_inflation: 0.6, difficulty: 0.4}
      same: {inflation_steady: 0.7, low_inflation: 0.5, difficulty: 0.15}
      little: {low_inflation: 1, difficulty: 0.2}
      slower: {inflation_down: 1, some_inflation: 0.8}
  fuel_prices:  # They feed inflation, and weigh on growth as well.
    kind: prices
    scale: {}
    notions:
      more: {inflation_up: 0.8, high_inflation: 0.4, difficulty: 0.4}
      much: {high_inflation: 0.9, difficulty: 0.6}
      harms: {high_inflation: 0.6, difficulty: 0.6}
  deflation:
    kind: trouble
    timeline: inflation
    notions:
      in: {low_inflation: 1.2, difficulty: 0.6}
      out: {inflation_up: 0.4}
      more: {low_inflation: 1, worsening: 0.4}
      underway: {low_inflation: 1}
      ailing: {low_inflation: 1, difficulty: 0.8}
      worse: {low_inflation: 1, worsening: 0.6}
      much: {low_inflation: 1, difficulty: 0.8}
      harms: {low_inflation: 1, difficulty: 0.6}
      restrains: {low_inflation: 1, difficulty: 0.6}
  runaway_prices:
    kind: inflation
    place: true
    notions:
      in: {high_inflation: 1.2, difficulty: 0.7}

  unemployment:
    kind: quantity
    timeline: jobs
    scale: {scarce: 5.2, usual: 7, widespread: .inf}
    notions:
      more: {unemployment_up: 1, worsening: 0.6, high_unemployment: 0.3, difficulty: 0.4}
      less: {unemployment_down: 1, improving: 0.7, no_difficulty: 0.2}
      same: {unemployment_steady: 1}
      much: {high_unemployment: 1, difficulty: 0.6, worsening: 0.15}
      little: {low_unemployment: 1, no_difficulty: 0.3, growing: 0.2}
      faster: {unemployment_up: 1}
      slower: {unemployment_down: 0.6}
      reversing: {unemployment_down: 1, improving: 0.5}
      fast: {high_unemployment: 0.6}
      better: {unemployment_down: 1, improving: 0.6}
      worse: {unemployment_up: 1, high_unemployment: 0.5, worsening: 0.6}
      restricted: {high_unemployment: 0.4}
      harms: {high_unemployment: 0.8}
      failed: {low_unemployment: 0.7}
      harmed: {unemployment_down: 0.5}
      in: {high_unemployment: 0.3, difficulty: 0.3}
      out: {low_unemployment: 1}
      scarce: {low_unemployment: 0.9}
      usual: {moderate_unemployment: 0.8}
      widespread: {high_unemployment: 1, difficulty: 0.3}
      ailing: {high_unemployment: 0.7, difficulty: 0.5}
      overheated: {high_unemployment: 0.9}
      paused: {unemployment_steady: 0.7}
      abandoned: {low_unemployment: 0.7}
      restrains: {high_unemployment: 0.8}
  job_losses:
    kind: unemployment
    scale: {}
    notions:
      in: {unemployment_up: 0.7, worsening: 0.5, difficulty: 0.6, shrinking: 0.3}
      out: {unemployment_steady: 0.4}
  jobs:
    kind: quantity
    timeline: jobs
    notions:
      more: {unemployment_down: 1, improving: 0.6, growing: 0.3, no_difficulty: 0.2}
      less: {unemployment_up: 1, worsening: 0.6, difficulty: 0.5, shrinking: 0.3}
      same: {unemployment_steady: 0.8}
      much: {low_unemployment: 1, no_difficulty: 0.4, growing: 0.3}
      little: {high_unemployment: 0.9, difficulty: 0.5, worsening: 0.2}
      faster: {unemployment_down: 0.8, improving: 0.6}
      slower: {unemployment_up: 0.5, worsening: 0.6, difficulty: 0.2}
      slow: {high_unemployment: 0.4, slow_growth: 0.3}
      better: {unemployment_down: 1, improving: 0.7}
      worse: {unemployment_up: 1, worsening: 0.7}
      thriving: {low_unemployment: 0.9, no_difficulty: 0.4}
      ailing: {high_unemployment: 0.8, difficulty: 0.6}
      troubled: {difficulty: 0.6, unemployment_up: 0.3}
      harmed: {unemployment_up: 0.7, difficulty: 0.5}
      failed: {unemployment_up: 1, difficulty: 0.7}
      overheated: {low_unemployment: 1}
      paused: {unemployment_up: 0.5, worsening: 0.4}
      reversing: {unemployment_up: 0.9, worsening: 0.6}
      fast: {low_unemployment: 0.6, growing: 0.5}
      spent: {unemployment_up: 0.5, worsening: 0.5}
      abandoned: {unemployment_up: 1, worsening: 0.5, difficulty: 0.5}
      untroubled: {low_unemployment: 0.3, no_difficulty: 0.3}
  labour_market:  # Tight when workers are hard to find.
    kind: jobs
    notions:
      restricted: {low_unemployment: 1.1, growing: 0.3}
      freed: {unemployment_up: 0.5}
  labour_supply:  # When workers are scarce, few are out of work.
    kind: quantity
    timeline: jobs
    notions:
      little: {low_unemployment: 1, growing: 0.3}
      restricted: {low_unemployment: 1, growing: 0.3}
      less: {unemployment_down: 0.5}
      much: {high_unemployment: 0.6}
      more: {unemployment_up: 0.3}
  full_employment:
    kind: thing
    timeline: jobs
    notions:
      in: {low_unemployment: 1, growing: 0.4}
      more: {low_unemployment: 1}
      much: {low_unemployment: 1}
      worse: {low_unemployment: 1}
      underway: {low_unemployment: 1}
      ailing: {low_unemployment: 1}
      harms: {low_unemployment: 1}
      restrains: {low_unemployment: 1}
      less: {unemployment_up: 0.4}

  policy:
    kind: quantity
    notions:
      harms: {unfavourable: 0.9}
      helps: {favourable: 0.9}
      thriving: {favourable: 0.8}
      ahead: {favourable: 0.9}
      ailing: {unfavourable: 0.8}
      behind: {unfavourable: 0.9}
      failed: {unfavourable: 0.9}
  lever: {kind: policy, timeline: stance}
  brake:  # More of it tightens: interest rates, taxes.
    kind: lever
    notions:
      more: {tightening: 1}
      less: {easing: 1}
      same: {on_hold: 1}
      paused: {on_hold: 0.8}
      much: {tightening: 0.4}
      little: {easing: 0.4}
      underway: {tightening: 0.7}
      abandoned: {easing: 0.8}
      faster: {tightening: 0.7}
      reversing: {easing: 0.7}
      freed: {easing: 0.6}
  interest:
    kind: brake
    notions:
      underway: {}
      abandoned: {}
      restricted: {tightening: 0.5}
  cost_of_credit:  # Dear money burdens borrowers, and lenders ask for it when inflation is high.
    kind: interest
    notions:
      more: {tightening: 1, difficulty: 0.7, worsening: 0.5}
      less: {easing: 1, no_difficulty: 0.7, improving: 0.5}
      much: {tightening: 0.4, difficulty: 1, high_inflation: 0.8}
      little: {easing: 0.4, no_difficulty: 0.7, low_inflation: 0.4}
      faster: {tightening: 0.7, difficulty: 0.5}
      slow: {difficulty: 0.4}
  austerity:
    kind: brake
    notions:
      in: {tightening: 0.9}
      underway: {tightening: 1, ongoing: 0.7}
      unbegun: {not_started: 0.8, tightening: 0.3}
      abandoned: {easing: 0.8, abandoned: 0.8}
      paused: {easing: 0.6, suspended: 0.8}
      achieved: {easing: 0.5, done: 0.6}
      same: {tightening: 0.9, ongoing: 0.6}
      much: {tightening: 0.9}
      restricted: {tightening: 0.8}
      harms: {unfavourable: 0.9, tightening: 0.7}
      restrains: {tightening: 0.9}
      failed: {failure: 0.8, unfavourable: 0.9}
      ahead: {success: 0.8, favourable: 0.9}
  accelerator:  # More of it eases: public spending, the money supply.
    kind: lever
    notions:
      more: {easing: 1}
      less: {tightening: 1}
      same: {on_hold: 0.6}
      paused: {tightening: 0.7}
      spent: {depleted: 0.9}
      much: {easing: 0.6, ample: 0.5}
      little: {depleted: 0.5}
      restricted: {tightening: 1}
      harmed: {tightening: 0.8}
      worse: {tightening: 0.8}
      freed: {easing: 1}
      abandoned: {tightening: 0.8}
      slower: {tightening: 0.6}
      faster: {easing: 0.8}
      reversing: {tightening: 0.8}
      resourced: {easing: 0.5, ample: 0.5}
  stimulus:
    kind: accelerator
    notions:
      in: {easing: 0.9, difficulty: 0.3}
      underway: {easing: 1, ongoing: 0.7}
      unbegun: {not_started: 0.8, easing: 0.4}
      abandoned: {tightening: 0.8}
      achieved: {tightening: 0.3, done: 0.6}
      same: {easing: 0.8, ongoing: 0.5}
      paused: {tightening: 0.5, suspended: 0.8}
      helps: {favourable: 0.9, easing: 0.7}
      resourced: {easing: 0.6, ample: 0.9}
      failed: {failure: 0.8, unfavourable: 0.9}
      ahead: {success: 0.8, favourable: 0.9}
      troubled: {difficulty: 0.7}
  stance:
    kind: lever
    notions:
      restricted: {tightening: 1}
      freed: {easing: 1}
      helped: {easing: 0.8}
      less: {easing: 0.7}
      same: {on_hold: 1}
  barrier:  # Tariffs, quotas and controls.
    kind: policy
    timeline: policy
    notions:
      in: {protectionist: 0.5}
      out: {liberal: 0.6}
      more: {protectionist: 1}
      much: {protectionist: 0.8}
      restricted: {protectionist: 0.7}
      less: {liberal: 1}
      little: {liberal: 0.7}
      freed: {liberal: 1}
      failed: {liberal: 1}
      abandoned: {liberal: 1.2}
      underway: {protectionist: 0.9}
      same: {protectionist: 0.7}
      paused: {liberal: 0.6}
      achieved: {liberal: 0.6}
      reversing: {liberal: 0.8}
      faster: {protectionist: 0.8}
      harms: {unfavourable: 0.9, protectionist: 0.7}
      restrains: {protectionist: 0.9}
      overheated: {protectionist: 0.9}

  plan:
    kind: thing
    timeline: plan
    place: false
    notions:
      in: {ongoing: 0.25}
      unbegun: {not_started: 1}
      underway: {ongoing: 1, success: 0.1}
      paused: {suspended: 1, difficulty: 0.3}
      achieved: {done: 1, success: 1}
      abandoned: {abandoned: 1, failure: 0.8}
      failed: {failure: 1, abandoned: 0.5, difficulty: 0.8}
      reversing: {failure: 0.6, difficulty: 0.7, little_progress: 0.5}
      troubled: {difficulty: 1, failure: 0.2, ongoing: 0.15}
      untroubled: {no_difficulty: 0.6, success: 0.3}
      early: {little_progress: 1, ongoing: 0.2}
      partway: {some_progress: 1, ongoing: 0.4}
      late: {most_progress: 1, success: 0.4, ongoing: 0.4}
      more: {ongoing: 0.5}
      less: {failure: 0.4, difficulty: 0.4, abandoned: 0.3}
      faster: {ongoing: 0.7, success: 0.4, no_difficulty: 0.2}
      slower: {difficulty: 0.6}
      fast: {success: 0.4, no_difficulty: 0.4}
      slow: {little_progress: 0.6, difficulty: 0.4}
      better: {success: 0.6}
      worse: {failure: 0.7, difficulty: 0.7}
      thriving: {success: 0.8, no_difficulty: 0.6}
      ailing: {difficulty: 1, failure: 0.6}
      harmed: {difficulty: 0.9, failure: 0.3}
      restricted: {difficulty: 0.6}
      resourced: {ample: 1}
      spent: {depleted: 1, failure: 0.3}
      ahead: {success: 0.9, no_difficulty: 0.3}
      behind: {failure: 0.6, difficulty: 0.5}
      harms: {unfavourable: 1}
      helps: {favourable: 1}
      same: {ongoing: 0.5}
      freed: {ongoing: 0.3, success: 0.3}
  government:  # Whoever acts for an economy stands for its plan.
    kind: plan
    notions:
      in: {}
      restricted: {tightening: 0.8}
      freed: {easing: 0.6}
      harms: {unfavourable: 0.8}
      helps: {easing: 0.7, favourable: 0.3}
      restrains: {tightening: 0.7}
      same: {}
  central_bank:  # The economy's driver: it brakes or accelerates.
    kind: government
    timeline: stance
    notions:
      restricted: {tightening: 1}
      slower: {tightening: 0.9}
      more: {tightening: 0.3}
      freed: {easing: 1}
      faster: {easing: 0.9}
      less: {easing: 0.8}
      same: {on_hold: 1}
      unbegun: {on_hold: 0.7}
      paused: {on_hold: 0.7, tightening: 0.4}
      underway: {}
      achieved: {}
      helps: {easing: 1}
      restrains: {tightening: 1}
      reversing: {}
  proposal:
    kind: plan
    notions:
      in: {not_started: 0.6}
  bill:  # Announced or before a parliament: work on it has begun, though it is not in force.
    kind: plan
    notions:
      in: {not_started: 0.3, ongoing: 0.3}
      unbegun: {not_started: 0.8, ongoing: 0.5}
  rescue:
    kind: plan
    notions:
      in: {ongoing: 0.25, difficulty: 0.7}
  liberalisation:
    kind: plan
    place: true
    notions:
      in: {liberal: 0.8}
      out: {protectionist: 0.5}
      underway: {ongoing: 1, liberal: 1, success: 0.1}
      paused: {suspended: 1, liberal: 0.6}
      troubled: {difficulty: 1, failure: 0.2, liberal: 0.4}
      achieved: {done: 1, success: 1, liberal: 1}
      more: {liberal: 1}
      reversing: {protectionist: 0.8, failure: 0.6}
      unbegun: {not_started: 1, liberal: 0.4}
      faster: {ongoing: 0.7, success: 0.4, liberal: 0.8}
      late: {most_progress: 1, success: 0.4, liberal: 0.7}
      early: {little_progress: 1, liberal: 0.4}
      helped: {liberal: 0.8}
      same: {ongoing: 0.5, liberal: 0.7}
      freed: {liberal: 0.8}
      thriving: {success: 0.8, no_difficulty: 0.6, liberal: 0.7}
      helps: {favourable: 1, liberal: 0.7}
      less: {protectionist: 0.5, failure: 0.4}
  protectionism:
    kind: barrier
    notions:
      in: {protectionist: 1}
      out: {liberal: 0.8}
      underway: {protectionist: 1}
      worse: {protectionist: 1}
      ailing: {protectionist: 0.7}
      troubled: {protectionist: 0.6, difficulty: 0.4}
      achieved: {liberal: 0.8}
  goal:  # Where a plan is meant to end.
    kind: thing
    timeline: plan
    notions:
      in: {success: 1}
      out: {}
  ruin:
    kind: thing
    timeline: plan
    notions:
      in: {failure: 1, difficulty: 0.7}
      out: {}
