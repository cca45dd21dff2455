# How grammar and small words shape an event.

# Where a word's theme is, tried in order. The first construction that finds an economic concept wins;
# a `decisive` one wins with any phrase. An `agentive` one is only for schemas that have an agent.
# The places are those of karma/language/syntax.py.
constructions:
  verb:
    - {name: idiom, theme: own_concept}
    - {name: verb-preposition, theme: completing_object, agent: subject, decisive: true}
    - {name: idiom, theme: idiom_recipient, agent: subject, agentive: true}
    - {name: passive, theme: passive_subject, agent: by_phrase, decisive: true}
    - {name: attributive, theme: modified_noun, decisive: true}
    - {name: transitive, theme: object, agent: subject, decisive: true}
    - {name: intransitive, theme: subject}
  noun:
    - {name: idiom, theme: own_concept}
    - {name: noun-preposition, theme: completing_object, agent: subject}
    - {name: noun-preposition, theme: complement, agent: predicated_subject}
    - {name: compound, theme: modifier}
    - {name: possessive, theme: possessor}
    - {name: copula, theme: predicated_subject}
    - {name: support-verb, theme: recipient, agent: subject}
    - {name: support-verb, theme: supported_subject}
  adjective:
    - {name: adjective-noun, theme: modified_noun, decisive: true}
    - {name: copula, theme: subject}
  adverb:
    - {name: adverb, theme: verb_object}
    - {name: adverb, theme: subject}

complement_prepositions: [of, in, "on", to, for, against, over, upon]
paths:
  into: into
  to: into
  out of: out_of
  from: out_of
  clear of: out_of
  free of: out_of
  towards: towards
  toward: towards
  for: towards
  in: within
  around: around
  round: around
  past: around
  amid: within
  through: within
  under: within
  behind: within
particles: [along, ahead, "on", forward, around, about]  # They leave a verb's image as it is.
articles: [a, an, the]
definite: [the, this, that, these, those]
pronouns: [it, they, them, its, their, itself, themselves]
anaphors: [own, beast, monster, patient, idea, everything, thing, matter]  # Nouns that only point back, as pronouns do.
first_person: [we, us, our]
relatives: [which, that, who]
contrast: [but, yet]
conceding: [despite, spite, regardless, although, though, notwithstanding]
unreal: [would, could, might, should]  # With "have", these say what did not happen.
clause_breaks: [as, but, while, after, amid, despite, ",", ";", ":", "-"]
# An auxiliary with only these beside it repeats the event before: "but Canada has not".
elliptical: [so, too, not, "n't", yet, still, there, either, neither, nor, now, indeed, already, "no", "yes", duly]
# So do these; the ones marked true say the contrary.
echoes: {the same: false, the same can not: true, the same is not: true, likewise: false, follow suit: false, were right: false, was right: false, "yes": false,
  so lucky: false, so fortunate: false, fail to do: true, the opposite: true, the reverse: true, spare: true,
  do that: false, do so: false, do just that: false, do exactly that: false,
  prove right: false, come true: false, come to pass: false, borne out: false, so it prove: false, so it have prove: false,
  so it turn out: false, so it have turn out: false, exact reverse: true, exact opposite: true,
  such thing: false, such luck: false, unlike: true, far from it: true, rather than: true}
# And so do these, with only an economy's name beside them: "Not so in Chile."
fragments: {too: false, also: false, as well: false, no less: false, even more so: false, nor: false, neither: false,
  and: false, not: true, not so: true, but not: true, though not: true, not however: true}
excluding: [but, except, than, not]  # A noun joined by one of these is not among those spoken of.
# An economy named after one of these is left out of what its clause says.
excepting: [except, except for, except in, excluding, apart from, aside from, other than, with the exception of,
  save for, not counting]
