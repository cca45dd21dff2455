# What KARMA knows of economics. A slice is one situation in a story: earlier, before, now, next.
#
# A variable's `table` has a level for each parent without `times`. A parent with `times` multiplies the
# chances of the states that it names, and each row is then scaled to add up to 1. `start` is the
# distribution just before the first slice. `monthly` stands in for `table` in `karma track`.
# The tables are balanced so that, with no evidence, every slice stays near `start`.

# Evidence on one cell is pooled as sum(log likelihood) / max(1, sum(weight)) ** discount.
discount: 0.6

# How much each slice of an article says about the month in which it was published.
# Above 1, a month would be surer than the one article that it rests on.
track: {earlier: 0, before: 0, now: 1, next: 0.6}

variables:
  stance:
    about: Monetary and fiscal policy, on balance.
    states: [tightening, neutral, easing]
    start: {tightening: 0.29, neutral: 0.42, easing: 0.29}
    parents:
      previous stance:
        reason: Policy moves in cycles, so one step in a direction tends to be followed by another.
      previous inflation:
        reason: Central banks tighten against high inflation, and have room to ease when it is low.
        times:
          low: {tightening: 0.6, easing: 1.4}
          high: {tightening: 1.8, easing: 0.6}
    table:
      tightening: {tightening: 0.6, neutral: 0.29, easing: 0.11}
      neutral: {tightening: 0.19, neutral: 0.61, easing: 0.2}
      easing: {tightening: 0.09, neutral: 0.3, easing: 0.61}
    monthly:
      tightening: {tightening: 0.838, neutral: 0.133, easing: 0.029}
      neutral: {tightening: 0.078, neutral: 0.837, easing: 0.085}
      easing: {tightening: 0.031, neutral: 0.125, easing: 0.844}

  trend:
    about: Where the economy as a whole is heading.
    states: [worsening, steady, improving]
    start: {worsening: 0.37, steady: 0.28, improving: 0.35}
    parents:
      previous trend:
        reason: Upswings and downswings have momentum.
      stance:
        reason: Tightening slows growth and easing supports it; weakly, as easing also answers a downturn.
        times:
          tightening: {worsening: 1.4, improving: 0.7}
          easing: {worsening: 0.9, improving: 1.1}
    table:
      worsening: {worsening: 0.56, steady: 0.22, improving: 0.22}
      steady: {worsening: 0.27, steady: 0.44, improving: 0.29}
      improving: {worsening: 0.19, steady: 0.22, improving: 0.59}
    monthly:
      worsening: {worsening: 0.819, steady: 0.088, improving: 0.093}
      steady: {worsening: 0.113, steady: 0.741, improving: 0.146}
      improving: {worsening: 0.069, steady: 0.114, improving: 0.817}

  economic_state:
    about: How fast output is growing.
    states: [recession, no_growth, low_growth, high_growth]
    start: {recession: 0.16, no_growth: 0.13, low_growth: 0.45, high_growth: 0.26}
    parents:
      previous economic_state:
        reason: Growth persists, and changes more often by one step than by several.
      trend:
        reason: A worsening economy moves towards recession, and an improving one towards high growth.
        times:
          worsening: {recession: 3, no_growth: 1.6, high_growth: 0.35}
          improving: {recession: 0.2, no_growth: 0.5, high_growth: 1.9}
    table:
      recession: {recession: 0.59, no_growth: 0.17, low_growth: 0.2, high_growth: 0.04}
      no_growth: {recession: 0.13, no_growth: 0.49, low_growth: 0.32, high_growth: 0.06}
      low_growth: {recession: 0.06, no_growth: 0.08, low_growth: 0.71, high_growth: 0.15}
      high_growth: {recession: 0.025, no_growth: 0.03, low_growth: 0.25, high_growth: 0.695}
    monthly:
      recession: {recession: 0.681, no_growth: 0.094, low_growth: 0.202, high_growth: 0.023}
      no_growth: {recession: 0.05, no_growth: 0.756, low_growth: 0.168, high_growth: 0.026}
      low_growth: {recession: 0.055, no_growth: 0.04, low_growth: 0.831, high_growth: 0.074}
      high_growth: {recession: 0.008, no_growth: 0.012, low_growth: 0.141, high_growth: 0.839}

  inflation_trend:
    about: Where inflation is heading.
    states: [falling, steady, rising]
    parents:
      economic_state:
        reason: High growth strains capacity and raises inflation; slack lowers it.
        times:
          recession: {falling: 1.6, rising: 0.7}
          no_growth: {falling: 1.25, rising: 0.85}
          high_growth: {falling: 0.6, rising: 1.7}
    table: {falling: 0.33, steady: 0.37, rising: 0.3}

  inflation:
    about: Low is subdued or negative; high is a problem, or accelerating.
    states: [low, moderate, high]
    start: {low: 0.33, moderate: 0.39, high: 0.28}
    parents:
      previous inflation:
        reason: Contracts and expectations make inflation persist.
      inflation_trend:
        reason: Inflation that is rising tends to be high, and inflation that is falling to be low.
        times:
          falling: {low: 4, high: 0.25}
          rising: {low: 0.15, high: 11}
    table:
      low: {low: 0.72, moderate: 0.25, high: 0.03}
      moderate: {low: 0.17, moderate: 0.75, high: 0.08}
      high: {low: 0.09, moderate: 0.42, high: 0.49}
    monthly:
      low: {low: 0.954, moderate: 0.043, high: 0.003}
      moderate: {low: 0.052, moderate: 0.929, high: 0.019}
      high: {low: 0.01, moderate: 0.084, high: 0.906}

  unemployment_trend:
    about: Where unemployment is heading.
    states: [falling, steady, rising]
    parents:
      economic_state:
        reason: Firms hire when output grows fast and shed workers when it shrinks (Okun's law).
        times:
          recession: {falling: 0.4, rising: 2.5}
          no_growth: {falling: 0.7, rising: 1.4}
          high_growth: {falling: 1.7, rising: 0.55}
      trend:
        reason: Hiring follows the direction of business, and is one of the main signs of it.
        times:
          worsening: {falling: 0.3, rising: 3}
          steady: {steady: 2}
          improving: {falling: 4, rising: 0.35}
    table: {falling: 0.28, steady: 0.45, rising: 0.27}

  unemployment:
    about: The level of unemployment.
    states: [low, moderate, high]
    start: {low: 0.33, moderate: 0.39, high: 0.28}
    parents:
      previous unemployment:
        reason: Finding work takes time, so unemployment persists.
      unemployment_trend:
        reason: Unemployment that is rising tends to be high, and unemployment that is falling to be low.
        times:
          falling: {low: 2.5, high: 0.45}
          rising: {low: 0.3, high: 3.5}
    table:
      low: {low: 0.764, moderate: 0.21, high: 0.026}
      moderate: {low: 0.17, moderate: 0.71, high: 0.12}
      high: {low: 0.05, moderate: 0.26, high: 0.69}
    monthly:
      low: {low: 0.958, moderate: 0.04, high: 0.002}
      moderate: {low: 0.036, moderate: 0.941, high: 0.023}
      high: {low: 0.004, moderate: 0.049, high: 0.947}

  difficulty:
    about: Trouble in the economy or in the plan.
    states: [present, absent]
    start: {present: 0.52, absent: 0.48}
    parents:
      previous difficulty:
        reason: Troubles outlast the situation in which they began.
      economic_state:
        reason: A recession is a difficulty, weak growth often goes with one, and high growth seldom does.
        times:
          recession: {present: 12}
          no_growth: {present: 2.8}
          high_growth: {present: 0.25}
      trend:
        reason: A worsening economy makes difficulties, and an improving one removes them.
        times:
          worsening: {present: 2.5}
          improving: {present: 0.45}
    table:
      present: {present: 0.79, absent: 0.21}
      absent: {present: 0.19, absent: 0.81}
    # Slow, since every month's news has trouble in it, and each would else be a new sign of recession.
    monthly:
      present: {present: 0.95, absent: 0.05}
      absent: {present: 0.05, absent: 0.95}

  appraisal:
    about: The text's view of the policy in force.
    states: [favourable, unfavourable]
    parents:
      difficulty:
        reason: Policy is blamed for difficulties.
        times:
          present: {unfavourable: 2.5}
      trend:
        reason: Policy is judged by where the economy is heading.
        times:
          worsening: {unfavourable: 1.5}
          improving: {favourable: 1.5}
    table: {favourable: 0.62, unfavourable: 0.38}

  status:
    about: The aspect of the actor's plan.
    states: [not_started, ongoing, suspended, done, abandoned]
    start: {not_started: 0.23, ongoing: 0.49, suspended: 0.1, done: 0.11, abandoned: 0.07}
    parents:
      previous status:
        reason: A plan starts, runs, and ends or is given up; after that a new one may follow.
      difficulty:
        reason: Difficulty interrupts plans, and its absence lets them run and finish.
        times:
          present: {suspended: 2, done: 0.6, abandoned: 1.8}
          absent: {suspended: 0.5, done: 1.3, abandoned: 0.5}
    table:
      not_started: {not_started: 0.585, ongoing: 0.37, suspended: 0.014, done: 0.012, abandoned: 0.019}
      ongoing: {not_started: 0.04, ongoing: 0.71, suspended: 0.09, done: 0.12, abandoned: 0.04}
      suspended: {not_started: 0.07, ongoing: 0.431, suspended: 0.36, done: 0.019, abandoned: 0.12}
      done: {not_started: 0.37, ongoing: 0.13, suspended: 0.008, done: 0.484, abandoned: 0.008}
      abandoned: {not_started: 0.456, ongoing: 0.1, suspended: 0.015, done: 0.009, abandoned: 0.42}
    monthly:
      not_started: {not_started: 0.896, ongoing: 0.093, suspended: 0.003, done: 0.003, abandoned: 0.005}
      ongoing: {not_started: 0.009, ongoing: 0.928, suspended: 0.024, done: 0.03, abandoned: 0.009}
      suspended: {not_started: 0.017, ongoing: 0.117, suspended: 0.824, done: 0.006, abandoned: 0.036}
      done: {not_started: 0.092, ongoing: 0.035, suspended: 0.002, done: 0.869, abandoned: 0.002}
      abandoned: {not_started: 0.117, ongoing: 0.028, suspended: 0.004, done: 0.004, abandoned: 0.847}

  progress:
    about: How much of the plan has been carried out.
    states: [little, some, most]
    parents:
      status:
        reason: A plan that has not started has made no progress, and a finished one nearly all of it.
    table:
      not_started: {little: 0.92, some: 0.07, most: 0.01}
      ongoing: {little: 0.27, some: 0.5, most: 0.23}
      suspended: {little: 0.45, some: 0.43, most: 0.12}
      done: {little: 0.02, some: 0.08, most: 0.9}
      abandoned: {little: 0.6, some: 0.33, most: 0.07}

  resources:
    about: What the economy or the plan has left to go on.
    states: [ample, depleted]
    parents:
      difficulty:
        reason: Difficulties use up money, time and political support.
    table:
      present: {ample: 0.42, depleted: 0.58}
      absent: {ample: 0.82, depleted: 0.18}

  outcome:
    about: How the plan turns out.
    states: [success, failure]
    parents:
      status:
        reason: A finished plan has mostly succeeded, an abandoned one has failed, a suspended one is at risk.
        times:
          not_started: {success: 0.7}
          ongoing: {success: 2.3}
          suspended: {success: 0.35}
          done: {success: 5}
          abandoned: {success: 0.06}
      difficulty:
        reason: Difficulty lowers the chance of success.
        times:
          present: {success: 0.18}
      progress:
        reason: The more that is done, the less can go wrong.
        times:
          little: {success: 0.65}
          most: {success: 2.2}
      resources:
        reason: A plan without means cannot be finished.
        times:
          depleted: {success: 0.4}
    table: {success: 0.75, failure: 0.25}

  market_economy:
    about: A fact about the actor; facts.yaml gives it by country.
    states: [yes, no]
    constant: true
    table: {yes: 0.8, no: 0.2}

  policy:
    about: The direction of trade and business policy.
    states: [liberalization, protectionism]
    start: {liberalization: 0.5, protectionism: 0.5}
    parents:
      previous policy:
        reason: Governments seldom reverse their policy.
      market_economy:
        reason: Planned economies lean towards protection.
        times:
          no: {protectionism: 1.3}
    table:
      liberalization: {liberalization: 0.86, protectionism: 0.14}
      protectionism: {liberalization: 0.16, protectionism: 0.84}
    monthly:
      liberalization: {liberalization: 0.971, protectionism: 0.029}
      protectionism: {liberalization: 0.032, protectionism: 0.968}

  goal:
    about: What the policy is for.
    states: [free_trade, protection]
    parents:
      policy:
        reason: Liberalization aims at free trade, and protectionism at protection.
    table:
      liberalization: {free_trade: 0.9, protection: 0.1}
      protectionism: {free_trade: 0.1, protection: 0.9}
