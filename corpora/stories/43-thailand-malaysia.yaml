title: Thai economy [derailed|motion] by unrest; Malaysia [reaps|plant|MYS] the benefit
date: 2014-05-19
genre: wire
actor: THA
text: |
  BANGKOK - Six months of street protests have [tipped|force/motion] Thailand's economy into reverse, the state planning agency said on Monday, and investors are taking their projects across the southern border.

  With no parliament to approve spending, the government is [paralysed|health]. Its two-trillion-baht railway programme, on which work began last year, has been [shunted|motion] into a siding until a new cabinet can be formed. Tourism has [wilted|plant], car sales have [cratered|motion/other] and rice farmers have not been paid since October.

  The central bank has thrown borrowers a [lifeline|other/liquid] with two rate cuts, but said that cheap money could not [steer|motion] a ship with no captain.

  Malaysia reported on Friday that its own economy was going full [throttle|machine|MYS]. Electronics exports are [thriving|plant/health|MYS], and the investment authority in Kuala Lumpur said applications had [snowballed|weather/other|MYS] since January, including several from Japanese parts makers that had first looked at Thai sites.

  "Their [road|motion|MYS] is wide open and ours is full of [potholes|motion]," said a vice-chairman of the Thai industry federation. "Once a factory has gone to Penang it does not come back." The baht was little changed.
beliefs:
  - {actor: THA, cell: now.economic_state, states: [recession], basis: metaphor, kind: scenario}
  - {actor: THA, cell: now.status, states: [suspended], basis: metaphor, kind: aspect}
  - {actor: THA, cell: now.difficulty, states: [present], basis: metaphor, kind: goals}
  - {actor: THA, cell: now.stance, states: [easing], basis: metaphor, kind: evaluation}
  - {actor: THA, cell: now.trend, states: [worsening], basis: metaphor, kind: scenario}
  - {actor: MYS, cell: now.economic_state, states: [high_growth], basis: metaphor, kind: goals}
  - {actor: MYS, cell: now.difficulty, states: [absent], basis: metaphor, kind: goals}
