# Races and games of chance.
schemas:
  race:
    summary: Runs two laps against a rival.
    inherent: process
    direction: up
    roles: rival, goal
    start: waiting
    during: moving, 2 laps, 2 rival_laps
    near: near_goal
    result: winning
    body:
      lap: laps ->; rate 2; by speed 3, aided 1.3, burdened 0.7, spent 0.6
      rival_lap: rival_laps ->; rate 2
      come_first: -> goal; unless laps; weight 1
      come_second: -> losing, failed; unless rival_laps; weight 1
  lead:
    summary: Is ahead of the rest.
    inherent: state
    direction: up
    roles: rival
    start: losing
    during: winning, high
    after:
      stay_ahead: -> winning; rate 0.78; by size 2, speed 2
      be_caught: -> losing; rate 0.22; by spent 2, slowing 2
  gamble:
    summary: Stakes itself on a throw.
    inherent: process
    roles: agent
    start: upright
    during: unsteady
    after:
      come_off: -> winning, upright; rate 0.45
      lose_stake: -> losing; rate 0.45
      lose_all: -> losing, down; rate 0.1; by size 4, spent 2
