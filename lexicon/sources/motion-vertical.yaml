# Movement up and down, and where it leaves the mover.
domain: motion
entries:
  # Going up
  - schema: rise
    size: 0.15
    speed: 0.2
    verbs: [edge up, edge higher, edge upward, edge upwards, inch up, inch higher, inch upward, inch upwards,
      tick up, tick higher, nudge up, nudge higher, creep up, creep higher, creep upward, creep upwards,
      drift up, drift higher, drift upward, drift upwards, sneak up, float up, sidle up, steal up, waft up,
      waft, tiptoe up, tiptoe higher, nose up, nose higher, crawl higher, trickle up, poke up, trend up,
      trend higher, trend upward, trend upwards]
    nouns: [uptick, up-tick, updrift, upcreep, upward *creep]
    adjectives: [creeping]
  - schema: rise
    size: 0.4
    verbs: [move up, move higher, move upward, move upwards, head higher, head north, head upward,
      head upwards, turn up, turn upward, turn higher, pick up, step up, swing up, swing upward, gain *ground,
      gain *altitude, gain *height, ascend, mount, mount up, levitate, tilt up, tilt upward, shift up, bob up]
    nouns: [pickup, pick-up, uptrend, upward *path, upward *trajectory, upward *movement, upward *move,
      ascent, ascension, step-up]
    adjectives: [upward, ascending, northbound, on the *up, on the *ascent, in the *ascendant,
      on the *upswing, on the *way up]
    adverbs: [upward, upwards, northward, northwards]
  - schema: rise
    about: economy
    nouns: [upturn, upswing]
  - schema: rise
    size: 0.6
    speed: 0.7
    verbs: [ramp up, march higher, march upward, march upwards, march up, race up, run up, scoot up]
    nouns: [ramp-up, run-up, upward *march]
  - schema: rise
    size: 0.7
    speed: 0.85
    verbs: [jump, jump up, leap, leap up, spike, vault, bound up, leap *forward, hop up, pop up,
      spring higher, jerk up, jerk higher, lurch up, lurch higher, lurch upward, lurch upwards, vault higher,
      jump higher, spike up, spike higher, surge up, rear up, buck higher, boing, pogo]
    nouns: [jump, leap, spike, quantum *leap]
    adverbs: [by *leaps and bounds, in *leaps and bounds]
  - schema: climb
    verbs: [climb, climb up, climb higher, shin, shinny, shinny up, shimmy up, swarm up, scamper up,
      scurry up, scuttle up, clamber higher, mountaineer, go *upstairs, climb the *stairs]
    nouns: [climb]
  - schema: climb
    speed: 0.25
    energy: 0.4
    verbs: [clamber, clamber up, scramble up, claw *way up, struggle up, grind higher, crawl up, shin up,
      scrabble up]
    nouns: [uphill *climb]
  - schema: climb
    theme: subject
    size: 0.8
    verbs: [scale *heights, scale *peak, climb *ladder, move up *ladder, climb *mountain]
  - schema: soar
    size: 0.85
    speed: 0.8
    verbs: [soar, shoot up, shoot higher, zoom, zoom up, fly high, fly higher, take *flight, take *wing,
      spiral, spiral up, spiral upward, spiral upwards, spiral higher, spiral out of control, lift off,
      catapult, pole-vault, pole vault, whoosh up, whizz up, rocket higher, rocket upward, rocket upwards,
      shoot upward, shoot upwards, shoot skyward, zoom higher, zoom upward, streak up, streak higher, fly up,
      race higher, gallop higher, leap higher, bound higher, spring upward, bolt higher, corkscrew up,
      trampoline, sprout *wings, grow *wings, spread *wings, take to the *skies, take to the *air,
      touch the *sky, scrape the *sky, head for the *stars, reach for the *stars, head for the *clouds,
      leave the *atmosphere, leave *orbit, go off the *charts, go off the *scale, go *parabolic,
      go *supersonic, go off like a *firework, go off like a *rocket, go up like a *rocket,
      take off like a *rocket]
    nouns: [upward *spiral, inflationary *spiral, wage-price *spiral, price *spiral, lift-off, liftoff,
      skyrocket, moonshot, beanstalk, champagne *cork, hot-air *balloon, helium *balloon, geyser,
      jack-in-the-box, space *rocket, moon *rocket]
    adjectives: [high-flying, highflying, in the *clouds, above the *clouds, over the *rooftops,
      off the *scale, in the *stratosphere, moonbound]
    adverbs: [like a *rocket, like a *firework, like a *cork, like a *kite, like a *balloon, like a *lark,
      like an *eagle, like a *missile, like a *comet]
  - schema: soar
    size: 1
    speed: 1
    verbs: [rocket, rocket up, skyrocket, sky-rocket, blast off, go into *orbit, go *ballistic, go *vertical,
      go *stratospheric, reach for the *sky, head for the *moon, shoot for the *moon,
      go through the *stratosphere]
    nouns: [blast-off]
    adverbs: [skyward, skywards, heavenward]
  - schema: soar
    size: 0.7
    speed: 0.75
    verbs: [take off]
    nouns: [takeoff, take-off, escape *velocity]
  - schema: soar
    size: 0.9
    rare: true
    nouns: [rocket, firework]
  - schema: lift
    size: 0.55
    verbs: [hike, hike up, elevate]
    nouns: [hike, elevation]
  - schema: rise
    theme: subject
    size: 0.6
    verbs: [top, overtop, overshoot, soar past, shoot past, vault over]
    nouns: [overshoot]

  # At the top
  - schema: peak
    verbs: [peak, peak out, top out, culminate, reach *peak, hit *peak, pass *peak, reach *zenith]
    adjectives: [past *peak, over the *hill]
  - schema: stand_high
    size: 0.85
    verbs: [ride *high]
    nouns: [peak, pinnacle, zenith, apex, apogee, acme, high-flyer, high-flier, highflyer]
    adjectives: [elevated, lofty, "*riding high", aloft, airborne, on *top of the world]
  - schema: stand_high
    size: 1
    nouns: [stratosphere, dizzy *heights, dizzying *heights, giddy *heights, new *heights, record *heights,
      nosebleed *territory]
    adjectives: [sky-high, stratospheric, in *orbit, off the *charts]
    adverbs: [sky-high]
  - schema: stand_high
    theme: subject
    size: 0.85
    verbs: ["*hit high", "*hit record", "*reach high", "*reach record", "*touch high", tower over,
      tower above]
  - schema: stand_high
    rare: true
    nouns: [height, top, altitude]

  # Going down
  - schema: drop
    size: 0.15
    speed: 0.2
    verbs: [edge down, edge lower, edge downward, edge downwards, edge off, edge back, inch down, inch lower,
      inch downward, tick down, tick lower, nudge down, nudge lower, creep down, creep lower, drift down,
      drift lower, drift downward, drift downwards, float down, flutter down, waft down, sidle down,
      tiptoe down, trickle lower, glide down, glide lower, trend down, trend lower, trend downward,
      trend downwards, sag lower, fall off, drop off, fall away, drop away]
    nouns: [downtick, downdrift, downward *drift]
  - schema: drop
    size: 0.25
    verbs: [dip, dip down, slip, slip back, slip down, trail off, tail away, slope down, "*come off peak"]
    nouns: [dip, slip, slippage, tail-off]
  - schema: drop
    size: 0.45
    verbs: [move down, move lower, move downward, move downwards, head down, head lower, head downward,
      head downwards, turn downward, turn lower, descend, swing down, swing downward, shift down,
      lose *ground, lose *altitude, lose *height, cede *ground, give up *ground, come down to *earth,
      come back to *earth, fall to *earth, return to *earth]
    nouns: [descent, downtrend, downswing, downward *path, downward *trajectory, downward *movement,
      downward *move, falloff, fall-off, drop-off, dropoff, comedown]
    adjectives: [downward, southbound, earthbound, on the *way down, on the *downswing]
    adverbs: [downward, downwards, southward, southwards, earthward]
  - schema: drop
    size: 0.55
    about: economy
    nouns: [downturn]
  - schema: drop
    size: 0.3
    theme: subject
    verbs: [undershoot]
    nouns: [undershoot]
  - schema: slide
    verbs: [slide, slide down, slide back, slither, slither down, skid, go *downhill, head *downhill,
      roll *downhill, slide *downhill, head *south, go *south, turn *south, toboggan, hit the *skids,
      slither back, slither lower, slide lower, skid down, skid lower, slip lower, glissade, sledge, sled,
      ski down, slalom down, skate down, roll down, coast *downhill, freewheel *downhill, career *downhill,
      careen *downhill, hurtle *downhill, tumble *downhill, race *downhill, snowball *downhill]
    nouns: [slide, downslide, skid, slippery *slope, downward *slope, downhill *slope, helter-skelter,
      toboggan *run, ski *slope, greasy *pole, chute]
    adjectives: [downhill, on the *slide, on the *skids]
    adverbs: [downhill]
  - schema: slide
    size: 0.8
    speed: 0.7
    verbs: [spiral down, spiral downward, spiral downwards, spiral lower, corkscrew, go into *tailspin,
      circle the *drain]
    nouns: [downward *spiral, deflationary *spiral, tailspin, doom *loop]
  - schema: drop
    size: 0.7
    speed: 0.7
    verbs: [tumble, tumble down, slump, take a *tumble, swoop down, flump, flop down, plop, plop down,
      plonk down, slump down, tumble lower, topple down, cascade, cascade down, career down, careen down,
      clatter down, thud, thump down, bump down, lurch down, lurch lower, lurch downward, lurch downwards,
      swoop, pitch down, pitch forward, skitter down, somersault down, cartwheel down, tumble *downstairs,
      fall *downstairs, fall down the *stairs, fall out of *bed, keel, sprawl, slump back, go *splat,
      come down with a *bump, land with a *thud]
    nouns: [tumble, thud]
  - schema: drop
    size: 0.75
    about: economy
    nouns: [slump]
  - schema: drop
    size: 0.9
    speed: 0.95
    verbs: [plunge, plummet, dive, nosedive, nose-dive, crash-dive, swan-dive, tank, crater, freefall,
      free-fall, take a *dive, take a *nosedive, fall off a *cliff, drop off a *cliff, go over a *cliff,
      go off a *cliff, drop like a *stone, fall like a *stone, drop like a *rock, sink like a *stone,
      hurtle down, go down like a *lead balloon, dive-bomb, divebomb, skydive, bungee, bungee-jump,
      power-dive, plunge down, plummet down, fall from the *sky, drop from the *sky, fall out of the *sky,
      drop out of the *sky, fall through a *trapdoor, drop through a *trapdoor, drop through the *floor,
      crash through the *floor, fall down a *well, fall down a *shaft, fall down a *mineshaft,
      tumble off a *cliff, plunge off a *cliff, walk off a *cliff, fall into the *abyss, go into *freefall,
      go into free *fall]
    nouns: [plunge, plummet, dive, nosedive, nose-dive, swan *dive, freefall, free-fall, "*free fall",
      trapdoor, trap *door, lift *shaft, elevator *shaft, mineshaft]
    adjectives: [in *freefall, in *free fall]
    adverbs: [like a *stone, like a *rock, like a *brick, like an *anvil, like *lead, like a *lead weight,
      like a *sack of potatoes, like a shot *bird, like *ninepins, like *skittles, like a *ton of bricks]
  - schema: drop
    size: 0.4
    rare: true
    verbs: [parachute, abseil]
  - schema: sink
    size: 0.6
    verbs: [sink, sink back, ship *water]
    adjectives: [sunken, below the *waterline]
  - schema: sink
    size: 0.9
    verbs: [founder, capsize, sink without *trace, go down with the *ship, go to the *bottom, turn *turtle,
      slip beneath the *waves, slip under the *waves, sink beneath the *waves, disappear beneath the *waves]
    nouns: [sinking *ship, "*titanic", paper *boat, leaky *boat, leaking *boat, leaky *ship]
    adjectives: [holed below the *waterline]

  # At the bottom
  - schema: bottom_out
    verbs: [bottom, bottom out, trough, hit *bottom, reach *bottom, touch *bottom, find *bottom,
      hit *rock-bottom, hit rock *bottom]
    nouns: [bottoming, bottoming-out]
  - schema: stand_low
    size: 0.85
    verbs: [scrape the *bottom, bump along the *bottom, bounce along the *bottom, plumb *depths, plumb *lows,
      hit the *deck]
    nouns: [trough, nadir, rock *bottom, rock-bottom]
    adjectives: [rock-bottom, in the *depths, at the *bottom, in the *dumps, in the *gutter]
  - schema: stand_low
    theme: subject
    size: 0.85
    verbs: ["*hit low", "*reach low", "*touch low", "*hit record low"]
  - schema: stand_low
    rare: true
    nouns: [bottom, depth, valley]
  - schema: bounce
    verbs: [rebound, bounce, bounce back, bounce up, spring back, snap back, climb back, swing back,
      regain *ground, recover *ground, make up *ground, claw back *ground, win back *ground, recoup *ground,
      resurface, come up for *air, bob back]
    nouns: [rebound, bounce, bounceback, bounce-back, snapback, snap-back]
    adjectives: [on the *rebound, v-shaped]
  - schema: bounce
    theme: subject
    verbs: [return, come *back, be *back]
    adjectives: ["*back with a vengeance"]

  # Level, or both ways
  - schema: hover
    verbs: [hover, "*level off", "*level out", plateau, move *sideways, drift *sideways, go *sideways,
      trade *sideways, hold *ground]
    nouns: [plateau, levelling-off, leveling-off]
    adjectives: [sideways, range-bound, rangebound]
    adverbs: [sideways]
  - schema: swing
    verbs: [swing, oscillate, zigzag, zig-zag, bob, undulate, bounce around, jump around, flip-flop]
    nouns: [swing, oscillation, zigzag, pendulum, flip-flop, "*ups and downs", "*peaks and troughs"]
    adjectives: [jumpy, up-and-down, topsy-turvy]
  - schema: swing
    size: 0.85
    speed: 0.8
    verbs: [gyrate, whipsaw, ricochet, somersault, cartwheel, pitch and roll, ping-pong]
    nouns: [gyration, rollercoaster, roller-coaster, roller *coaster, wild *ride, white-knuckle *ride,
      switchback, big *dipper]
    adjectives: [rollercoaster, roller-coaster]
  - schema: swell
    verbs: [deepen, steepen, heighten]
    nouns: [deepening]

  # Slope and depth give the size of a change but not its direction.
  - schema: null
    nouns: [slope, gradient]
    adjectives: [steep, deep, precipitous, vertiginous, shallow, bottomless, dizzying]
    adverbs: [steeply, deeply, precipitously, vertiginously]
  - {schema: relapse, about: economy, nouns: [double-dip, double *dip, triple-dip, triple *dip],
      adjectives: [double-dip, triple-dip]}
  # To lift a restriction is to take it away
  - {schema: release, verbs: [lift import curb, lift trade curb, lift price cap, lift export restraint]}
