domain: game
entries:
  # Races
  - schema: race
    verbs: [vie, "*jockey for position"]
    nouns: [horse *race, "*race against time", "*race against the clock", rat *race]
    adjectives: ["*neck and neck", neck-and-neck, in the *running]
  - schema: race
    speed: 0.3
    verbs: [play *catch-up, play *catch up]
    nouns: [marathon]
  - schema: lead
    size: 0.7
    verbs: [set the *pace, lead the *pack, lead the *field, take the *lead, top the *league, top the *table,
      "*punch above weight"]
    nouns: [front-runner, frontrunner, pacesetter, pace-setter, "*pole position", "*head start",
      world-beater, gold *medal, "*upper hand"]
    adjectives: [in *pole position, in the *lead, ahead of the *pack, ahead of the *game, top of the *league,
      world-beating, on top of *game]
  - schema: lead
    theme: subject
    verbs: [outplay, outclass, outscore, trounce, trump, outflank]
  - schema: lead
    theme: subject
    rare: true
    verbs: [beat]
  - schema: lag
    size: 0.7
    nouns: [also-ran, "*wooden spoon", underdog]
    adjectives: [bottom of the *league, bottom of the *table, off the *pace, on the back *foot,
      behind the *eight ball]
  - schema: stand_low
    size: 0.4
    adjectives: [below *par, below-par, subpar, sub-par]
  - schema: stand_high
    size: 0.4
    adjectives: [above *par]
  - schema: wait
    verbs: [sit on the *sidelines, play a waiting *game, wait for the *starting gun, await the *starting gun,
      wait for the *whistle, limber up]
    nouns: [waiting *game]
    adjectives: [on the *sidelines, in the *starting blocks, on the *starting line, at the *starting gate,
      at the *starting line, on the *starting blocks, in the *starting gate, on the *grid,
      on the *starting grid, in the *stalls, in the dressing *room, in the locker *room,
      in the changing *room, on the *bench, under *starter's orders]
  - schema: set_out
    verbs: ["*kick off", fire the *starting gun, get the *ball rolling, set the *ball rolling,
      start the *ball rolling, leave the *starting blocks, leave the *blocks, leave the *starting line,
      leave the *starting gate, leave the *gate, cross the *starting line, get out of the *blocks,
      get off the *blocks, tee off, make the opening *move]
    nouns: [kick-off, kickoff, "*starting gun", opening *gambit]
    adjectives: [off the *blocks, out of the *blocks, out of the *gate, out of the *starting blocks,
      off the *starting blocks, out of the *starting gate, past the *starting line, out of the *traps,
      "*off and running"]
  - schema: set_out
    aspect: prospective
    adjectives: [on the *cards, in the *cards]
  - schema: accelerate
    size: 0.7
    nouns: [flying *start]
    adjectives: [off to the *races]
  - schema: stumble
    size: 0.5
    verbs: [fumble, drop the *ball, wrong-foot, take eye off the *ball]
    nouns: [false *start, fumble, unforced *error]
  - schema: approach
    size: 0.85
    verbs: [enter the home *straight, enter the final *lap, enter the last *lap, enter the *endgame,
      reach the home *straight, reach the home *stretch, turn into the home *straight, near the *finish line,
      approach the *finish line, near the *finishing line]
    nouns: [home *stretch, home *straight, final *lap, last *lap, endgame, "*finish line", "*finishing line",
      final *furlong, last *furlong, finishing *straight, ninth *inning, "*match point", bell *lap,
      injury *time, stoppage *time]
    adjectives: [in the home *stretch, in the home *straight, on the last *lap]
  - schema: arrive
    verbs: [cross the *finish line, cross the *finishing line, breast the *tape, break the *tape,
      pass the winning *post, pass the finishing *post, take the chequered *flag, take the checkered *flag,
      run the last *lap, blow the final *whistle]
    nouns: [victory *lap, "*lap of honour", final *whistle]
    adjectives: ["*home and dry", "*home and hosed", "*home free", in the *bag, past the *post]
  - schema: halt
    verbs: [sideline, "*kick into the long grass", "*kick into touch", "*kick the can down the road",
      "*blow the whistle on", call a *time-out, call a *timeout, call a *time-out on]
    nouns: [time-out, timeout, half-time, halftime, "*rain delay"]
    adjectives: [in the long *grass]
  - schema: circle
    verbs: [go back to *square one]
    nouns: ["*square one", merry-go-round, "*snakes and ladders"]
    adjectives: [back to *square one, back at *square one]
  - schema: drop
    size: 0.7
    nouns: ["*race to the bottom"]
  - schema: swing
    size: 0.6
    verbs: [seesaw, see-saw, yo-yo]
    nouns: [seesaw, see-saw, yo-yo, "*tug of war", tug-of-war]

  # Contests
  - schema: fight
    force: 0.5
    verbs: [tackle]
  - schema: win
    size: 0.6
    verbs: [come up *trumps, turn up *trumps, hold all the *cards, hold the *aces]
    nouns: [winner, "*winning streak", win-win, "*trump card", "*winning hand"]
    adjectives: [on a *roll, on a *winning streak]
  - schema: win
    size: 0.9
    verbs: [hit the *jackpot, hit a *home run, knock it out of the *park, "*win hands down", romp *home,
      coast *home, cruise *home, pass with flying *colours, pass with flying *colors, carry the *day,
      win the *day, strike *gold, hit the *bullseye, hit the *mark, sweep the *board, pay *dividends]
    nouns: [jackpot, "*home run", "*slam dunk", "*grand slam", hat-trick, "*hat trick", sure *thing,
      sure *bet, safe *bet, racing *certainty, dead *cert, shoo-in, odds-on *favourite, walkover,
      masterstroke, cakewalk]
    adjectives: [odds-on, unbeatable, sure-fire, surefire]
    adverbs: [with flying *colours, with flying *colors]
  - schema: win
    theme: subject
    rare: true
    verbs: [win, score, "*pay off"]
    nouns: [win, champion]
  - schema: lose
    size: 0.5
    verbs: [score an own *goal, "*lose out", "*strike out", draw the short *straw, overplay *hand]
    nouns: [own *goal, own-goal, loser, "*losing streak", losing *game, bad *hand]
    adjectives: [on a *losing streak]
  - schema: lose
    size: 0.9
    verbs: [checkmate, lose *shirt]
    nouns: [checkmate, "*game over"]
    adjectives: [down for the *count, out for the *count, down and *out]
  - schema: teeter
    size: 0.8
    adjectives: [on the *ropes, punch-drunk]
  - schema: teeter
    size: 0.4
    nouns: [sticky *wicket]
    adjectives: [on a sticky *wicket]
  - schema: blow
    force: 0.8
    verbs: ["*knock for six", "*hit for six", sucker-punch]
    nouns: ["*sucker punch", "*one-two punch", knockout]
  - schema: blow
    force: 0.35
    verbs: [handicap]
    nouns: [curveball, "*curve ball", googly, handicap]
  - schema: withstand
    verbs: ["*roll with the punches", go the *distance, take it on the *chin]
    adjectives: ["*saved by the bell"]
  - schema: regain
    verbs: [get off the *canvas]
    adjectives: [back in the *game, back in the *race, back in the *saddle]
  - schema: strengthen
    verbs: [raise *game, up *game]
  - schema: stuck
    verbs: [stalemate, snooker]
    nouns: [stalemate, zugzwang]
  - schema: abandon
    verbs: [throw in the *towel, throw in the *sponge, "*throw in hand", throw in the *towel on,
      throw in the *sponge on, drop out of, retire from the *race]
  - schema: collapse
    size: 0.7
    verbs: [fall like *dominoes, topple like *dominoes]
    nouns: ["*domino effect"]

  # Gambling
  - schema: gamble
    size: 0.4
    verbs: [take a *punt on, wager]
    nouns: [wager, punt]
  - schema: gamble
    size: 0.6
    theme: subject
    verbs: [gamble, "*gamble on", roll the *dice, throw the *dice, "*double down", "*double down on",
      up the *ante, raise the *stakes]
    nouns: [gamble, "*roll of the dice", "*throw of the dice", "*coin toss", toss-up, "*wild card", wildcard,
      brinkmanship]
    adjectives: [high-stakes, dicey, at *stake]
  - schema: gamble
    size: 0.6
    verbs: ["*gamble with"]
  - schema: gamble
    size: 0.9
    verbs: ["*bet the farm", "*bet the house", go *all in, go for *broke, play russian *roulette]
    nouns: [russian *roulette, roulette, crapshoot, "*game of chicken", "*long shot", "*hail mary"]
  - schema: gamble
    rare: true
    nouns: [lottery, casino]
  - schema: null
    nouns: [player, "*playing field", level *playing field, goalpost, heavyweight, lightweight,
      "*league table", "*game changer", game-changer, "*game plan", playbook, "*bargaining chip", pawn,
      gambit, bluff, scorecard, ballpark]
    adjectives: [zero-sum, head-to-head]
  - schema: null
    rare: true
    verbs: [play, bet]
    nouns: [game, race, goal, league, odds, card, bet, referee, reshuffle]

  # Images of other kinds
  - schema: bounce
    verbs: [stage a *comeback, make a *comeback, mount a *comeback]
    nouns: [comeback]
  - schema: step
    size: 0.1
    nouns: [first *lap, opening *lap, first *inning, first *innings, early *innings, opening *move,
      first *base, first *furlong]
  - schema: exhaust
    size: 0.9
    verbs: [play last *card, run out of *cards, run out of *chips, run out of *moves]
    nouns: [last *card, last *chip]
    adjectives: [out of *chips, out of *cards]
