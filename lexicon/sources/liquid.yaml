domain: liquid
entries:
  # Flow
  - schema: flow
    verbs: [flow, "*flow in", circulate]
    nouns: [flow, inflow]
  - schema: flow
    rare: true
    verbs: [stream, funnel, channel, percolate]
    nouns: [stream]
  - schema: flow
    speed: 0.15
    size: 0.15
    verbs: [trickle, dribble, drip, seep, ooze, "*trickle in", "*trickle down"]
    nouns: [trickle, dribble, trickle-down]
  - schema: slow
    size: 0.85
    verbs: [slow to a *trickle, dwindle to a *trickle, reduce to a *trickle]
  - schema: flood
    size: 0.7
    speed: 0.8
    verbs: [surge, "*well up"]
    nouns: [surge, upsurge, groundswell, influx, rising *tide]
  - schema: flood
    size: 0.8
    verbs: ["*pour in", "*flood in", gush, overflow, "*spill over", brim]
    nouns: [torrent, deluge, tidal *wave, gusher, glut, spate, floodgate]
    adjectives: [awash, "*flush with", "*brimming with"]
  - schema: flood
    size: 0.8
    theme: subject
    verbs: [flood, inundate, deluge, "*pour into", "*swim in"]
  - schema: flood
    size: 0.7
    rare: true
    nouns: [flood, wave, tsunami]
  - schema: rise
    size: 0.6
    speed: 0.8
    verbs: [spurt]
    nouns: [spurt]
  - schema: bounce
    size: 0.7
    verbs: [resurge]
    nouns: [resurgence]
    adjectives: [resurgent]
  - schema: peak
    verbs: [crest]
    nouns: [crest, "*high-water mark", high *water mark, high *tide]
  - schema: turn_around
    verbs: [turn the *tide]
    nouns: [turn of the *tide]
  - schema: inject
    verbs: [inject, infuse, "*pump in", "*top up", replenish, irrigate]
    nouns: [injection, infusion, top-up, replenishment]
  - schema: inject
    rare: true
    verbs: [pump, pour, hose, hose down, shower, sprinkle, ladle, splash, spray, slather]
  - schema: inject
    about: money
    verbs: [open the *tap, turn on the *tap, open the *spigot, turn on the *spigot, open the *faucet,
      turn on the *faucet, open the *sluice, turn the *tap on, keep the *tap open, turn on the *hose,
      "*open the floodgates"]
    nouns: ["*firehose", fire *hose]
  - schema: inject
    size: 0.7
    verbs: ["*pump money into", "*pump cash into", "*pour money into", "*pour cash into"]
  - schema: inject
    size: 0.9
    force: 0.9
    verbs: ["*flood with cash", "*flood with money", "*flood with liquidity", "*flood with credit",
      "*shower with cash", "*shower with money", "*shower with stimulus", "*douse with cash",
      "*douse with money", "*drench with cash", "*drench in cash", "*drown in liquidity", "*swamp with cash",
      "*splash cash", "*spray money", "*spray cash", "*shower money", "*shower cash", "*rain money",
      "*rain cash"]
  - schema: inject
    size: 0.7
    about: spending
    verbs: [splash out, splurge]
    nouns: [splurge]
  - schema: swell
    verbs: ["*pump up"]

  # Draining
  - schema: drain
    verbs: [drain, siphon, "*siphon off", syphon, "*drain away", deplete, "*mop up", "*soak up", "*flow out",
      run *low, run *short, run down, empty out, draw down, dip into, bleed away, leach, leach away,
      sponge up, suck out, suck up, pump out, skim off, milk, wring *dry, squeeze *dry, milk *dry]
    nouns: [drain, outflow, depletion, drawdown, dregs]
  - schema: drain
    size: 0.25
    speed: 0.25
    verbs: [leak, "*leak away", "*seep away", "*trickle away"]
    nouns: [leak, leakage]
  - schema: drain
    size: 0.85
    verbs: ["*dry up", run *dry, evaporate, "*melt away", "*suck dry", go down the *drain,
      go down the *tubes, go down the *plughole, go down the *toilet]
    nouns: [evaporation, drying-up]
    adjectives: [down the *drain, bone-dry, parched]
  - schema: drain
    size: 0.7
    rare: true
    nouns: [drought, dry *spell]
    adjectives: [dry]
  - schema: tighten
    about: money
    verbs: [turn off the *tap, close the *tap, shut off the *tap, shut the *tap, turn the *tap off,
      tighten the *tap, turn down the *tap, turn off the *spigot, close the *spigot, shut off the *spigot,
      turn off the *faucet, close the *sluice]
  - schema: drop
    size: 0.35
    speed: 0.3
    verbs: [ebb, "*ebb away", recede, subside]
    nouns: [ebb, "*ebb tide"]
  - schema: stand_low
    size: 0.8
    nouns: [low *ebb, "*low-water mark"]
    adjectives: [at a low *ebb, at lowest *ebb]
  - schema: weaken
    size: 0.4
    verbs: [dilute, "*water down"]
    nouns: [dilution]
    adjectives: [watered-down]
  - schema: push_down
    size: 0.35
    force: 0.35
    verbs: [dampen, damp, "*damp down", put a *damper on, put a *dampener on]
    nouns: [damper, dampener]
  - schema: quench
    force: 0.4
    verbs: [pour cold *water on, throw cold *water on, pour cold *water over, throw cold *water over]
    nouns: [cold *water, "*bucket of cold water"]
  - schema: restrain
    verbs: [stem, "*stem the tide of", "*stem the flow of", "*plug the leak"]
  - schema: stall
    size: 0.5
    verbs: [stagnate]
    nouns: [backwater]
    adjectives: [stagnant]
  - schema: stall
    size: 0.5
    about: economy
    nouns: [stagnation]
  - schema: swing
    size: 0.4
    verbs: [fluctuate, "*ebb and flow", slosh]
    nouns: [fluctuation, "*ebb and flow"]
    adjectives: [choppy]
  - schema: swing
    size: 0.6
    nouns: [volatility]
    adjectives: [volatile]
  - schema: shake
    size: 0.6
    verbs: [roil, churn, make *waves, "*rock the boat"]
  - schema: shake
    size: 0.2
    verbs: [ripple, "*ripple through"]
    nouns: [ripple, "*ripple effect"]
  - schema: storm
    size: 0.6
    nouns: [choppy *waters, troubled *waters, rough *waters, stormy *waters, rough *seas, stormy *seas,
      heavy *seas, crosscurrent, cross-current, undertow, riptide]
    adjectives: [in hot *water, in deep *water]
  - schema: storm
    size: 0.9
    nouns: [maelstrom, whirlpool, vortex]
  - schema: calm
    nouns: [calm *waters, calmer *waters]

  # Afloat or under
  - schema: stand_high
    size: 0.7
    nouns: [buoyancy]
    adjectives: [buoyant]
    adverbs: [buoyantly]
  - schema: lift
    size: 0.4
    verbs: [buoy, "*buoy up"]
  - schema: support
    force: 0.7
    verbs: ["*bail out", bail, keep *afloat, throw a *lifeline to]
    nouns: [bailout, bail-out, lifeline, lifeboat, life *raft, lifebelt, life *jacket]
  - schema: withstand
    force: 0.3
    verbs: [stay *afloat, remain *afloat, keep head above *water]
    adjectives: [afloat, above *water]
  - schema: hover
    verbs: ["*tread water"]
  - schema: sink
    size: 0.8
    verbs: [go *under, take on *water, spring a *leak]
    adjectives: [underwater, under *water, waterlogged]
  - schema: sink
    size: 0.8
    verbs: [drown, submerge]
  - schema: sink
    size: 0.8
    theme: subject
    verbs: ["*drown in"]
  - schema: burden
    size: 0.8
    verbs: [swamp, engulf]
  - schema: drain
    size: 0.8
    verbs: ["*wash away", "*wash out"]
    nouns: [washout]
  - schema: die
    verbs: [liquidate]
    nouns: [liquidation]

  # Bubbles
  - schema: bubble
    size: 0.8
    nouns: [bubble]
    adjectives: [bubbly]
  - schema: bubble
    size: 0.5
    verbs: [froth, fizz]
    nouns: [froth, frothiness]
    adjectives: [frothy, effervescent]
  - schema: rise
    size: 0.35
    verbs: ["*bubble up"]
  - schema: burst
    size: 0.8
    verbs: [burst, prick, puncture]
    nouns: [bursting]
  - schema: burst
    rare: true
    verbs: [pop]
  - schema: null
    verbs: [float, absorb, saturate]
    nouns: [liquidity, flotation, spillover, undercurrent, "*sea change", watershed, reservoir, wellspring,
      saturation]
    adjectives: [liquid]
  - schema: null
    rare: true
    verbs: [tap]
    nouns: [pool, tide, channel, pipeline, wake]

  # Images of other kinds
  - schema: starve
    size: 0.5
    nouns: [illiquidity]
    adjectives: [illiquid]
  - {schema: inject, nouns: [floodgates, "*sluice gates"]}
  - {schema: turn_around, about: economy, nouns: ["*tide turn", "*tide has turned", "*tide is turning",
      turning *tide, turning of the *tide]}
