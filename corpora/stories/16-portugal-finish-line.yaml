title: Portugal is [discharged|health] from hospital
date: 2017-06-17
genre: feature
actor: PRT
text: |
  There was no ceremony when the letter came from Brussels. An official at the finance ministry bought a box of custard tarts and left it by the photocopier.

  Yet the letter marks the end of a long [journey|motion]. The programme to [repair|building] the public finances, begun when the country was in intensive [care|health], has crossed the finish [line|game/motion]. The deficit is the smallest since democracy was restored, every one of the 220 promised measures is law, and the last inspectors have flown home.

  The economy, which [shrank|other] for three years under the [treatment|health], is back on its [feet|health/motion] and walking a little more [briskly|motion] each quarter. Nobody would call it a [sprint|motion]. But tourism has breathed [life|health] into the old quarters of Porto, and the shoemakers of Felgueiras, once given up for [dead|health], are selling to Milan.

  [Scars|health] remain. Unemployment has [ebbed|liquid] from its [peak|motion/other] to a level that is about ordinary for Europe, though partly because so many left. One who stayed, an architect who drove a tuk-tuk for four years, has just been asked to design a hotel. "It was a [horrible|sincere] time," she says. "This is [wonderful|sincere]. I am keeping the tuk-tuk, just in case."
beliefs:
  - {actor: PRT, cell: now.status, states: [done], basis: metaphor, kind: aspect}
  - {actor: PRT, cell: next.outcome, states: [success], basis: metaphor, kind: aspect}
  - {actor: PRT, cell: before.economic_state, states: [recession], basis: metaphor, kind: scenario}
  - {actor: PRT, cell: now.economic_state, states: [low_growth], basis: metaphor, kind: scenario}
  - {actor: PRT, cell: now.trend, states: [improving], basis: metaphor, kind: scenario}
  - {actor: PRT, cell: now.unemployment, states: [moderate], basis: literal, kind: fact}
