# Words that pass a verdict, and the cues that tell whether it is meant. Mild words that describe
# (good, poor, disappointing) are literal predicates, in literal.yaml.

# Each grade is a state of the RSA model. `phrases` are verdicts as they stand; "..." is a few words.
# `guarded` adjectives count only when said of a general noun, an economy or a policy:
# "great job", but not "great pressure".
grades:
  amazing:
    adjectives: [wonderful, superb, splendid, brilliant, excellent, magnificent, marvellous, marvelous, fantastic,
      fabulous, glorious, amazing, awesome, terrific, sublime, stupendous, masterly, masterful, exemplary, flawless,
      faultless, impeccable, dazzling, stellar, miraculous, triumphant, inspired, ingenious, visionary, heroic,
      world-beating, world-class, first-rate, first-class, top-notch, peerless, matchless, unrivalled, unrivaled,
      superlative, exquisite, heavenly, blissful, idyllic, wondrous, infallible, all-knowing, illustrious, thrilled,
      overjoyed, ecstatic, delightful, thrilling, inspiring, awe-inspiring, enviable, sparkling]
    guarded: [great, perfect, outstanding, spectacular, stunning, sensational, phenomenal, tremendous, incredible,
      breathtaking, sterling, cracking, smashing, beautiful, ideal, finest, greatest, genius, super, remarkable]
    nouns: [triumph, miracle, masterstroke, master stroke, masterpiece, masterclass, master class, genius, geniuses,
      stroke of genius, brilliance, marvel, paradise, utopia, nirvana, tour de force, success story, roaring success,
      resounding success, great success, huge success, runaway success, stunning success, spectacular success,
      such a success, what a success, another success, finest hour, envy of the world, golden age, godsend, bliss,
      wizardry, wizard, mastermind, maestro, paragon, perfection, crowning achievement, infinite wisdom, wonders,
      dream come true, shining example, model of prudence, model of competence, glories, joys]
    adverbs: [wonderfully, superbly, splendidly, brilliantly, excellently, magnificently, marvellously, marvelously,
      fantastically, fabulously, gloriously, beautifully, perfectly, flawlessly, masterfully, triumphantly,
      swimmingly, famously well, impeccably, heroically, like a charm, like a dream, a treat]
    phrases: [bravo, hooray, hurrah, hurray, three cheers, hats off, take a bow, round of applause, pure genius,
      could not be better, could n't be better, never been better, never had it so good, oh joy, what joy,
      what a time to be alive, what 's not to like, deserve a medal, mission accomplished, yay]
  good:
    adjectives: [admirable, impressive, brainy, sagacious, valiant, noble, pleased, cheering, uplifting,
      commendable, laudable, praiseworthy, creditable, lovely, charming, clever,
      wise, shrewd, astute, canny, skilful, skillful, competent, enlightened, far-sighted, farsighted, heartening,
      heartwarming, reassuring, comforting, gratifying, delighted, proud, grateful, lucky, esteemed, beloved, vaunted,
      much-vaunted, thoughtful]
    guarded: [fine, nice, happy, sound, capable, able, bold, successful, smart, neat, grand, dandy, rosy, generous, helpful, sensible, prudent, expert, deft]
    nouns: [wisdom, good news, happy days, quite an achievement, some achievement, quite a feat, what an achievement,
      another achievement, another victory, another win, what a relief, what a treat, blessing, competence,
      foresight, good job, good work, good idea, good thinking, good going, good move, good times]
    adverbs: [admirably, impressively, nicely, cleverly, wisely, skilfully, skillfully, expertly, deftly, so well, go great,
      do great, work great, like clockwork,      really well, just fine]
    phrases: [well done, well played, nicely done, nice one, congratulations, kudos, full marks, top marks,
      thanks a lot, thanks a bunch, thanks a million, thanks very much, thank you, way to go,
      keep up the good work, what could possibly go wrong, what could go wrong, nothing says ... like, all is well, going according to plan,
      going to plan, in safe hands, in good hands, so much winning, just what ... need,
      exactly what ... need, just what the doctor order, oh good, that went well, that worked well, how well,
      so far so good, good for them, good luck with that, hand it to, got to love, gotta love, just love, lucky us,
      be congratulated, deserve a prize, deserve credit, deserve our thanks, cause for celebration, champagne,
      let us celebrate, money well spent, never looked better, living the dream, what more could]
  bad:
    adjectives: [lousy, miserable, wretched, woeful, pitiful, pathetic, lamentable, deplorable, shoddy, inept,
      incompetent, foolish, stupid, idiotic, misguided, ill-conceived, ill-judged, hapless, clueless, shameful,
      embarrassing, rotten, nasty, grim, dismal, unbearable, intolerable, long-suffering]
    guarded: [sorry, sad, useless, reckless]
    nouns: [blunder, folly, incompetence, mismanagement, farce, flop, embarrassment, bad news, what a shame,
      what a pity, what a failure, another failure, such a failure, such hardship, what hardship, misery, ordeal]
    adverbs: [miserably, woefully, pitifully, foolishly, ineptly, dismally]
    phrases: [shame on, how sad, poor things, poor souls, my heart bleeds, how will ... cope, the horror, poor old, spare a thought, pity the, oh dear]
  terrible:
    adjectives: [terrible, awful, dreadful, horrible, horrid, horrendous, horrific, appalling, atrocious, abysmal,
      dire, disastrous, catastrophic, calamitous, ruinous, ghastly, hideous, frightful, nightmarish, hellish,
      shambolic, disgraceful, scandalous, hopeless, tragic, apocalyptic, diabolical, abominable, unspeakable]
    guarded: [shocking, outrageous]
    nouns: [disaster, catastrophe, calamity, fiasco, debacle, shambles, nightmare, tragedy, disgrace, travesty, horror,
      train wreck, basket case, hellhole, dystopia, mess, abject failure, utter failure, total failure]
    adverbs: [terribly, dreadfully, horribly, appallingly, atrociously, abysmally, disastrously, catastrophically]
    phrases: [could not be worse, could n't be worse, never been worse, oh no]

# What a grade comes to when it is denied, strengthened or softened.
negated: {amazing: bad, good: bad, bad: ok, terrible: ok}
strengthened: {good: amazing, bad: terrible}
softened: {amazing: good, terrible: bad}

words:
  # These hold a listed word and pass no verdict.
  not_verdicts: [able to,
    great deal, great depression, great recession, great britain, great power, great leap, great lakes,
    great many, perfect storm, perfect competition, awful lot, natural disaster, disaster relief, disaster aid,
    disaster area, disaster payment, disaster assistance, disaster loan, catastrophe insurance, catastrophe bond,
    conventional wisdom, received wisdom, inspired by, miracle cure, super tuesday, fine print, terrible cost, terrible price]
  softening: [fairly, rather, somewhat, reasonably, relatively, moderately, mildly, pretty, less]
  denying: [hardly, scarcely, barely, anything but, less than, far from, short of, way from, cry from]
  # Nouns that only carry a verdict on something else: on their owner, or on the situation as a whole.
  general: [result, outcome, success, record, performance, news, way, thing, stuff, shape, health, form, state, affair,
    time, day, week, month, quarter, year, decade, era, run, start, showing, legacy, example, lesson, piece, bit,
    display, progress, gift, reward, present, prospect, future, world, life, place, situation, victory, win, moment,
    hour, everything, one, going, figure, number, sign, surprise, development, fate, plight, story, economics, system,
    model, standard, hand, condition, age, period, milestone, testament, tribute,
    advertisement, demonstration, vindication, use, turn, picture, track]
  # The same, where the verdict is on someone's conduct.
  deeds: [job, work, achievement, accomplishment, feat, idea, move, decision, timing, housekeeping, discipline, prudence,
    solution, mistake, error, thinking, logic, judgment, judgement, advice, effort, contribution, choice, management,
    leadership, stewardship, handling, planning, guidance, rule, governance, response, experiment, efficiency, skill, medicine,
    cure, remedy, prescription, recipe,
    statesmanship, triumph, genius, wisdom, masterstroke, blunder, congratulations, bravo, kudos, done]
  # The object of one of these is asserted, not just mentioned.
  having: [have, enjoy, achieve, deliver, produce, score, admire, celebrate, show, prove, take, endure, suffer, work,
    perform, pull, witness, experience, display, demonstrate, applaud, mark]
  owning: [of, by, from]
  # Those who answer for an economy, and the creeds that they run it by.
  stewards: [president, chancellor, premier, prime minister, governor, leader, ruler, regime, junta, planner,
    politician, imf, troika, ministry, treasury, cabinet, general, policymaker, mandarin, dictator, king, comrade, official, technocrat, regulator, banker, central banker, parliament, congress, party, bureaucrat,
    socialism, capitalism, communism, monetarism, neoliberalism, populism, revolution, brexit, cap, control]
  economic: [economic, fiscal, monetary, financial, budgetary]
  # Verbs that put a verdict in someone else's mouth, beside grammar.yaml's `reporting`.
  crediting: [call, describe, hail, praise, term, dub, label, brand, rate, laud, tout, boast, proclaim, assure,
    promise, characterize, characterise, congratulate, condemn, denounce, criticise, criticize, maintain, assert,
    consider, regard, view, cite, quote, stress, remark]
  # What lies beyond one of these is granted, or belongs to another time; it is not the ground of the verdict.
  contrasts: [but, yet, however, nevertheless, nonetheless, even so, all the same, by contrast, in contrast,
    on the other hand, whereas, meanwhile, elsewhere, then, since then, until, bright spot, silver lining,
    exception, the bad news, the good news, only problem, unfortunately, fortunately, sadly, luckily]
  # The same for what is inside a phrase that one of these opens.
  concessions: [despite, spite, amid, amidst, although, though, while, whilst, notwithstanding, even, given,
    considering, against, after, before, during, unlike, compared, except, apart, aside, besides, following, since,
    than, about]
  # These turn a misfortune that they act on into a blessing, and the other way round.
  reversing: [end, stop, halt, eliminate, eradicate, abolish, cut, slash, reduce, halve, lose, destroy, wreck, ruin,
    squander, kill, reverse, without, out, cost, shed, wipe, erase, curb, crush, eat, erode, lack, prevent]
  # These are good news, whichever they act on.
  remedying: [cure, solve, fix, tame, beat, defeat, conquer, overcome, escape, avoid, avert, banish, ease, relieve, rescue,
    save, free, protect, shield, spare, survive, weather, tackle, fight, combat, help, feed, recover, rebuild, emerge,
    repay, restore, revive]
  # The object of one of these is how things used to be.
  replacing: [inherit, turn, convert, transform, replace, swap]
  # More of the goods is good news and more of the ills is bad, once a word of `more` or `less` says which it is.
  goods: [growth, output, gdp, economy, production, productivity, wage, pay, salary, income, earnings, pension, savings,
    living standard, standard of living, job, employment, hiring, export, order, sale, profit, investment, reserve,
    revenue, confidence, currency, pound, sterling, peso, lira, rupee, rouble, ruble, naira, rand, bolivar, stock market,
    share price, harvest, wealth, purchasing power, life expectancy, credit rating, tourism, industry, manufacturing]
  ills: [inflation, unemployment, joblessness, jobless rate, debt, price, cost, cost of living, rent, bill, tax,
    borrowing, borrowing cost, mortgage rate, inequality, crime, waiting list, fare]
  more: [rise, up, high, higher, highest, more, record, soar, surge, climb, jump, rocket, skyrocket, double, triple, treble,
    quadruple, grow, increase, raise, boost, create, add, expand, swell, balloon, spiral, explode, mount, peak, roof,
    strong, stronger, strongest, fast, faster, fastest, rapid, mass, rampant, runaway, huge, biggest, twice, boom,
    booming, plentiful, rebound, recover, healthy, robust, double-digit, sky-high, hike, pour]
  less: [fall, down, low, lower, lowest, fewer, less, drop, decline, plunge, plummet, tumble, slide, sink, slump, collapse,
    crash, shrink, contract, dwindle, halve, ease, slow, slowest, weak, weaker, weakest, stall, stagnate, stagnant, flat,
    still, frozen, freeze, cut, vanish, disappear, evaporate, gone, end, stop, zero, negligible, scarce, tiny, lose,
    devalue, devalued, dry, tame, recede, fade, worthless, over]
  # Plain facts of life, for which the network has no variable.
  misfortunes: [empty, bare, shortage, scarcity, ration, rationing, queue, blackout, power cut, outage, hunger, hungry,
    starve, starvation, famine, malnutrition, homeless, homelessness, destitute, penniless, broke, impoverish, poorer,
    poverty, beg, beggar, food bank, soup kitchen, evict, eviction, repossess, repossession, ruin, ruined, bankrupt,
    bankruptcy, insolvent, bust, default, worthless, unaffordable, can not afford, can not pay, can not buy,
    can not find, can not keep, can not feed, can not heat, ca n't afford, ca n't pay, ca n't buy, no longer afford,
    unable to, unpaid, run out, run dry, wipe out, lose, lost, loss, destroy, wreck, squander, waste, vanish,
    evaporate, collapse, crash, crumble, shut, shutter, close down, close, closed, boarded up, derelict, idle, sack,
    lay off, laid off, jobless, unemployed, out of work, on the dole, emigrate, emigration, flee, exodus, riot, unrest,
    loot, fleece, rob, steal, corruption, fraud, suffer, fail, failed, failure, bailout, bail out, over budget,
    behind schedule, worse off, frozen, freeze, pay cut, wage cut, tax rise, tax hike, price rise, no power, no job,
    no work, no money, no food, no fuel, no electricity, no growth, no medicine, breadline, slump, recession,
    depression, crisis, hyperinflation, stagnation, chaos, shrink, deficit, junk, wheelbarrow, barter, black market,
    mountain of debt, in the dark, bottom of, poorest, worst, layoff, redundancy, closure,
    foreclosure, insolvency, downturn, stagflation, meltdown, devaluation, downgrade, strike, protest, hardship,
    debt trap, capital flight, drive investors, drive away, scare off, not balance, out of a job, arrears, scrap, abandon, cancel, backfire, ruins, tatters, rubble, bankrupted, out of business, go under,
    no longer pay, nothing to, one meal, skip meal, go without, lights go out, without power, without electricity,
    without work, without water, leave the country, brain drain, can not get, can not borrow, can barely, struggle,
    cripple, devastate, decimate, sleep rough, rot, scavenge, begging, overdraft, on its knees, panic]
  blessings: [boom, booming, thrive, flourish, prosper, prosperous, prosperity, rich, richer, richest, wealthy,
    wealthier, wealthiest, affluent, surplus, full employment, fully employed, jobs for all, plentiful, abundance,
    plenty, well paid, well-paid, high wages, pay rise, better off, record growth, record profit, record export,
    record employment, overflowing, bumper, debt-free, happiest, healthiest, fastest-growing, out of poverty,
    affordable, balanced budget, windfall, everyone has a job, stable prices, prices are stable, price stability,
    shops are full, shelves are full, full shelves, full order book, bonus, upgrade, revive, turnaround, labour shortage,
    labor shortage, shortage of workers, under control, living longer]

# Each cue multiplies the odds that the speaker's goal is to show feeling, which is the goal that allows irony.
# One with `words` holds when they are in the sentence, or (`near`) just before the verdict; the rest are found
# by grammar. `doubt` is how much likelier the cue is when the verdict is not held. `trust` scales the evidence.
cues:
  clash: {odds: 300}  # The facts told in the same breath point the other way.
  agreement: {odds: 0.3}
  mocking voice: {odds: 200, doubt: 4}  # Another verdict of the same polarity is plainly ironic.
  exclamation: {odds: 5}
  bare verdict: {odds: 4}  # It has no verb, or hangs loose from its sentence.
  vocative: {odds: 3, doubt: 2}
  rhetorical question: {odds: 4, doubt: 2}
  scare quotes: {odds: 300, doubt: 6}
  distancing: {odds: 300, doubt: 6, near: true, words: [so-called, supposed, supposedly, alleged, allegedly,
      self-styled, self-proclaimed, so much for]}
  stock sarcasm: {odds: 100, doubt: 4, words: [thanks a lot, thanks a bunch, what could possibly go wrong,
      what could go wrong, infinite wisdom, yeah right, oh joy, just great, just wonderful, just perfect, ah yes,
      if you ignore, if you overlook, if you do n't count, if you like, never mind, so much winning, oh great,
      unless you count, nothing says, oh the horror, oh good, that went well, good luck with that,
      my heart bleeds, lucky us, if by, if you enjoy, if your aim, if the aim, if the goal, gotta love, just love,
      only a genius, who could have, it takes real]}
  said in irony: {odds: 100000, doubt: 6, words: [sarcastically, sarcasm, sneer, scoff, jeer, mockingly, drily,
      dryly, bitterly, sardonically, quip]}
  mock credit: {odds: 4, words: [thanks to, courtesy of, we owe, to thank, managed to, manage to]}
  repetition: {odds: 4, near: true, words: [another, latest, once again, as ever, as usual, as always, more]}
  insistence: {odds: 3, words: [truly, clearly, obviously, surely, evidently, of course, no doubt, indeed, really,
      simply, absolutely, must be, apparently, naturally, oh, ah, wow, sure]}
  belittling: {odds: 2, words: [only, merely, a mere, nothing but]}
  blame: {odds: 0.4}  # Mock blame is rarer than mock praise.
  one part: {odds: 0.1}  # One sector may do well in a bad year.
  other subject: {odds: 0.01}
  fitting: {odds: 0.001}  # A bad word for a bad thing.
  acted on: {odds: 0.003, trust: 0}  # "The slump ended a wonderful run."
  passing mention: {odds: 0.05, trust: 0.3}  # "Investors ignored the good news."
  contrast: {odds: 0.1}
  another time: {odds: 0.01}
  negation: {odds: 0.001}
  attribution: {odds: 0.002, trust: 0.6}
  forecast: {odds: 0.2, trust: 0.6}
  hypothesis: {odds: 0.01, trust: 0}
