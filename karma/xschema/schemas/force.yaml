# Pushing and pulling, holding, loading, supporting and striking.
schemas:
  push:
    summary: An agent drives it forward against its inertia.
    inherent: process
    direction: up
    roles: agent, goal
    start: waiting
    during: moving, aided, 2 inertia
    near: near_goal
    body:
      shove: inertia ->; rate 2; by force 3
      let_up: -> halted, failed; rate 0.22; by energy 0.5, blocked 2, held 2
      give_way: -> goal; unless inertia; weight 1
    after:
      get_there: -> arrived; rate 0.55; by force 2
      roll_on: -> moving; rate 0.45
  pull:
    summary: An agent takes up the slack and hauls it.
    roles: agent
    start: halted
    during: aided, slack
    body:
      take_the_strain: slack -> taut; rate 3; by speed 2
      haul: taut -> goal; rate 1.5; by force 3, held 0.6, spent 0.7
      slip: taut -> slack; rate 0.4
      lose_hold: taut -> failed; rate 0.35; by size 2
  drag:
    summary: A weight behind it holds it back and pulls it down.
    inherent: process
    direction: down
    roles: agent
    start: level, free
    during: burdened, slowing, falling
    after:
      be_dragged_down: -> falling, low; rate 0.45; by force 2, size 2, spent 1.5
      grind_to_a_halt: -> halted; rate 0.2; by force 2
      shake_off: -> level, moving; clears burdened, slowing; rate 0.35; by energy 2
  grip:
    summary: An agent holds it fast, and may choke it.
    inherent: state
    direction: down
    roles: agent
    start: free
    during: held
    after:
      choke: -> held, failing; rate 0.4; by force 6, sick 1.5, spent 1.5
      hold_on: -> held; rate 0.4
      break_free: -> free; rate 0.2; by energy 2, aided 2
  restrain:
    summary: An agent reins in what was running away.
    direction: down
    roles: agent
    presupposes: rising, high, free
    during: held, slowing, falling, 2 resistance
    result: held
    body:
      rein_in: resistance ->; rate 2; by force 3
      bolt: -> free, rising, high, failed; clears slowing; rate 0.22; by speed 2, fuelled 2, hot 1.5
      submit: -> goal; unless resistance; weight 1
    after:
      subside: -> falling, low; rate 0.5; by force 2
      stay_in_check: -> level; rate 0.38
      break_loose: -> free, rising, high; rate 0.12; by energy 2, fuelled 2
  release:
    summary: An agent lets it go.
    inherent: punctual
    direction: up
    roles: agent
    presupposes: held
    during: free
    result: free
    after:
      move_off: -> free, moving; rate 0.7; by energy 2, spent 0.4
      linger: -> free; rate 0.3
  tighten:
    summary: An agent holds it harder.
    direction: down
    roles: agent
    start: free
    during: held
    after:
      pinch: -> held, slowing; rate 0.45; by force 3, size 2
      hold_on: -> held; rate 0.45
      relent: -> free; rate 0.1
  loosen:
    summary: An agent holds it less hard.
    direction: up
    roles: agent
    presupposes: held
    during: free
    after:
      let_go: ->; runs release; rate 0.8; by size 2
      take_hold_again: -> held; rate 0.2; by repeated 1.5
  burden:
    summary: Carries a load, under which it may go down.
    inherent: state
    direction: down
    roles: agent, load
    start: free, upright
    during: burdened
    after:
      buckle: -> burdened; runs fall; rate 0.3; by size 5, force 2, spent 2, sick 1.5, unsteady 2
      bear_up: -> burdened, upright; rate 0.7; by energy 2
  relieve:
    summary: Its load is lightened.
    direction: up
    roles: agent, load
    presupposes: burdened
    during: aided
    result: aided
    after:
      straighten_up: -> aided, mending; rate 0.75; by size 2
      load_again: -> burdened; rate 0.25
  support:
    summary: An agent holds it up.
    inherent: process
    direction: up
    roles: agent
    presupposes: unsteady
    during: aided, upright
    after:
      hold_up: -> upright; rate 0.8; by force 3
      sag: -> unsteady; rate 0.12; by damaged 2
      give_way: ->; runs fall; rate 0.08; by damaged 2, spent 2
  blow:
    summary: Is struck, and may be hurt or knocked down.
    inherent: punctual
    direction: down
    roles: agent
    start: upright, sound, level
    during: falling, impact
    body:
      wound: impact -> damaged; weight 3; by force 6, size 2, damaged 3
      glance_off: impact -> sound; unless damaged; weight 1
      reel: -> goal
    after:
      go_down: ->; runs fall; rate 0.28; by force 3, damaged 2, unsteady 2, spent 1.5, repeated 1.5
      ride_it: ->; runs stabilise; rate 0.6; by energy 1.5, aided 2
  squeeze:
    summary: Is pressed from both sides and gets smaller.
    inherent: process
    direction: down
    roles: agent
    start: free, level
    during: held, burdened, falling
    after:
      be_flattened: -> falling, low; rate 0.45; by force 3
      crack_under_it: -> damaged, falling; rate 0.15; by force 4, damaged 2
      hold_out: -> level; rate 0.4; by energy 2
  crush:
    summary: Is pressed until it breaks.
    direction: down
    roles: agent
    start: sound, free
    during: burdened, damaged
    after:
      break_apart: -> destroyed; rate 0.65; by force 3, size 2
      survive: -> damaged; rate 0.35; by energy 1.5
  shake:
    summary: Is jolted again and again.
    inherent: iterative
    direction: down
    roles: agent
    uses: balance
    start: upright
    during: unsteady, 2 jolts
    body:
      jolt: jolts ->; rate 2; by speed 2
      die_away: -> goal; unless jolts; weight 1
    after:
      topple: ->; runs fall; rate 0.25; by force 3, size 2, damaged 2, burdened 1.5
  withstand:
    summary: Takes a blow and stays standing.
    direction: up
    roles: agent
    start: unsteady
    otherwise: down, damaged
    during: upright, sound
    after:
      stand_firm: -> upright, sound; rate 0.85; by energy 2, aided 1.5
      wear_down: -> unsteady, damaged; rate 0.15; by force 2, spent 2, repeated 2
  strengthen:
    summary: Gets stronger.
    direction: up
    roles: agent
    uses: ascent
    during: mending
    after:
      keep_gaining: -> rising, mending; rate 0.65; by energy 1.5, aided 1.3, burdened 0.6
      level_off: -> level; clears mending; rate 0.35
  weaken:
    summary: Gets weaker.
    direction: down
    roles: agent
    uses: descent
    during: failing
    after:
      keep_losing: -> falling, failing; rate 0.65; by burdened 1.5, spent 1.5, aided 0.5
      level_off: -> level; clears failing; rate 0.35