# A clause that one of these opens has yet to come true, if its main clause looks ahead: "will wait until it recovers".
awaiting: [until, till, once, when, before]
# These affirm before a comparative or an `emphatic` word: "could hardly be worse", "never been so high".
unsurpassed: [never, could hardly, could scarcely, could not be, could n't be, could not have been, could n't have been]
emphatic: [so, this, such]
supposing: [without, but for]  # After these, what "would be" so now is not so.
polar: [any, single]  # A noun with one of these is denied with its verb: "did not run into any trouble".
happening: [come, arrive, happen, occur, materialise, materialize]  # To deny one is to deny its subject.
# Said of a fear or a risk, these tell that what was feared is not coming.
dispelling: [groundless, unfounded, baseless, misplaced, overblown, overdone, exaggerated, exaggerate, unwarranted,
  unjustified, fade, recede, ease, abate, subside, evaporate, vanish, dissipate, diminish, wane, dispel, allay,
  assuage, quell, banish]
auxiliaries: [be, have, do, will]
reporting: [say, tell, add, note, report, state, announce, comment, argue, claim, insist, warn, deny, explain,
  write, declare, predict, forecast, estimate, believe, admit, acknowledge, confirm, indicate, suggest, agree]
retracting: [wrong, mistaken, "false", untrue, incorrect, premature, unfounded, exaggeration, delude, otherwise, retract, mistake, error,
  illusion, mirage, wishful, fiction, baseless, groundless]
# These do the same where they end a clause.
withdrawing: [take it back, take that back, speak too soon, tell another story, tell a different story, scratch that,
  give the lie to that, give the lie to this, have it backwards, have it backward]
# These say that what the sentence before told in the past tense is over.
bygone: [those days be gone, those days be over, those days be long, that be history, that be ancient history,
  that be then, be a distant memory, be a thing of the past, how time change, time have change, not any more, no longer, no more]
# A forecast under one of these is the one that the news is measured by: "against a forecast of 2%".
overtaking: [against, than, versus, above, below, beat, miss, exceed, top, confound, defy]
replacing: [instead]  # A sentence that opens with one withdraws the forecasts of the sentence before.
# With one of these, a sentence replaces a contrary one before it.
correcting: [in fact, in reality, in truth, in the event, actually, the truth is, on the contrary,
  revised figures, revised data, the revision, all along]
# Of an ill, these say that another economy has it too: "the crisis spread to Spain".
spreading: [spread, spill, extend, cross, jump, leap, travel, migrate]
# Of a trade barrier, these say that it is not their subject's, and these that it is not their object's.
suffering: [face, suffer, escape, dodge, avoid, brace, pay, absorb, fear, reel]
inflicting: [choke, squeeze, cripple, dent, damage, harm, hit, slap, hurt, batter, hammer, punish, threaten, target, exempt, spare]
# A state named through one of these has lasted: "enters its third year of recession".
periods: [year, quarter, month, decade, winter]
# The first and the last of two economies just named.
former: [former]
latter: [latter]
ordinals: {first: 0, second: 1}  # The same, as the subject of a clause.
others: [neighbour, neighbor, rival]  # The one of them that was not just spoken of: "its neighbour".
# Names that hold an economy's name, and are not it.
not_actors: [Latin America, Latin American, South America, South American, Central America, Central American,
  North America, North American, Bank of America, American Express, Eastern Europe, World Bank, World War, Third World,
  World Trade, World Cup, Indian Ocean, New England Patriots, British Airways, British Petroleum, Deutsche Bank,
  New York Times, Washington Post, Wall Street Journal, Agence France, Air France, Club of Paris, Paris Club]
# A noun of one of these schemas takes a policy or an ill as its cause, not its theme: "the burden of debt".
causes: [illness, infect, injure, bleed, burden, drag, crush, blow, threaten, storm, obstruct, treat, stimulate]
# With an amount as its object, a verb of one of these schemas only reaches it.
reaching: [blow, walk]
# An event that marks one of these places ends the image that it acts on: "the pressure eased".
undoing: [falling, free, destroyed, given_up, arrived, halted]
# One of these schemas ends any image: "the boom is over".
ending: [arrive, abandon]
# So does one of these verbs, whatever it does otherwise: "the clouds lifted".
removing: [lift, clear, pass, overcome, dispel, solve, resolve, heal, mend, cure, disperse, dissipate, vanish, disappear,
  evaporate, dissolve]
