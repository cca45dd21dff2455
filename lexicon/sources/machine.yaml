domain: machine
entries:
  # Running
  - schema: engine_run
    speed: 0.3
    energy: 0.4
    verbs: ["*tick over", "*tick along", "*chug along", chug, putter, "*putter along"]
    adjectives: [in low *gear, in first *gear, in second *gear, on *autopilot]
  - schema: engine_run
    speed: 0.6
    energy: 0.7
    verbs: [hum, "*hum along", purr, "*purr along", whir, run like *clockwork, "*motor along", whirr,
      whirr along, thrum, buzz, buzz along, hum away, tick along *nicely, run *smoothly, run *sweetly,
      run like a *dream]
    adjectives: [well-oiled, in *gear, in working *order, up and *running, finely *tuned, like *clockwork,
      abuzz]
    adverbs: [like a *swiss watch, like a *sewing machine]
  - schema: engine_run
    speed: 0.9
    energy: 0.9
    verbs: [fire on all *cylinders, run on all *cylinders, hit on all *cylinders, "*steam ahead",
      "*power ahead", "*motor ahead", "*roar ahead", "*roar along", run at full *throttle]
    nouns: [full *throttle, full *steam, top *gear, high *gear, overdrive, head of *steam]
    adjectives: [on all *cylinders, at full *throttle, at full *steam, full *steam ahead, in top *gear,
      in high *gear, in *overdrive, high-octane, turbocharged, supercharged, full-throttle]
  - schema: engine_run
    energy: 0.8
    verbs: [have *fuel in the tank, have *gas in the tank, have *petrol in the tank]
    nouns: ["*fuel in the tank", "*gas in the tank", "*petrol in the tank", full *tank]
  - schema: engine_run
    speed: 0.75
    energy: 0.8
    nouns: [powerhouse, dynamo, well-oiled *machine]
  - schema: accelerate
    size: 0.6
    verbs: [gather *steam, pick up *steam, gain *steam, build up *steam, build *steam, get up *steam,
      "*rev up", rev, move up a *gear, step up a *gear, go up a *gear, shift up a *gear, change up a *gear,
      shift into *gear, get into *gear, click into *gear, kick into *gear, find another *gear, upshift]
    nouns: [higher *gear]
  - schema: accelerate
    size: 0.8
    speed: 0.8
    verbs: [shift into higher *gear, move into higher *gear, shift into high *gear, kick into high *gear,
      move into top *gear, shift into top *gear, go into *overdrive, shift into *overdrive, step on the *gas,
      hit the *gas, step on the *accelerator, hit the *accelerator, press the *accelerator,
      floor the *accelerator, open the *throttle, put the *pedal to the metal, put *foot down, "*floor it",
      floor the *pedal, gun the *engine, stamp on the *accelerator, stamp on the *gas, push the *accelerator,
      put *foot on the accelerator, put *foot on the gas, light the *afterburner, open up the *throttle,
      hit top *gear, find top *gear, step on the gas *pedal, press the gas *pedal, hit the gas *pedal,
      floor the gas *pedal]
    nouns: [afterburner, "*foot on the gas", "*foot on the accelerator"]
  - schema: fuel
    verbs: [fuel, refuel, add *fuel to, "*fire up", "*crank up", "*gin up", "*juice up", recharge,
      "*recharge batteries"]
    adjectives: [debt-fuelled, debt-fueled, credit-fuelled, credit-fueled, oil-fuelled, oil-fueled]
  - schema: fuel
    rare: true
    verbs: [power, juice]
    nouns: [fuel]
  - schema: fuel
    force: 0.85
    energy: 0.9
    verbs: [turbocharge, turbo-charge, supercharge, "*soup up"]
    nouns: [rocket *fuel, turbo *boost]
  - schema: stimulate
    about: stimulus
    verbs: ["*prime the pump"]
    nouns: [pump-priming, "*pump priming"]
  - schema: clear_way
    size: 0.4
    verbs: [lubricate, "*oil the wheels of", "*grease the wheels of", "*oil the wheels",
      "*grease the wheels", unclog, unjam]
    nouns: [lubricant, lubrication]
  - schema: revive
    force: 0.7
    verbs: [kick-start, kickstart, "*kick start", jump-start, jumpstart, "*jump start", reboot,
      restart the *engine]
    nouns: [kick-start, kickstart, jump-start, jumpstart, reboot]
  - schema: lift
    size: 0.6
    verbs: ["*jack up", "*ratchet up", "*dial up", "*winch up"]
  - schema: push_down
    size: 0.4
    verbs: ["*ratchet down", "*dial down", "*dial back"]

  # Running down
  - schema: exhaust
    size: 0.5
    verbs: [lose *steam, run low on *fuel, run low on *gas, lose *power]
    nouns: [loss of *steam]
    adjectives: [low on *fuel, low on *gas]
  - schema: exhaust
    size: 0.8
    verbs: [run out of *steam, run out of *gas, run out of *fuel, run out of *petrol, run out of *puff,
      run out of *juice, run on *empty, run on *fumes, have no *steam left, run on *vapour, run on *vapor]
    nouns: [empty *tank, flat *battery, dead *battery]
    adjectives: [out of *steam, out of *gas, out of *fuel, out of *puff, on *fumes, "*clapped out",
      clapped-out]
  - schema: slow
    size: 0.4
    verbs: [downshift, "*throttle back", "*throttle down", move down a *gear, shift down a *gear,
      drop a *gear, change down a *gear, shift into lower *gear, move into lower *gear,
      take *foot off the gas, take *foot off the accelerator, take *foot off the pedal]
    nouns: [downshift, lower *gear, low *gear]
  - schema: slow
    size: 0.6
    verbs: [brake, hit the *brake, apply the *brake, step on the *brake, pump the *brake, press the *brake,
      put on the *brake, ride the *brake, reach for the *brake, lean on the *brake, put *foot on the brake,
      keep *foot on the brake, apply the *handbrake, put on the *handbrake, step on the *brake pedal,
      press the *brake pedal]
    nouns: [braking, "*foot on the brake"]
  - schema: slow
    size: 0.9
    force: 0.9
    verbs: [slam on the *brake, jam on the *brake, stamp on the *brake, stand on the *brake,
      stomp on the *brake, pull the *handbrake, yank the *handbrake, yank on the *handbrake,
      pull on the *handbrake]
  - schema: slow
    size: 0.2
    verbs: [tap the *brake, touch the *brake, dab the *brake, tap on the *brake, feather the *brake,
      ease off the *accelerator, ease off the *gas, ease off the *throttle, lift *foot off the accelerator,
      lift *foot off the gas, lift *foot from the accelerator, ease up on the *accelerator,
      close the *throttle]
  - schema: restrain
    force: 0.6
    verbs: [put the *brake on, apply the *brake to, keep the *brake on]
    nouns: [brake, handbrake]
  - schema: restrain
    force: 0.9
    verbs: [slam the *brake on]
    nouns: [emergency *brake]
  - schema: release
    verbs: [release the *handbrake, take foot off the *brake, release the *brake, take the *brake off,
      ease off the *brake, let off the *brake, lift *foot off the brake, lift *foot from the brake,
      ease up on the *brake, let off the *handbrake, take off the *handbrake]
  - schema: retreat
    verbs: [go into reverse *gear, shift into *reverse]
    nouns: [reverse *gear]
  - schema: sputter
    verbs: [sputter, splutter, misfire, stutter, "*sputter along", "*cough and splutter", malfunction,
      miss a *beat, creak, judder]
    nouns: [sputter, misfire, malfunction]
    adjectives: [creaky, on one *cylinder, on one *engine, on the *blink, on the *fritz, out of *whack,
      out of *kilter]
  - schema: sputter
    size: 0.2
    nouns: [glitch, gremlin]
    adjectives: [rusty, misaligned]
  - schema: stall
    verbs: [stall, "*stall out", idle]
    nouns: [stall, "*stall speed"]
    adjectives: [in *neutral, stuck in *neutral, out of *gear]
  - schema: stall
    size: 0.8
    verbs: ["*seize up", "*conk out", "*sputter out", "*break down", "*grind to a halt",
      "*grind to a standstill", "*sputter to a halt", short-circuit, blow a *gasket, blow a *fuse,
      lose a *wheel, throw a *rod, strip *gears, pack up, jam up, clank to a *halt, wheeze to a *halt,
      splutter to a *halt, creak to a *halt, stutter to a *halt, roll to a *stop, coast to a *stop,
      grind to a *stop]
    nouns: [breakdown, engine *failure]
    adjectives: [kaput, out of *order, out of *action, broken-down]
  - schema: obstruct
    verbs: ["*gum up", clog, "*clog up", jam, throw a *spanner in the works, throw a *wrench into,
      throw a *monkey wrench into, throw *sand in the gears]
    nouns: ["*spanner in the works", "*wrench in the works", "*monkey wrench", "*sand in the gears",
      "*sand in the wheels", "*grit in the machine"]
  - schema: halt
    verbs: ["*switch off", "*power down", mothball, press *pause, hit *pause, press *pause on, hit *pause on,
      press the *pause button, hit the *pause button, press the *pause button on, hit the *pause button on,
      push the *pause button on, press the *snooze button on, hit the *snooze button on,
      hit the *snooze button, put on *pause, unplug, turn off, take *offline, cut the *engine,
      kill the *engine]
    nouns: ["*pause button", "*snooze button"]
    adjectives: [offline]
  - schema: abandon
    verbs: [pull the *plug on, pull the *plug, scrap]
    nouns: [scrapheap, "*scrap heap"]
  - schema: circle
    verbs: ["*spin wheels"]
    nouns: [treadmill]
  - schema: overheat
    size: 0.7
    verbs: [overheat, redline, run *hot, run too *hot]
    nouns: [overheating, "*pressure cooker"]
  - schema: collapse
    size: 0.9
    speed: 0.8
    verbs: ["*melt down"]
    nouns: [meltdown]
  - schema: collapse
    size: 0.7
    about: economy
    nouns: ["*wheels come off", "*wheels are coming off", "*wheels have come off", "*wheels are falling off",
      "*wheels have fallen off"]
  - schema: lose
    size: 0.6
    verbs: [backfire]

  # Repair and parts
  - schema: repair
    verbs: [repair, mend, retool, recondition]
    nouns: [repair, retooling, quick *fix]
  - schema: repair
    rare: true
    verbs: [fix]
    nouns: [fix]
  - schema: repair
    size: 0.2
    verbs: ["*tinker with", "*tune up"]
    nouns: [tune-up, tinkering]
  - schema: steer
    verbs: [fine-tune, recalibrate, calibrate, pull the *levers]
    nouns: [fine-tuning, recalibration]
    adjectives: [at the *controls]
  - schema: wait
    verbs: ["*gear up", "*tool up"]
  - schema: null
    verbs: ["*hinge on"]
    nouns: [engine, motor, locomotive, mechanism, lever, tool, toolkit, toolbox, instrument, cog, linchpin,
      lynchpin, safety *valve, circuit *breaker, flywheel, misalignment, "*nuts and bolts"]
  - schema: null
    rare: true
    verbs: [engineer, gauge]
    nouns: [machine, machinery, gear, gauge, transmission, steam, accelerator, throttle]
  - {schema: steer, about: plan, verbs: [overhaul, revamp]}
  - schema: steer
    aspect: resumptive
    verbs: [switch back on, plug back in, press *play, press *play on, unpause, crank back up]
    adjectives: [back in *gear, back *online]
  - {schema: null, nouns: [overhaul, revamp]}

  # Images of other kinds
  - schema: shrink
    size: 0.5
    verbs: [wind down]
  - schema: inject
    about: money
    verbs: ["*print money", crank up the printing *press, run the printing *press]
    nouns: [printing *press, money-printing, "*helicopter money", "*helicopter drop"]
  - schema: set_out
    verbs: [start the *engine, turn the *key, turn the *ignition, switch on, power up, put into *gear,
      swing into *action, go *live, come on *stream]
