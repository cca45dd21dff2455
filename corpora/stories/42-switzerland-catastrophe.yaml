title: Notes from the [catastrophe|ironic]
date: 2018-09-07
genre: column
actor: CHE
text: |
  Three years ago, when the National Bank let the franc off its [leash|force/other], the employers' federation told us that Swiss industry was finished. I have been touring the [horrors|ironic], and I must warn sensitive readers that what follows is upsetting.

  In Biel, a watchmaker is suffering [horribly|ironic] from a two-year waiting list. In Basel, drug exports have [scaled|motion] another peak. A maker of dental drills near Zug told me, with tears in his eyes, that he cannot find anywhere to put the money. The economy as a whole is [steaming|motion/machine] ahead at 3.4 percent, its best in eight years. What a [disaster|ironic].

  The human cost is [ghastly|ironic] too. Unemployment has [dwindled|other] to 2.4 percent, so that there is hardly anyone free to attend a demonstration. Prices are [asleep|health/other].

  To be serious for a paragraph: the currency [shock|force] did [hurt|health], and for a year or so growth was a [crawl|motion]. Firms [slimmed|health] down, worked longer hours and came out [fitter|health]. Their staff behaved with [admirable|sincere] good sense.

  The federation's latest bulletin concedes that the [sea|liquid/weather] is calm and no [rocks|motion] are in sight. It regards this as ominous, and asks for a tax cut.
beliefs:
  - {actor: CHE, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: scenario}
  - {actor: CHE, cell: before.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: CHE, cell: now.difficulty, states: [absent], basis: metaphor, kind: evaluation}
  - {actor: CHE, cell: now.unemployment, states: [low], basis: literal, kind: fact}
  - {actor: CHE, cell: now.inflation, states: [low], basis: metaphor, kind: scenario}
  - {actor: CHE, cell: now.trend, states: [improving], basis: metaphor, kind: evaluation}
