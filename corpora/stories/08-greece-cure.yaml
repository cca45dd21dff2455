title: The [cure|health] is [killing|health] the [patient|health]
date: 2012-05-12
genre: column
actor: GRC
text: |
  I practised medicine for thirty years before I took up this column, so forgive me if I read the budget as I would a chart at the foot of a bed.

  The [patient|health] was admitted in 2010, already [wasting|health] away. The [doctors|health] from abroad [prescribed|health] lower pensions and higher taxes. When the economy weakened, they doubled the [dose|health]. When it weakened further, they concluded that it had not been [swallowing|health] the pills. This week they have come back to [bleed|health] it of another eleven billion euros.

  Look at the [symptoms|health]. Output has [shrivelled|plant/other] by a sixth. Deposits are [haemorrhaging|health] from the banks. More than one worker in five has no job, and among the young it is one in two. On my own street in Patras, nine shops of fourteen are shuttered. It is a [cruel|sincere] and [stupid|sincere] way to treat a country.

  I do not say that we were [healthy|health] before. We lied about our accounts and hired our cousins. But no [convalescence|health] ever began with [starvation|health], and this [treatment|health] will not bring down the debt. Next year the economy will be [sicker|health] still, and smaller, and they will be back with the [leeches|health].
beliefs:
  - {actor: GRC, cell: now.stance, states: [tightening], basis: metaphor, kind: evaluation}
  - {actor: GRC, cell: now.economic_state, states: [recession], basis: metaphor, kind: scenario}
  - {actor: GRC, cell: now.trend, states: [worsening], basis: metaphor, kind: scenario}
  - {actor: GRC, cell: now.unemployment, states: [high], basis: literal, kind: fact}
  - {actor: GRC, cell: next.outcome, states: [failure], basis: metaphor, kind: evaluation}
  - {actor: GRC, cell: now.status, states: [ongoing], basis: metaphor, kind: aspect}
  - {actor: GRC, cell: next.economic_state, states: [recession], basis: metaphor, kind: scenario}
