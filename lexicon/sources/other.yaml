domain: other
entries:
  # Size and shape
  - schema: shrink
    size: 0.5
    verbs: [shrink, downsize, "*scale back", "*scale down"]
    nouns: [shrinkage, downsizing]
    adjectives: [shrunken]
  - schema: shrink
    size: 0.4
    verbs: [narrow, "*thin out", taper, "*taper off", "*tail off"]
    nouns: [narrowing, tapering, taper]
  - schema: shrink
    size: 0.65
    speed: 0.3
    verbs: [dwindle, "*dwindle away", whittle, "*whittle down", "*whittle away"]
    nouns: [dwindling]
  - schema: shrink
    size: 0.6
    verbs: [deflate]
  - schema: shrink
    size: 0.95
    verbs: [vanish, "*peter out"]
  - schema: swell
    size: 0.5
    verbs: [widen, broaden, enlarge, "*scale up", fatten, "*bulk up", "*beef up"]
    nouns: [widening, broadening, enlargement]
  - schema: swell
    size: 0.65
    verbs: [swell, inflate, bulge, "*puff up"]
    nouns: [bulge, swelling]
  - schema: swell
    size: 0.85
    speed: 0.75
    verbs: [balloon]
    nouns: [ballooning]
  - schema: stimulate
    verbs: [reflate]
    nouns: [reflation]
    adjectives: [reflationary]
  - schema: stand_high
    size: 0.85
    adjectives: [yawning, gaping, gargantuan, colossal, mammoth, gigantic, astronomical, whopping, outsized,
      outsize, monstrous, mountainous, eye-watering, elephantine]
  - schema: stand_high
    size: 0.7
    rare: true
    nouns: [mountain]
    adjectives: [fat, hefty, plump]
  - schema: stand_low
    size: 0.75
    adjectives: [meagre, meager, paltry, measly, minuscule, wafer-thin, razor-thin, paper-thin, threadbare,
      skimpy]
  - schema: stand_low
    size: 0.55
    rare: true
    adjectives: [thin, slim, slender]
  - schema: stand_low
    size: 0.4
    nouns: [softness, "*soft spot"]
    adjectives: [soft, muted]
  - schema: weaken
    size: 0.35
    verbs: [soften]
    nouns: [softening]
  - schema: slow
    size: 0.35
    nouns: ["*soft patch"]
  - schema: hover
    verbs: [flatten, "*flatten out"]
    nouns: [flattening]
    adjectives: [flat, flattish]
  - schema: lead
    theme: subject
    verbs: [dwarf]
  - schema: cut
    size: 0.4
    verbs: [shed]
  - schema: cut
    size: 0.4
    verbs: ["*trim the fat", cut the *fat]
  - schema: cut
    size: 0.9
    verbs: [cut to the *bone, pare to the *bone, cull]
    nouns: [cull]
  - schema: crack
    size: 0.7
    verbs: [blow a *hole in]
    nouns: [black *hole]
  - schema: null
    verbs: [reshape]
    nouns: [gap, gulf, chasm, giant, behemoth, titan, colossus, minnow, package, basket, picture, landscape,
      loophole, patchwork]
    adjectives: [giant, sticky, patchy, spotty, lopsided]
  - schema: null
    rare: true
    verbs: [shape]
    nouns: [hole, scale, web, arm, slice]
    adjectives: [wide, narrow, broad]

  # Animals
  - schema: restrain
    force: 0.7
    verbs: [tame, muzzle, corral, cage, "*clip the wings of", "*clip wings", declaw, defang]
    nouns: [taming]
  - schema: stand_low
    size: 0.4
    adjectives: [tame, docile]
  - schema: stand_high
    size: 0.9
    verbs: [run *wild, run *rampant, run *riot, run *amok, rampage]
    adjectives: [rampant, untamed]
  - schema: rise
    size: 0.5
    verbs: ["*rear head", "*rear ugly head"]
    nouns: ["*bull market", "*bull run"]
    adjectives: [bullish]
  - schema: drop
    size: 0.5
    nouns: ["*bear market"]
    adjectives: [bearish]
  - schema: blaze
    size: 0.8
    verbs: [roar]
    adjectives: [roaring]
  - schema: bounce
    size: 0.85
    speed: 0.85
    verbs: ["*roar back"]
  - schema: bounce
    size: 0.1
    nouns: [dead *cat bounce, "*dead-cat bounce"]
  - schema: lead
    size: 0.8
    verbs: ["*rule the roost"]
    nouns: ["*tiger economy", "*top dog"]
  - schema: tighten
    force: 0.4
    nouns: [hawkishness]
    adjectives: [hawkish]
  - schema: loosen
    force: 0.4
    nouns: [dovishness]
    adjectives: [dovish]
  - schema: injure
    size: 0.8
    verbs: [maul, savage, gore]
    nouns: [mauling]
  - schema: crack
    size: 0.3
    verbs: [gnaw, "*gnaw at", "*nibble at", "*nibble away at"]
  - schema: drain
    size: 0.7
    verbs: [devour, "*gobble up", "*eat up", "*swallow up", guzzle]
  - schema: burden
    size: 0.5
    verbs: [hound, haunt]
    nouns: [albatross, "*white elephant"]
  - schema: burden
    rare: true
    verbs: [dog]
  - schema: wither
    size: 0.8
    verbs: [go to the *dogs]
    nouns: ["*lame duck", dinosaur]
  - schema: die
    verbs: [go the way of the *dodo]
    nouns: ["*dead duck", dodo]
  - schema: threaten
    nouns: ["*wolf at the door", "*canary in the coal mine", "*black swan", "*sitting duck", vulture]
  - schema: set_out
    verbs: [hatch]
    adjectives: [fledgling]
  - schema: ignite
    size: 0.4
    verbs: [spawn]
  - schema: ignite
    size: 0.4
    rare: true
    verbs: [breed]
  - schema: flood
    size: 0.6
    verbs: [flock, swarm]
  - schema: null
    nouns: [watchdog, hawk, dove, "*cash cow", "*golden goose", "*nest egg", "*lion's share", "*fat cat",
      "*animal spirits", herd, predator, unicorn, "*elephant in the room"]
    adjectives: [predatory, fierce, toothless]
  - schema: null
    rare: true
    verbs: [swallow, lurk]
    nouns: [bull, bear, tiger, dragon, beast, shark]

  # Food and drink
  - schema: darken
    size: 0.55
    verbs: [sour, go *sour, turn *sour, curdle]
    adjectives: [sour]
  - schema: fuel
    rare: true
    verbs: [feed]
  - schema: weaken
    size: 0.3
    adjectives: [stale, soggy]
  - schema: crack
    size: 0.4
    adjectives: [half-baked]
  - schema: burst
    size: 0.6
    nouns: [souffle]
  - schema: tighten
    verbs: [take away the *punch bowl, take away the *punchbowl, remove the *punch bowl]
  - schema: bubble
    size: 0.7
    verbs: [binge]
    nouns: [binge, spree, "*feeding frenzy", orgy]
  - schema: flourish
    size: 0.8
    nouns: [bonanza, "*gravy train", feast, "*fat years", "*salad days", heyday, "*golden age",
      "*golden era", "*purple patch", economic *miracle]
  - schema: stand_low
    size: 0.7
    nouns: ["*lean years", "*lean times", "*thin gruel", crumb]
  - schema: stuck
    adjectives: [in a *pickle, in the *soup, in a *jam]
  - schema: healthy
    size: 0.6
    nouns: ["*sweet spot"]
    adjectives: [goldilocks]
  - schema: null
    verbs: [sweeten, digest]
    nouns: [recipe, ingredient, cocktail, sweetener, pie, cake, "*bread and butter", carrot]

  # Cloth
  - schema: collapse
    size: 0.65
    speed: 0.4
    verbs: [unravel, come *unstuck, come *undone, come *unglued]
    nouns: [unravelling, unraveling]
  - schema: shrink
    size: 0.4
    verbs: [unwind]
    nouns: [unwinding]
  - schema: teeter
    size: 0.9
    verbs: [hang by a *thread]
  - schema: obstruct
    size: 0.45
    nouns: [red *tape, red-tape, tangle]
  - schema: clear_way
    verbs: [untangle, disentangle, "*iron out", streamline]
  - schema: null
    verbs: [tailor]
    nouns: [fabric, shoestring]

  # Stage, story and family
  - schema: lose
    size: 0.7
    verbs: [flop, go *pear-shaped, end in *tears]
    nouns: [flop, fiasco]
  - schema: storm
    size: 0.8
    nouns: [nightmare, "*horror show", "*horror story", apocalypse, doomsday]
    adjectives: [nightmarish, apocalyptic, hellish]
  - schema: storm
    size: 0.5
    nouns: [mess]
  - schema: die
    aspect: prospective
    verbs: [doom]
    adjectives: [doomed]
  - schema: threaten
    size: 0.5
    verbs: [spook]
    nouns: [spectre, specter, bogeyman, bogey]
  - schema: lead
    size: 0.8
    verbs: ["*steal the show"]
    nouns: ["*star performer", "*poster child", "*star pupil", darling]
  - schema: lag
    verbs: [play second *fiddle]
    nouns: ["*problem child", "*poor relation", cinderella]
  - schema: wait
    verbs: [wait in the *wings]
  - schema: abandon
    verbs: [bring down the *curtain on, jilt]
  - schema: halt
    verbs: [shelve, put on the *shelf]
    nouns: [limbo]
    adjectives: [in *limbo]
  - schema: support
    force: 0.7
    verbs: [rescue, salvage]
    nouns: [rescue, "*white knight", saviour, savior]
  - schema: stimulate
    force: 0.4
    verbs: [foster]
    nouns: [boon, godsend, blessing, manna]
  - schema: ignite
    size: 0.4
    verbs: [catalyse, catalyze]
    nouns: [catalyst]
  - schema: injure
    size: 0.5
    verbs: [take a *toll on, take a *toll]
  - schema: withstand
    theme: subject
    verbs: ["*shrug off", "*brush off", defy]
  - schema: repair
    verbs: ["*clean up"]
    nouns: [clean-up, cleanup]
  - schema: steer
    verbs: [orchestrate, choreograph]
  - schema: null
    verbs: [unveil, woo, lure, mask, set the *stage for]
    nouns: [debut, spotlight, "*centre stage", "*center stage", backdrop, saga, drama, honeymoon, scapegoat,
      mantra, "*magic wand", "*holy grail"]
  - schema: null
    rare: true
    verbs: [court, stage]
    nouns: [parent, sister, marriage, divorce, suitor, stance, tune, toll]
    adjectives: [twin, golden]
