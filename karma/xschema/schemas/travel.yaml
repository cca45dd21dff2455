# Self-motion and vehicles, paths and obstacles, keeping and losing one's feet.
subnets:
  gait:
    summary: One step is a stance and then a swing.
    during: planted
    body:
      stance: planted -> lifted; rate 4; by speed 3
      swing: lifted -> goal; rate 4; by speed 3
  journey:
    summary: Steps to a goal, against tiredness.
    start: waiting
    during: moving, 2 ahead
    near: near_goal
    result: arrived
    body:
      step: ahead -> behind; runs gait; weight 1
      reach: 2 behind -> goal; weight 1
      tire: -> spent; unless spent; rate 0.1; by energy 0.25, burdened 2, sick 2, fuelled 0.4
      flag: -> halted, failed; rate 0.23; by energy 0.5, spent 3, burdened 1.8, held 2, sick 1.5, aided 0.4
  last_stretch:
    summary: What is under way may get there, go on, or stop.
    near: near_goal
    after:
      get_there: -> arrived; rate 0.5; by speed 2, near_goal 3, near_start 0.4, aided 1.5
      keep_going: -> moving; rate 0.35
      come_to_a_stop: -> halted; rate 0.15; by energy 0.4, spent 3, burdened 2
  standstill:
    summary: What has stopped may start again.
    after:
      move_again: -> moving; rate 0.4; by size 0.5, energy 2, aided 2, blocked 0.6, spent 0.5, held 0.5
      stay_put: -> halted; rate 0.6
  balance:
    summary: What is unsteady falls or steadies itself.
    after:
      topple: ->; runs fall; rate 0.5; by size 2, burdened 1.6, spent 1.6, damaged 1.3, repeated 1.5
      steady: ->; runs stabilise; rate 0.5; by energy 1.5, aided 2

