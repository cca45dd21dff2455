title: Why [hurry|motion]? A Belgian replies to the Dutch
date: 2017-10-14
genre: column
actor: BEL
text: |
  Our neighbours are showing off again. The Dutch economy is [flying|motion|NLD], its budget is in surplus, and employers in Eindhoven are said to be kidnapping one another's engineers. Having [swallowed|health/other|NLD] their pension reform in one gulp, they have put the whole business [behind|motion|NLD] them and gone cycling. It is an [impressive|sincere] performance and I resent it deeply.

  We do things with more dignity. Belgium [plods|motion] on at one and a half percent, as it did last year and will next year, like a horse that knows the way to the brewery. Ministers describe this as a miracle of job creation. A [dazzling|ironic] miracle it is, too, visible to anyone with a microscope.

  As for our own pension reform, it has been about to [depart|motion] since 2014. A commission drew the [route|motion]. A second commission was appointed to read the first. This week our six governments, with their customary [boldness|ironic], agreed on a date for discussing which jobs count as tiring, and the [train|motion] remains at the platform with its doors open. Another [heroic|ironic] week's work.

  Meanwhile the debt sits on our [chest|force/health] like a wardrobe. But the chips are better here, and even the Dutch admit it.
beliefs:
  - {actor: BEL, cell: now.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: BEL, cell: next.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: BEL, cell: now.trend, states: [steady], basis: metaphor, kind: aspect}
  - {actor: BEL, cell: now.status, states: [not_started], basis: metaphor, kind: aspect}
  - {actor: BEL, cell: now.difficulty, states: [present], basis: metaphor, kind: evaluation}
  - {actor: NLD, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: NLD, cell: now.status, states: [done], basis: metaphor, kind: aspect}
  - {actor: NLD, cell: now.unemployment, states: [low], basis: literal, kind: evaluation}
