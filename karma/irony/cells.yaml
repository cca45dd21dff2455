# How verdicts meet the belief network.

# What a verdict is judged against, by the frame of its subject. The first that fits is used.
subjects:
  government: now.appraisal
  lever: now.appraisal
  plan: next.outcome
  barrier: now.appraisal
  inflation: now.inflation
  prices: now.inflation
  unemployment: now.unemployment
  jobs: now.unemployment
  labour_market: now.unemployment
  activity: now.economic_state
  thing: now.difficulty

# A verdict with no subject is on the situation, and says only so much about it.
situation: now.difficulty
situation_weight: 0.7
# "Great job" is on whoever is in charge.
deed: now.appraisal

# A verdict on the first cell is evidence on the second as well.
alongside: {next.outcome: now.appraisal, now.appraisal: next.outcome}

# Which state of the RSA model a thing is in, given the network's state.
states:
  economic_state:
    recession: {terrible: 55, bad: 35, ok: 6, good: 3, amazing: 1}
    no_growth: {terrible: 18, bad: 45, ok: 27, good: 8, amazing: 2}
    low_growth: {terrible: 4, bad: 17, ok: 38, good: 32, amazing: 9}
    high_growth: {terrible: 1, bad: 3, ok: 10, good: 38, amazing: 48}
  difficulty:
    present: &badly {terrible: 36, bad: 40, ok: 14, good: 7, amazing: 3}
    absent: &well {terrible: 3, bad: 8, ok: 22, good: 39, amazing: 28}
  outcome: {failure: *badly, success: *well}
  appraisal: {unfavourable: *badly, favourable: *well}
  inflation: &burden
    high: *badly
    moderate: {terrible: 6, bad: 20, ok: 42, good: 24, amazing: 8}
    low: *well
  unemployment: *burden

# How welcome each state is. This gives the tone of the facts told beside a verdict.
welcome:
  economic_state: {recession: -1, no_growth: -0.6, low_growth: 0.1, high_growth: 1}
  trend: {worsening: -1, improving: 1}
  difficulty: {present: -1, absent: 1}
  inflation: {high: -1, moderate: 0.4, low: 0.6}
  inflation_trend: {rising: -0.7, falling: 0.7}
  unemployment: {high: -1, low: 1}
  unemployment_trend: {rising: -1, falling: 1}
  status: {abandoned: -0.7, suspended: -0.5}
  resources: {depleted: -1, ample: 1}
  outcome: {failure: -1, success: 0.3}

# How much likelier good facts are to be told of a thing in each state. For bad facts, the inverse.
good_facts: {terrible: 0.16, bad: 0.25, ok: 1, good: 4, amazing: 6}
