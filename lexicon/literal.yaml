# Literal predicates. They use the x-schemas for their aspect and presuppositions, and are listed as statements.
domain: null
entries:
  # Change of amount
  - {schema: rise, size: 0.4, verbs: [increase, create, appreciate, revise up], nouns: [increase, appreciation]}
  - {schema: rise, size: 0.85, verbs: [double, triple, treble, quadruple, multiply], nouns: [doubling]}
  - {schema: rise, size: 0.4, verbs: [intensify, hire, recruit], adjectives: [additional, extra, greater]}
  - {schema: drop, size: 0.4, verbs: [decrease, reduce, diminish, lessen, lose, depreciate, devalue, downgrade,
      revise down], nouns: [decrease, reduction, depreciation, devaluation, downgrade], adjectives: [fewer]}
  - {schema: drop, size: 0.85, verbs: [halve, lay off, disappear]}
  - {schema: slow, verbs: [moderate], nouns: [moderation]}
  - {schema: hover, adjectives: [unchanged, static, constant, little changed, mixed], verbs: [leave *unchanged]}
  - {schema: stand_high, adjectives: [plentiful, abundant, excessive, double-digit, rife, exorbitant, record]}
  - {schema: stand_low, adjectives: [scarce, negligible, minimal, negative, near *zero, insufficient,
      worthless, nonexistent]}
  - {schema: walk, speed: 0.8, adjectives: [busy, active]}
  - {schema: walk, speed: 0.3, adjectives: [modest, moderate, quiet]}
  - {schema: exhaust, verbs: [use up]}
  # Better and worse
  - {schema: brighten, verbs: [improve, enhance], nouns: [improvement], adjectives: [better, upbeat, reassuring, encouraging, promising]}
  - {schema: darken, verbs: [worsen, deteriorate, aggravate, exacerbate], nouns: [deterioration, worsening], adjectives: [worse, discouraging]}
  - {schema: healthy, verbs: [prosper, do *well], adjectives: [good, favorable, favourable, positive, satisfactory,
      prosperous, decent, adequate, profitable, best]}
  - {schema: illness, size: 0.4, verbs: [disappoint, do *badly], adjectives: [bad, poor, disappointing, unfavorable,
      unfavourable, adverse, worst, bankrupt, insolvent, unprofitable]}
  - {schema: obstruct, adjectives: [difficult, troubled, uncertain, problematic]}
  - {schema: healthy, size: 0.4, about: confidence, adjectives: [optimistic, confident, hopeful, pleased]}
  - {schema: illness, size: 0.3, about: confidence, adjectives: [pessimistic, worried, concerned, cautious]}
  - {schema: support, verbs: [help, aid, assist, promote, encourage]}
  - {schema: burden, size: 0.3, verbs: [discourage, affect]}
  - {schema: support, theme: subject, verbs: [benefit]}
  # The course of a plan
  - {schema: wait, verbs: [propose, draft, draw up], adjectives: [pending, proposed, planned, promised]}
  - {schema: set_out, verbs: [begin, start, commence, introduce, adopt, enact, approve, ratify, sign into *law, initiate, take *effect, come into *force],
      nouns: [start, introduction]}
  - {schema: steer, verbs: [implement, carry out, continue, persist, persevere, execute],
      adjectives: [ongoing, in *force, in *place, relentless]}
  - {schema: steer, aspect: resumptive, verbs: [resume, restart], nouns: [resumption]}
  - {schema: steer, about: plan, verbs: [reform, modernise, modernize]}
  - {schema: halt, verbs: [suspend, postpone, delay, defer, interrupt, put off], nouns: [suspension, delay,
      postponement]}
  - {schema: arrive, verbs: [complete, finish, conclude, accomplish, finalise, finalize, end, wrap up],
      adjectives: [complete, finished, over], nouns: [end]}
  - {schema: win, verbs: [succeed], adjectives: [successful, effective]}
  - {schema: win, rare: true, verbs: [work, deliver]}
  - {schema: lose, verbs: [fail], adjectives: [hopeless, unsuccessful, ineffective]}
  - {schema: abandon, verbs: [cancel, abolish, repeal, revoke, withdraw, eliminate, remove, give up, call off,
      reject, phase out], nouns: [cancellation, abolition, removal, elimination]}
  # Monetary and fiscal policy
  - {schema: loosen, adjectives: [expansionary, accommodative]}
  - {schema: tighten, adjectives: [contractionary, restrictive]}
  - {schema: hover, verbs: [maintain, keep *unchanged]}
  # Trade policy
  - {schema: rise, verbs: [impose, levy, reimpose], nouns: [imposition]}
  - {schema: grip, verbs: [restrict, ban, prohibit, limit, nationalise, nationalize]}
  - {schema: release, verbs: [liberalise, liberalize, deregulate, privatise, privatize]}
  # Being in a state
  - {schema: dodge, theme: subject, verbs: [avoid, avert, prevent]}
