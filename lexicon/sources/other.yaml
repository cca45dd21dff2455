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
    verbs: [deflate, concertina, telescope, shrink back, pucker, go *flat, lose *air, let the *air out of,
      wear *thin]
    nouns: [slow *puncture]
    adverbs: [like a *souffle, like a punctured *balloon, like a pricked *balloon, like a burst *balloon]
  - schema: shrink
    size: 0.95
    verbs: [vanish, "*peter out", go away, vanish into thin *air, melt into thin *air, melt like *snow,
      dissolve, fade to *nothing, dwindle to *nothing, go *poof, blow away, clear up, drift away, slink away,
      wear off, recede into *memory]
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
    verbs: [balloon, distend, billow, blimp, swell up, puff out, plump up, breed like *rabbits,
      multiply like *rabbits, snake round the *block, stretch round the *block, stretch around the *block]
    nouns: [ballooning]
  - schema: swell
    rare: true
    verbs: [spread, lengthen, thicken, stack up, add up, accumulate]
  - schema: stimulate
    verbs: [reflate]
    nouns: [reflation]
    adjectives: [reflationary]
  - schema: stand_high
    size: 0.85
    nouns: [whale, everest, skyscraper, leviathan, monster]
    adjectives: [yawning, gaping, gargantuan, colossal, mammoth, gigantic, astronomical, whopping, outsized,
      outsize, monstrous, mountainous, eye-watering, elephantine, himalayan, titanic, brobdingnagian,
      whale-sized, jumbo, humongous, ginormous, stupendous, sky-scraping, mile-high]
  - schema: stand_high
    size: 0.7
    rare: true
    nouns: [mountain]
    adjectives: [fat, hefty, plump]
  - schema: stand_low
    size: 0.75
    adjectives: [meagre, meager, paltry, measly, minuscule, wafer-thin, razor-thin, paper-thin, threadbare,
      skimpy, pint-sized, lilliputian, pocket-sized, teeny, piddling, trifling, derisory, miserly, stingy]
  - schema: stand_low
    size: 0.55
    rare: true
    adjectives: [thin, slim, slender]
  - schema: stand_low
    size: 0.4
    nouns: [softness, "*soft spot"]
    adjectives: [soft, muted, in *cage, in *box, in *kennel, back in *cage, back in *box, back in the *bottle,
      on a *leash, quiescent, well-behaved, benign]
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
    verbs: [reshape, strap on, strap in]
    nouns: [gap, gulf, chasm, giant, behemoth, titan, colossus, minnow, package, basket, picture, landscape,
      loophole, patchwork, "*punch bowl", punchbowl]
    adjectives: [giant, lopsided, savage]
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
    verbs: [run *wild, run *rampant, run *riot, run *amok, rampage, burst at the *seams]
    adjectives: [rampant, untamed, to the *rafters, to the *brim, to the *gunwales, to the *gills, brimful,
      chock-full, replete, bountiful, copious, lavish, "*ten a penny", "*two a penny", "*dime a dozen",
      "*thick on the ground"]
    adverbs: [to the *rafters, to the *brim]
  - schema: stand_high
    size: 0.6
    adjectives: [sticky, stubborn]
    adverbs: [stubbornly]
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
  - schema: loosen
    about: stance
    verbs: [refill the *punch bowl, refill the *punchbowl, spike the *punch, top up the *punch bowl,
      fill the *punch bowl, open *wallet, open *chequebook, open *checkbook, get out the *chequebook,
      play *santa, let out *belt, loosen *belt]
    nouns: [largesse, giveaway]
  - schema: loosen
    force: 0.4
    about: stance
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
    verbs: [devour, "*gobble up", "*eat up", "*swallow up", guzzle, chomp, chomp through, munch,
      munch through, chew through, chew up, gobble, gulp down, wolf down, eat through, hoover up,
      fritter away, squander]
  - schema: drain
    size: 0.9
    about: funds
    verbs: [scrape the *barrel, scrape the bottom of the *barrel, raid the *piggy bank,
      sell the family *silver, pawn the family *silver, eat the seed *corn, live from *hand to mouth,
      live *hand to mouth, pass the *hat, turn out *pockets]
    nouns: [last *penny, last *cent, last *coin, last *dime, last *crumb, last *drop, empty *pocket,
      empty *purse, "*begging bowl", "*bottom of the barrel", back of the *sofa, back of the *couch,
      empty *treasury, "*treasury is empty", "*till is empty", empty *till, "*well has run dry",
      "*well is dry"]
    adjectives: [penniless, skint, flat *broke, stony *broke, out of *pocket, "*cap in hand", hand-to-mouth,
      on a *shoestring, on *uppers]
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
    verbs: [hatch, raise the *curtain on, ring up the *curtain on, see the *light of day, cut *teeth]
    nouns: [curtain-raiser]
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
    adjectives: [predatory, fierce]
  - schema: null
    rare: true
    verbs: [swallow]
    nouns: [bull, bear, dragon, beast, shark]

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
    nouns: [souffle, soufflé]
  - schema: tighten
    about: stance
    verbs: [take away the *punch bowl, take away the *punchbowl, remove the *punch bowl,
      remove the *punchbowl, take the *punch bowl away, snatch away the *punch bowl, snatch the *punch bowl,
      whisk away the *punch bowl, show *talons, bare *talons, sharpen *talons, don the *hair shirt,
      drain the *punch bowl, empty the *punch bowl, water down the *punch]
    nouns: ["*hair shirt", hairshirt]
  - schema: tighten
    force: 0.4
    about: stance
    nouns: [hawkishness]
    adjectives: [hawkish]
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
  - schema: stand_low
    size: 0.9
    nouns: ["*hen's teeth", "*gold dust", speck, pittance, sliver, "*endangered species", distant *memory,
      "*thing of the past"]
    adjectives: ["*picked clean", "*stripped bare", cleaned-out, microscopic, infinitesimal, invisible,
      imperceptible, unnoticeable, "*thin on the ground", "*few and far between", vanishingly *small,
      "*nowhere to be seen", "*nowhere to be found", barely *noticeable, barely *visible]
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
  - schema: lose
    size: 0.9
    verbs: [come to *nothing, come to *naught, come to *nought, end in *failure, end in *disaster,
      have a *snowball's chance, fall on *face, go off at *half-cock, lay an *egg, bomb out]
    nouns: ["*snowball's chance", "*snowball in hell", lost *cause, non-starter, nonstarter, "*fool's errand",
      wild-goose *chase, "*wild goose chase", dud, "*lead balloon", chocolate *teapot, "*writing on the wall",
      dead *horse, forlorn *hope]
    adjectives: [ill-fated, ill-starred, "*days are numbered", on borrowed *time, dead-on-arrival]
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
    verbs: [wait in the *wings, gestate, incubate]
    nouns: [pipe *dream, "*pie in the sky", "*castle in the air", "*gleam in the eye", "*twinkle in the eye",
      "*glint in the eye"]
    adjectives: [unhatched, unborn, unopened, untouched, untried, unwritten, on *paper, in the *womb,
      in the *egg, in the *wrapper, in the *wings, in *rehearsal]
  - schema: abandon
    verbs: [bring down the *curtain on, jilt, throw in the *bin, throw in the *dustbin, throw in the *trash,
      toss in the *bin, toss into the *bin, consign to the *dustbin, consign to *history,
      consign to the *scrapheap, throw on the *scrapheap, throw away, throw out, toss out, toss aside, chuck,
      chuck out, discard, scotch, nix, feed into the *shredder, put through the *shredder, wash *hands of,
      kiss *goodbye to, wave *goodbye to, say *goodbye to, bid *farewell to, call *time on,
      sweep off the *table, take off the *table, flush away]
    nouns: [dustbin, wastebasket, waste-paper *basket, wastepaper *basket, trash *can, rubbish *heap,
      shredder, junkyard, scrapyard, dead *letter]
    adjectives: [in the *bin, in the *trash, off the *table, off the *agenda]
  - schema: abandon
    theme: subject
    about: plan
    verbs: [call it a *day, call it *quits, fold *tent, pack up and go *home, hang up *boots, bow out,
      throw up *hands]
  - schema: halt
    verbs: [shelve, put on the *shelf, gather *dust, collect *dust, gather *cobwebs, put in a *drawer,
      put in the bottom *drawer, put back in the *drawer, pigeonhole, file away, down *tools]
    nouns: [limbo, intermission, interlude]
    adjectives: [in *limbo, in a *drawer, in the bottom *drawer, in the *attic]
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
  - schema: steer
    aspect: resumptive
    verbs: [dust off, dust down, blow the *dust off, take off the *shelf, take down from the *shelf,
      take out of *mothballs, bring out of *mothballs, come out of *mothballs, take out of the *drawer,
      pick up the *threads, pick up the *threads of, unshelve, disinter, exhume]
    adjectives: [out of *mothballs, back on the *table, back on the *agenda, back in *business]
  - schema: null
    verbs: [woo, lure, mask, set the *stage for]
    nouns: [debut, spotlight, "*centre stage", "*center stage", backdrop, saga, drama, honeymoon, scapegoat,
      mantra, "*magic wand", "*holy grail"]
  - schema: null
    rare: true
    verbs: [court, stage]
    nouns: [parent, sister, marriage, divorce, suitor, stance, tune, toll]
    adjectives: [twin, golden]

  # Images of other kinds
  - schema: soar
    size: 0.8
    verbs: [escape *cage, break out of *cage, burst out of *cage, go *berserk, go *haywire, go *bananas,
      go *crazy, go *wild, slip the *leash]
    adjectives: [out of *cage, out of the *bottle, on the *rampage, on the *loose]
  - schema: frail
    size: 0.3
    adjectives: [patchy, spotty, toothless]
  - schema: smoulder
    rare: true
    verbs: [lurk]
  - schema: step
    size: 0.1
    verbs: ["*scratch the surface", "*scratch the surface of", learn to *walk, learn to *crawl]
    nouns: [first *chapter, opening *chapter, first *page, first *act, opening *act, opening *scene, prologue,
      overture, "*drop in the ocean", "*drop in the bucket"]
    adjectives: [in *nappies, in *diapers, in the *cradle, in swaddling *clothes, in short *trousers,
      "*wet behind the ears", newborn]
  - schema: approach
    size: 0.85
    nouns: [last *chapter, final *chapter, closing *chapter, last *page, final *page, last *act, final *act,
      closing *scene, finale, loose *end]
  - schema: arrive
    verbs: [tie the *ribbon on, tie a *bow on, tie up the loose *ends, put to *bed, sew up, stitch up,
      polish off, round off, close the *book on, write the last *chapter, write the final *chapter,
      turn the last *page, put the last *piece, tick off, nail down, clinch, pull off]
    nouns: [done *deal, last *piece, final *piece]
    adjectives: ["*done and dusted", "*signed and sealed", in the *can, in the *books]
  - schema: win
    size: 0.9
    verbs: [work *wonders, do *wonders, work *magic, work *miracles, work like a *charm, work a *treat,
      do the *trick, come up *roses, deliver the *goods, come *good]
    nouns: [success *story, "*stroke of genius"]
  - schema: engine_run
    energy: 0.95
    about: funds
    verbs: [have *money to burn, have *cash to burn, have *money to spare, have *cash to spare]
    nouns: [deep *pockets, "*money to burn", "*cash to burn", "*cash to spare", "*money to spare",
      bottomless *purse, dry *powder, "*pile of cash", "*mountain of cash", cash *pile, cash *mountain,
      "*plenty in reserve", "*plenty in the tank"]
    adjectives: [deep-pocketed, cash-rich, well-funded, well-financed, well-resourced, well-stocked,
      well-provisioned, well-armed, fully *funded, richly *funded, amply *funded, "*rolling in money",
      "*rolling in cash", "*armed to the teeth"]
  - schema: walk
    speed: 0.9
    energy: 0.85
    nouns: [cheetah, greyhound, whippet, gazelle, hare, jackrabbit, racehorse, thoroughbred, stallion,
      mustang, antelope, roadrunner, falcon, colt]
  - schema: walk
    speed: 0.1
    nouns: [sloth, slug, turtle, caterpillar, molasses, treacle, glacier]
  - schema: walk
    speed: 0.7
    energy: 0.8
    nouns: ["*piece of cake", "*child's play", doddle, "*bed of roses"]
    adverbs: [like a *knife through butter]
  - schema: walk
    speed: 0.85
    rare: true
    nouns: [tiger]
  - {schema: exhaust, size: 0.9, adjectives: [spent]}
  - {schema: wait, verbs: [unveil]}
  - {schema: rise, verbs: [unveil tariff, unveil duty, unveil sanction, unveil tax]}
