domain: weather
entries:
  # Storms and earthquakes
  - schema: storm
    size: 0.25
    nouns: [squall, crosswind, "*chill wind", cold *wind, ill *wind, air *pocket]
    adjectives: [squally, blustery, unsettled]
  - schema: storm
    size: 0.55
    nouns: [turbulence, turmoil, tumult, heavy *weather, stormy *weather, upheaval]
    adjectives: [stormy, turbulent, tumultuous, storm-tossed]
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
  - schema: approach
    aspect: prospective
    verbs: [loom, brew]
  - schema: obstruct
    size: 0.4
    nouns: [headwind, "*head wind"]
  - schema: push
    force: 0.5
    nouns: [tailwind, "*tail wind", following *wind, fair *wind, "*wind in sails", "*wind at back"]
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
    verbs: [darken, blacken, cast a *pall over]
    nouns: [gloom, gloominess, pall, darkness, dark *cloud, storm *cloud, black *cloud, thundercloud,
      dark *days]
    adjectives: [gloomy, sombre, somber]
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
    verbs: [brighten, "*brighten up", "*light up", regain *shine, regain *lustre, regain *luster]
    nouns: [brightening, new *dawn, blue *skies, clear *skies, "*sunlit uplands"]
    adjectives: [bright, sunny, rosy, cloudless, sunlit]
  - schema: brighten
    size: 0.5
    rare: true
    nouns: [dawn, sunshine]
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
    verbs: [freeze, "*freeze up", "*freeze over", put on *ice, keep on *ice, put in cold *storage]
    nouns: [freeze, cold *storage]
    adjectives: [on *ice, frozen, icebound]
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
    verbs: [thaw, "*thaw out", unfreeze, defrost, break the *ice]
    nouns: [thaw, thawing]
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
  - schema: null
    nouns: [climate, barometer, bellwether, "*rainy day", atmosphere]
  - schema: null
    rare: true
    nouns: [weather, temperature, light, horizon, wind]
