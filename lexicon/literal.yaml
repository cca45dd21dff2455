# Literal predicates. They use the x-schemas for their aspect and presuppositions, and are listed as statements.
domain: null
entries:
  # Change of amount
  - {schema: rise, size: 0.4, verbs: [increase, create, appreciate, revise up, upgrade, revise *upward,
      revise *upwards, augment, mark up], nouns: [increase, appreciation]}
  - {schema: rise, size: 0.85, verbs: [double, triple, treble, quadruple, multiply], nouns: [doubling]}
  - {schema: rise, size: 0.4, verbs: [intensify, hire, recruit], adjectives: [additional, extra, greater]}
  - {schema: drop, size: 0.4, verbs: [decrease, reduce, diminish, lessen, lose, depreciate, devalue,
      downgrade, revise down, revise *downward, revise *downwards, mark down, cheapen, economise, economize],
      nouns: [decrease, reduction, depreciation, devaluation, downgrade], adjectives: [fewer]}
  - {schema: drop, size: 0.85, verbs: [halve, lay off, disappear, make *redundant]}
  - {schema: slow, verbs: [moderate], nouns: [moderation]}
  - {schema: hover, verbs: [leave *unchanged, stay *put, stand *pat, stay the *same, remain the *same],
      adjectives: [unchanged, static, constant, little changed, mixed, unaltered, unmoved, "*about the same"]}
  - {schema: stand_high, adjectives: [plentiful, abundant, excessive, double-digit, rife, exorbitant, record,
      ample, unaffordable]}
  - {schema: stand_low, adjectives: [lacking, scarce, negligible, minimal, negative, near *zero, insufficient,
      worthless, nonexistent, rare, scant, sparse, in short *supply, absent, inadequate, bare, empty]}
  - {schema: walk, speed: 0.8, adjectives: [busy, active]}
  - {schema: walk, speed: 0.3, adjectives: [modest, quiet]}
  - {schema: walk, speed: 0.5, adjectives: [moderate]}
  - {schema: exhaust, verbs: [use up]}
  - {schema: exhaust, size: 0.9, verbs: [run out, exhaust, "*run out of money",
      "*run out of cash", "*run out of funds", "*run out of reserves", "*run out of resources",
      "*run out of options"], adjectives: ["*out of money", "*out of cash", "*out of funds",
      "*short of money", "*short of cash", "*short of funds", unfunded, underfunded]}
  # Better and worse
  - {schema: brighten, verbs: [improve, enhance, ameliorate, get *better], nouns: [improvement],
      adjectives: [better, upbeat, reassuring, encouraging, promising, heartening]}
  - {schema: darken, verbs: [worsen, deteriorate, aggravate, exacerbate, degenerate, impair],
      nouns: [deterioration, worsening], adjectives: [worse, discouraging, worrying, worrisome, disturbing]}
  - {schema: healthy, verbs: [prosper, do *well, fare *well, perform *well, go *well], adjectives: [good,
      favorable, favourable, positive, satisfactory, prosperous, decent, adequate, profitable, best, affluent]}
  - {schema: illness, size: 0.4, verbs: [disappoint, do *badly, fare *badly, fare *poorly, perform *badly,
      perform *poorly, do *poorly, go *badly, go *wrong, underperform], adjectives: [bad, poor, disappointing,
      unfavorable, unfavourable, adverse, worst, bankrupt, insolvent, unprofitable, unsatisfactory, distressed, impoverished]}
  - {schema: obstruct, adjectives: [difficult, troubled, uncertain, problematic, challenging, fraught,
      arduous, troublesome, beset]}
  - {schema: healthy, size: 0.4, about: confidence, adjectives: [optimistic, confident, hopeful, pleased]}
  - {schema: illness, size: 0.3, about: confidence, adjectives: [pessimistic, worried, concerned, cautious]}
  - {schema: support, verbs: [help, aid, assist, promote, encourage]}
  - {schema: burden, size: 0.3, verbs: [discourage, affect]}
  - {schema: burden, about: activity, nouns: [problem]}
  - {schema: support, theme: subject, verbs: [benefit]}
  # The course of a plan
  - {schema: wait, verbs: [propose, draft, draw up], adjectives: [pending, proposed, planned, promised,
      unimplemented, "*under consideration", "*under discussion"]}
  - {schema: set_out, verbs: [begin, start, commence, introduce, adopt, enact, approve, ratify, sign into *law, initiate, take *effect, come into *force],
      nouns: [start, introduction]}
  - {schema: set_out, aspect: prospective, adjectives: [imminent]}
  - {schema: steer, verbs: [implement, carry out, continue, persist, persevere, execute, go on with, carry on,
      carry on with, get on with, keep *going, keep at, stick with, stick to, stand by, proceed with,
      enforce], adjectives: [ongoing, in *force, in *place, relentless, in *progress, in *operation,
      on *schedule, "*well into"]}
  - {schema: steer, aspect: resumptive, verbs: [resume, restart, recommence, reactivate, reinstate,
      reintroduce, renew], nouns: [resumption]}
  - {schema: steer, about: plan, verbs: [reform, modernise, modernize]}
  - {schema: halt, verbs: [suspend, postpone, delay, defer, interrupt, put off, adjourn, put on *hiatus,
      push back, break off], nouns: [suspension, delay, postponement, moratorium, interruption, adjournment,
      deferral]}
  - {schema: arrive, verbs: [complete, finish, conclude, accomplish, finalise, finalize, end, wrap up,
      see through to the *end, carry through to the *end, carry through, see through, achieve, fulfil,
      fulfill, attain, bring to a *close, bring to an *end, come to an *end, come to a *close,
      bring to a *conclusion, be *behind it, be *behind us, be *behind them], nouns: [end],
      adjectives: [complete, finished, over, done, at an *end, fully *implemented]}
  - {schema: win, verbs: [succeed], adjectives: [successful, effective, beneficial, well-judged,
      well-designed, foolproof]}
  - {schema: win, rare: true, verbs: [work, deliver]}
  - {schema: lose, verbs: [fail, do more *harm than good, miscarry, fall *short, fall through],
      nouns: [blunder, folly], adjectives: [hopeless, unsuccessful, ineffective, futile,
      counterproductive, unworkable, unachievable, self-defeating]}
  - {schema: abandon, verbs: [cancel, abolish, repeal, revoke, withdraw, eliminate, remove, give up, call off,
      reject, phase out, give up on, renounce, rescind, discontinue, terminate, annul, do away with,
      get *rid of, put an *end to, forsake, disown, renege on, veto, vote down, strike down],
      nouns: [cancellation, abolition, removal, elimination]}
  - {schema: abandon, about: plan, verbs: ["*drop plan", "*drop idea", "*drop scheme", "*drop reform",
      "*drop project", "*drop programme", "*drop program", "*drop proposal", "*drop bill", "*drop overhaul",
      "*drop bid"]}
  # Monetary and fiscal policy
  - {schema: loosen, nouns: ["*cheap money", "*cheap credit", "*cheap cash", "*cheap loan", "*free money"],
      adjectives: [expansionary, accommodative]}
  - {schema: tighten, nouns: ["*dear money", "*dear credit"], adjectives: [contractionary, restrictive]}
  - {schema: hover, verbs: [maintain, keep *unchanged]}
  # Trade policy
  - {schema: rise, verbs: [impose, levy, reimpose], nouns: [imposition]}
  - {schema: grip, verbs: [restrict, ban, prohibit, limit, nationalise, nationalize, outlaw, forbid, ration,
      expropriate, renationalise, renationalize, re-regulate]}
  - {schema: release, verbs: [liberalise, liberalize, deregulate, privatise, privatize, decontrol,
      denationalise, denationalize], adjectives: [duty-free, tariff-free]}
  # Being in a state
  - {schema: dodge, theme: subject, verbs: [avoid, avert, prevent]}
  # Images of other kinds
  - {schema: bounce, theme: subject, verbs: [reappear, recur]}
  - {schema: enter, theme: subject, verbs: [return to, revert to]}
  - {schema: null, adverbs: ["*back in"]}
  - {schema: step, size: 0.1, verbs: ["*make little progress", "*make scant progress"], nouns: [early *days,
      early *stage, early *phase, first *stage, first *phase, initial *stage, initial *phase,
      little *progress, scant *progress]}
  - {schema: approach, size: 0.9, verbs: [all but *finish, all but *complete, almost *finish, nearly *finish],
      nouns: [final *stage, final *phase, last *stage, last *phase, closing *stage, advanced *stage],
      adjectives: ["*near completion", "*close to completion", near-complete, almost *complete,
      nearly *complete, almost *finished, nearly *finished, all but *finished, all but *complete,
      all but *done, nearly *done, almost *done, largely *complete, mostly *done]}
  # Phrases that only look like predicates
  - {schema: null, nouns: [at the *end of, by the *end of, since the *end of, until the *end of,
      before the *end of, high *end, higher *end, low *end, lower *end, upper *end, top *end, housing *start,
      at the *start of, since the *start of, "*fall season", summer and *fall, "*fall and winter", in a *row],
      adjectives: [at *best, for *good, "*good deal", "*good many"], verbs: [work with, work together,
      work hard, work to, work at, work in, spend year, spend month, spend decade, spend week, spend time]}
  # A plan that is announced or debated is not yet in force
  - {schema: wait, about: bill, verbs: [announce plan, announce package, announce programme, announce program,
      announce reform, announce scheme, announce proposal, announce bill, announce overhaul, prepare plan,
      prepare package, prepare programme, prepare program, prepare reform, prepare bill, prepare legislation,
      present plan, present package, present bill, present proposal, present budget, submit plan, submit bill,
      submit proposal, submit budget, consider plan, consider package, consider bill, consider proposal,
      consider legislation, debate plan, debate bill, debate proposal, debate legislation, introduce bill,
      introduce legislation, table bill, table proposal]}
  - {schema: wait, verbs: [outline, mull, put forward], adjectives: ["*awaiting approval",
      "*subject to approval", "*pending approval", "*under review", "*under study", "*in preparation",
      forthcoming, upcoming, unratified]}
  - {schema: set_out, verbs: [go into *effect, come into *effect, enter into *force, put into *effect,
      put into *practice, become *law, bring in, phase in, institute, authorise, authorize]}
  - {schema: set_out, about: bill, verbs: [pass bill, pass legislation, pass law, pass package, pass budget]}
  - {schema: steer, verbs: [reaffirm, adhere to]}
  - {schema: abandon, verbs: [turn down, opt out of, waive], nouns: [rejection, repeal]}
  - {schema: arrive, adjectives: ["*behind it", "*behind us", "*behind them", a *thing of the past],
      verbs: [be *history]}
  # Rate decisions
  - {schema: hover, about: interest, verbs: [hold rate, keep rate at, leave rate at, leave rate alone]}
  - {schema: hover, verbs: [keep *steady, hold *unchanged], nouns: [no *change, little *change, status *quo],
      adjectives: [unrevised]}
  - {schema: rise, size: 0.2, verbs: [budge]}
  # Budget measures
  - {schema: cut, about: taxes, nouns: [tax *rebate, tax *refund, tax *credit, tax *incentive,
      tax *concession, tax *exemption, tax *holiday, tax *giveaway]}
  - {schema: shrink, about: public_borrowing, verbs: [balance the budget, balance the books]}
  - {schema: rise, verbs: [announce tariff, announce duty, announce quota, announce sanction, announce tax]}
  # Against last year, or against what was expected
  - {schema: rise, size: 0.3, adjectives: ["*above year-ago", "*above year-earlier", "*above last year",
      "*above a year ago", "*above a year earlier", "*ahead of last year", "*ahead of a year ago",
      "*above expectations", "*above plan", "*above forecast", higher-than-expected],
      verbs: [exceed expectations, exceed forecast, surpass expectations]}
  - {schema: drop, size: 0.3, adjectives: ["*below year-ago", "*below year-earlier", "*below last year",
      "*below a year ago", "*below a year earlier", "*behind last year", "*below expectations", "*below plan",
      "*below forecast", lower-than-expected]}
  - {schema: brighten, adjectives: [better-than-expected, stronger-than-expected]}
  - {schema: darken, adjectives: [worse-than-expected, weaker-than-expected]}
  - {schema: stand_high, adjectives: [mass, widespread, sizeable, sizable, triple-digit, "*above target",
      "*above normal", "*above average", above-target, above-average, in *double digits, in *double figures,
      "*in demand", unsustainable], verbs: [set a *record]}
  - {schema: stand_low, adjectives: [limited, "*below target", "*below normal", "*below average",
      below-target, below-average, undetectable, hard to *find, difficult to *find, hard to *come by]}
  - {schema: healthy, verbs: [sell *well], nouns: [nothing *wrong with], adjectives: [satisfied, fine]}
  - {schema: illness, size: 0.4, verbs: [sell *poorly], adjectives: [loss-making, unviable, indebted]}
  - {schema: illness, size: 0.3, about: confidence, adjectives: [anxious, wary, apprehensive, fearful, uneasy,
      downbeat]}
  # Employers who cannot find workers
  - {schema: blaze, about: full_employment, nouns: ["*difficulty finding worker", "*difficulty finding labor",
      "*difficulty finding employee", "*difficulty finding staff", "*trouble finding worker",
      "*difficulty attracting", "*difficulty retaining", "*difficulty filling", "*difficulty in filling",
      "*difficulty in finding worker", "*difficulty recruiting", "*difficulty hiring", "*trouble hiring",
      "*trouble filling"], verbs: [not *find worker, not *find staff, unable to *find worker,
      struggle to *find worker, struggle to *find staff, struggle to *hire, struggle to *recruit,
      struggle to *fill], adjectives: [hard to *fill, difficult to *fill, short-staffed, understaffed]}
  - {schema: stand_high, about: unemployment, verbs: [not *find work, unable to *find work,
      struggle to *find work, not *find job, unable to *find job, struggle to *find job]}
  - {schema: drop, size: 0.7, about: jobs, verbs: ["*dismiss worker", "*fire worker", "*sack worker",
      "*sack staff", "*dismiss staff", "*furlough worker", "*let worker go"]}
  - {schema: exhaust, size: 0.9, about: funds, nouns: [no money *left, no cash *left, no funds *left,
      no reserves *left, no resources *left]}
  - {schema: step, size: 0.1, verbs: [not get *far, not get very *far, not go *far]}
  - {schema: loosen, adjectives: [ultra-easy]}
  - {schema: null, nouns: [pink *slip]}
  - {schema: rise, size: 0.4, verbs: [add job, add worker, add staff, add employee, add position,
      add to payroll, take on staff, take on worker], adjectives: [renewed]}
  - {schema: hover, about: interest, verbs: [keep rate *unchanged, leave rate *unchanged, hold rate *steady,
      keep rate *steady]}
  - {schema: rise, size: 0.85, about: unemployment, verbs: [throw out of *work, put out of *work]}
