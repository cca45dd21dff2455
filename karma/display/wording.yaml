# How a belief is put. Each list makes one sentence, from those of its cells that the text moved.
# {likely} becomes "very likely", "likely" or "more likely than not". A clause with `changed` is used
# only when that slice differs from now. `left` words a state that held before and no
# longer does. `least` is the lowest probability worth saying (0.6 by default).
- - cell: before.economic_state
    when: [economic_state]
    least: 0.5
    changed: true
    says:
      recession: the economy was in recession
      no_growth: the economy was flat
      low_growth: the economy was growing slowly
      high_growth: the economy was growing fast
  - cell: now.economic_state
    when: [economic_state]
    least: 0.5
    says:
      recession: the economy is in recession
      no_growth: the economy is flat
      low_growth: the economy is growing slowly
      high_growth: the economy is growing fast
  - cell: now.economic_state
    when: [economic_state]
    left: {recession: the economy has come out of it}
  - cell: now.trend
    when: [economic_state, trend]
    says: {worsening: the economy is getting worse, steady: the economy is steady, improving: the economy is improving}
  - cell: next.economic_state
    when: [economic_state]
    least: 0.5
    changed: true
    says:
      recession: the economy is {likely} to be in recession next
      no_growth: the economy is {likely} to be flat next
      low_growth: the economy is {likely} to grow slowly next
      high_growth: the economy is {likely} to grow fast next
  - cell: now.difficulty
    when: [economic_state, trend, difficulty]
    unless: [status]
    says: {present: the economy is in difficulty, absent: the economy is free of difficulty}
- - cell: now.status
    when: [status]
    says:
      not_started: the plan has not started
      ongoing: the plan is under way
      suspended: the plan has been interrupted
      done: the plan is complete
      abandoned: the plan has been abandoned
  - cell: now.difficulty
    when: [status]
    says: {present: the plan has hit difficulty, absent: the plan is free of difficulty}
  - cell: now.progress
    when: [progress]
    says: {little: the plan has made little progress, most: the plan is mostly carried out}
  - cell: next.outcome
    when: [outcome]
    least: 0.5
    says:
      success: the plan is {likely} to succeed
      failure: the plan is {likely} to fail
  - cell: now.resources
    when: [resources]
    says: {ample: resources are ample, depleted: resources are running out}
- - cell: now.inflation
    when: [inflation]
    says: {low: inflation is low, moderate: inflation is moderate, high: inflation is high}
  - cell: now.inflation_trend
    when: [inflation_trend]
    says: {falling: inflation is falling, steady: inflation is steady, rising: inflation is rising}
  - cell: now.unemployment
    when: [unemployment]
    says: {low: unemployment is low, moderate: unemployment is moderate, high: unemployment is high}
  - cell: now.unemployment_trend
    when: [unemployment_trend]
    says: {falling: unemployment is falling, steady: unemployment is steady, rising: unemployment is rising}
- - cell: now.stance
    when: [stance]
    says: {tightening: policy is tightening, neutral: policy is on hold, easing: policy is easing}
  - cell: now.policy
    when: [policy]
    says: {liberalization: policy is liberalising, protectionism: policy is protectionist}
  - cell: now.appraisal
    when: [appraisal]
    says: {favourable: the text approves of the policy, unfavourable: the text disapproves of the policy}