# These take their object as given, as the `removing` verbs do: "failed to settle a dispute" denies no dispute.
countering: [settle, end, stem, halt, curb, tackle, contain, reverse, arrest, address, fix, ease, tame, quell]
# A date after these is a point of comparison, not the time of the event.
comparing: [since, than, from, against, with, compare, "on", over, until, till, below, above, versus, of]

# Parts of a year, each with its first and last month. Of two reports on one matter, the later part is now.
calendar: {january: [1, 1], february: [2, 2], march: [3, 3], april: [4, 4], may: [5, 5], june: [6, 6], july: [7, 7],
  august: [8, 8], september: [9, 9], october: [10, 10], november: [11, 11], december: [12, 12],
  first quarter: [1, 3], second quarter: [4, 6], third quarter: [7, 9], fourth quarter: [10, 12], final quarter: [10, 12],
  q1: [1, 3], q2: [4, 6], q3: [7, 9], q4: [10, 12], first three months: [1, 3], first half: [1, 6], second half: [7, 12],
  first: [1, 3], second: [4, 6], third: [7, 9], fourth: [10, 12],
  spring: [3, 5], summer: [6, 8], autumn: [9, 11], winter: [12, 2]}

# The tagger has one sense for all slow change. These words say which speed is meant.
paces: {marginal: 0.1, marginally: 0.1, barely: 0.1, slight: 0.2, slightly: 0.2, modest: 0.3, modestly: 0.3,
  gradual: 0.4, gradually: 0.4, measured: 0.4, moderate: 0.5, moderately: 0.5, steady: 0.5, steadily: 0.5,
  respectable: 0.5, decent: 0.5, solid: 0.5, solidly: 0.5, healthy: 0.5, robust: 0.5, brisk: 0.5}

figures:
  percent: ["%", percent, pct, cent, pc]
  minus: [minus, negative]
  aims: [target, goal, objective, ceiling, limit, mandate, band, threshold]  # Their figure is not the level.
  beside: {above: stand_high, over: stand_high, below: stand_low, under: stand_low}  # The level against an aim.
  level: [to, at, of, around, near, below, above, under]
  former: [from, against, after, compare, with, versus]
  bases: [workforce, force, population, worker, labour, labor]  # A share of one of these is a rate.
  per_year: {quarter: 4, quarterly: 4, quarter-on-quarter: 4, three-month: 4, monthly: 12, month-on-month: 12}
  yearly: [annual, annualised, annualized, annually, year-on-year, year-over-year, yearly, year-earlier, year-ago]
  numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
    eleven: 11, twelve: 12, fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, hundred: 100, thousand: 1000,
    million: 1000000, billion: 1000000000, trillion: 1000000000000}

