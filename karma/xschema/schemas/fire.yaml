# Fire.
schemas:
  ignite:
    summary: Catches fire.
    inherent: punctual
    direction: up
    roles: agent
    presupposes: cold
    start: level
    during: hot, rising
    after:
      flare_up: -> rising; runs blaze; rate 0.7; by force 2, size 2, fuelled 2
      fizzle: -> cold, level; rate 0.3; by spent 3, held 2
  blaze:
    summary: Burns fiercely while there is anything to burn.
    inherent: process
    direction: up
    start: cold
    during: hot, high
    after:
      rage_on: -> hot, high; rate 0.7; by energy 2, fuelled 1.5
      burn_out: -> spent, cold, falling; clears high; rate 0.3; by speed 2, held 2
  smoulder:
    summary: Burns low, and may flare up.
    inherent: state
    start: cold
    during: low
    after:
      flare_up: ->; clears low; runs ignite; rate 0.55; by size 2, fuelled 2
      glow_on: -> low; rate 0.3
      go_out: -> cold, low; rate 0.15; by held 3
  quench:
    summary: An agent puts it out.
    direction: down
    roles: agent
    uses: attempt
    presupposes: hot, high
    during: falling, low
    result: low
    after:
      go_out: -> cold, low; rate 0.8; by force 2
      rekindle: ->; clears low; runs ignite; rate 0.2; by fuelled 2
