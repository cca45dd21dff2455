title: German economy [stalls|machine] as export [engine|machine] runs out of [fuel|machine]
date: 2002-11-21
genre: wire
actor: DEU
text: |
  FRANKFURT, Nov 21 - Europe's largest economy [ground|machine] to a halt in the third quarter and is [teetering|motion] on the edge of recession, the country's main research institutes said on Thursday.

  The modest [upturn|motion] that began in the winter has run out of [steam|machine], they said in a joint report. Orders for machinery have [dried|liquid] up, construction is in its seventh year of decline and the strong euro is acting as a [brake|machine] on sales to America.

  "The [motor|machine] has been [coughing|machine/health] since July and we do not know what will [restart|machine] it," one of the authors told reporters. "The next [move|motion] is more likely to be backwards than forwards."

  The jobless total stood at 4.1 million in October, the most in four years, and the report said it would [swell|liquid/health] further over the winter. Consumer prices were up just 1.1 percent on the year.

  The finance ministry rejected calls for a [stimulus|health]. A spokesman said the government would [tighten|force] its belt again in 2003, as it had promised its European partners.
beliefs:
  - {actor: DEU, cell: now.economic_state, states: [no_growth], basis: metaphor, kind: goals}
  - {actor: DEU, cell: before.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: DEU, cell: next.economic_state, states: [recession, no_growth], basis: metaphor, kind: aspect}
  - {actor: DEU, cell: now.trend, states: [worsening], basis: metaphor, kind: goals}
  - {actor: DEU, cell: now.unemployment, states: [high], basis: literal, kind: fact}
  - {actor: DEU, cell: now.inflation, states: [low], basis: literal, kind: fact}
  - {actor: DEU, cell: now.stance, states: [tightening], basis: metaphor, kind: goals}
