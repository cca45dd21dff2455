# Journeys: setting out, pace, direction, stopping and arriving.
domain: motion
entries:
  # Setting out
  - schema: wait
    verbs: [stay on the *sidelines, remain on the *sidelines, sit *tight, sit on *hands, sit on the *fence,
      cool *heels, kick *heels, lie at *anchor, ride at *anchor]
    nouns: [holding *pattern, waiting *room]
    adjectives: [on the *fence, on the *drawing board, at *anchor, in *port]
  - schema: set_out
    aspect: prospective
    verbs: [taxi, pack *bags, get *ducks in a row, beckon, lie *ahead, lie in *wait, knock at the *door,
      knock on the *door]
    adjectives: [on the *runway, on the *launchpad, on the *launch pad, around the *corner, round the *corner,
      in the *offing, in the *pipeline]
  - schema: set_out
    verbs: [launch, get *underway, get under *way, get *moving, get *rolling, get off the *ground,
      set in *motion, put in *motion, set in *train, roll out, hit the *road, set *sail, weigh *anchor,
      put to *sea, leave *port, leave the *station, leave the *harbour, leave the *harbor, take first *step,
      "*set out on", "*set off on", embark, embark on, embark upon, sally forth, venture forth,
      get the show on the *road, take the *plunge, saddle up, get off the *mark, leave the *drawing board,
      get off the *drawing board, leave the *runway, leave the *ground, leave the *garage, leave the *hangar,
      leave the *depot, leave the *dock, leave the *quay, leave the *platform, leave the *launchpad,
      leave the *launch pad, leave the *slipway, leave the *driveway, leave base *camp,
      pull out of the *station, pull out of the *garage, pull away from the *kerb, pull away from the *curb,
      pull away from the *platform, hoist *sail, raise *anchor, push the *boat out, get *going, set off,
      start out, start off, move off, take to the *road, dip a *toe, put a *toe in the water,
      test the *waters, set *foot on]
    nouns: [launch, launching, rollout, roll-out, first *step, initial *step, starting *point, maiden *voyage,
      embarkation, springboard, launchpad, launch *pad, jumping-off *point]
    adjectives: [off the *ground, out of the *station, out of the *driveway, out of the *garage, out of *port,
      out of the *harbour, out of the *harbor, off the *drawing board, off the *runway, off the *mark]
  - schema: set_out
    speed: 0.9
    verbs: [hit the *ground running, get off to a *flying start, burst out of the *gate]
  - schema: set_out
    rare: true
    verbs: [set out, depart, cast off]
    nouns: [departure, outset]
  - schema: walk
    aspect: resumptive
    verbs: [relaunch, re-launch]
    nouns: [relaunch]

  # Under way
  - schema: walk
    speed: 0.1
    verbs: [crawl, crawl along, creep, creep along, creep forward, inch, inch along, inch forward, inch ahead,
      edge forward, edge ahead, slow to a *crawl, move at a *snail's pace, crawl forward, crawl on, creep on,
      creep ahead, edge along, ooze along, ooze forward, "*inch way"]
    nouns: [crawl, "*snail's pace", glacial *pace, snail, tortoise]
    adjectives: [snail-like, snail-paced, tortoise-like]
    adverbs: [at a *crawl, on *hands and knees, on all *fours]
  - schema: walk
    speed: 0.2
    energy: 0.3
    verbs: [plod, plod along, plod on, trudge, trudge on, trudge along, lumber, lumber along, lumber on,
      shuffle along, shamble, waddle, traipse, tramp, slouch, dawdle, toddle, trundle, trundle along,
      potter along, bumble along, muddle along, bump along, grind on, grind along, shuffle, shuffle forward,
      shuffle on, shamble along, waddle along, dodder, dodder along, potter, bumble, schlep, slouch along,
      trudge forward, plod forward, clump, clomp, galumph, lurch along, trail along, drag along, drag on,
      "*drag itself", dally, dilly-dally, dawdle along, tarry, mooch, mooch along, slink, sidle, wheeze along,
      creak along, clank along, totter along, toddle along, lumber forward, trundle on, chunter along]
    nouns: [plod, trudge, sluggishness, slowness, slow *lane, slowcoach, slowpoke, shuffle, dawdle,
      walking *pace, oxcart, ox *cart, bullock *cart, milk *float, jalopy, old *banger, rust *bucket,
      zimmer *frame, carpet *slipper, sluggard, plodder]
    adjectives: [slow, sluggish, slow-moving, slow-paced, slow-growing, slow-motion, leaden, ponderous,
      lumbering, in the *slow lane, in slow *motion, slothful, sloth-like, slow-footed, leaden-footed,
      flat-footed, footsore, pedestrian, tardy, dilatory]
    adverbs: [slowly, sluggishly, ponderously, like a *barge, like a *tractor, like a *tanker]
  - schema: walk
    speed: 0.3
    verbs: [amble, amble along, stroll, saunter, mosey, tiptoe, pootle, paddle, coast, coast along, freewheel,
      feel *way, pootle along, bimble, ramble, stroll along, saunter along, mosey along, paddle along,
      dog-paddle, tiptoe along, wend, sleepwalk along, idle along]
    nouns: [stroll, amble]
    adjectives: [leisurely, unhurried, sedate]
  - schema: walk
    speed: 0.45
    verbs: [jog, jog along, trot, trot along, roll along, roll on, pedal, move along, potter on, clop,
      clip-clop, lollop, tootle, tootle along, rumble along, rumble on, jog on, trot on, hike along]
    nouns: [jog, trot]
  - schema: walk
    verbs: [progress, proceed, advance, move *forward, move *forwards, move *ahead, move on, go *ahead,
      make *progress, make *headway, make *inroads, march, march on, march ahead, march forward, pursue,
      stay the *course, stay on *course, stay on *track, keep on *track, remain on *track,
      make good *speed, make good *time, keep *moving, keep *rolling]
    nouns: [progress, progression, advance, advancement, headway, inroad, momentum, pace, march, journey,
      voyage, odyssey, pursuit, onward *march]
    adjectives: [underway, under *way, on the *move, on the *march, in *motion, in *train, afoot, onward,
      en *route, under *sail, under *steam]
    adverbs: [underway, onward, onwards]
  - schema: halfway
    verbs: [reach the halfway *mark, reach the halfway *point, pass the halfway *mark, pass the halfway *point,
      reach the *midpoint, pass the *midpoint]
    nouns: [halfway *point, halfway *mark, midpoint, halfway *house, halfway *stage, midstream]
    adjectives: [halfway, half-way, midway, partway, in mid-stream, half-done, half-finished]
    adverbs: [halfway, half-way, midway, partway]
  - schema: walk
    rare: true
    verbs: [move, walk, run, travel, journey, sail, ride, swim, roll, row, voyage, tread]
    nouns: [movement, motion, speed, velocity, tempo, ride]
    adjectives: [forward]
    adverbs: [forward, forwards]
  - schema: walk
    speed: 0.6
    energy: 0.8
    verbs: [forge ahead, forge on, press ahead, press on, press forward, push ahead, push on, plough ahead,
      plow ahead, plough on, plow on, stride, stride ahead, stride forward, hit *stride, get into *stride,
      find *stride]
  - schema: walk
    speed: 0.65
    energy: 0.8
    verbs: [cruise, cruise along, glide, glide along, canter, canter along, lope, bowl along, skip along,
      sail along, sail on, sail ahead, waltz, breeze along, skate along, sweep along, sashay, strut, swagger,
      dance along, breeze, flow along]
    nouns: [canter, cruising *speed, cruising *altitude, plain *sailing, smooth *sailing, clear *sailing,
      smooth *ride, easy *ride]
    adjectives: [brisk, swift, speedy, nimble, sure-footed, surefooted, under full *sail, in full *sail]
    adverbs: [briskly, swiftly, speedily, apace]
  - schema: walk
    speed: 0.8
    verbs: [zip along, zip ahead, clip along, rattle along, scamper, scurry, scoot, hurry, dash, rush ahead,
      speed ahead, speed along, bound ahead, bound along, leap ahead, jump ahead, dart, dart ahead, bustle,
      bustle along, hustle, hustle along, hurry along, scamper along, scamper ahead, scurry along,
      scuttle along, scoot along, skitter, skim along, spin along, swing along, nip along, crack on,
      whisk along, gambol, frolic, prance, caper, cavort, lollop along]
    nouns: [dash, fast *lane, fast *track, fast *clip, rapid *clip, good *clip, rapidity, briskness]
    adjectives: [fast, rapid, fast-growing, fastest-growing, faster-growing, quick-growing, fast-moving,
      fast-paced, fast-track, high-speed, in the *fast lane]
    adverbs: [fast, rapidly]
  - schema: walk
    speed: 0.75
    rare: true
    verbs: [rush, scramble, chase]
    nouns: [rush, scramble]
    adjectives: [quick]
    adverbs: [quickly]
  - schema: walk
    speed: 0.9
    energy: 0.85
    verbs: [gallop, gallop ahead, gallop along, sprint, sprint ahead, race ahead, race along, charge ahead,
      storm ahead, barrel, barrel along, barrel ahead, zoom ahead, zoom along, streak ahead, tear along,
      tear ahead, thunder along, thunder ahead, whizz, whiz, romp ahead, rocket ahead, shoot ahead, hare,
      hare off, hare along, hare ahead, pelt, pelt along, belt along, hurtle along, whizz along, whiz along,
      whoosh, zip, streak, zing, scorch along, scorch ahead, blaze ahead, blaze along, rip along, romp,
      romp along, gallop off, gallop away, sprint away, sprint off, race away, race off, tear off, tear away,
      dash ahead, dash off, dash along, fly along, rocket along, speed away, speed off, zoom off,
      charge along, charge forward, storm along, steam along, power along, thunder on, surge ahead,
      surge forward, hightail, hotfoot, skedaddle, vroom, careen along, career along, burn *rubber,
      go *flat out, run *flat out, go *gangbusters, go great *guns, break the speed *limit,
      take the *stairs two at a time, eat up the *miles]
    nouns: [gallop, sprint, full *speed, top *speed, full *tilt, juggernaut, express *train, bullet *train,
      racing *car, race *car, racecar, sports *car, dragster, hot *rod, speedboat, jetpack, jet *pack,
      jet *engine, sprinter, seven-league *boots, lightning *speed, blistering *pace, cracking *pace,
      furious *pace, rate of *knots]
    adjectives: [at full *tilt, at full *pelt, on a *tear, supersonic, lightning-fast, "*flat out",
      at full *gallop, fleet-footed, jet-propelled, rocket-propelled, rocket-powered, rip-roaring,
      barnstorming, unstoppable]
    adverbs: ["*flat out", full *pelt, "*hell for leather", lickety-split, like the *wind, like the *clappers,
      like *lightning, like greased *lightning, like a *bullet, like an *arrow, like a *shot, like a *train,
      like a *jet, like a *torpedo, like a *bat out of hell, like a scalded *cat, like *gangbusters,
      like *wildfire, like a *ferrari]
  - schema: walk
    speed: 1
    verbs: [hurtle, career, careen, stampede]
    nouns: [stampede, warp *speed]
    adjectives: [breakneck, headlong, helter-skelter]
    adverbs: [headlong, pell-mell]
  - schema: soar
    size: 0.9
    speed: 0.95
    verbs: [run away, bolt]
    nouns: [runaway *train]
    adjectives: [runaway, galloping]
  - schema: step
    size: 0.15
    verbs: [take baby *steps]
    nouns: [baby *step, small *step, tiny *step, modest *step, tentative *step, half-step, half *step]
    adverbs: ["*step by step", "*inch by inch"]
  - schema: step
    verbs: [take *step, step forward]
    nouns: [step, "*step forward", "*step in the right direction", stepping *stone, stepping-stone, milestone,
      milepost, waypoint, staging *post, way *station]
    adjectives: [step-by-step]
  - schema: step
    size: 0.85
    verbs: [make *strides, take *strides, come a long *way, cover a lot of *ground, cover much *ground,
      cover most of the *ground, cover most of the *distance, cover most of the *road, travel a long *way,
      come *far, travel *far, go a long *way]
    nouns: [stride, giant *step, big *step, huge *step, major *step, bold *step, great *leap, giant *leap,
      "*leap forward"]
    adjectives: ["*far along", "*well along", well *advanced, far *advanced, most of the *way,
      three-quarters of the *way, two-thirds of the *way, nine-tenths of the *way]
    adverbs: [by *miles]
  - schema: step
    size: 0.1
    verbs: [have a long *way to go, have a long *way to travel, have a long *way to run, have *far to go,
      have *far to travel, have *miles to go]
    nouns: [long *way to go, long *road, long *haul, foothill, lower *slope, nursery *slope, first *mile,
      first *leg, first *rung, bottom *rung, lowest *rung, long *way to travel, long *way to run,
      long *way to climb, "*miles to go", long *road ahead, long *journey ahead, "*foot of the mountain",
      "*foot of the hill", "*foot of the ladder", "*bottom of the ladder", first *fence, first *hurdle,
      first *yard, few *yards, first *bend]
    adjectives: [long *way off, "*miles from", "*miles away", "*miles off", "*far from finished",
      "*far from complete", "*far from done", nowhere *near, long *way from, some *way from, some *way off]
    adverbs: [by *inches, by *millimetres, at the *margins]
  - schema: steer
    verbs: [steer, navigate, pilot, guide, shepherd, helm, captain, chart *course, plot *course, set *course,
      steer *course, take the *helm, take the *wheel, take the *reins, take the *tiller, map out]
    nouns: [helm, helmsman, tiller, rudder, compass, roadmap, road *map, navigation, glide *path]
    adjectives: [at the *helm, at the *wheel, in the *driving seat, in the *driver's seat]
  - schema: steer
    aspect: resumptive
    verbs: [refloat]
    adjectives: [back under *way, back in *motion, back on the *move, back at *sea, back in the *air]

  # Faster and slower
  - schema: accelerate
    verbs: [accelerate, quicken, speed up, hasten, expedite, fast-track, gather *pace, gather *speed,
      gather *momentum, gain *pace, gain *speed, gain *momentum, gain *traction, build *momentum,
      pick up *pace, pick up *speed, pick up *momentum, step up *pace, quicken *pace, lengthen *stride,
      break into a *run, break into a *trot, break into a *gallop, get a *move on, get up to *speed]
    nouns: [acceleration, quickening, speed-up, speedup, burst of *speed]
    adjectives: [faster-paced]
  - schema: accelerate
    rare: true
    verbs: [speed]
  - schema: accelerate
    aspect: resumptive
    verbs: [reaccelerate, re-accelerate, regain *momentum, regain *speed, get back into *stride,
      recover *momentum]
    nouns: [reacceleration, re-acceleration]
  - schema: slow
    verbs: [slow, slow down, slow up, decelerate, lose *momentum, lose *pace, lose *speed, lose *impetus,
      lose *traction, slacken *pace, retard, trim *sails, shorten *sail, take in *sail,
      take the wind out of *sails]
    nouns: [slowing, deceleration, retardation, loss of *momentum, go-slow, wind-down]
  - schema: slow
    about: economy
    nouns: [slowdown, slow-down]
  - schema: slow
    size: 0.25
    nouns: [soft *landing, gentle *landing, smooth *landing]

  # Ahead and behind
  - schema: lead
    theme: subject
    verbs: [outpace, outstrip, outrun, outdistance, overtake, leapfrog, pull ahead, pull ahead of,
      get *ahead of, stay *ahead of, run *ahead of, lead the *way, blaze a *trail, steal a *march,
      leave in the *dust]
    nouns: [trailblazer]
    adjectives: ["*ahead of the curve", streets *ahead]
  - schema: lead
    theme: subject
    rare: true
    verbs: [lead]
    nouns: [lead]
    adjectives: [ahead]
  - schema: accelerate
    theme: subject
    verbs: [catch up, catch up with, gain on, make up for lost *time]
    nouns: [catch-up]
  - schema: walk
    theme: subject
    verbs: [keep *pace, keep *pace with, keep in *step, keep *abreast of]
  - schema: lag
    theme: subject
    verbs: [lag, lag behind, trail, trail behind, straggle, fall *behind, drop *behind, slip *behind,
      bring up the *rear, drag *feet, drag *heels]
    nouns: [laggard, straggler, foot-dragging]
    adjectives: [laggard, "*behind the curve", "*behind schedule"]
  - schema: lag
    adjectives: [left *behind]
  - schema: lag
    rare: true
    nouns: [lag]
    adjectives: [behind]

  # Towards, into and out of
  - schema: head_for
    theme: subject
    verbs: [head for, head *straight for, steer for, gravitate, sleepwalk]
    adjectives: ["*headed for", "*bound for", on *course for, on the *road to, on the *path to,
      on the *way to, on *track for]
  - schema: head_for
    rare: true
    verbs: [head, edge, tilt, lean, shift]
  - schema: walk
    speed: 0.55
    energy: 0.7
    adjectives: [on *track, on *course, on the right *track, on the right *path, on the right *road,
      on the *rails]
    adverbs: [in the right *direction]
  - schema: enter
    theme: subject
    aspect: prospective
    verbs: [verge on, border on, flirt with]
    nouns: [verge, cusp]
    adjectives: [on the *verge of, on the *brink of, on the *cusp of, on the *edge of]
  - schema: enter
    theme: subject
    verbs: [enter, re-enter, reenter, cross the *threshold, cross the *rubicon]
  - schema: enter
    rare: true
    verbs: [step, venture, tip, land]
    nouns: [entry]
  - schema: emerge
    theme: subject
    verbs: [exit, escape, climb out, crawl out, clamber out, dig out, dig *way out, claw *way out,
      find *way out, break out of, wriggle out, scramble out, wriggle out of, squirm out, worm out,
      burst out of, struggle out, stagger out, limp out, leap out, spring out, swim out, wade out,
      come out the other *side of, come out at the far *end of, come out at the other *end of, leave *behind,
      put *behind it, put *behind us, put *behind them]
    nouns: [escape, "*way out", escape *route, escape *hatch]
  - schema: emerge
    theme: subject
    rare: true
    verbs: [emerge, re-emerge, leave]
    nouns: [emergence, exit]
  - schema: stay
    verbs: [linger, wallow, loiter]
  - schema: approach
    theme: subject
    verbs: [approach, near, close in on, home in on, draw *near, draw *close, draw *closer, edge closer,
      inch closer, move closer, creep closer, come within *reach, come in to *land]
    adjectives: [within *reach, within *sight, within *striking distance, within *touching distance,
      within *grasp, in *sight, one *step away, "*step closer"]
  - schema: approach
    size: 0.9
    verbs: ["*near end", "*near completion", "*near goal", "*approach end", "*approach completion",
      enter the home *stretch, enter the final *stretch, near the *summit, near the *top,
      approach the *summit, near the end of the *road, near the end of the *journey, sight *land,
      sight the *harbour, have the *harbour in sight, have the *summit in sight, enter the final *straight,
      enter the last *leg, enter the final *leg, enter the last *mile]
    nouns: [homestretch, final *stretch, final *straight, final *leg, last *leg, last *mile, final *mile,
      final *approach, final *step, last *step, last *rung, top *rung, final *ascent, final *descent,
      last *yard, final *yard, last *bend, final *bend, last *hurdle, final *hurdle, last *stretch,
      final *push, last *push, closing *stretch]
    adjectives: ["*near the end", near the end of the *road, near the end of the *journey, near the *summit,
      below the *summit, short of the *summit, within sight of the *summit, within a *whisker of,
      within an *inch of, within *inches of, within a *hair of, within an *ace of, "*inches from",
      "*inches away", "*yards from", "*steps from", "*steps away", "*stone's throw from", nearly *there,
      almost *there]
  - schema: arrive
    theme: subject
    verbs: [reach, reach *goal, reach *destination, reach *port, reach *shore, reach the *finish line,
      get over the *line, run *course, touch down, make *landfall, stick the *landing, sail through,
      breeze through, pull into the *station, pull into the *terminus, pull into *port, sail into *port,
      sail into *harbour, sail into *harbor, come into *port, reach *harbour, reach *harbor,
      reach the *terminus, reach *home, reach the other *side, reach the far *shore, reach dry *land,
      reach *summit, conquer the *summit, plant *flag, land *safely, come *ashore, cross the *line,
      reach *journey's end]
    nouns: ["*journey's end", touchdown, promised *land, terminus, final *station, final *stop, last *stop,
      final *destination]
    adjectives: [over the *line, safely *home, safely in *port, safely *ashore, across the *line]
  - schema: arrive
    theme: subject
    rare: true
    verbs: [arrive, arrive at, dock]
    nouns: [arrival, destination]
  - schema: arrive
    verbs: [bring *home, bring into *port, steer into *port, bring in to *land, carry over the *line,
      drag over the *line, push over the *line]

  # Stopping
  - schema: halt
    verbs: [halt, come to a *halt, bring to a *halt, call a *halt, come to a *standstill,
      bring to a *standstill, come to a *stop, stand *still, mark *time, immobilise, immobilize,
      pull into a *siding, park in a *siding, pull into a *lay-by, pull into the *pits,
      pull to the *side of the road, wait at a red *light, stop at a red *light, sit at a red *light,
      put on *standby, lay up, moor, pitch *camp, make *camp, stop for a *rest, take a *rest, take a *break,
      rest on *oars, set aside, put aside, lay aside, put to one *side, set to one *side]
    nouns: [halt, standstill, stoppage, sudden *stop, siding, lay-by, layby, hard *shoulder, layover, hiatus,
      rest *stop]
    adjectives: [at a *standstill, grounded, at a red *light, in the *pits, on *standby, on *pause,
      at a *halt]
  - schema: halt
    speed: 0.9
    size: 0.8
    verbs: [screech to a *halt, shudder to a *halt, judder to a *halt, skid to a *halt, stop in *tracks,
      stop *dead, pull up *short, hit the *buffers]
    nouns: [dead *stop, emergency *stop]
  - schema: halt
    size: 0.2
    verbs: [pause, take a *breather, pause for *breath, drop *anchor, heave to, pull over]
    nouns: [pause, breather, pit *stop, stopover]
  - schema: halt
    rare: true
    verbs: [stop, rest, park, ground, balk, baulk]
    nouns: [stop]
  - schema: halt
    verbs: [put on *hold, put in *mothballs, shunt aside, shunt into a *siding, kick the *can]
    adjectives: [on *hold, on the *shelf, in *mothballs, in *abeyance]
  - schema: abandon
    verbs: [abandon, ditch, jettison, junk, bin, throw *overboard, toss *overboard, cast aside,
      throw out the *window, walk away from, turn *back on, back out of, back away from,
      leave by the *wayside, maroon, leave for *dead]
    nouns: [abandonment]
  - schema: abandon
    theme: subject
    verbs: [walk away, back out, abandon *ship, jump *ship, fall by the *wayside, drop by the *wayside,
      reach the end of the *road, reach the end of the *line, run out of *road, run out of *runway,
      head for the *exit, rush for the *exit]
    nouns: [end of the *road, end of the *line]

  # Going back, and turning
  - schema: retreat
    verbs: [retreat, backtrack, back-track, backpedal, back-pedal, backslide, regress, recoil, row back,
      back down, back off, back away, climb down, step back, fall *back, move *backward, move *backwards,
      go *backward, go *backwards, go into *reverse, throw into *reverse, roll back, retrace, retrace *steps,
      beat a *retreat, turn *tail, turn back, reverse *course, turn back the *clock]
    nouns: [retreat, backtracking, backsliding, climbdown, climb-down, rollback, roll-back, pullback,
      pull-back, retracement, "*step back", "*step backward", "*step backwards", backward *step, u-turn,
      about-face, about-turn, volte-face]
    adjectives: [backward, retrograde, in *retreat, in *reverse]
    adverbs: [backward, backwards]
  - schema: retreat
    size: 1
    verbs: [return to *square one, go back to the *drawing board, come full *circle]
    adjectives: [back to the *drawing board]
  - schema: retreat
    size: 0.4
    verbs: [reverse]
    nouns: [reversal]
  - schema: turn_around
    verbs: [turn around, turn round, turn the *corner, round the *corner]
    nouns: [turnaround, turn-around, turnround, turnabout, turning *point]
  - schema: circle
    verbs: [go round in *circles, go around in *circles, go in *circles, run in *circles, chase *tail,
      go *nowhere, get *nowhere, lead *nowhere, run on the *spot, run in *place, run to stand *still]
    nouns: [hamster *wheel, vicious *circle, vicious *cycle, road to *nowhere]
  - schema: wait
    size: 0.7
    nouns: [crossroads, cross-roads, "*fork in the road"]
    adjectives: [at a *crossroads]
  - schema: wait
    about: plan
    verbs: [await *clearance, await the *green light, wait for the *green light, await *take-off,
      await *takeoff]
    adjectives: [at the *quayside, at the *dock, in the *dock, in dry *dock, in the *harbour, in the *harbor,
      in the *garage, in the *hangar, in the *depot, in the *driveway, on the *tarmac, on the *slipway,
      at the *platform, in the *station, at the *trailhead, at base *camp]

  # The way itself, and changes of direction that are neither forward nor back.
  - schema: null
    verbs: [change *course, change *tack, change *direction, shift *course, alter *course, switch *tracks,
      pivot, redirect, reroute, manoeuvre, maneuver, converge, diverge, step in, jump on the *bandwagon]
    nouns: [path, pathway, trajectory, direction, avenue, manoeuvre, maneuver, pivot, convergence, divergence,
      lockstep, bandwagon, flagship, signpost, shortcut, short *cut, course *correction]
  - schema: null
    rare: true
    verbs: [turn, track]
    nouns: [move, shift, turn, road, route, course, track, way, tack, vehicle, landing, spiral]
    adverbs: [ahead, back]
  - {schema: walk, adjectives: [smooth], adverbs: [smoothly]}
  - schema: walk
    speed: 0.9
    rare: true
    verbs: [race, thunder, steam, motor]
  - schema: walk
    speed: 0.7
    energy: 0.8
    verbs: [go *swimmingly, go like a *dream]
    nouns: [clear *road, clear *path, clear *track, smooth *road, smooth *path, easy *going,
      "*walk in the park", open *road, clear *run]
    adjectives: ["*wide and clear", "*open and clear", effortless, frictionless, obstacle-free, hitch-free,
      unimpeded, unhindered, unobstructed, trouble-free]
    adverbs: [effortlessly, seamlessly, swimmingly]
  - schema: walk
    speed: 0.8
    rare: true
    verbs: [fly]
  - schema: walk
    speed: 0.75
    energy: 0.8
    adjectives: [in full *swing, in full *stride, in full *flight, in full *cry]

  # Images of other kinds
  - schema: win
    about: goal
    nouns: [safe *landing, safe *harbour, safe *harbor, happy *landing, happy *ending]
  - schema: lose
    about: ruin
    nouns: [iceberg, weir, waterfall]
  - schema: stall
    size: 0.6
    adjectives: [stock-still, "*rooted to the spot", "*glued to the spot", "*frozen in place", motionless,
      immobile, stationary, unmoving, petrified, fossilised, fossilized, in *amber, in *aspic]
    adverbs: [like a *statue]
  - schema: dismantle
    force: 0.9
    verbs: [scupper, scuttle]
  - {schema: approach, size: 0.9, nouns: [finishing *tape, winning *post, finishing *post, chequered *flag,
      checkered *flag]}
  - {schema: steer, aspect: resumptive, verbs: [rejoin, "*rejoin the race", "*pick up where",
      "*pick up the thread"]}
  - {schema: abandon, verbs: ["*turn back from", walk the *plank]}
