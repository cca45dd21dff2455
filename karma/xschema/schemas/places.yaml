# What all schemas share. Each describes the theme: the thing that moves or is acted on.

# One group a line. Marking a place empties the others in its group.
places:
  vertical: rising, falling, level
  height: high, low
  travel: waiting, moving, halted, backing, arrived, given_up
  pace: speeding, slowing
  distance: near_start, midway, near_goal
  way: clear, blocked
  footing: upright, unsteady, down
  container: inside, outside
  restraint: free, held
  load: aided, burdened
  health: well, sick, dead
  course: mending, failing
  energy: fuelled, spent
  heat: hot, cold
  integrity: sound, damaged, destroyed
  contest: winning, losing

# Each runs from 0 to 1 and is 0.5 unless given. The named levels are for the command line.
parameters:
  speed: {slow: 0.1, medium: 0.5, fast: 0.9}
  size: {small: 0.1, medium: 0.5, large: 0.9}
  force: {weak: 0.1, medium: 0.5, strong: 0.9}
  energy: {low: 0.1, medium: 0.5, high: 0.9}

# A path joins the container to any schema. Its body is added only to a schema that cannot fail by itself.
paths:
  into:
    telic: true
    roles: container
    presupposes: outside
    during: outside
    result: inside
    body:
      fall_short: goal -> failed; unless closing; weight 0.25
  out_of:
    telic: true
    roles: container
    presupposes: inside
    during: inside
    result: outside
    body:
      fall_short: goal -> failed; unless closing; weight 0.25
  towards:
    telic: false
    roles: container
    start: outside
    during: outside
    result: inside
    body:
      fall_short: goal -> failed; unless closing; weight 0.33
  within:
    roles: container
    start: inside
    during: inside
    otherwise: outside
  around:
    roles: container
    start: outside
    during: outside
    otherwise: inside
