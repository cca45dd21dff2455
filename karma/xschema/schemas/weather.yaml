# Weather and temperature.
schemas:
  storm:
    summary: Is caught in a storm, gust after gust.
    inherent: process
    direction: down
    start: clear, upright
    during: blocked, unsteady
    result: 2 gusts
    after:
      batter: gusts, outcome -> damaged; rate 0.35; by force 3, size 2, damaged 2
      ride_out: gusts ->; if outcome; rate 0.65; by energy 1.5, aided 2
      blow_over: ->; unless gusts; runs calm; weight 1
  darken:
    summary: Its sky clouds over.
    direction: down
    start: clear
    during: failing
    after:
      break_into_storm: -> failing, blocked, unsteady; rate 0.35; by size 3
      stay_grey: -> failing; rate 0.4
      clear_up: -> mending; rate 0.25
  brighten:
    summary: Its sky clears.
    direction: up
    start: failing
    during: mending
    after:
      stay_fine: -> mending, clear; rate 0.75; by size 2
      cloud_over: -> failing; rate 0.25; by unsteady 1.5
  calm:
    summary: The storm round it dies down.
    like: stabilise
    during: clear, upright
    after:
      stand_firm: -> clear, upright; rate 0.78; by force 1.5
      wobble: -> blocked, unsteady; rate 0.22; by damaged 1.5, repeated 1.5
  heat:
    summary: Gets hotter.
    direction: up
    roles: agent
    start: cold
    during: hot, rising
    after:
      boil_over: ->; runs overheat; rate 0.3; by size 3, fuelled 2
      stay_warm: -> hot, rising; rate 0.45
      level_off: -> level; rate 0.25; by held 2
  cool:
    summary: Gets colder.
    direction: down
    roles: agent
    presupposes: hot
    during: cold, slowing
    after:
      keep_cooling: -> cold, falling; rate 0.5; by size 2
      ice_over: ->; runs freeze; rate 0.1; by size 4
      level_off: -> level; rate 0.4
