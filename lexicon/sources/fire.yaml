domain: fire
entries:
  # Kindling
  - schema: ignite
    verbs: [spark, "*spark off", ignite, kindle, "*touch off", light a *fire under, set *alight,
      set on *fire, light the *fuse]
    nouns: [spark, ignition]
  - schema: ignite
    size: 0.7
    speed: 0.8
    verbs: [flare, "*flare up", erupt, catch *fire, "*burst into flames", set *ablaze]
    nouns: [flare-up, eruption]
  - schema: revive
    verbs: [rekindle, reignite, re-ignite, relight, rise from the *ashes]
    nouns: [phoenix]
  - schema: fuel
    force: 0.6
    verbs: [stoke, "*stoke up", inflame, "*fan the flames of", "*fan the flames", add fuel to the *fire,
      add fuel to the *flames, pour *petrol on, pour *gasoline on, pour *fuel on]
    adjectives: [inflammatory]
  - schema: fuel
    rare: true
    verbs: [fan]
  - schema: smoulder
    verbs: [smoulder, smolder, simmer]
    nouns: [ember, slow *burn, slow *fuse]
    adjectives: [slow-burning]
  - schema: sputter
    size: 0.4
    verbs: [flicker]
    nouns: [flicker]
  - schema: threaten
    size: 0.8
    nouns: [time *bomb, timebomb, "*powder keg", tinderbox, flashpoint, volcano]
    adjectives: [combustible, flammable, incendiary]
  - schema: gamble
    size: 0.8
    verbs: [play with *fire]

  # Burning
  - schema: blaze
    size: 0.75
    verbs: [boom]
    adjectives: [booming]
  - schema: blaze
    size: 0.75
    about: economy
    nouns: [boom, "*boom time", boomlet]
  - schema: blaze
    size: 0.9
    verbs: [rage, blaze, sizzle, "*spread like wildfire", go *supernova, burn *bright, burn *hot]
    nouns: [blaze, inferno, conflagration, firestorm, furnace, blast *furnace]
    adjectives: [red-hot, white-hot, "*red hot", "*white hot", on *fire, ablaze, sizzling, scorching,
      blistering, torrid, searing, fiery, incandescent, aflame, alight, smoking *hot, piping *hot,
      boiling *hot, blazing]
  - schema: blaze
    size: 0.7
    rare: true
    nouns: [fire, flame, wildfire]
  - schema: overheat
    size: 0.8
    verbs: ["*boil over", reach *boiling point]
    nouns: ["*boiling point"]
  - schema: soar
    size: 0.9
    speed: 0.95
    verbs: [explode]
    nouns: [explosion]
    adjectives: [explosive]
    adverbs: [explosively]
  - schema: swing
    size: 0.8
    nouns: ["*boom and bust", boom-and-bust, boom-bust]
  - schema: injure
    size: 0.5
    verbs: [singe, scorch, sear, scald, get fingers *burnt, get fingers *burned, "*burn fingers",
      get *burned, get *burnt]
  - schema: drain
    size: 0.7
    speed: 0.8
    verbs: ["*burn through", "*burn up", "*burn a hole in"]
    nouns: [cash *burn]
  - schema: drain
    rare: true
    verbs: [burn]
  - schema: collapse
    size: 0.9
    speed: 0.9
    verbs: [implode, "*blow up", go up in *smoke, go up in *flames, go down in *flames, "*crash and burn",
      turn to *ashes, reduce to *ashes, self-destruct]
    nouns: [implosion, blow-up, blowup]
    adjectives: [in *flames, in *ashes]
  - schema: dismantle
    force: 0.9
    verbs: [torch, incinerate, dynamite, "*burn down"]
    nouns: [bonfire]
  - schema: burst
    size: 0.8
    verbs: [go *bust]
    nouns: [bust]

  # Going out
  - schema: quench
    force: 0.8
    verbs: [extinguish, douse, quench, "*snuff out", put out the *fire, "*douse the flames"]
  - schema: quench
    force: 0.5
    verbs: [defuse, take the *heat out of, "*tamp down", tamp]
  - schema: fight
    force: 0.4
    nouns: [firefighting, fire-fighting]
  - schema: exhaust
    size: 0.8
    verbs: [fizzle, "*fizzle out", "*burn out", "*flame out", "*flicker out", lose *spark, gutter, gutter out,
      burn *low, burn down to *embers, lose *fizz, lose *sparkle, lose *zip, lose *oomph, lose *mojo,
      lose *puff, lose *wind, lose *vigour, lose *vigor, lose *energy, run out of *energy,
      run out of *momentum, run out of *legs, run out of *oomph]
    nouns: [damp *squib, "*flash in the pan", flameout, dying *ember]
    adjectives: [burnt-out, burned-out]
  - schema: halt
    verbs: [put on the back *burner]
    adjectives: [on the back *burner]
  - schema: drop
    size: 0.8
    speed: 0.8
    nouns: ["*fire sale", fire-sale]
  - schema: null
    nouns: [fireworks, smokescreen, crucible]
