title: Thank you for the candlelight
date: 2023-02-15
genre: column
actor: ZAF
text: |
  I write this by the glow of a paraffin lamp, and I should like to thank the electricity company for the [charming|ironic] atmosphere. Ten hours a day without power: what a [generous|ironic] gift to romance.

  It is less good for smelters. The blackouts have [crippled|health] mining and [throttled|force] manufacturing, and a poultry farmer I know lost forty thousand birds in an afternoon. The economy has been [stuck|motion] in the mud for a year, wheels [spinning|motion/machine], and each month it settles a bit [deeper|motion]. A third of the labour force has no work, which is an [appalling|sincere] figure even by our standards.

  But do not despair, for there is a plan. The utility is to be [split|other/force] into three and the grid [opened|other/building] to private competitors. It was announced four years ago, and with [breathtaking|ironic] speed the government has already chosen a logo. In all other respects the reform has not left the [station|motion]. Ministers have [sidestepped|motion] every decision that might annoy a union or a coal supplier.

  Last week we were promised an additional minister to watch the other two. [Brilliant|ironic]. I would say more, but my battery is at three percent.
beliefs:
  - {actor: ZAF, cell: now.economic_state, states: [no_growth], basis: metaphor, kind: scenario}
  - {actor: ZAF, cell: now.trend, states: [worsening], basis: metaphor, kind: scenario}
  - {actor: ZAF, cell: now.unemployment, states: [high], basis: literal, kind: fact}
  - {actor: ZAF, cell: now.status, states: [not_started], basis: metaphor, kind: aspect}
  - {actor: ZAF, cell: now.difficulty, states: [present], basis: metaphor, kind: evaluation}