# Words that qualify the word they hang from. `lag` counts steps back in time: 2 is history.
modifiers:
  - {words: [than expected, as expected, not only, not merely, not just, at best, a few, the few, next few, past few, last few, first few, no less, no doubt, at least, ever since,
      no question, must have, nothing but, nothing short of, nothing less than, with nothing, with nobody, if nothing else, not least,
      nearly doubled, almost doubled, nearly tripled, almost tripled, nearly trebled, almost trebled, nearly halved,
      almost halved, no choice, no option, no alternative, not hard to see, not difficult to see,
      few days, few weeks, few months, few years]}  # These only look like cues.
  - {negates: true, words: [not, "n't", never, "no", neither, nor, none, nothing, nobody, few, still to, hardly, scarcely, yet to, little sign, little evidence, little indication, by no means,
      not one, could not, could n't, at no point, at no time, at no stage, in no way, under no circumstances]}
  - {aspect: terminative, words: [no longer, no more]}
  - {aspect: continuative, words: [still, continued, continuing, persistent, persistently, chronically, chronic]}
  - {aspect: almost, words: [almost, nearly, all but, close to]}
  - {aspect: iterative, words: [repeatedly, repeated]}
  - {again: true, words: [again, back, once more, renewed, anew, another]}
  - {modality: forecast, words: [will, "'ll", wo, would, should, "'d", shall, next month, next quarter, next week, soon,
      coming months, months ahead, future, expected, projected, impending, looming]}
  - {modality: forecast, distant: true, words: [next year, coming year, year ahead, next spring, next summer, next autumn,
      next winter, next decade]}
  - {modality: possible, words: [may, might, could, perhaps, possibly, possible, potential, whether, whether or not]}
  - {modality: intended, words: [must, ought, planned, proposed]}
  - {modality: conditional, words: [if, unless, provided that, providing that, on condition that, assuming that, worst-case scenario, adverse scenario, this scenario, that scenario,
      such a scenario]}
  - {lag: 0, words: [now, today, these days, this week, currently, at present, nowadays, at last, this year,
      this month, earlier this year, earlier this month, since then, has since, have since, then, yesterday,
      later, lately, latest, so far, at the moment, recent weeks, recent months, this quarter, for now, on monday,
      on tuesday, on wednesday, on thursday, on friday, last week, finally]}
  - {lag: 1, firm: true, words: [once, at first, initially, year ago]}
  - {aspect: terminative, words: [formerly, until recently]}
  - {lag: 1, words: [previously, earlier, ago, previous, former, last year, after, for years, for decades,
      last spring, last summer, last autumn, last winter, having, preceding, prior, before that, until then,
      back then, at the time, spent years, spent decades, last decade]}
  - {lag: 2, words: [years ago, years back, decade ago, decades ago, generation ago, century ago, post-war, postwar, last time,
      great depression]}
  - {degree: 0.3, words: [sharply, sharp, steeply, steep, deeply, deep, gravely, severely, severe, badly,
      hugely, huge, giant, massive, massively, dramatically, dramatic, drastically, drastic, terminally,
      extremely, enormous, record, worst, biggest, violently, wildly, utterly, utter, completely, totally,
      alarming, savage, spectacular, spectacularly, desperately, unprecedented, whopping, staggering,
      eye-watering, swingeing, sweeping, precipitous, precipitously, catastrophically, colossal, vast, vastly,
      enormously, immensely, tremendously, radically, brutally, savagely, ferociously, gigantic, immense, mammoth,
      acutely, alarmingly, sharpest, steepest, deepest, largest, jumbo]}
  - {degree: 0.2, words: [very, strongly, significantly, significant, substantially, substantial,
      considerably, markedly, heavily, heavy, big, large, major, great, bold, serious, seriously, firmly,
      hard, rapidly, rapid, fast, quickly, widespread, vigorous, vigorously, much, plenty, notably,
      noticeably, appreciably, solidly, decisively, aggressive, aggressively, hefty, sizeable, sizable,
      marked, pronounced, greatly, broad-based]}
  - {degree: -0.2, words: [modestly, modest, moderately, moderate, somewhat, mildly, mild, gently, gentle,
      gradually, gradual, slowly, small, limited, partly, minor, tentative, tentatively, briefly, half-heartedly, half-hearted,
      timidly, timid, cautiously, gingerly]}
  - {degree: -0.35, words: [slightly, slight, marginally, marginal, barely, faintly, faint, tiny, a little,
      a bit, fractionally, only just, token, lightly, imperceptibly, fairly, a touch, a tad, a shade, a notch,
      a fraction, a whisker, a hair, a smidgen, a trifle, a sliver, a crack, minimally, negligibly, slim, scant, narrowly]}

# Words that qualify their complement. The first group only passes on its own negation and modality.
governors:
  - {words: [be, have, see, show, seem, appear, look, become, get, go, experience, enjoy, suffer, face, post,
      record, report, find, take, make, sign, evidence, indication, cause, bring, mean, think, believe,
      manage, prove, respond, none, part, way, accuse, enough, hint, trace, come, happen, occur, materialise,
      materialize, do, describe, characterize, characterise, register, witness, undergo, regard, arrive, able,
      forced to, compelled to, obliged to, but to, decide to, opt to, choose to, vote, end up, trend toward,
      trend towards, said to, reported to, judged to, believed to, thought to, estimated to, known to, understood to,
      considered to, deemed to, found to, noted to, perceived to,
      no doubt, little doubt, without doubt, without a doubt, beyond doubt, no question, nothing short of]}
  - {negates: true, words: [without, fail, failure, refuse, deny, unable, unlikely, far from, short of,
      low risk, little risk, little danger,
      instead of, lack, rather than, doubt, reject, dismiss, absence, anything but, improbable,
      impossible, untrue, myth, nowhere near, decide against, vote against, decline to, hesitate, resist,
      take a miracle, need a miracle, require a miracle, refrain, hold off, stop short, oppose, unwilling,
      reluctant, incapable, shy away, unthinkable, inconceivable, unimaginable, doubtful, untroubled by,
      unaffected by, untouched by, immune to]}
  - {negates: true, modality: possible, words: [rule out, slim chance, slender chance, remote chance, little chance,
      scant chance, little hope, faint hope, little prospect]}  # What is not ruled out is only possible.
  - {negates: true, bars: true, words: [prevent, avoid, avert, forestall]}
  - {aspect: prospective, words: [about to, on the point of, ready, poised, verge, brink, cusp, prepare, threshold]}
  - {aspect: almost, words: [whisker of, inch of, ace of, hair of, breadth of, steps from]}
  - {aspect: inceptive, words: [begin, start, beginning]}
  - {aspect: continuative, words: [continue, remain, stay, persist, go on]}
  - {aspect: continuative, bars: true, words: [keep]}  # `bars`: with "from", it negates.
  - {aspect: terminative, bars: true, words: [stop, cease, quit]}
  - {aspect: terminative, gerund: true, words: [finish, done]}  # Not so in "finished higher".
  - {aspect: resumptive, words: [resume]}
  - {modality: forecast, words: [expect, forecast, predict, anticipate, foresee, project, likely, certain,
      sure, set to, set for, due to be, going to, bound, expectation, prediction, projection, prospect,
      outlook, on course, on track, slated, scheduled, tipped, destined, doomed to, fated, confident, good chance,
      strong chance, excellent chance, every chance]}
  - {modality: possible, words: [fear, risk, danger, threat, threaten, warn of, concern, warning, worry, possibility,
      chance, spectre, specter, speculation, talk, consider, question, temptation, likelihood, probability,
      odds, hint at, contemplate, mull, rumour, rumor, speculate, option, bet, wager]}
  - {modality: conditional, words: [suppose, dream, imagine, wish, scenario, in case of, in the event of]}
  - {modality: intended, words: [hope, want, pressure to, aim, plan, intend, seek, try, attempt, promise,
      pledge, vow, propose, proposal, effort, bid, target, goal, order to, design, struggle, towards, toward, willing,
      intention, commitment, committed, determined, strive, offer to, look to, be used to, supposed to, meant to]}
  - {modality: intended, distant: true, words: [need, urge, call, ask, recommend, press for, push for, advocate, request,
      demand that, appeal, beg, implore, plead, exhort, advise, lobby, encourage]}
  - {lag: 1, words: [after, following, wake of, aftermath]}
  - {aspect: terminative, words: [used to]}
  - {lag: 2, words: [since]}

# The worn words of economic prose: listed as `routine` and left out of counts.
routine: [rise, raise, fall, drop, grow, growth, high, higher, low, lower, up, down, cut, increase, decrease, decline,
  reduce, expand, expansion, contract, contraction, strong, strength, strengthen, weak, weakness, weaken, level,
  large, big, small, major, long, short, go, come, take, make, give, get, put, set, see, show, hold, keep, remain,
  continue, follow, inflation, deflation, depression, recession, impact, sharp, sharply, stable, stability, steady,
  outlook, gain, key, focus, offset, performance]
