# Going up and going down.
subnets:
  attempt:
    summary: A change that may be broken off before its result.
    body:
      culminate: -> goal; by force 1.5, aided 1.3
      break_off: -> failed; rate 0.25
  ascent:
    summary: A rise that ends high if it is large.
    start: level
    during: rising
    body:
      rise_far: -> high, goal; rate 0.4; by size 9, high 3, low 0.4
      rise_a_little: -> goal; rate 0.6
  descent:
    summary: A fall that ends low if it is large.
    start: level
    during: falling
    body:
      fall_far: -> low, goal; rate 0.4; by size 9, low 3, high 0.4
      fall_a_little: -> goal; rate 0.6
  upward_momentum:
    summary: What has risen tends to go on rising.
    after:
      keep_rising: -> rising; rate 0.6; by speed 1.5, aided 1.3, burdened 0.6, held 0.6, spent 0.5
      level_off: -> level; rate 0.4
  downward_momentum:
    summary: What has fallen tends to go on falling.
    after:
      keep_falling: -> falling; rate 0.6; by speed 1.5, burdened 1.5, aided 0.5
      level_off: -> level; rate 0.4

schemas:
  rise:
    summary: Goes up, and ends high if it goes far.
    direction: up
    uses: ascent, upward_momentum
  climb:
    summary: Goes up hold by hold, at a cost in energy.
    direction: up
    uses: upward_momentum
    start: level
    during: rising, 2 holds, 3 strength
    body:
      haul: holds, strength -> gained; rate 2; by speed 2, aided 1.5
      strain: strength ->; rate 0.5; by energy 0.3, burdened 2, spent 3
      top_out: 2 gained -> high, goal; weight 0.5; by size 6
      reach_ledge: 2 gained -> goal; weight 0.5
      give_out: holds -> spent, level, failed; unless strength; weight 1
  soar:
    summary: Goes up fast and far.
    direction: up
    start: level
    during: rising, high
    after:
      keep_rising: -> rising, high; rate 0.55; by energy 1.5, fuelled 1.3
      glide: -> level, high; rate 0.3
      come_down: -> falling; rate 0.15; by size 1.5, spent 3
  drop:
    summary: Goes down, and ends low if it goes far.
    direction: down
    uses: descent, downward_momentum
  slide:
    summary: Goes down a slope, on which it is ever harder to stop.
    direction: down
    start: level
    during: falling, slipping
    body:
      gather_speed: slipping -> sliding; rate 2; by speed 2, burdened 1.5
      catch_hold: slipping -> level, failed; rate 0.22; by aided 3, energy 2
      reach_bottom: sliding -> low, goal; rate 1.2; by size 6, low 3
      run_out: sliding -> goal; rate 0.6
    after:
      keep_falling: -> falling, low; rate 0.7; by speed 1.5, aided 0.5
      level_off: -> level; rate 0.3
  sink:
    summary: Goes down out of reach of the air.
    direction: down
    start: level
    during: falling, low
    after:
      go_deeper: -> falling, low; rate 0.55; by burdened 1.5
      drown: -> dead, low; rate 0.15; by size 3, spent 2, aided 0.4
      tread_water: -> level, low; rate 0.3; by energy 2, aided 2
  shrink:
    summary: Gets smaller.
    like: drop
    after:
      keep_falling: -> falling; rate 0.55; by size 1.5, spent 1.5, fuelled 0.5
  swell:
    summary: Gets bigger.
    like: rise
    after:
      keep_rising: -> rising; rate 0.55; by size 1.5, fuelled 1.5, held 0.5
  bounce:
    summary: Hits the bottom and comes back up.
    inherent: punctual
    direction: up
    presupposes: falling, low
    during: rising
    after:
      regain_height: -> rising, high; rate 0.25; by size 4, force 2
      keep_rising: -> rising; rate 0.45; by aided 1.5
      fall_back: -> falling, low; rate 0.2; by burdened 2, spent 2, repeated 2
      level_off: -> level; rate 0.1
  peak:
    summary: Reaches the top of a rise.
    inherent: punctual
    presupposes: rising
    during: high
    after:
      turn_down: -> falling; rate 0.7; by burdened 1.5, held 1.5
      plateau: -> level; rate 0.2
      go_higher: -> rising; rate 0.1; by fuelled 2
  bottom_out:
    summary: Reaches the bottom of a fall.
    inherent: punctual
    direction: up
    presupposes: falling
    during: low, level
    after:
      turn_up: -> rising; rate 0.68; by aided 1.5, energy 1.5
      lie_flat: -> level; rate 0.24; by spent 2
      go_lower: -> falling; rate 0.08; by burdened 2
  hover:
    summary: Stays at one height.
    inherent: state
    start: unsteady
    during: level
    after:
      stay_level: -> level; rate 0.7
      drift_up: -> rising; rate 0.15; by aided 2
      drift_down: -> falling; rate 0.15; by burdened 2, spent 2
  swing:
    summary: Goes to and fro.
    inherent: iterative
    start: upright, level
    during: unsteady, this_side
    body:
      swing_out: this_side -> that_side; rate 4; by speed 2
      swing_back: that_side -> this_side; rate 4; by speed 2
      lose_impetus: this_side -> goal; rate 2; by size 0.5
    after:
      keep_swinging: -> unsteady; rate 0.55; by size 2
      come_to_rest: -> upright, level; rate 0.45; by held 2
  stand_high:
    summary: Is high.
    inherent: state
    direction: up
    start: low
    during: high
  stand_low:
    summary: Is low.
    inherent: state
    direction: down
    start: high
    during: low
  lift:
    summary: An agent raises it.
    like: rise
    roles: agent
    during: aided
    body:
      rise_far: -> high, goal; rate 0.35; by size 6, force 2, burdened 0.5
  push_down:
    summary: An agent forces it down.
    like: drop
    roles: agent
    body:
      fall_far: -> low, goal; rate 0.35; by size 6, force 2, aided 0.5
  cut:
    summary: An agent takes part of it away at a stroke.
    inherent: punctual
    direction: down
    roles: agent
    uses: descent
    after:
      cut_again: -> falling; rate 0.45; by force 1.5, repeated 1.5
      leave_be: -> level; rate 0.55
