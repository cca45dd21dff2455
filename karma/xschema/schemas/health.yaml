# Illness, treatment, recovery and relapse.
subnets:
  prognosis:
    summary: An illness lifts, lingers or comes to a crisis, which the patient may not survive.
    after:
      mend: -> well, mending; rate 0.33; by size 0.33, energy 1.5, aided 2.5, mending 2, failing 0.6
      linger: -> sick; rate 0.42
      worsen: -> critical, sick, failing; rate 0.25; by size 3, spent 1.8, burdened 1.5, failing 1.5, repeated 1.5
      succumb: critical -> dead; rate 0.6; by size 2, aided 0.5
      hang_on: critical -> sick; rate 0.4
  convalescence:
    summary: A patient on the mend gets well, stays weak or relapses.
    after:
      get_well: -> well; rate 0.68; by speed 2, size 2, energy 2, aided 1.4
      stay_weak: -> sick; rate 0.2; by spent 2, burdened 1.5
      set_back: -> falling; runs relapse; rate 0.12; by burdened 2, unsteady 2, repeated 1.5

schemas:
  healthy:
    summary: Is well and strong.
    inherent: state
    direction: up
    start: sick
    during: well, fuelled
    after:
      stay_well: -> well; rate 0.88; by energy 2
      fall_ill: -> sick; rate 0.12; by burdened 2
  illness:
    summary: Is ill, and may recover or die.
    inherent: state
    direction: down
    roles: disease
    uses: prognosis
    start: well
    during: sick
  frail:
    summary: Is weak and a little unwell.
    inherent: state
    direction: down
    start: well
    during: sick, low
    after:
      stay_weak: -> sick, low; rate 0.6
      sicken: -> sick, failing; rate 0.18; by size 2, burdened 2
      rally: -> well, mending; clears low; rate 0.22; by energy 2, aided 2.5
  injure:
    summary: Is wounded.
    inherent: punctual
    direction: down
    roles: agent
    uses: prognosis
    start: well
    during: sick, failing
    after:
      mend: -> well, mending; rate 0.35; by size 0.4, force 0.5, aided 2.5
      worsen: -> critical, sick, failing; rate 0.2; by size 2, force 2, spent 1.8, repeated 2
  bleed:
    summary: Loses blood until it is staunched or none is left.
    inherent: process
    direction: down
    start: well, fuelled
    during: failing, spent
    result: 3 blood
    after:
      lose_blood: blood ->; if outcome; rate 1; by speed 2, size 2
      staunch: -> sick; clears failing; if blood; rate 0.35; by aided 3
      bleed_out: -> dead; unless blood; rate 1
  infect:
    summary: Catches a disease that spreads.
    direction: down
    roles: agent, disease
    uses: prognosis
    start: well
    during: sick, failing, germs
    body:
      spread: germs -> 2 germs; unless 3 germs; rate 2; by speed 2
      fight_off: germs ->; unless 3 germs; rate 0.5; by energy 2, aided 2
      take_over: 3 germs -> goal; weight 1
      clear_up: -> well, mending, failed; unless germs; weight 1
  treat:
    summary: An agent gives it medicine, dose by dose.
    inherent: process
    direction: up
    roles: agent, remedy
    presupposes: sick
    during: aided, mending, 2 doses
    body:
      dose: doses -> dosed; unless dosed; weight 1
      respond: dosed -> well, goal; rate 0.45; by force 4, size 0.6, spent 0.6
      wear_off: dosed ->; rate 0.55
      give_up_hope: -> sick, failed; unless doses, dosed; clears mending; weight 1
  stimulate:
    summary: An agent gives it a tonic, whose effect may wear off.
    direction: up
    roles: agent, remedy
    start: level
    during: aided, rising
    after:
      take_effect: -> rising, mending; rate 0.65; by force 2, size 2
      wear_off: -> level; rate 0.3; by repeated 2, spent 1.5
      overdose: -> rising, hot; rate 0.05; by force 3, hot 3
  recover:
    summary: Is on the mend.
    direction: up
    roles: disease
    uses: convalescence
    presupposes: sick
    during: mending, rising
  relapse:
    summary: Was on the mend, and is ill again.
    inherent: punctual
    direction: down
    uses: prognosis
    presupposes: mending
    during: failing, sick
    result: sick, failing
  die:
    summary: Dies.
    direction: down
    roles: agent
    start: sick
    otherwise: well
    during: sick, failing
    result: dead
    body:
      expire: -> goal; rate 0.85; by size 2, spent 1.5
      pull_through: -> mending, failed; rate 0.15; by aided 3, energy 2
  revive:
    summary: Is brought round.
    direction: up
    roles: agent
    uses: convalescence
    presupposes: halted, sick
    during: moving, mending
    after:
      set_back: -> halted; runs relapse; rate 0.17; by force 0.5, spent 2
  sleep:
    summary: Lies still, and may wake.
    inherent: state
    direction: down
    uses: standstill
    start: moving
    during: halted
    after:
      move_again: -> moving; rate 0.45; by size 0.4, aided 2.5, sick 0.5
  starve:
    summary: Goes without what it lives on.
    inherent: process
    direction: down
    roles: agent
    start: fuelled
    during: spent, failing
    after:
      waste_away: -> sick, spent; rate 0.55
      perish: -> dead; rate 0.25; by size 3, sick 2
      be_fed: -> fuelled, mending; rate 0.2; by aided 4
