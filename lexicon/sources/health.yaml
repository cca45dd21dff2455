domain: health
entries:
  # Fitness
  - schema: healthy
    size: 0.6
    nouns: [clean bill of *health, good *health]
    adjectives: [healthy, healthful, in good *health, healthy-looking, able-bodied, hale, wholesome]
    adverbs: [healthily]
  - schema: healthy
    size: 0.75
    energy: 0.75
    nouns: [robustness, vigour, vigor, vitality, vibrancy, vim, verve, stamina, pep]
    adjectives: [robust, vigorous, vibrant, lively, hearty, energetic, muscular, sprightly, spry, virile,
      lusty, vivacious, peppy, perky, frisky, athletic, brawny, hardy, red-blooded, full-blooded]
    adverbs: [robustly, vigorously]
  - schema: healthy
    size: 0.9
    energy: 0.9
    nouns: [picture of *health, rude *health]
    adjectives: [in rude *health, in robust *health, in the *pink, fighting *fit, "*fit as a fiddle",
      "*hale and hearty", "*alive and kicking", "*alive and well", in fine *fettle, in good *fettle,
      full of *beans, full of *life, "*right as rain", "*sound as a bell", in the *prime of life]
  - schema: healthy
    size: 0.6
    adjectives: [in good *shape, in great *shape, in fine *shape, in decent *shape, in excellent *shape,
      in good *form, in fine *form]
  - schema: healthy
    rare: true
    nouns: [fitness, soundness, muscle]
    adjectives: [fit, sound, alive, lean]

  # Illness, from a sniffle to a deathbed
  - schema: illness
    size: 0.1
    verbs: [sneeze, sniffle, hiccup, hiccough, catch a *chill]
    nouns: [sniffle, sneeze, hiccup, hiccough, twinge, teething *trouble, teething *problem, growing *pains,
      indisposition]
    adjectives: [under the *weather, off *colour, off *color, off-colour, out of *sorts, peaky, indisposed]
  - schema: illness
    size: 0.25
    verbs: [catch a *cold, ache, wheeze, feel *faint]
    nouns: [headache, ache, hangover, indigestion, heartburn, nausea, cramp, head *cold, sore *spot,
      sore *point, bellyache, allergy]
    adjectives: [queasy, nauseous, hungover, hung-over, groggy, woozy, dizzy, bilious,
      green around the *gills, wheezy, dyspeptic, poorly]
  - schema: illness
    size: 0.35
    rare: true
    verbs: [cough]
    nouns: [cough, flu, influenza, bug, symptom, syndrome, disorder, discomfort]
    adjectives: [sore, symptomatic]
  - schema: illness
    size: 0.5
    verbs: [ail, sicken, fall *ill, fall *sick, catch the *flu, malinger]
    nouns: [illness, sickness, ailment, malady, malaise, affliction, ill, ill *health, poor *health,
      bad *health, infirmity, migraine, ulcer, pathology, sick *man, sick *list, sickbed]
    adjectives: [ailing, sick, ill, unwell, unhealthy, in poor *health, in bad *health, in bad *shape,
      in poor *shape, in a bad *way, laid *low, pathological]
  - schema: illness
    size: 0.5
    rare: true
    nouns: [disease, patient, invalid]
    adjectives: [chronic, acute]
    adverbs: [chronically, acutely]
  - schema: illness
    size: 0.5
    theme: subject
    verbs: ["*suffer from"]
  - schema: illness
    size: 0.6
    verbs: [afflict, plague, rack, wrack, bedevil, torment, fester, lay *low]
    nouns: [plague, scourge, pneumonia, sclerosis, eurosclerosis, canker, abscess, running *sore, sick *bay]
    adjectives: [stricken, diseased, sclerotic, arthritic, bedridden, crisis-stricken, debt-stricken,
      recession-stricken, debt-plagued, inflation-plagued, in terrible *shape, in dire *shape, in *hospital]
  - schema: illness
    size: 0.8
    verbs: [catch *pneumonia, convulse]
    nouns: [cancer, tumour, tumor, gangrene, heart *attack, coronary, convulsion, "*basket case",
      emergency *room, sick *ward, death *rattle]
    adjectives: [cancerous, malignant, gangrenous, life-threatening, critically *ill, seriously *ill,
      gravely *ill, in critical *condition, on the critical *list, in intensive *care, in the *icu,
      on a *drip, on the operating *table, on a *stretcher]
  - schema: illness
    size: 0.9
    nouns: [life *support, life-support, intensive *care, cardiac *arrest, coma, ventilator, respirator,
      iron *lung]
    adjectives: [on life *support, on a *ventilator, on a *respirator, comatose, in a *coma, incurable,
      inoperable]
  - schema: illness
    size: 0.97
    verbs: ["*gasp for breath", "*gasp for air", "*fight for life", "*cling to life"]
    nouns: [deathbed, death *throes, last *gasp, last *rites, death *knell, death *spiral, death *sentence,
      death *warrant, terminal *illness]
    adjectives: [moribund, terminally *ill, at death's *door, on *deathbed, on last *legs, near *death,
      half-dead, fatal, lethal, deadly, suicidal]
    adverbs: [terminally, fatally, mortally]
  - schema: illness
    size: 0.95
    rare: true
    adjectives: [terminal, mortal, morbid]
  - schema: illness
    size: 0.8
    aspect: terminative
    adjectives: [out of intensive *care, off life *support, off the critical *list, out of *hospital,
      off the sick *list]
  - schema: illness
    size: 0.5
    verbs: [addict]
    nouns: [addiction, withdrawal *symptom, overdose, cold *turkey]
    adjectives: [addicted, "*hooked on"]
  - schema: frail
    size: 0.3
    nouns: [lethargy, torpor, pallor, languor, lassitude, listlessness, fatigue, flab, weariness]
    adjectives: [pale, pallid, wan, lethargic, listless, languid, torpid, weary, drowsy, sleepy, somnolent,
      flabby, out of *shape, unfit, delicate, limp, flaccid]
    adverbs: [listlessly, lethargically]
  - schema: frail
    size: 0.5
    verbs: [languish]
    nouns: [anaemia, anemia, frailty, feebleness, debility, decrepitude, senility, achilles *heel]
    adjectives: [anaemic, anemic, feeble, frail, sickly, infirm, puny, bloodless, lifeless, enervated,
      geriatric, senile, decrepit, doddering, doddery, "*weak at the knees", weak-kneed]
    adverbs: [feebly, anaemically, anemically]
  - schema: frail
    size: 0.3
    nouns: [vulnerability]
    adjectives: [vulnerable, susceptible]
  - schema: frail
    size: 0.8
    nouns: [zombie, walking *wounded, living *dead, walking *dead]
    adjectives: [emaciated, gaunt, skeletal, cadaverous, haggard, anorexic, zombie, undead]
  - schema: weaken
    verbs: [debilitate, enfeeble, enervate, sap, emasculate, stunt, swoon]
    nouns: [swoon, debilitation]
  - schema: weaken
    size: 0.3
    rare: true
    verbs: [flag, tire, faint]
  - schema: weaken
    size: 0.3
    adjectives: [flagging]
  - schema: wither
    size: 0.7
    verbs: [atrophy, "*waste away", ossify]
    nouns: [atrophy, ossification]
  - schema: swing
    size: 0.3
    verbs: [shiver, shudder, twitch, palpitate]
    nouns: [jitters, shiver, shudder, palpitation, spasm, nervousness, vertigo]
    adjectives: [panicky, jittery, nervous, twitchy, skittish]
  - schema: swing
    size: 0.8
    verbs: [panic]
    nouns: [panic]
  - schema: overheat
    size: 0.7
    verbs: [run a *temperature, run a *fever]
    nouns: [fever, "*fever pitch", delirium, mania, frenzy, sugar *rush, sugar *high]
    adjectives: [feverish, febrile, delirious, manic, frenzied, hyperactive, on *steroids]
    adverbs: [feverishly]
  - schema: swell
    size: 0.7
    verbs: [bloat]
    nouns: [bloat]
    adjectives: [bloated, swollen, obese, engorged, distended]

  # Harm
  - schema: injure
    size: 0.5
    theme: subject
    verbs: [suffer, "*smart from", feel the *pain, "*nurse wounds", "*lick wounds"]
  - schema: injure
    size: 0.25
    verbs: [bruise, sting, sprain, "*bloody nose"]
    nouns: [bruise, flesh *wound, black *eye, bloody *nose]
    adjectives: ["*black and blue"]
  - schema: injure
    size: 0.5
    verbs: [hurt, harm, injure, wound, scar, pain, traumatise, traumatize]
    nouns: [pain, harm, injury, wound, scar, scarring, suffering, trauma, side *effect, side-effect,
      self-harm]
    adjectives: [painful, harmful, hurtful, injurious, traumatic, self-inflicted]
    adverbs: [painfully]
  - schema: injure
    size: 0.8
    force: 0.8
    verbs: [cripple, maim, lame, incapacitate, mutilate, torture, kneecap, eviscerate, disembowel,
      "*break the back of", bring to *knees]
    nouns: [agony, anguish]
    adjectives: [agonising, agonizing, excruciating, on *knees, lame]
  - schema: injure
    size: 0.7
    rare: true
    verbs: [gut, disable, amputate]
  - schema: injure
    aspect: averted
    nouns: [immunity]
    adjectives: [unscathed, unharmed, unhurt, uninjured, unscarred, painless, immune]
    adverbs: [painlessly]
  - schema: bleed
    size: 0.6
    verbs: [bleed, leech]
    nouns: [bleeding, bloodletting, blood-letting, "*blood loss", leech]
  - schema: bleed
    size: 0.9
    verbs: [haemorrhage, hemorrhage, "*bleed dry", "*bleed white", "*bleed to death",
      "*suck the life out of", "*suck the blood"]
    nouns: [haemorrhage, hemorrhage, haemorrhaging, hemorrhaging, bloodbath, "*blood on the floor"]
  - schema: infect
    verbs: [infect, contaminate, taint]
    nouns: [contagion, contamination, parasite]
    adjectives: [contagious, parasitic]
  - schema: infect
    size: 0.8
    verbs: [poison, metastasise, metastasize]
    nouns: [poison, toxin, metastasis, pestilence, venom]
    adjectives: [toxic, poisonous, virulent, noxious]
  - schema: infect
    rare: true
    nouns: [virus, infection, epidemic, outbreak]
    adjectives: [infectious]
  - schema: starve
    size: 0.7
    verbs: [starve, malnourish]
    nouns: [starvation, malnutrition, starvation *diet]
    adjectives: [famished, malnourished, undernourished, underfed, cash-starved, credit-starved,
      energy-starved, capital-starved, investment-starved]
  - schema: starve
    size: 0.5
    rare: true
    nouns: [famine, thirst, hunger]
  - schema: shrink
    size: 0.4
    verbs: ["*slim down", slim, go on a *diet, put on a *diet, lose *weight, shed *fat]
    nouns: [crash *diet, diet]
    adjectives: [slimmed-down]
  - schema: exhaust
    verbs: [run out of *breath]
    nouns: [exhaustion, burnout]
    adjectives: [out of *breath, short of *breath, breathless, winded, fatigued, "*worn out"]

  # Care
  - schema: treat
    force: 0.2
    verbs: [bandage, "*patch up", palliate, medicate]
    nouns: [band-aid, sticking *plaster, bandage, palliative, painkiller, aspirin, placebo, first *aid,
      anaesthetic, anesthetic, morphine, salve, balm, snake *oil, nostrum, quack *remedy]
    adjectives: [palliative]
  - schema: treat
    force: 0.5
    verbs: [prescribe]
    nouns: [medicine, remedy, therapy, dose, dosage, bitter *pill, pill, regimen, tourniquet, detox, rehab]
    adjectives: [remedial, therapeutic, curative, restorative]
  - schema: treat
    force: 0.5
    rare: true
    verbs: [treat, nurse]
    nouns: [prescription, treatment, medication, drug, doctor]
  - schema: treat
    force: 0.3
    nouns: [triage]
  - schema: treat
    force: 0.8
    verbs: [cure, "*nurse back to health", restore to *health, rehabilitate, go under the *knife]
    nouns: [cure, panacea, cure-all, elixir, shock *therapy, shock *treatment, surgery, chemotherapy,
      strong *medicine, miracle *cure, wonder *drug, rehabilitation, defibrillator]
  - schema: support
    force: 0.4
    verbs: [drip-feed]
    nouns: [crutch, splint, drip *feed, drip-feed]
    adjectives: [on *crutches]
  - schema: inject
    verbs: [transfuse]
    nouns: [transfusion, blood *transfusion, lifeblood, oxygen]
  - schema: defend
    verbs: [inoculate, immunise, immunize]
    nouns: [inoculation, antibody]
  - schema: fight
    force: 0.6
    verbs: [remedy]
    nouns: [antidote]
  - schema: quench
    force: 0.4
    verbs: [alleviate, assuage, salve, "*lance the boil", staunch, stanch]
    nouns: [alleviation]
  - schema: quench
    force: 0.9
    verbs: [eradicate, purge]
    nouns: [eradication]
  - schema: calm
    verbs: [soothe, sedate, tranquillise, tranquilize]
    nouns: [sedative, tranquilliser, tranquilizer]
  - schema: relieve
    verbs: [relieve, "*breathe easier", "*breathe more easily", "*breathe a sigh of relief"]
    nouns: [relief, "*breathing space", "*breathing room", respite]
  - schema: stimulate
    verbs: [stimulate, invigorate, energise, energize, enliven, "*pep up", "*perk up", galvanise, galvanize,
      nourish]
    nouns: [stimulation, nourishment]
    adjectives: [stimulative, stimulatory]
  - schema: stimulate
    about: stimulus
    nouns: [stimulus, stimulant]
  - schema: stimulate
    force: 0.6
    verbs: [give a *shot in the arm, give a *tonic]
    nouns: [tonic, pick-me-up, "*shot in the arm", booster *shot, adrenaline, adrenalin, steroid, vitamin,
      smelling *salts]

  # Getting better, and worse again
  - schema: recover
    verbs: [recover, heal, get *well, return to *health, "*pull through", "*shape up"]
    nouns: [healing, return to *health]
    adjectives: [on the *mend, in *remission, in better *shape, in better *health, back to *health]
  - schema: recover
    about: economy
    nouns: [recovery]
  - schema: recover
    speed: 0.25
    size: 0.35
    verbs: [convalesce, recuperate]
    nouns: [convalescence, recuperation, remission]
    adjectives: [convalescent]
  - schema: recover
    speed: 0.2
    size: 0.25
    verbs: [show signs of *life, "*stir to life", have a *pulse]
    nouns: [sign of *life, flicker of *life]
  - schema: rise
    size: 0.55
    verbs: [rally]
    nouns: [rally]
  - schema: relapse
    verbs: [relapse, take a *turn for the worse, suffer a *relapse]
    nouns: [relapse, recurrence]
    adjectives: [back in intensive *care, back on life *support, back in *hospital]
  - schema: revive
    verbs: [revive, revitalise, revitalize, reinvigorate, rejuvenate, re-energise, re-energize, reanimate,
      revivify, regenerate, "*breathe life into", "*breathe new life into", come to *life,
      come back to *life, bring back to *life, spring to *life, spring back to *life, get a second *wind]
    nouns: [revival, revitalisation, revitalization, rejuvenation, reinvigoration, regeneration,
      second *wind, new lease of *life, new lease on *life]
  - schema: revive
    size: 0.8
    force: 0.8
    verbs: [resuscitate, resurrect, rise from the *dead, come back from the *dead, roar back to *life]
    nouns: [resuscitation, resurrection, rebirth, renaissance, "*kiss of life"]
    adjectives: [reborn, back from the *dead]
  - schema: revive
    size: 0.4
    verbs: [awaken, reawaken, awake, "*wake up", rouse]
    nouns: [awakening, reawakening]
  - schema: withstand
    theme: subject
    verbs: [survive, outlive]
    nouns: [survival, survivor]

  # Sleep and death
  - schema: sleep
    verbs: [hibernate, slumber, doze, snooze, go to *sleep, put to *sleep, fall *asleep, lie *dormant,
      anaesthetise, anesthetize]
    nouns: [hibernation, slumber, stupor, dormancy, suspended *animation, siesta]
    adjectives: [dormant, asleep, catatonic, inert]
  - schema: sleep
    rare: true
    verbs: [sleep, nap]
    nouns: [sleep, nap]
  - schema: stuck
    force: 0.8
    verbs: [paralyse, paralyze]
    nouns: [paralysis, rigor *mortis]
    adjectives: [paralytic]
  - schema: stall
    size: 0.7
    verbs: [flatline, flat-line]
    nouns: [flatlining]
  - schema: die
    verbs: [perish, "*die off", "*kill off", give up the *ghost, kick the *bucket, bite the *dust,
      go *belly up, go *belly-up, "*breathe last", drop *dead, sound the death *knell for, euthanise,
      euthanize]
    nouns: [demise, death *blow, "*nail in the coffin", kiss of *death, corpse, carcass, cadaver, obituary,
      epitaph, graveyard, post-mortem, autopsy, requiem, extinction]
    adjectives: ["*dead and buried", "*dead on arrival", "*dead as a doornail", "*dead as a dodo", defunct,
      stillborn, extinct, six feet *under, belly-up]
  - schema: die
    rare: true
    verbs: [die, kill, bury, murder, slay]
    nouns: [death, funeral, grave, suicide, killer]
    adjectives: [dead]
  - schema: die
    theme: subject
    verbs: ["*succumb to", succumb]
  - schema: shrink
    size: 0.5
    verbs: ["*die down", "*die away", "*die out"]
  - schema: abandon
    verbs: [abort]
    adjectives: [abortive]
  - schema: set_out
    verbs: [give *birth to]
    nouns: [infancy, birth *pangs]
    adjectives: [embryonic, in *infancy]
  - schema: null
    verbs: [diagnose, misdiagnose]
    nouns: [health, diagnosis, prognosis, pulse, heartbeat, vital *sign, check-up, checkup, health *check,
      artery, backbone, appetite, nerve]
  - schema: null
    rare: true
    nouns: [heart, life, body, blood, shape]
