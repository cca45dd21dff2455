# Pushing, pulling, holding, weighing, striking and cutting.
domain: force
entries:
  # Pushing forward and up
  - schema: push
    force: 0.25
    verbs: [nudge, prod, coax]
    nouns: [nudge, prod]
  - schema: push
    verbs: [push, push forward, push through, push along, propel, spur, spur on, impel, goad, drive forward,
      whip along, crack the *whip]
    nouns: [push, spur, impetus, impulse, propulsion, thrust, driver, "*driving force", prime *mover]
    adjectives: [export-driven, export-led, consumer-driven, consumer-led, demand-driven, demand-led,
      investment-driven, investment-led, domestic-led, credit-driven, debt-driven, market-driven]
  - schema: push
    rare: true
    verbs: [drive, press, force, kick]
    nouns: [drive]
  - schema: push
    force: 0.85
    verbs: [shove, thrust, ram, ram through, force through, railroad, steamroll through, bulldoze through,
      frogmarch, hurl, fling, slingshot]
    nouns: [shove, big *push]
  - schema: lift
    verbs: [boost, lift, lift up, push up, push higher, drive up, drive higher, pull up, force up, bump up,
      bid up, uplift, send up, send higher, hitch up, hike back]
    nouns: [boost, booster, lift, uplift, fillip, leg-up, "*leg up", upward *pressure, upward *push]
  - schema: lift
    force: 0.8
    size: 0.7
    verbs: [hoist, hoist up, haul up, heave up, yank up, lever up, whip up, propel higher]
    nouns: [heavy *lifting]
  - schema: pull
    verbs: [pull, haul, tow, tug, winch, heave, yank, hoick, pull along, tow along]
    nouns: [pull, tug]
  - schema: pull
    path: out_of
    verbs: [pull out, haul out, drag out of, winch out, fish out, extricate, pluck, prise out, pry out,
      pull up by *bootstraps]
  - schema: retreat
    size: 0.4
    verbs: [pull back, draw back, pull in *horns, draw in *horns]

  # Pushing down
  - schema: push_down
    verbs: [push down, push lower, drive down, drive lower, pull lower, force down, force lower, press down,
      bear down on, beat down, knock lower, depress, undercut, talk down, wrestle down, pull down, bring down,
      send down, send lower, squash down, hammer down, bat down]
    nouns: [downward *pressure, downward *pull, depressant]
  - schema: stand_low
    size: 0.7
    adjectives: [depressed, downtrodden]
  - schema: drag
    verbs: [drag, drag down, drag lower, drag back, drag under, suck down, suck under]
    nouns: [drag, deadweight, dead *weight, gravitational *pull, ball and *chain]
  - schema: drop
    size: 0.25
    speed: 0.3
    verbs: [ease, ease back, ease off, ease down, ease lower]
    nouns: [easing]
  - schema: weaken
    size: 0.4
    verbs: [sag, slacken, slack off, blunt, wear down, wear away, go *limp]
    nouns: [sag, slackening, slack, slackness]
    adjectives: [slack, floppy]

  # Cutting
  - schema: cut
    size: 0.2
    verbs: [trim, trim back, shave, shave off, pare, pare back, pare down, clip, snip]
    nouns: [trim, trimming, haircut, paring]
  - schema: cut
    verbs: [slice, slice off, knock off, chop, curtail, shear, strip away, take *scissors to, take *shears to,
      take a *scalpel to, take a *razor to, hew]
    nouns: [cutback, curtailment, chop, scissors, shears, scalpel, secateurs]
  - schema: cut
    size: 0.85
    force: 0.8
    verbs: [slash, hack, hack back, hack away at, scythe, take an *axe to, take an *ax to, take a *knife to,
      take a *chainsaw to, take a *hatchet to, take a *scythe to, take a *cleaver to, take a *machete to,
      butcher]
    nouns: [slashing, axe, ax, hatchet, chainsaw, cleaver, meat *axe, machete]
    adjectives: [swingeing, slash-and-burn]
  - schema: abandon
    verbs: [axe, ax, guillotine, tear up, rip up, sweep aside]
    adjectives: [on the *chopping block, for the *chop]
  - schema: abandon
    rare: true
    verbs: [dump]

  # Loads
  - schema: burden
    size: 0.3
    verbs: [pressure, pressurise, pressurize, stress, strain, stretch, put *pressure on, put *strain on]
    nouns: [pressure, strain, stress, tension, friction]
    adjectives: [under *pressure, under *strain, under *stress, hard-pressed]
  - schema: burden
    verbs: [burden, weigh on, weigh upon, weigh down, saddle, load down, lumber with, hang over, overhang]
    nouns: [burden, load, baggage, encumbrance, overhang]
    adjectives: [burdensome, onerous, laden, debt-laden, debt-ridden, debt-burdened, debt-saddled,
      heavy-laden]
  - schema: burden
    size: 0.85
    verbs: [overburden, overload, overstretch, overstrain, overextend, overwhelm]
    nouns: [millstone, yoke, overload, overstretch, last *straw, final *straw, breaking *point]
    adjectives: [back-breaking, backbreaking, unbearable]
  - schema: burden
    theme: subject
    verbs: [shoulder, bear the *brunt, bear the *burden, carry the *burden, bear the *weight,
      carry the *weight, groan under, labour under, labor under, stagger under, creak under, lug]
  - schema: burden
    rare: true
    nouns: [weight, brunt]
  - schema: burden
    size: 0.15
    verbs: [niggle, irk, bother, inconvenience]
    nouns: [irritant, nuisance, niggle]
  - schema: relieve
    verbs: [unburden, disburden, lighten, lighten the *load, take the *pressure off, take the *strain off,
      take the *weight off, cushion, soften the *blow, cushion the *blow, break the *fall]
    nouns: [cushion, shock *absorber]
  - schema: support
    verbs: [support, prop, prop up, bolster, lend *support, lend a *hand, give a *hand, backstop]
    nouns: [support, prop, backing, backstop, helping *hand, safety *net]
    adjectives: [supportive]
  - schema: support
    rare: true
    verbs: [back, back up, sustain, uphold, carry, brace]
  - schema: strengthen
    verbs: [toughen, toughen up, stiffen, flex *muscles]
    nouns: [reinforcement]
  - schema: stabilise
    verbs: [rebalance, re-balance, anchor, counterbalance, restore *balance, smooth out, even out]
    nouns: [rebalancing, equilibrium, anchor, counterweight]
    adjectives: [balanced, well-balanced, well-anchored]
  - schema: shake
    size: 0.3
    verbs: [unbalance, distort, skew, warp]
    nouns: [imbalance, disequilibrium, distortion]
    adjectives: [unbalanced, imbalanced, out of *balance, unanchored]

  # Holding
  - schema: grip
    verbs: [grip, take *hold of, clutch, clasp, pin down, hold *captive]
    nouns: [grip, clutch, tentacle]
    adjectives: [in the *grip of, in the *throes of, in the *clutches of, in *thrall]
  - schema: grip
    force: 0.55
    verbs: [hold *back, tie down, tie *hands, tether, hem in, box in, pen in, constrain, hobble, hamstring,
      tangle, entangle, enmesh]
    nouns: [constraint, tether, entanglement]
    adjectives: [hidebound, rigid, inflexible]
  - schema: grip
    force: 0.75
    verbs: [shackle, fetter, manacle, handcuff, chain, chain down, straitjacket, straightjacket, hogtie,
      hog-tie, truss up, pinion, imprison, enslave]
    nouns: [shackle, fetter, manacle, handcuff, straitjacket, straightjacket, strait-jacket, corset, bondage,
      cage, iron *grip, iron *fist, dead *hand, heavy *hand]
    adjectives: [heavy-handed]
  - schema: grip
    force: 0.9
    verbs: [strangle, throttle, choke, choke off, stifle, smother, suffocate, asphyxiate, garrotte, garrote,
      have by the *throat, grab by the *throat]
    nouns: [stranglehold, chokehold, choke *hold, strangulation, suffocation, noose, death *grip, headlock,
      vice-like *grip, vise-like *grip, "*boot on the neck"]
  - schema: grip
    force: 0.3
    verbs: [cramp, inhibit, chafe]
  - schema: stuck
    verbs: [trap, entrap, ensnare, snare]
    nouns: [trap, snare, catch-22]
  - schema: restrain
    force: 0.35
    verbs: [contain, keep in *check, hold in *check, keep a *lid on, put a *lid on, keep at *bay,
      hold at *bay, hold *down, keep *down, hold the *line on, temper]
    nouns: [containment, lid]
    adjectives: [at *bay, restrained]
  - schema: restrain
    verbs: [curb, restrain, rein, rein in, rein back, reign in, bridle, cap, leash, lasso, get a *grip on,
      get to *grips with, keep a tight *rein on, pull in the *reins]
    nouns: [curb, restraint, rein, tight *rein, bridle, leash, short *leash, cap, muzzle]
  - schema: restrain
    force: 0.85
    verbs: [clamp down, clamp down on, crack down, suppress, repress, stamp on, squeeze out, wring out]
    nouns: [clampdown, clamp-down, crack-down, clamp, suppression, repression]
  - schema: restrain
    rare: true
    verbs: [check, arrest, clamp, harness]
  - schema: tighten
    verbs: [tighten, tighten up, turn the *screw, tighten *purse strings, tighten the *screw,
      tighten the *rein, shorten the *leash, draw *purse strings, close *purse, zip up, tighten the *screw on,
      turn the *screw on, tighten the *rein on, shorten the *leash on]
    nouns: [tightening, tightness, "*turn of the screw", thumbscrew]
    adjectives: [tight, taut, stringent, tight-fisted]
    adverbs: [tightly]
  - schema: squeeze
    theme: subject
    size: 0.4
    verbs: [feel the *pinch, feel the *squeeze, feel the *strain]
    nouns: [belt-tightening]
    adjectives: [strapped, credit-strapped]
  - schema: squeeze
    verbs: [squeeze, compress, constrict, wring, put the *squeeze on]
    nouns: [squeeze, crunch, compression, constriction, vise, pincer]
    adjectives: [in a *vice, through the *wringer]
  - schema: squeeze
    theme: subject
    size: 0.4
    about: public_spending
    verbs: [tighten *belt, pull in *belt, take in *belt, pinch *pennies, scrimp, count the *pennies]
  - schema: squeeze
    size: 0.2
    force: 0.2
    verbs: [pinch, crimp, nip]
    nouns: [pinch]
  - schema: loosen
    verbs: [loosen, loosen up, relax, ease up, ease up on, "*ease policy", "*ease credit",
      loosen *purse strings, open *purse strings, cut *slack, unbend, loosen the *rein, slacken the *rein,
      loosen the *screw, untie *purse strings, open *purse, lengthen the *leash, unlace, unbuckle, unscrew,
      unclench, loosen the *rein on, slacken the *rein on, loosen the *screw on]
    nouns: [loosening, relaxation, monetary *easing, quantitative *easing, credit *easing, policy *easing,
      fiscal *easing, "*easy money", "*easy credit", leeway, wiggle *room, wriggle *room, elbow *room,
      "*room for manoeuvre", "*room to maneuver", flexibility]
    adjectives: [loose, ultra-loose, lax, flexible]
  - schema: release
    verbs: [unleash, unshackle, unchain, unfetter, untie, unbind, uncork, unpeg, liberate, free up, set *free,
      let *loose, turn *loose, cut *loose, let *rip, let off the *leash, give free *rein, let off the *hook,
      "*lift sanction", "*lift restriction", "*lift control", "*lift quota", "*lift curb", "*lift barrier",
      "*lift tariff", "*lift duty", "*lift cap", "*lift blockade", unbridle, unmuzzle, uncage, unhitch,
      untether, unclamp, unburden from, emancipate]
    nouns: [free *rein, free *hand, liberation]
    adjectives: [unfettered, unrestrained, untrammelled, untrammeled, unconstrained, off the *leash,
      off the *hook]
  - schema: release
    theme: subject
    verbs: [break *free, break *loose, pull *free, wriggle *free, shake off, throw off, shake *loose]
  - schema: release
    verbs: ["*lift ban", "*lift embargo"]
  - schema: release
    rare: true
    verbs: [free]

  # Blows
  - schema: blow
    force: 0.2
    size: 0.25
    verbs: [dent, nick, graze, ding, jostle, rap, put a *dent in, make a *dent in]
    nouns: [dent, knock, "*slap on the wrist", glancing *blow]
  - schema: blow
    verbs: [hit, knock, knock back, smack, punch, whack, thump, sideswipe, blindside, bite into,
      deal a *blow, strike a *blow, take a *hit, take a *knock]
    nouns: [blow, hit, shock, knock-back, knockback, whammy, punch, "*slap in the face", "*kick in the teeth",
      backlash, whiplash]
    adjectives: [hard-hit, hardest-hit, worst-hit, crisis-hit, recession-hit, debt-hit]
  - schema: blow
    rare: true
    verbs: [strike, lash]
  - schema: blow
    force: 0.85
    size: 0.75
    verbs: [batter, hammer, pummel, pound away at, clobber, wallop, slam, bash, thrash, bludgeon, cudgel,
      flog, beat up, rough up, take a *beating, take a *battering, take a *hammering, take a *pounding,
      take a *pummelling, take a *pummeling, knock *sideways, knock the *wind out of,
      knock the *stuffing out of]
    nouns: [battering, hammering, pounding, pummelling, pummeling, beating, drubbing, thrashing, wallop,
      body *blow, "*hammer blow", double *whammy, triple *whammy, gut *punch, sledgehammer]
    adjectives: [beaten-down]
  - schema: fall
    force: 0.85
    verbs: [knock down, knock over, knock *flat, bowl over, poleaxe, mow down, pull the *rug from under,
      pull the *rug out from under, cut off at the *knees]
  - schema: crush
    size: 0.8
    force: 0.85
    verbs: [crush, squash, trample, trample on, stomp on, steamroller, steamroll, grind down, mangle, crumple,
      ride *roughshod over]
    nouns: [steamroller]
    adjectives: [grinding, under the *heel, under the *thumb]
  - schema: crush
    size: 1
    force: 1
    verbs: [smash, pulverise, pulverize, wipe out, sweep away, shred, tear apart, rip apart, tear to *shreds,
      rip to *shreds, tear to *pieces, rip through, tear through]
    nouns: [wipeout, wipe-out]
  - schema: cut
    size: 0.7
    verbs: [wipe off, wipe away]
  - schema: cut
    size: 0.85
    force: 0.8
    about: public_spending
    verbs: [wield the *axe, wield the *ax, swing the *axe, swing the *ax, sharpen the *axe, wield the *knife,
      wield the *scalpel]
  - schema: crack
    verbs: [tear at]
    adjectives: [in *shreds, torn]
  - schema: shake
    size: 0.35
    verbs: [jolt, jar, rattle, unsettle, ruffle, jiggle, quiver, upset the *apple cart, upset the *applecart]
    nouns: [jolt, judder, reverberation]
  - schema: shake
    size: 0.7
    verbs: [shake, rock, shock, toss about, toss around, wrench, shake to the *core]
    nouns: [shakeout, shake-out, wrench]
  - schema: withstand
    theme: subject
    verbs: [withstand, resist, hold *firm, hold *fast, stand *firm, stand up to, bear up, hold *own, hang on,
      cling on, hang *tough, take in *stride, take on the *chin, defy *gravity]
    nouns: [resilience, resiliency, staying *power]
    adjectives: [resilient, unshaken, unbowed, undented, shockproof, shock-proof, gravity-defying]
  - schema: obstruct
    size: 0.4
    verbs: [push back against, dig in *heels]
    nouns: [resistance, pushback, push-back, inertia]
  - schema: obstruct
    rare: true
    adjectives: [rough, tough]

  # Force is applied, but nothing follows about how the thing fares.
  - schema: null
    verbs: [attract, peg, outweigh, offload, wrest, grab, snatch, sever, shake up, penetrate, twist *arm,
      strong-arm, tip the *balance, tip the *scales, pull *strings, push on a *string, carve out, carve up,
      spin off]
    nouns: [shake-up, shakeup, tie-up, dumping, magnet, penetration, clout, arm-twisting, knock-on *effect,
      clawback, spin-off, spinoff]
    adjectives: [heavy, sweeping, knock-on]
    adverbs: [heavily]
  - schema: null
    rare: true
    verbs: [balance, draw, seize, tie, bind, lock, strip, weigh, juggle]
    nouns: [balance, force, tie, leverage, traction]
    adjectives: [easy, violent]
  - {schema: lift, force: 0.7, verbs: [slap, "*throw money at", "*throw cash at", "*shovel money",
      "*shovel cash", heap, pile on, heap on, slap on]}

  # Images of other kinds
  - schema: quench
    force: 0.4
    verbs: [bring under *control, get under *control, bring to *heel, wrestle to the *ground]
    adjectives: [under *control, in *check]
  - schema: stand_high
    size: 0.9
    verbs: [get out of *hand, get out of *control]
    adjectives: [out of *control, out of *hand, unbridled, unchecked]
  - schema: starve
    about: funds
    adjectives: [cash-strapped, "*strapped for cash", "*starved of cash", "*starved of funds"]
  - schema: bounce
    size: 0.4
    theme: subject
    verbs: [claw back]
  - schema: head_for
    theme: subject
    verbs: [brace for]
  - schema: teeter
    size: 0.35
    nouns: [balancing *act, juggling *act]
  - schema: revive
    size: 0.3
    rare: true
    verbs: [stir]
  - schema: slow
    size: 0.6
    verbs: [pull on the *rein, tug on the *rein, tug at the *rein, haul on the *rein, draw *rein,
      throw out the *anchor]
  - schema: swell
    theme: subject
    rare: true
    verbs: [bite]
  - {schema: stand_high, verbs: [smash record, break record, shatter record, beat record, top record,
      eclipse record]}
  - {schema: cut, about: taxes, nouns: [tax *relief, tax *break]}
  - {schema: hover, about: interest, verbs: ["*peg rate at"]}
  # The whole phrase names a state: job cuts are not a cut in job losses
  - {schema: cut, about: job_losses, nouns: [job *cut, staff *cut]}
  - {schema: cut, about: austerity, nouns: [spending *cut, expenditure *cut]}
  - {schema: restrain, about: barriers, nouns: [import *curb, trade *curb, export *restraint, price *cap]}
  - {schema: squeeze, about: crisis, nouns: [credit *crunch]}
  - {schema: rise, verbs: [slap tariff, slap duty, slap sanction, slap quota, slap tax, slap levy]}
  - {schema: push_down, about: interest, verbs: [hold rate *down, keep rate *down]}
