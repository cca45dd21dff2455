domain: plant
entries:
  - schema: sprout
    size: 0.3
    verbs: [sprout, germinate, bud, put out *shoots]
    nouns: [green *shoots, "*shoots of recovery", seedling, sapling, germination]
    adjectives: [budding, nascent]
  - schema: sprout
    size: 0.2
    verbs: ["*sow the seeds of", "*plant the seeds of", "*sow the seeds for", sow]
  - schema: sprout
    size: 0.2
    rare: true
    nouns: [seed, shoot, bud]
  - schema: build
    verbs: [take *root, put down *roots]
  - schema: solid
    adjectives: [deep-rooted, deeply *rooted, well-rooted]
  - schema: flourish
    size: 0.75
    verbs: [flourish, thrive, blossom, bloom, come into *bloom, come into *flower, burst into *bloom,
      burst into *flower, burst into *leaf, come into *leaf, effloresce, fructify, luxuriate, make *hay,
      go from *strength to strength]
    nouns: [blossoming, flowering, efflorescence, full *bloom, bumper *crop, bumper *harvest, rich *harvest]
    adjectives: [in *bloom, in full *bloom, in full *flower, lush, luxuriant, verdant, in *clover, abloom,
      in *blossom, in full *leaf]
  - schema: flourish
    size: 0.6
    rare: true
    verbs: [flower]
    nouns: [bloom]
    adjectives: [fertile]
  - schema: swell
    size: 0.8
    speed: 0.8
    verbs: [burgeon, mushroom, proliferate, grow like *weeds, "*spring up", grow like a *weed,
      grow like *topsy]
    nouns: [proliferation]
    adjectives: [overgrown]
    adverbs: [like a *weed, like *bamboo, like *mushrooms, like *ivy, like *topsy, like *kudzu, like *yeast,
      like *dough]
  - schema: stand_high
    size: 0.85
    adjectives: [bumper]
  - schema: stimulate
    force: 0.4
    verbs: [cultivate, nurture, fertilise, fertilize, leaven, mulch]
    nouns: ["*fertile ground", "*fertile soil", yeast, leaven, fertiliser, fertilizer, compost,
      "*rain after drought"]
  - schema: approach
    verbs: [ripen]
    adjectives: [ripe]
  - schema: bear_fruit
    verbs: [bear *fruit, come to *fruition, bring to *fruition, yield *fruit]
    nouns: [fruition]
    adjectives: [fruitful]
  - schema: bear_fruit
    theme: subject
    verbs: [reap, "*reap the rewards", "*reap the benefits", "*reap the fruits"]
  - schema: bear_fruit
    rare: true
    nouns: [fruit]
  - schema: inject
    size: 0.6
    nouns: [windfall]
  - schema: lose
    size: 0.5
    verbs: [reap the *whirlwind]
    nouns: [bitter *harvest, bitter *fruit]
    adjectives: [fruitless]
  - schema: wither
    size: 0.35
    verbs: [wilt, droop]
  - schema: wither
    size: 0.6
    verbs: [wither, shrivel, "*shrivel up", blight, decay, go to *seed, run to *seed, desiccate, wizen,
      mildew, go *mouldy, go *moldy, shed *leaves, lose *leaves, lose *bloom, die back, turn *brown,
      run to *weeds]
    nouns: [blight, decay, dieback, dust *bowl]
    adjectives: [sere, leafless, frostbitten, worm-eaten, moth-eaten]
  - schema: wither
    size: 0.9
    verbs: ["*wither away", "*wither on the vine", "*die on the vine", rot, "*rot away"]
    nouns: [rot]
    adjectives: [rotten]
  - schema: stand_low
    size: 0.8
    nouns: [wasteland, slim *pickings]
    adjectives: [barren, arid, infertile]
  - schema: sleep
    verbs: [lie *fallow]
    adjectives: [fallow]
  - schema: cut
    size: 0.4
    verbs: [prune, "*prune back", "*lop off", lop, "*weed out"]
    nouns: [pruning]
  - schema: quench
    force: 0.85
    verbs: ["*nip in the bud", "*root out", uproot]
  - schema: obstruct
    size: 0.35
    nouns: [thicket, "*thorn in the side"]
    adjectives: [thorny]
  - schema: null
    verbs: ["*stem from", "*branch out", cherry-pick]
    nouns: [root, offshoot, grassroots, "*grass roots", "*dead wood", deadwood, "*low-hanging fruit",
      hothouse, seedbed]
    adjectives: [rooted, perennial, home-grown, homegrown]
