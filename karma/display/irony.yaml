# Why praise, or blame, is hard to take at its word. The first belief that the story gave is used.
praise:
  next.outcome: {failure: the story has the plan failing}
  now.economic_state: {recession: "the story has {actor} in recession", no_growth: "the story has {actor} not growing"}
  now.inflation: {high: "the story has high inflation in {actor}"}
  now.unemployment: {high: "the story has high unemployment in {actor}"}
  now.unemployment_trend: {rising: "the story has unemployment rising in {actor}"}
  now.trend: {worsening: "the story has {actor} getting worse"}
  now.difficulty: {present: "the story has {actor} in difficulty"}
blame:
  next.outcome: {success: the story has the plan succeeding}
  now.economic_state: {high_growth: "the story has {actor} growing fast"}
  now.unemployment: {low: "the story has low unemployment in {actor}"}
  now.unemployment_trend: {falling: "the story has unemployment falling in {actor}"}
  now.trend: {improving: "the story has {actor} improving"}
  now.difficulty: {absent: "the story has {actor} free of difficulty"}
