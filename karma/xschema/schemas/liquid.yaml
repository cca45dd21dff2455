# Flows, ice and bubbles.
schemas:
  flow:
    summary: Runs freely.
    inherent: process
    direction: up
    start: halted
    during: moving
    after:
      flow_on: -> moving; rate 0.8; by size 2, speed 2
      dry_up: -> halted, spent; rate 0.2; by blocked 2, cold 2, spent 2
  flood:
    summary: Pours in and rises high.
    like: soar
    after:
      keep_rising: -> rising, high; rate 0.45; by size 2, held 0.5
      come_down: -> falling; rate 0.25; by spent 2
  drain:
    summary: Runs away until little is left.
    direction: down
    roles: agent
    start: level, fuelled
    during: falling, low, spent
    after:
      run_dry: -> falling, low, spent; rate 0.65; by size 2, speed 2
      be_plugged: -> level; rate 0.25; by held 2
      refill: -> rising, fuelled; rate 0.1; by aided 4
  inject:
    summary: An agent pumps more into it.
    like: stimulate
    inherent: punctual
    start: spent
    during: fuelled, aided, rising
  freeze:
    summary: Turns to ice.
    direction: down
    roles: agent
    presupposes: moving
    during: halted, cold
    result: halted
    after:
      stay_frozen: -> halted, cold; rate 0.75; by size 2
      melt: ->; clears cold; runs thaw; rate 0.25; by aided 2.5
  thaw:
    summary: Melts and begins to run.
    direction: up
    presupposes: halted, cold
    during: moving
    after:
      run_freely: -> moving; rate 0.8; by speed 2, aided 1.5
      freeze_over: -> halted, cold; rate 0.2
  bubble:
    summary: Swells on nothing, and is likely to burst.
    inherent: process
    direction: up
    start: level, sound
    during: rising, high
    result: taut
    after:
      stretch: taut -> thin; if outcome; rate 1; by size 2, speed 2, fuelled 1.5
      deflate: taut, outcome -> falling; rate 0.2; by held 3
      pop: thin, outcome -> low; runs burst; rate 0.75; by size 2
      float_on: thin, outcome -> rising, high; rate 0.25
  burst:
    summary: Breaks open and is gone.
    inherent: punctual
    direction: down
    presupposes: high
    start: sound
    during: destroyed, falling
    result: destroyed
    after:
      hit_bottom: -> falling, low; rate 0.75; by size 3
      settle: -> level; clears high; rate 0.25; by aided 2
