# Trouble on the way: obstacles, lost footing, wrecks, and getting going again.
domain: motion
entries:
  # Obstacles and hard going
  - schema: obstruct
    size: 0.2
    verbs: [hit a *bump, hit a *snag, hit a speed *bump, hit a *pothole]
    nouns: [bump, "*bump in the road", speed *bump, speed *hump, pothole, snag, hitch, hold-up, holdup]
  - schema: obstruct
    verbs: [hinder, hamper, impede, obstruct, encumber, set back, stand in the *way of, get in the *way of,
      snarl, snarl up, hit *turbulence, hit a *barrier, hit a *reef, hit a *rock, strike a *rock,
      strike a *reef, foul up, bung up, frustrate, foil]
    nouns: [obstacle, hurdle, hindrance, impediment, obstruction, setback, stumbling *block, stumbling-block,
      sticking *point, bottleneck, chokepoint, choke *point, pitfall, snarl-up, obstacle *course, congestion,
      sandbank, sandbar, boulder, tripwire, rockfall, ravine, hairpin *bend, chicane, flat *tyre, flat *tire,
      puncture, tailback]
  - schema: obstruct
    theme: subject
    verbs: [hit a rough *patch, hit an *obstacle, hit a *hurdle, run into *trouble, run into *difficulty,
      run up against, come up against, bump up against]
  - schema: obstruct
    size: 0.45
    nouns: [rough *patch, bad *patch, sticky *patch, rocky *patch, rough *ride, bumpy *ride, rocky *road,
      bumpy *road, rough *road, hard *road, tough *road, heavy *going, hard *going, tough *going,
      rough *going, rough *terrain, maze, labyrinth, shoal, reef, "*twists and turns"]
    adjectives: [bumpy, rocky, tortuous, potholed, rutted]
  - schema: obstruct
    size: 0.85
    verbs: [block, block off, thwart, stymie, stonewall, bar the *way, block the *way, block the *path]
    nouns: [roadblock, road *block, blockage, red *light, "*mountain to climb"]
    adjectives: [insurmountable, impassable]
  - schema: obstruct
    theme: subject
    size: 0.95
    verbs: [hit a *wall, hit a brick *wall, run into a *wall, run into a brick *wall, hit a *roadblock,
      hit a *dead end, reach a *dead end, run into the *sand]
    nouns: ["*dead end", dead-end, blind *alley, cul-de-sac, brick *wall]
    adjectives: [dead-end]
  - schema: obstruct
    aspect: terminative
    adjectives: [out of the *woods, over the *hump, in the *clear]
  - schema: struggle
    verbs: [slog, slog on, slog away, toil, soldier on, muddle through, scrape by, scrape along,
      scrape through, scrabble, grope, limp along, limp on, hobble along, stagger on, stagger along,
      stumble along, swim *upstream, swim against the *tide, swim against the *current, row against the *tide,
      sail against the *wind, sail into the *wind, go *uphill, limp, hirple, wade, slosh through, squelch,
      labour along, labor along, toil along, battle on, struggle on, struggle along, row against the *current,
      paddle *upstream, row *upstream, paddle against the *current, push *uphill, push water *uphill,
      roll a *boulder, push a *boulder, herd *cats, run into *headwinds, walk through *treacle,
      swim through *treacle, run through *treacle, pull *teeth]
    nouns: [slog, hard *slog, long *slog, trek, "*uphill task", "*uphill fight", "*labour of sisyphus",
      assault *course]
    adjectives: [uphill, sisyphean, against the *current, against the *tide, against the *wind,
      against the *grain]
    adverbs: [uphill]
  - schema: struggle
    theme: subject
    verbs: [wade through, plough through, plow through, slog through, pick *way through, run the *gauntlet]
  - schema: struggle
    size: 0.8
    energy: 0.25
    verbs: [flounder, flail, thrash about, thrash around, wade through *treacle, wade through *mud,
      wade through *molasses]
    adjectives: [out of *depth, in over *head]

  # Stuck
  - schema: stuck
    verbs: [mire, bog down, strand, get *stuck, deadlock, reach an *impasse, paint into a *corner,
      back into a *corner, box into a *corner]
    nouns: [impasse, deadlock, gridlock, logjam, rut, traffic *jam]
    adjectives: [stuck, gridlocked, in a *rut, in a *bind, in a tight *spot, in a tight *corner,
      between a *rock and a hard place]
  - schema: stuck
    size: 0.8
    verbs: [run *aground, go *aground, dig a *hole, dig into a *hole, get *bogged down, stick *fast]
    nouns: [quagmire, mire, morass, quicksand, bog, slough, deep *hole, sinkhole, tar *pit,
      "*slough of despond", cleft *stick]
    adjectives: [aground, beached, marooned, "*high and dry", "*dead in the water", up the *creek, in a *hole,
      in the *ditch, knee-deep, neck-deep, waist-deep, up to *neck, up to *ears, up to *eyes, up to *eyeballs,
      up to *eyebrows, up to *axles, up to *knees, in the *mud, in the *mire, over a *barrel,
      on the *horns of a dilemma, between the *devil and the deep blue sea, in dire *straits, up a *gum tree,
      in *knots, snowed *under, snowbound]
  - schema: stuck
    rare: true
    nouns: [pit, swamp, jam]

  # Off the path
  - schema: stray
    size: 0.3
    verbs: [drift, drift along, wander, meander, stray, deviate, sidetrack, veer, swerve, detour]
    nouns: [drift, detour, wrong *turn, wrong *turning]
    adjectives: [aimless, wayward]
  - schema: stray
    size: 0.6
    verbs: [lose *way, lose *bearings, lose *direction, go *astray, lead *astray, veer off, veer off *course,
      veer off *track, blow off *course, knock off *course, throw off *course, knock off *track,
      throw off *track, take a wrong *turn, come *adrift, slip *moorings, lead up a *blind alley,
      lead down a *blind alley, lead up the garden *path, lead down the wrong *path, lose the *plot,
      lose the *thread, go off *piste, go *awry, go *adrift, go off *course, go off *track]
    adjectives: [off *track, off *course, off-track, off-course, adrift, astray, rudderless, directionless,
      unmoored, all at *sea, on the wrong *track, on the wrong *path, on the wrong *road, in the *wilderness]
    adverbs: [in the wrong *direction, off *track, off *course]
  - schema: stray
    size: 0.9
    verbs: [derail, go off the *rails, come off the *rails, run off the *rails, jump the *rails,
      jump the *tracks, run off the *road, spin out of control]
    nouns: [derailment]
    adjectives: [off the *rails]
  - schema: gamble
    verbs: [fly *blind, sail close to the *wind, skate on thin *ice, walk a *tightrope, tread a *tightrope,
      walk a fine *line, tread a fine *line]
    nouns: ["*leap in the dark", "*leap of faith", tightrope, high-wire *act, "*uncharted territory",
      "*uncharted waters"]
    adjectives: [uncharted, on thin *ice, out on a *limb]

  # Losing one's footing
  - schema: stumble
    size: 0.3
    speed: 0.3
    verbs: [falter, miss a *step, stub *toe, slip up, put a *foot wrong]
    nouns: [misstep, false *step, slip-up]
    adjectives: [halting, stop-start, stop-go, stop-and-go]
    adverbs: [haltingly, in *fits and starts, by *fits and starts]
  - schema: stumble
    verbs: [stumble, trip up, trip over, lose *footing, lose *balance, wrongfoot, blunder, throw off *balance,
      knock off *balance, catch off *balance, knock off *stride]
    nouns: [stumble, banana *skin, banana *peel]
  - schema: stumble
    rare: true
    verbs: [trip]
  - schema: stumble
    size: 0.7
    speed: 0.7
    verbs: [lurch, stagger, reel, overbalance, fishtail, aquaplane]
    nouns: [lurch]
  - schema: teeter
    size: 0.35
    verbs: [wobble, waver, sway, wiggle]
    nouns: [wobble]
    adjectives: [wobbly, unsteady, off *balance, off-balance, off-kilter, on slippery *ground]
    adverbs: [unsteadily]
  - schema: teeter
    size: 0.8
    verbs: [teeter, totter, dangle, hang in the *balance, stare into the *abyss, peer into the *abyss,
      list to *port, list to *starboard, heel over]
    nouns: [brink, precipice, abyss, cliff, cliff *edge, cliff-edge, knife-edge, knife *edge, tipping *point]
    adjectives: [on the *brink, on the *edge, close to the *edge, on a *knife-edge, on a *knife edge]
    adverbs: [precariously]
  - schema: fall
    verbs: [topple, topple over, tip over, keel over, fall *flat, fall *flat on face,
      fall at the first *hurdle, fall at the last *hurdle, fall at the final *hurdle, belly-flop, bellyflop,
      face-plant, faceplant, come a *cropper, take a *spill, go *head over heels, lose *foothold, unseat,
      unhorse, upend, overturn, fall off *perch, knock off *perch, go over the *edge, push over the *edge,
      tip over the *edge, fall over, fall on the *floor, hit the *canvas, hit the *dirt, bite the *turf,
      go *sprawling, faint away, crumple up, fold up]
    nouns: [downfall, belly-flop, belly *flop, pratfall, face-plant]
    adjectives: ["*flat on back", prostrate, "*flat on face", on the *canvas, on the *mat]
  - schema: crash
    size: 0.85
    speed: 0.85
    verbs: [crash, crash down, crash-land, shipwreck, run onto the *rocks, hit the *rocks, hit an *iceberg,
      drive off a *cliff, drive into a *ditch, run into the *ground, come to *grief, jackknife]
    nouns: [crash, crash *landing, crash-landing, hard *landing, wreck, shipwreck, train *wreck, trainwreck,
      car *crash, pileup, smash-up]
    adjectives: [on the *rocks]
  - schema: crash
    size: 0.5
    verbs: [collide]
    nouns: [collision, bumpy *landing, rough *landing]
  - schema: crash
    aspect: prospective
    verbs: [head for the *rocks, head for the *buffers, head for a *cliff, head for a *fall,
      drift towards the *rocks, drift toward the *rocks, steer for the *rocks, ride for a *fall]
    nouns: [collision *course, "*accident waiting to happen"]
    adjectives: ["*riding for a fall", towards the *rocks, toward the *rocks, towards the *buffers,
      towards a *cliff, toward a *cliff]
  - schema: crash
    aspect: averted
    nouns: [near *miss, near-miss, close *shave, narrow *escape]

  # Up again
  - schema: regain
    verbs: [regain *footing, find *footing, recover *footing, find *feet, regain *feet, regain *balance,
      recover *balance, regain *stride, get back on *feet, get to *feet, rise to *feet, struggle to *feet,
      stagger to *feet, scramble to *feet, land on *feet, put back on *feet, get back on *track,
      put back on *track, bring back on *track, get back on *course, get back in the *saddle,
      get back on the *horse, "*pick itself up", "*pick themselves up", "*pick ourselves up",
      "*dust itself off", "*dust itself down", claw *way back, find *way back, pull back from the *brink,
      step back from the *brink, tow back onto the *road, get back on the *road, put back on the *road,
      get back on the *rails, put back on the *rails, put back on *course, steer back on *course,
      return to the *rails, pick up off the *floor, get up off the *floor, haul to *feet, clamber to *feet,
      spring to *feet, leap to *feet, climb to *feet, get back *up, stand *upright]
    adjectives: [back on *track, back on *course, back on *feet, back on the *rails, back on the *road,
      back from the *brink, back onto the *road, back onto the *rails, back onto *track, "*up and about"]
    adverbs: [back on *track, back on *course]
  - schema: stabilise
    verbs: [right the *ship, steady the *ship, "*right itself", gain a *foothold, get a *foothold,
      keep *balance, keep *footing, find *sea legs, stand on own *feet]
    nouns: [foothold, toehold, even *keel, firm *footing, sound *footing, solid *footing, sure *footing,
      firm *ground, solid *ground, ballast, terra *firma]
    adjectives: [on an even *keel, shipshape]
  - schema: clear_way
    verbs: [unblock, smooth the *way, smooth the *path, break the *deadlock, break the *impasse,
      break the *logjam, give the *green light, greenlight, green-light]
    nouns: [breakthrough, "*green light", go-ahead]
  - schema: clear_way
    verbs: ["*pave the way for", clear the *way for, open the *way for, clear the *path for,
      smooth the *way for, "*pave the way", clear the *way]
  - schema: clear_way
    theme: subject
    verbs: [surmount, clear *hurdle, clear *obstacle, jump *hurdle, break through, get over the *hump]
  - schema: clear_way
    rare: true
    verbs: [clear]
  - schema: dodge
    theme: subject
    verbs: [dodge, sidestep, side-step, skirt, skirt around, circumvent, bypass, steer clear of,
      stay *clear of, give a wide *berth, swerve around, duck, outmanoeuvre, outmaneuver, thread the *needle,
      swerve past, swerve round, skirt round, tiptoe around, tiptoe round, tiptoe past, dance around,
      dance round, pirouette around, slalom around, slalom past, steer around, steer round, skate past,
      skate around, slip past, sail past, sneak past, squeak past, leap over, jump over, hop over, hurdle,
      give the *slip, elude, evade, keep *clear of, keep out of, stay out of]
  - {schema: halt, nouns: [back *burner]}
  - {schema: stray, verbs: [go down a blind *alley, go up a blind *alley, head down a blind *alley,
      head up a blind *alley]}
  - {schema: crash, aspect: prospective, adjectives: [straight for the *rocks, bound for the *rocks,
      onto the *rocks, close to the *rocks, near the *rocks], verbs: [head straight for the *rocks]}
