domain: weather
entries:
  # Storms and earthquakes
  - schema: storm
    size: 0.25
    nouns: [squall, crosswind, "*chill wind", cold *wind, ill *wind, air *pocket]
    adjectives: [squally, blustery, unsettled]
  - schema: storm
    size: 0.55
    verbs: [sail into a *storm, run into a *storm, sail into rough *weather]
    nouns: [turbulence, turmoil, tumult, heavy *weather, stormy *weather, upheaval, foul *weather,
      rough *weather, dirty *weather, hailstorm, snowstorm, sandstorm, cloudburst, "*teeth of a gale"]
    adjectives: [stormy, turbulent, tumultuous, storm-tossed, storm-battered, windswept, tempest-tossed]
  - schema: storm
    size: 0.6
    rare: true
    nouns: [storm, gale, blizzard, thunderstorm]
  - schema: storm
    size: 0.9
    nouns: [perfect *storm, tempest, whirlwind, "*eye of the storm", cataclysm]
    adjectives: [tempestuous, cataclysmic]
  - schema: storm
    size: 0.9
    rare: true
    nouns: [hurricane, typhoon, tornado, cyclone]
  - schema: storm
    size: 0.6
    aspect: prospective
    verbs: ["*batten down the hatches"]
    nouns: [gathering *storm, "*calm before the storm", "*lull before the storm", "*storm warning"]
  - schema: obstruct
    size: 0.4
    nouns: [headwind, "*head wind"]
  - schema: push
    force: 0.5
    verbs: [have the *wind in sails, have the *wind behind, have the *wind at back, catch the *wind,
      catch a *wave, ride a *wave, ride the *crest, fill *sails]
    nouns: [tailwind, "*tail wind", following *wind, fair *wind, "*wind in sails", "*wind at back",
      "*wind behind", favourable *wind, favorable *wind, "*wind beneath wings"]
  - schema: exhaust
    verbs: [take the *wind out of]
  - schema: withstand
    theme: subject
    verbs: [weather, "*ride out", "*weather the storm", "*ride out the storm"]
  - schema: blow
    force: 0.5
    verbs: [buffet]
    nouns: [fallout]
  - schema: blow
    force: 0.8
    speed: 0.9
    nouns: [thunderbolt, "*bolt from the blue"]
  - schema: shake
    size: 0.3
    nouns: [tremor, aftershock, rumbling]
  - schema: shake
    size: 0.85
    nouns: [shockwave, "*shock wave"]
    adjectives: [seismic, tectonic]
  - schema: shake
    size: 0.85
    rare: true
    nouns: [earthquake, quake]
  - schema: flood
    size: 0.9
    speed: 0.9
    nouns: [avalanche]
  - schema: swell
    size: 0.8
    speed: 0.7
    verbs: [snowball]
  - schema: swell
    size: 0.6
    aspect: prospective
    verbs: [loom, brew, loom *large]
  - schema: calm
    verbs: [calm, "*calm down", "*blow over"]
    nouns: [calm, lull, fair *weather]
    adjectives: [calm, tranquil, placid, serene, balmy, halcyon]
  - schema: shrink
    size: 0.4
    verbs: [abate, "*let up", dissipate]
    nouns: [abatement, let-up, letup]
  - schema: stall
    size: 0.6
    nouns: [doldrums]
    adjectives: [in the *doldrums, becalmed]

  # Light and dark
  - schema: darken
    size: 0.3
    verbs: [cloud, dim, overshadow, "*cloud over", cast a *shadow over, cast a *shadow on,
      cast a *cloud over, lose *shine, lose *lustre, lose *luster, take the *shine off, tarnish]
    nouns: [cloud, "*cloud on the horizon", twilight]
    adjectives: [cloudy, overcast, dim, murky, foggy, hazy, dreary, under a *cloud]
  - schema: darken
    size: 0.6
    verbs: [darken, blacken, cast a *pall over, go *dark, turn *dark, turn *grim, turn *ugly]
    nouns: [gloom, gloominess, pall, darkness, dark *cloud, storm *cloud, black *cloud, thundercloud,
      dark *days, dusk, nightfall]
    adjectives: [gloomy, sombre, somber, grim, dire, glum, darker, gloomier, bleaker, grimmer, woeful,
      wretched, abysmal, dreadful, miserable]
    adverbs: [gloomily]
  - schema: darken
    size: 0.8
    nouns: [bleakness, "*doom and gloom", "*gloom and doom", "*darkest hour"]
    adjectives: [bleak, dismal, pitch-black]
    adverbs: [bleakly, dismally]
  - schema: darken
    size: 0.5
    rare: true
    nouns: [shadow, fog, sunset]
    adjectives: [dark, grey, gray, black]
  - schema: darken
    size: 0.6
    about: economy
    nouns: [darker *days, darker *times, dark *times, bleak *future, lean *days, harder *times,
      tougher *times, tough *times, worse *times, long *winter, bleak *winter, "*winter of discontent",
      "*sun is setting", "*sun has set", "*skies are darkening", "*winter is coming", "*party is over"]
  - schema: stand_low
    size: 0.5
    adjectives: [lacklustre, lackluster, tepid, lukewarm]
  - schema: stand_low
    size: 0.4
    rare: true
    adjectives: [dull, drab]
  - schema: weaken
    size: 0.4
    speed: 0.3
    verbs: [fade, "*fade away", wane]
    adjectives: [on the *wane]
  - schema: brighten
    size: 0.2
    verbs: [glimmer]
    nouns: [glimmer, gleam, "*glimmer of hope", "*ray of hope", "*ray of light", "*ray of sunshine",
      "*chink of light", silver *lining, "*bright spot", "*light at the end of the tunnel",
      "*break in the clouds"]
  - schema: brighten
    size: 0.55
    verbs: [brighten, "*brighten up", "*light up", regain *shine, regain *lustre, regain *luster,
      see *daylight, see the *light at the end of the tunnel, look up, bask]
    nouns: [brightening, new *dawn, blue *skies, clear *skies, "*sunlit uplands", daybreak, sunrise,
      springtime, "*spring in the air", "*indian summer", "*day in the sun", "*place in the sun",
      clearing *skies]
    adjectives: [bright, sunny, rosy, cloudless, sunlit, brighter, sunnier, rosier]
  - schema: brighten
    size: 0.5
    rare: true
    nouns: [dawn, sunshine]
  - schema: brighten
    size: 0.55
    about: economy
    nouns: [brighter *days, brighter *times, brighter *skies, sunnier *days, sunnier *times, better *days,
      better *times, happier *days, bright *future, brighter *future, "*sun is shining", "*sun has come out",
      "*sun is coming out", "*sun is rising", "*skies are clearing", "*skies have cleared",
      "*clouds are lifting", "*clouds have lifted", "*clouds are parting", "*clouds have parted",
      "*fog is lifting", "*things are looking up", "*spring has come", "*spring has sprung", "*worst is over",
      "*worst has passed"]
  - schema: relapse
    size: 0.4
    nouns: [false *dawn, false *spring]
  - schema: stand_high
    size: 0.85
    verbs: [shine, sparkle, dazzle, glitter]
    adjectives: [stellar, radiant, glowing]
  - schema: lead
    theme: subject
    verbs: [outshine, eclipse]
  - schema: soar
    size: 0.9
    speed: 0.9
    adjectives: [meteoric]

  # Warm and cold
  - schema: cool
    size: 0.4
    verbs: [cool, "*cool off", "*cool down"]
    nouns: [cooling, cooldown, cool-down, cooling-off]
  - schema: cool
    size: 0.65
    verbs: [chill, go off the *boil, come off the *boil, go *cold]
    nouns: [chill, "*cold snap", "*cold shower"]
    adjectives: [chilly, frosty, wintry, off the *boil]
  - schema: cool
    size: 0.5
    rare: true
    nouns: [winter, frost]
    adjectives: [cool, cold]
  - schema: freeze
    verbs: [freeze, "*freeze up", "*freeze over", put on *ice, keep on *ice, put in cold *storage,
      put in the *freezer, put in the *fridge, put into cold *storage, put into the deep *freeze, ice over,
      ice up]
    nouns: [freeze, cold *storage, freezer]
    adjectives: [on *ice, frozen, icebound, in the *freezer, in the *fridge]
  - schema: freeze
    size: 0.9
    verbs: [put in the deep *freeze]
    nouns: [deep *freeze, "*ice age", nuclear *winter, permafrost]
    adjectives: [icy, frigid, arctic]
  - schema: walk
    speed: 0.05
    adjectives: [glacial]
    adverbs: [glacially]
  - schema: thaw
    verbs: [thaw, "*thaw out", unfreeze, defrost, break the *ice, lift the *freeze on, end the *freeze on,
      take off *ice, take out of cold *storage, take out of the *freezer, take out of the deep *freeze,
      come out of cold *storage, come out of the deep *freeze, come in from the *cold]
    nouns: [thaw, thawing]
    adjectives: [out of cold *storage, out of the deep *freeze, out of the *freezer]
  - schema: heat
    size: 0.35
    verbs: ["*warm up"]
  - schema: heat
    size: 0.35
    rare: true
    verbs: [warm]
  - schema: heat
    size: 0.6
    verbs: ["*heat up", "*hot up"]
    adjectives: [heated]
  - schema: heat
    size: 0.65
    rare: true
    verbs: [heat]
    nouns: [heat]
    adjectives: [hot]
  - schema: shrink
    size: 0.6
    rare: true
    verbs: [melt]
  - schema: shrink
    size: 0.7
    verbs: [disperse, scatter, roll away]
  - schema: null
    nouns: [climate, barometer, bellwether, "*rainy day", atmosphere]
  - schema: null
    rare: true
    nouns: [weather, temperature, light, horizon, wind]

  # Images of other kinds
  - schema: rise
    size: 0.6
    aspect: prospective
    adjectives: [on the *horizon]
