domain: conflict
entries:
  # Attacking: the theme is what is fought
  - schema: fight
    verbs: [fight, combat, battle, "*fight against", "*battle against", confront, counter, do *battle with,
      take *aim at, "*crack down on"]
    nouns: [fight, battle, combat, crackdown, inflation-fighting, "*war on", "*war against"]
  - schema: fight
    force: 0.8
    verbs: [wage *war on, declare *war on, go to *war on, wage *war against, "*crusade against"]
    nouns: [crusade, offensive, counteroffensive, blitz]
  - schema: fight
    rare: true
    verbs: [attack]
    nouns: [campaign]
  - schema: quench
    force: 0.9
    verbs: [conquer, vanquish, defeat, quash, quell, "*stamp out", "*beat back", rout, win the *war on,
      win the *war against, win the *battle against, win the *battle with, win the *fight against,
      declare *victory over, put to *flight, put to the *sword, get the *better of, overpower, bring to *bay,
      "*beat inflation", "*lick inflation", "*beat unemployment", "*beat deflation"]
    nouns: [conquest, "*victory over"]
  - schema: quench
    force: 0.6
    verbs: [subdue]
  - schema: stand_low
    size: 0.4
    adjectives: [subdued]
  - schema: dodge
    theme: subject
    verbs: ["*stave off", "*ward off", "*fend off", "*fight off", repel, parry, "*dodge a bullet"]
  - schema: struggle
    theme: subject
    verbs: [struggle, "*grapple with", "*wrestle with", "*contend with", "*struggle with", "*battle with",
      "*struggle against"]
    nouns: [struggle, uphill *battle, uphill *struggle]
    adjectives: [embattled, beleaguered]
  - schema: struggle
    theme: subject
    size: 0.9
    energy: 0.2
    verbs: ["*fight for survival", "*fight a losing battle", "*fight a rearguard action"]
    nouns: [losing *battle, last *stand]
    adjectives: [last-ditch]
  - schema: regain
    theme: subject
    verbs: ["*fight back", "*battle back", regroup]
    nouns: [fightback, fight-back]
  - schema: storm
    size: 0.6
    nouns: [trade *war, tariff *war, currency *war, trade *warfare, economic *warfare, trade *battle,
      trade *conflict]
  - schema: storm
    size: 0.3
    nouns: [skirmish, trade *spat, crossfire, hostilities, tit-for-tat, strife]
  - schema: obstruct
    size: 0.7
    verbs: [sabotage, ambush, waylay]
    nouns: [minefield, standoff, stand-off, booby *trap]
  - schema: wall
    force: 0.8
    verbs: [blockade, besiege, lay *siege to]
    nouns: [blockade, siege]
    adjectives: [under *siege]
  - schema: wall
    about: trade
    verbs: [circle the *wagons, retreat into *shell, withdraw into *shell, retreat behind *walls,
      hide behind *walls, shelter behind *walls]
  - schema: blow
    force: 0.6
    verbs: [assail, assault, bombard, strafe, "*retaliate against"]
    nouns: [assault, onslaught, broadside, salvo, bombshell, collateral *damage]
    adjectives: [under *attack, under *fire, under *assault, in the *firing line, shell-shocked,
      battle-scarred]
  - schema: blow
    force: 0.6
    rare: true
    nouns: [attack, raid, casualty, victim]
  - schema: blow
    force: 0.6
    theme: subject
    verbs: [fall *victim to, fall *prey to]
  - schema: injure
    size: 0.5
    verbs: ["*shoot in the foot"]
    nouns: [friendly *fire]
  - schema: crush
    force: 0.9
    size: 0.9
    verbs: [destroy, devastate, ravage, decimate, annihilate, obliterate, massacre, pillage, plunder,
      "*lay waste to", wreak *havoc on, wreak *havoc with, play *havoc with, nuke]
    nouns: [destruction, devastation, ravages, carnage, massacre, havoc, armageddon, "*scorched earth"]
    adjectives: [destructive]
  - schema: drop
    size: 0.9
    speed: 0.9
    nouns: [rout]
  - schema: threaten
    verbs: [threaten, menace, imperil, endanger, jeopardise, jeopardize, stalk, hold *hostage,
      hold to *ransom]
    nouns: [threat, menace, peril, jeopardy, "*sword of damocles"]
    adjectives: [under *threat, in *jeopardy, in *peril, in the *crosshairs, perilous, defenceless,
      defenseless]
  - schema: threaten
    size: 0.3
    verbs: ["*rattle sabre", "*rattle saber"]
    nouns: [sabre-rattling, saber-rattling, "*warning shot", "*shot across the bow"]
  - schema: rise
    size: 0.6
    verbs: [escalate]
    nouns: [escalation]
  - schema: drop
    size: 0.4
    verbs: [de-escalate]
    nouns: [de-escalation]
  - schema: ignite
    verbs: [trigger]
  - schema: cut
    about: spending
    verbs: [retrench]
    nouns: [retrenchment]
  - schema: stand_high
    size: 0.7
    adjectives: [entrenched]
  - schema: stand_high
    size: 0.8
    verbs: [lose the *war on, lose the *war against, lose the *battle against, lose the *fight against,
      lose *control of]

  # Defending
  - schema: defend
    verbs: [defend, shield, safeguard, "*stand guard over"]
    nouns: [shield, safeguard, armour, armor, "*line of defence", "*line of defense"]
  - schema: defend
    rare: true
    verbs: [protect, guard]
    nouns: [defence, defense, protection]
  - schema: withstand
    verbs: [hold the *line, hold the *fort, stand *ground]
    adjectives: [bulletproof, bullet-proof, battle-hardened]
  - schema: calm
    verbs: ["*bury the hatchet", call a *truce]
    nouns: [truce, ceasefire, cease-fire, armistice, detente, "*olive branch"]

  # Winning and losing
  - schema: win
    theme: subject
    verbs: [overcome, triumph, "*triumph over", prevail, win the *battle, win the *war, win the *fight,
      declare *victory]
    nouns: [victory, triumph]
    adjectives: [victorious, triumphant]
  - schema: lose
    theme: subject
    verbs: [capitulate, lose the *battle, lose the *war, lose the *fight, admit *defeat, concede *defeat]
    nouns: [defeat, capitulation, debacle]
  - schema: abandon
    theme: subject
    verbs: [surrender, wave the white *flag, raise the white *flag]
    nouns: [surrender]
  - schema: abandon
    verbs: [wave the white *flag on, raise the white *flag on, run up the white *flag, lay down *arms,
      sound the *retreat on, "*shoot down"]
  - schema: exhaust
    verbs: [run out of *ammunition, run out of *ammo, run out of *bullets]
    adjectives: [out of *ammunition, out of *ammo, out of *bullets]
  - schema: exhaust
    size: 0.9
    verbs: [fire last *bullet, fire last *shot, fire last *round, use last *bullet, spend last *bullet,
      shoot *bolt, shoot last *arrow, empty *arsenal, empty *quiver, exhaust *arsenal, exhaust *ammunition,
      use up *ammunition, run out of *firepower, run out of *weapons, run out of *arrows,
      run low on *ammunition, fire *blanks]
    nouns: [last *bullet, last *arrow, last *cartridge, empty *quiver, empty *arsenal, spent *force]
    adjectives: [low on *ammunition, short of *ammunition, outgunned]
  - schema: wait
    verbs: [hold *fire, keep *powder dry]
  - schema: arrive
    verbs: [hit *target, meet *target, reach *target]
    nouns: [bullseye, bull's-eye]
  - schema: approach
    adjectives: [on *target]
  - schema: stray
    size: 0.4
    verbs: [miss *target, miss the *mark]
    adjectives: [off *target, wide of the *mark]
  - schema: null
    verbs: [target, retaliate, spearhead]
    nouns: [target, weapon, arsenal, armoury, armory, ammunition, firepower, "*silver bullet", "*war chest",
      battleground, battlefield, "*front line", frontline, tactic, retaliation, showdown]
    adjectives: [retaliatory, aggressive, cut-throat, cutthroat, defensive]
    adverbs: [aggressively]
  - schema: null
    rare: true
    verbs: [aim, invade, deploy, mobilise, mobilize, breach, capture]
    nouns: [war, trigger, clash, front, ally, alliance, enemy, foe, barrage, invasion]
    adjectives: [hostile]

  # Images of other kinds
  - schema: inject
    size: 0.9
    about: money
    nouns: [bazooka, big *bazooka]
  - schema: set_out
    verbs: [fire the first *shot, fire the opening *shot, fire the opening *salvo, take the *field]
    nouns: [opening *shot, opening *salvo, first *shot]
  - schema: engine_run
    energy: 0.9
    nouns: [plenty of *ammunition, plenty of *firepower, plenty of *bullets, "*arrows in quiver",
      "*shots in the locker", full *arsenal, full *quiver]
  - schema: dismantle
    force: 0.9
    verbs: [torpedo, blow out of the *water]
  - {schema: brighten, verbs: [beat expectations, beat forecast, beat estimate]}
  - {schema: darken, verbs: [miss expectations, miss forecast, miss estimate]}
  - {schema: lose, verbs: [miss goal]}
  - {schema: exhaust, size: 0.9, nouns: [no *ammunition left, no *firepower left, no *bullets left,
      no *weapons left, no *arrows left]}
