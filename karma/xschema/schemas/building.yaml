# Structures.
schemas:
  build:
    summary: Goes up storey by storey.
    direction: up
    roles: agent
    start: level
    during: rising, sound, 2 storeys
    body:
      lay: storeys ->; rate 2; by speed 2, aided 1.5
      top_off: -> goal; unless storeys; weight 1
      run_short: -> level, failed; rate 0.22; by energy 0.4, spent 3
    after:
      stand_tall: -> high, sound; rate 0.45; by size 5
      stand: -> sound; rate 0.55
  solid:
    summary: Is soundly built.
    inherent: state
    direction: up
    start: damaged
    during: sound
    after:
      stand: -> sound; rate 0.9; by force 2
      show_cracks: -> damaged; rate 0.1; by burdened 2, unsteady 2
  crack:
    summary: Is cracked or undermined, and may come down.
    direction: down
    roles: agent
    start: sound
    during: damaged
    after:
      give_way: ->; runs collapse; rate 0.35; by size 4, burdened 2, unsteady 2, repeated 1.5
      hold: -> damaged; rate 0.5
      be_patched: -> sound; rate 0.15; by aided 3
  collapse:
    summary: Comes down.
    inherent: punctual
    direction: down
    presupposes: sound
    start: level
    during: destroyed, falling, low
    result: destroyed, low
  dismantle:
    summary: An agent takes it down piece by piece.
    direction: down
    roles: agent
    start: sound, level
    during: falling, low, damaged, 2 pieces
    result: destroyed
    body:
      take_off: pieces ->; rate 2; by speed 2, force 2
      clear_site: -> goal; unless pieces; weight 1
      leave_standing: -> level, failed; rate 0.2; by energy 0.5
  wall:
    summary: A barrier shuts it in or out.
    inherent: state
    direction: down
    roles: agent, obstacle
    start: free, clear
    during: held, blocked
    after:
      stand: -> held, blocked; rate 0.8; by size 2, force 2
      be_breached: -> free, clear; rate 0.2; by energy 2, aided 2
