# Attack and defence.
schemas:
  fight:
    summary: An agent attacks it, and each side wears the other down.
    inherent: process
    direction: down
    roles: agent
    presupposes: high
    start: free
    during: held, 2 defences, 2 attacks
    result: falling
    body:
      land_blow: defences ->; rate 1.15; by force 3, spent 1.5
      beat_off: attacks ->; rate 0.85; by size 2, fuelled 1.5
      go_under: -> goal; clears high; unless defences; weight 1
      hold_the_field: -> high, free, failed; unless attacks; weight 1
  defend:
    summary: An agent shelters it.
    inherent: process
    direction: up
    roles: agent, attacker
    start: free
    during: aided, held
    after:
      keep_safe: -> sound; rate 0.75; by force 3
      be_overrun: -> damaged; rate 0.25; by spent 2, unsteady 1.5
  threaten:
    summary: Something may soon harm it.
    inherent: state
    direction: down
    roles: agent
    start: upright, sound
    during: unsteady
    after:
      strike: -> damaged; rate 0.55; by size 2, force 2
      pass: -> upright, sound; rate 0.45; by aided 2
  win:
    summary: Wins.
    direction: up
    roles: rival
    start: moving
    otherwise: losing
    during: winning
    near: near_goal
    result: arrived
    body:
      prevail: -> goal; rate 0.85; by force 2, size 2
      be_overtaken: -> losing, failed; rate 0.15; by spent 2
  lose:
    summary: Loses.
    direction: down
    roles: rival
    start: upright
    during: losing
    result: down
    body:
      be_beaten: -> goal; rate 0.85; by force 2, size 2
      fight_back: -> winning, failed; rate 0.15; by aided 2, energy 2
