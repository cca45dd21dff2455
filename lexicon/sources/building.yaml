domain: building
entries:
  # Building and mending
  - schema: build
    verbs: ["*build up", lay the *foundations for, lay the *foundations of, lay the *groundwork for, cement,
      solidify]
    nouns: [build-up, buildup]
  - schema: build
    rare: true
    verbs: [build, construct, erect]
  - schema: repair
    verbs: [rebuild, reconstruct, restore, refurbish, remodel, put *house in order,
      get *house in order, pick up the *pieces, "*fix the roof"]
    nouns: [rebuilding, reconstruction, restoration, restructuring]
  - schema: repair
    size: 0.15
    force: 0.15
    verbs: ["*paper over", "*paper over the cracks", "*plaster over"]
    nouns: [facelift, "*window dressing"]
  - schema: support
    verbs: [underpin, "*shore up", buttress, undergird, put a *floor under]
    nouns: [underpinning, buttress, scaffolding]
  - schema: strengthen
    size: 0.4
    verbs: [firm, "*firm up", reinforce, fortify]
    nouns: [firming]
  - schema: stabilise
    verbs: [stabilise, stabilize]
    nouns: [stabilisation, stabilization]
  - schema: solid
    size: 0.6
    nouns: [solidity, firmness, solid *foundation, firm *foundation, sound *foundation]
    adjectives: [solid, sturdy, well-built, on solid *ground, on firm *ground, on solid *foundations,
      on firm *foundations]
    adverbs: [solidly]
  - schema: solid
    size: 0.9
    nouns: [fortress, bastion, bulwark]
    adjectives: [rock-solid, rock-steady, "*solid as a rock", built on *rock, unshakeable, unshakable,
      impregnable, cast-iron, ironclad, watertight, built to *last]
  - schema: solid
    rare: true
    verbs: [consolidate]
    nouns: [consolidation]
    adjectives: [firm, intact]

  # Damage
  - schema: crack
    size: 0.3
    verbs: ["*chip away at", fray, show *cracks]
    nouns: [crack, hairline *crack, fissure, chink, "*fault line", faultline, "*wear and tear", fragility]
    adjectives: [fragile, brittle, flimsy]
  - schema: crack
    size: 0.5
    verbs: [damage, undermine, erode, corrode, "*eat away at", "*eat into", crack, fracture, splinter,
      fragment, "*hollow out", rust, rust away, flake, come *loose, spring *leaks, creak at the *seams,
      strain at the *seams, crack at the *seams]
    nouns: [damage, erosion, corrosion, fracture, fragmentation, dry *rot, disrepair, subsidence, woodworm,
      termite, "*feet of clay", rising *damp]
    adjectives: [corrosive, rickety, ramshackle, dilapidated, unsound, jerry-built, run-down, rundown,
      tumbledown, leaky, gimcrack, held together with *string, held together with *tape]
  - schema: crack
    size: 0.8
    verbs: [buckle, rupture, come apart at the *seams, "*crack up"]
    nouns: ["*house of cards", rupture, shambles]
    adjectives: [built on *sand, broken, in *tatters, in *shambles]
  - schema: teeter
    nouns: [instability, shaky *foundation]
    adjectives: [unstable, precarious, top-heavy, on shaky *ground, on shaky *foundations]
  - schema: shake
    verbs: [destabilise, destabilize, "*shake the foundations of"]
    nouns: [destabilisation, destabilization]
  - schema: collapse
    size: 0.85
    verbs: [collapse, "*cave in", fall *apart, come *apart, fall to *pieces, come *crashing down,
      come *tumbling down, give *way, tumble to *pieces, crumble to *dust, turn to *dust, shatter,
      fold like a *deckchair, go to *pieces, break *apart, split *apart, fly *apart, go to *rack and ruin,
      go to *pot, go to the *wall, go *kaput]
    nouns: [collapse, cave-in, sandcastle, sand *castle]
    adverbs: [like a *pack of cards, like a *deck of cards, like *dominoes]
  - schema: collapse
    size: 0.7
    speed: 0.3
    verbs: [crumble, disintegrate, "*crumble away"]
    nouns: [disintegration]
  - schema: collapse
    size: 0.95
    verbs: [fall through the *floor, go through the *floor, lie in *ruins, reduce to *rubble,
      "*collapse like a house of cards"]
    nouns: [ruin, rubble, wreckage, ruination]
    adjectives: [in *ruins, in *pieces, ruinous]
  - schema: dismantle
    verbs: [dismantle, "*tear down", take *apart, take down, strip down, strip out, knock a *hole in]
    nouns: [dismantling, dismantlement]
  - schema: dismantle
    force: 0.9
    size: 0.9
    verbs: [demolish, raze, bulldoze, wreck, ruin, take a *wrecking ball to]
    nouns: [demolition, "*wrecking ball"]

  # Walls, doors, floors and ceilings
  - schema: wall
    verbs: ["*wall off", "*fence off", "*fence in", "*seal off", barricade, "*shut out", "*lock out",
      "*close off", close the *door on, shut the *door on, slam the *door on, close the *door to, wall in,
      wall up, brick up, board up, cordon off, block out, keep out, freeze out, padlock, shut off,
      bar the *door to, bolt the *door against, shut the *door to, slam the *door to, close the *gate to,
      shut the *gate on]
    nouns: [barrier, barricade, tariff *wall, trade *wall, closed *door, stockade, palisade, barbed *wire]
  - schema: wall
    rare: true
    verbs: [bar]
    nouns: [wall, fence]
    adjectives: [closed]
  - schema: wall
    about: trade
    verbs: [pull up the *drawbridge, raise the *drawbridge, haul up the *drawbridge, draw up the *drawbridge,
      lower the *portcullis, drop the *portcullis, dig a *moat, close *door, shut *door, slam *door,
      bolt *door, bar *door, lock *door, close *gate, shut *gate, slam *gate, bolt *gate, bar *gate,
      lock *gate, padlock *gate, pull down the *shutters, bring down the *shutters, put up the *shutters,
      roll up the *welcome mat, turn *inward, turn *inwards, "*wall itself", "*seal itself", "*shut itself",
      "*close itself", "*barricade itself", "*fence itself", "*cut itself off", man the *ramparts]
    nouns: [drawbridge, portcullis, moat, rampart, battlement, "*siege economy", "*hermit kingdom",
      "*wall around", "*wall round", "*wall against", "*fence around", "*fence round", "*moat around",
      "*moat round"]
    adjectives: [inward-looking, walled-off]
  - schema: defend
    verbs: [shelter, insulate, ring-fence, ringfence]
    nouns: [firewall, safe *haven, haven, buffer, insulation]
  - schema: release
    verbs: ["*open up", "*throw open", unlock, open the *door to, open the *door for, fling open, swing open,
      prise open, pry open, unbolt, unbar, unlatch, unseal, let in, wave in, wave through]
    nouns: [opening-up, open *door]
    adjectives: [open-door, wide *open]
  - schema: defend
    rare: true
    nouns: [shelter]
  - schema: release
    rare: true
    verbs: [open, reopen]
    nouns: [opening, openness]
    adjectives: [open]
  - schema: release
    about: trade
    verbs: [lower the *drawbridge, let down the *drawbridge, drop the *drawbridge, raise the *portcullis,
      open *door, open *gate, fling *door open, fling open *door, throw open *door, throw *door open,
      fling open *gate, throw open *gate, fling *gate open, throw *gate open, swing open *door, unlock *door,
      unlock *gate, unbolt *door, unbar *gate, roll out the *welcome mat, put out the *welcome mat,
      roll out the *red carpet, come out of *shell, turn *outward, fill in the *moat, open *arms]
    nouns: ["*welcome mat"]
    adjectives: [outward-looking, "*open for business"]
  - schema: halt
    rare: true
    verbs: [shut, "*shut down", shutter]
    nouns: [shutdown]
  - schema: restrain
    verbs: [put a *ceiling on]
    nouns: [ceiling]
  - schema: peak
    verbs: [hit the *ceiling, reach a *ceiling]
  - schema: soar
    size: 0.9
    speed: 0.8
    verbs: [go through the *roof, shoot through the *roof, hit the *roof]
    adjectives: [through the *roof]
  - schema: bottom_out
    verbs: [find a *floor, hit a *floor, reach a *floor]
  - schema: stand_low
    size: 0.8
    adjectives: [in the *basement, in the *cellar, on the *floor, bargain-basement]
  - schema: stand_high
    size: 0.85
    verbs: [tower]
    adjectives: [towering]
  - schema: swell
    verbs: ["*pile up"]
    nouns: [pile-up]
  - schema: approach
    adjectives: [on the *threshold of, on the *doorstep of]
  - schema: approach
    size: 0.85
    verbs: [put the finishing *touches to, put the finishing *touches on, put the final *touches to,
      put the final *touches on, put the *roof on]
    nouns: [finishing *touch, final *touch, last *coat of paint, final *coat of paint, "*lick of paint"]
  - schema: null
    verbs: [underlie]
    nouns: [foundation, pillar, cornerstone, keystone, bedrock, "*building block", groundwork, framework,
      blueprint, edifice, architecture, architect, facade, threshold, headroom, mainstay, plank]
    adjectives: [structural, underlying]
  - schema: null
    rare: true
    verbs: [bridge]
    nouns: [floor, room, window, door, structure, platform, gateway, bridge]
  - {schema: steer, about: plan, verbs: [restructure]}

  # Images of other kinds
  - schema: wait
    adjectives: [unbuilt, at the planning *stage, at the drawing-board *stage, on the *drawing-board]
  - schema: set_out
    verbs: [break *ground, lay the first *brick, lay the first *stone, lay the foundation *stone,
      lay the *cornerstone, turn the first *sod, dig the *foundations, pour the *foundations,
      put a *spade in the ground]
    nouns: [first *brick, first *stone]
  - schema: arrive
    verbs: [lay the last *brick, lay the final *brick, lay the last *stone, lay the final *stone,
      put the last *brick, put the final *brick, cut the *ribbon, cut the *ribbon on, hand over the *keys]
    nouns: [capstone, coping *stone]