schemas:
  walk:
    summary: Moves itself towards a goal, step by step.
    inherent: process
    direction: up
    roles: goal
    uses: journey
    during: clear
  step:
    summary: Takes one step, which covers much of the way or little.
    inherent: punctual
    direction: up
    roles: goal
    uses: last_stretch
    start: waiting
    during: moving, striding
    body:
      long_stride: striding -> near_goal, pacing; weight 1; by size 12
      short_stride: striding -> near_start, pacing; weight 1
      tread: pacing -> goal; runs gait; weight 1
  set_out:
    summary: Leaves the start.
    inherent: punctual
    direction: up
    roles: goal
    uses: last_stretch
    presupposes: waiting
    during: moving, near_start
    result: moving
    near: near_start
  wait:
    summary: Has not set out.
    inherent: state
    start: moving
    during: waiting
    after:
      get_going: -> moving; rate 0.4; by energy 2, aided 2, blocked 0.4
      keep_waiting: -> waiting; rate 0.6
  halfway:
    summary: Has as far to go as it has come.
    inherent: state
    roles: goal
    uses: last_stretch
    start: near_start
    during: moving, midway
  approach:
    summary: Covers the last of the way.
    inherent: process
    direction: up
    roles: goal
    uses: journey
    start: near_start
    during: moving, near_goal, ahead, behind
  arrive:
    summary: Reaches its goal.
    inherent: punctual
    direction: up
    roles: goal
    uses: attempt
    presupposes: moving
    during: moving, near_goal
    result: arrived
  accelerate:
    summary: Gathers speed.
    direction: up
    start: level
    during: moving, speeding
    after:
      keep_pace: -> moving, speeding; rate 0.65; by energy 2, fuelled 1.5
      ease_off: -> moving, slowing; rate 0.3; by burdened 2, held 2
      burn_out: -> spent, slowing; rate 0.05; by speed 3
  slow:
    summary: Loses speed.
    direction: down
    presupposes: moving
    during: slowing
    after:
      run_down: -> halted; rate 0.3; by size 3, spent 2, burdened 1.5, blocked 1.5
      coast: -> moving, slowing; rate 0.5
      pick_up: -> moving, speeding; rate 0.2; by energy 2, aided 2
  halt:
    summary: Stops, perhaps only for a while.
    inherent: punctual
    direction: down
    uses: standstill
    presupposes: moving
    during: halted
    result: halted
  abandon:
    summary: Gives up the journey.
    inherent: punctual
    direction: down
    presupposes: moving
    during: given_up
    result: given_up
  retreat:
    summary: Goes back the way it came.
    direction: down
    start: moving
    during: backing
    after:
      back_to_start: -> near_start, backing; rate 0.55; by size 3
      quit: -> near_start, given_up; rate 0.15; by size 2, spent 2
      turn_forward: -> moving; rate 0.3; by energy 2, aided 2
  circle:
    summary: Moves without getting anywhere.
    inherent: iterative
    direction: down
    start: clear
    during: moving, near_start, blocked, outward
    body:
      go_round: outward -> homeward; rate 3; by speed 2
      come_round: homeward -> outward; rate 3; by speed 2
      pause: outward -> goal; rate 2
    after:
      go_round_again: -> moving, near_start; rate 0.55
      weary: -> spent, given_up; rate 0.25; by energy 0.4
      break_out: -> moving, clear; rate 0.2; by aided 2
  lag:
    summary: Moves more slowly than the rest.
    inherent: process
    direction: down
    roles: rival
    start: winning
    during: moving, slowing, losing
    after:
      stay_behind: -> losing; rate 0.75; by size 2, burdened 1.5
      catch_up: -> winning, speeding; rate 0.25; by energy 2, aided 2
  turn_around:
    summary: Leaves a bad course for a good one.
    direction: up
    roles: agent
    uses: upward_momentum
    presupposes: falling, blocked
    during: rising, moving
    result: rising, clear
  stumble:
    summary: A walk meets a bump; the walker falls, or steadies and walks on.
    inherent: punctual
    direction: down
    roles: obstacle, goal
    presupposes: moving, upright
    start: clear
    during: unsteady, blocked, halted
    after:
      topple: ->; runs fall; rate 0.6; by speed 2, size 1.5, spent 1.8, burdened 1.6, sick 1.4, repeated 1.5
      steady: -> steadied; runs stabilise; rate 0.4; by energy 1.5, aided 2
      walk_on: steadied -> moving, clear; runs gait; weight 1
  teeter:
    summary: Is on the point of losing its balance.
    inherent: process
    direction: down
    uses: balance
    start: upright
    during: unsteady
  fall:
    summary: Loses its footing and goes to the ground.
    inherent: punctual
    direction: down
    presupposes: upright
    start: level
    during: falling, down, halted
    result: down
    after:
      lie_there: -> down; rate 0.55
      get_hurt: -> down, damaged; rate 0.2; by size 3, speed 2
      get_up: ->; runs regain; rate 0.25; by energy 2, aided 3, spent 0.4
  crash:
    summary: Hits something at speed.
    inherent: punctual
    direction: down
    roles: obstacle
    presupposes: moving
    start: upright, sound
    during: down, damaged, halted, falling
    result: down, damaged, halted
    after:
      write_off: -> destroyed; rate 0.4; by speed 2, force 2, size 2
      survive: -> damaged; rate 0.6; by aided 1.5
  regain:
    summary: Gets back on its feet and on its way.
    direction: up
    presupposes: blocked, unsteady, halted
    during: upright, moving, clear, mending
    result: upright
    near: near_goal
    after:
      go_on: ->; runs walk; rate 0.92
      trip_again: -> unsteady, blocked, halted; rate 0.08; by spent 2, repeated 2
  stabilise:
    summary: Gets its balance back.
    direction: up
    roles: agent
    presupposes: unsteady
    during: upright, level
    result: upright
    after:
      stand_firm: -> upright, level; rate 0.8; by force 1.5, aided 1.5
      wobble: -> unsteady; rate 0.2; by burdened 2, damaged 1.5
  obstruct:
    summary: An obstacle or hard going stands in its way.
    inherent: state
    direction: down
    roles: obstacle, agent
    start: clear
    during: blocked, slowing
    after:
      be_stopped: -> halted, blocked; rate 0.55; by size 4, spent 2, burdened 1.5
      get_past: ->; runs clear_way; rate 0.45; by energy 2, aided 2
  stray:
    summary: Leaves the path.
    direction: down
    start: clear
    during: blocked
    after:
      get_lost: -> given_up; rate 0.4; by size 3, spent 2
      wander: -> blocked; rate 0.25
      find_the_way: ->; runs regain; rate 0.35; by aided 2.5
  clear_way:
    summary: What stood in its way is removed.
    direction: up
    roles: agent, obstacle
    presupposes: blocked
    during: clear, free, moving
    result: clear
    after:
      go_through: -> moving, clear; rate 0.85; by force 2
      meet_another: -> blocked; rate 0.15; by repeated 2
  stuck:
    summary: Is held fast and cannot move on.
    inherent: state
    direction: down
    path: within
    roles: obstacle
    start: moving, clear, free
    during: halted, blocked, held
    after:
      stay_stuck: -> halted, blocked, held; rate 0.75; by size 2, spent 1.5
      work_loose: -> moving, clear, free; rate 0.25; by energy 2, aided 3
  struggle:
    summary: Presses on against resistance while its strength lasts.
    inherent: process
    direction: down
    roles: obstacle, goal
    start: clear
    during: moving, blocked, 2 resistance, 2 strength
    near: near_goal
    result: arrived, clear
    body:
      heave: resistance ->; rate 1; by force 2, aided 1.8
      weary: strength ->; rate 1; by energy 0.4, size 1.5, burdened 1.5, spent 2
      break_through: -> goal; unless resistance; weight 1
      give_out: -> spent, halted, failed; unless strength; weight 0.6
      go_under: -> spent, halted, down, failed; unless strength; weight 0.4
  dodge:
    summary: Gets round what lay in its way.
    inherent: punctual
    direction: up
    path: around
    roles: obstacle
    presupposes: blocked
    during: clear
    result: clear
  enter:
    summary: Goes in.
    path: into
  emerge:
    summary: Comes out.
    path: out_of
  stay:
    summary: Is inside.
    inherent: state
    path: within
  head_for:
    summary: Is on a course that leads in.
    inherent: process
    path: towards
  steer:
    summary: An agent keeps it on course.
    inherent: process
    direction: up
    roles: agent, goal
    uses: journey
    body:
      flag: -> halted, failed; rate 0.12; by energy 0.5, spent 3, burdened 1.8, aided 0.4
      veer: -> blocked, failed; rate 0.12; by force 0.4, speed 2, unsteady 2
