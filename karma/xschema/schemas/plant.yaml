# The growth of plants.
schemas:
  sprout:
    summary: Puts up its first shoots.
    direction: up
    presupposes: low
    during: rising, near_start
    after:
      take_root: ->; clears near_start; runs flourish; rate 0.35; by energy 2, aided 2
      grow_on: -> rising; rate 0.4
      be_nipped: -> falling, failing, low; rate 0.25; by cold 2, spent 2
  flourish:
    summary: Grows strongly.
    inherent: process
    direction: up
    start: low, level
    during: well, high, rising
    after:
      grow_on: -> well, rising; rate 0.6; by energy 2
      ripen: -> level; runs bear_fruit; rate 0.28
      go_over: -> falling, failing; rate 0.12; by cold 2, spent 3
  wither:
    summary: Dries up.
    direction: down
    start: well, level
    during: failing, falling
    after:
      die_off: -> dead; rate 0.5; by size 3, spent 2
      droop: -> sick, low; rate 0.35
      green_again: -> mending, rising; rate 0.15; by aided 3
  bear_fruit:
    summary: Yields what it was grown for.
    direction: up
    uses: attempt
    start: moving
    during: winning, near_goal
    result: arrived
