# Engines.
schemas:
  engine_run:
    summary: Runs while its fuel lasts.
    inherent: process
    direction: up
    start: halted
    during: moving, fuelled
    result: 2 tank
    after:
      burn: tank ->; if outcome; rate 0.7; by speed 1.5, energy 0.4, burdened 1.5
      run_on: -> moving, fuelled; if tank; rate 1; by aided 1.5
      run_dry: -> spent, halted; unless tank; weight 1
  fuel:
    summary: An agent feeds it.
    inherent: process
    direction: up
    roles: agent
    start: spent
    during: fuelled, rising
    after:
      keep_rising: -> rising; rate 0.6; by force 1.5, size 1.5
      run_hot: -> rising, hot, high; rate 0.15; by size 3, hot 3
      level_off: -> level; rate 0.25
  exhaust:
    summary: Runs out of fuel.
    direction: down
    presupposes: fuelled, moving
    during: spent, slowing
    after:
      run_down: -> halted; rate 0.65; by size 2, burdened 1.5
      coast: -> moving; rate 0.25; by speed 2
      refuel: -> fuelled, moving; clears slowing; rate 0.1; by aided 4
  stall:
    summary: Cuts out.
    inherent: punctual
    direction: down
    uses: standstill
    presupposes: moving
    start: clear
    during: halted, blocked
    result: halted
    after:
      move_again: -> moving, clear; rate 0.3; by energy 2, aided 2.5, spent 0.5, repeated 0.6
  sputter:
    summary: Misfires again and again.
    inherent: iterative
    direction: down
    start: moving, upright
    during: unsteady, slowing, firing
    body:
      misfire: firing -> missing; rate 3
      catch: missing -> firing; rate 2; by energy 2
      reach_a_crisis: missing -> goal; rate 2
    after:
      cut_out: ->; runs stall; rate 0.55; by size 2, spent 2
      limp_on: -> moving; rate 0.25
      run_smoothly: -> moving, upright; clears slowing; rate 0.2; by aided 2, fuelled 2
  overheat:
    summary: Runs too fast and too hot.
    inherent: process
    direction: up
    start: level, sound
    during: hot, high, speeding
    after:
      seize: -> damaged, slowing; rate 0.55; by size 2, speed 2
      run_hot: -> hot; rate 0.25; by fuelled 1.5
      cool_off: ->; runs cool; rate 0.2; by held 3
  repair:
    summary: An agent mends it.
    direction: up
    roles: agent
    presupposes: damaged
    during: mending
    result: sound
    body:
      fix: -> goal; rate 0.75; by force 2, size 0.6, aided 1.5
      botch: -> damaged, failed; clears mending; rate 0.25
