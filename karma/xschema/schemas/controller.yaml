# The one controller, which gives every schema its phases. A $name stands for places of the schema:
#   $during, $result, $near, $otherwise   the fields of those names
#   $held, $reached                       the shared places of `during` and of `result`
#   $contrast                             what holds without the event: `presupposes`, `start`, `otherwise`
#   $paused, $unreached                   the starting condition, in place of $held and of an early $reached
#   $brought, $own                        every shared place that it can mark; every place of its own
controller:
  phases: enabled, ready, ongoing, suspended, done, stopped, cancelled
  signals: goal, failed, outcome, fresh, closing, repeated
  paused: halted  # Marked when anything but a state is suspended.
  transitions:
    prepare: enabled -> ready; weight 1
    start: ready -> ongoing, $during; clears $own; rate 0.93
    cancel: ready -> cancelled, $otherwise; rate 0.07
    finish: ongoing, goal -> done, outcome, $result; weight 1
    stop: ongoing, failed -> stopped, $unreached; weight 1

    suspend: ongoing -> suspended, $paused; clears $held; cued
    resume: suspended -> ongoing, $held; clears $paused; rate 0.4
    restart: suspended -> ready; clears $paused; rate 0.1
    give_up: suspended -> stopped; rate 0.5
    iterate: done, outcome -> ongoing, repeated, $during; clears $own, $brought; cued
    cease: ongoing -> stopped, $contrast; clears $brought; cued
    undo: done -> stopped, $contrast; clears $brought; cued

    # What has only just begun may not last, and what is nearly over may yet miss.
    onset: -> fresh; if ongoing; cued
    take_hold: fresh ->; weight 0.9
    falter: ongoing, fresh -> stopped, $contrast; clears $brought; weight 0.1
    near: -> closing, $unreached, $near; if ongoing; clears $reached; cued
    complete: -> goal; if ongoing, closing; rate 5
    miss: -> failed; if ongoing, closing; rate 1

# An aspect lists the controller's moves up to now.
aspects:
  prospective: {steps: prepare, asserts: start, until: done}
  inceptive: {steps: [prepare, start, onset]}
  progressive: {steps: [prepare, start]}
  continuative: {steps: [prepare, start], before: now}
  iterative: {steps: [prepare, start, finish, iterate]}
  almost: {steps: [prepare, start, near]}
  perfective: {steps: [prepare, start, finish], atelic: [prepare, start]}
  suspended: {steps: [prepare, start, suspend]}
  resumptive: {steps: [prepare, start, suspend, resume], before: [changed, presupposed]}
  terminative: {steps: [prepare, start, finish, undo], atelic: [prepare, start, cease], before: changed}
  averted: {steps: [prepare, cancel], before: [], asserts: start_or_carried}
