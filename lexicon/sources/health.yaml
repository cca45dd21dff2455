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
    verbs: [burst with *health, glow with *health, brim with *health, burst with *energy,
      burst with *vitality, "*feel oats"]
    nouns: [picture of *health, rude *health, strong *pulse, iron *constitution, "*constitution of an ox"]
    adjectives: [in rude *health, in robust *health, in the *pink, fighting *fit, "*fit as a fiddle",
      "*hale and hearty", "*alive and kicking", "*alive and well", in fine *fettle, in good *fettle,
      full of *beans, full of *life, "*right as rain", "*sound as a bell", in the *prime of life,
      "*strong as an ox", "*strong as a horse", "*healthy as a horse", "*fit as a flea", "*fresh as a daisy",
      in peak *condition, in tip-top *shape, in top *form, in mint *condition, bright-eyed, rosy-cheeked,
      ruddy, strapping, bouncy, chipper, zestful]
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
      bad *health, infirmity, migraine, ulcer, pathology, sick *man, sick *list, sickbed, complication, ague,
      palsy, gout, measles, rheumatism, arthritis, lumbago, bronchitis, pox, "*dutch disease", sick *note]
    adjectives: [ailing, sick, ill, unwell, unhealthy, in poor *health, in bad *health, in bad *shape,
      in poor *shape, in a bad *way, laid *low, pathological, laid *up, in the sick *bay, confined to *bed,
      gouty, rheumatic, consumptive, jaundiced, housebound]
  - schema: illness
    size: 0.5
    rare: true
    nouns: [disease, invalid]
    adjectives: [chronic, acute]
    adverbs: [chronically, acutely]
  - schema: illness
    size: 0.5
    theme: subject
    verbs: ["*suffer from", come down with, go down with, "*sicken with"]
    adjectives: ["*riddled with", "*racked with"]
  - schema: illness
    size: 0.6
    verbs: [afflict, plague, rack, wrack, bedevil, torment, fester, lay *low]
    nouns: [plague, scourge, pneumonia, sclerosis, eurosclerosis, canker, abscess, running *sore, sick *bay]
    adjectives: [stricken, diseased, sclerotic, arthritic, bedridden, crisis-stricken, debt-stricken,
      recession-stricken, debt-plagued, inflation-plagued, in terrible *shape, in dire *shape, in *hospital]
  - schema: illness
    size: 0.8
    verbs: [catch *pneumonia, convulse, cough up *blood, spit *blood, rush to *hospital, hospitalise,
      hospitalize, suffer a *stroke, have a *seizure]
    nouns: [cancer, tumour, tumor, gangrene, heart *attack, coronary, convulsion, "*basket case",
      emergency *room, sick *ward, death *rattle, seizure, sepsis, septicaemia, organ *failure,
      heart *failure, thrombosis, embolism, apoplexy, oxygen *tent, emergency *ward, casualty *ward,
      critical *condition]
    adjectives: [cancerous, malignant, gangrenous, life-threatening, critically *ill, seriously *ill,
      gravely *ill, in critical *condition, on the critical *list, in intensive *care, in the *icu,
      on a *drip, on the operating *table, on a *stretcher, in a critical *state, in the emergency *ward,
      on the danger *list, unconscious, in *traction, in *extremis, "*sick as a dog"]
  - schema: illness
    size: 0.9
    nouns: [life *support, life-support, intensive *care, cardiac *arrest, coma, ventilator, respirator,
      iron *lung]
    adjectives: [on life *support, on a *ventilator, on a *respirator, comatose, in a *coma, incurable,
      inoperable]
  - schema: illness
    size: 0.97
    verbs: ["*gasp for breath", "*gasp for air", "*fight for life", "*cling to life",
      have one *foot in the grave]
    nouns: [deathbed, death *throes, last *gasp, last *rites, death *knell, death *spiral, death *sentence,
      death *warrant, terminal *illness, "*one foot in the grave", hospice, dying *breath, dying *gasp]
    adjectives: [moribund, terminally *ill, at death's *door, on *deathbed, on last *legs, near *death,
      half-dead, fatal, lethal, deadly, suicidal, in *hospice, beyond *saving, past *saving, beyond *cure,
      beyond *help, sick unto *death]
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
    nouns: [anaemia, anemia, frailty, feebleness, debility, decrepitude, senility, achilles *heel,
      faint *pulse, weak *pulse, feeble *pulse, thready *pulse, "*skin and bone", "*shadow of former self",
      "*bag of bones"]
    adjectives: [anaemic, anemic, feeble, frail, sickly, infirm, puny, bloodless, lifeless, enervated,
      geriatric, senile, decrepit, doddering, doddery, "*weak at the knees", weak-kneed, ashen, sallow, pasty,
      washed-out, weedy, scrawny, spindly, wizened, "*weak as a kitten", dog-tired, bleary, bleary-eyed,
      "*dead on feet"]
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
  - schema: weaken
    size: 0.7
    verbs: [go from bad to *worse, go from serious to *critical, turn *critical, slip away, lose *colour,
      lose *color, lose *strength, lose *consciousness, lose *appetite, turn *pale, go *pale, grow *pale,
      pale, blanch, pine, pine away, black out, pass out, take to *bed]
    nouns: ["*turn for the worse"]
    adjectives: [sicker, paler, frailer, feebler]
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
    verbs: [haemorrhage, hemorrhage, "*bleed dry", "*bleed white", "*bleed to death", "*suck the life out of",
      "*suck the blood", exsanguinate, "*drain of blood"]
    nouns: [haemorrhage, hemorrhage, haemorrhaging, hemorrhaging, bloodbath, "*blood on the floor", vampire,
      bloodsucker, open *wound, gaping *wound]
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
    verbs: ["*slim down", slim, lose *weight, shed *fat]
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
    verbs: [prescribe, minister to]
    nouns: [medicine, remedy, therapy, dose, dosage, bitter *pill, pill, regimen, tourniquet, detox, rehab,
      antibiotic, poultice, potion, cod-liver *oil, castor *oil, physiotherapy]
    adjectives: [remedial, therapeutic, curative, restorative]
  - schema: treat
    force: 0.5
    rare: true
    verbs: [treat, nurse]
    nouns: [prescription, treatment, medication, drug]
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
    verbs: [eradicate, purge, cure of, purge of, cleanse of, exorcise, excise from, cauterise, cauterize,
      "*cure inflation", "*cure unemployment", "*cure deflation"]
    nouns: [eradication]
  - schema: calm
    verbs: [soothe, tranquillise, tranquilize]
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
    nouns: [tonic, pick-me-up, "*shot in the arm", booster *shot, adrenaline, adrenalin, steroid, vitamin,
      smelling *salts]

  # Getting better, and worse again
  - schema: recover
    verbs: [recover, heal, get *well, return to *health, "*pull through", "*shape up"]
    nouns: [healing, return to *health]
    adjectives: [on the *mend, in *remission, in better *shape, in better *health, back to *health, healthier,
      fitter, livelier, sturdier]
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
  - schema: recover
    size: 0.7
    verbs: [come off life *support, come off the *ventilator, come off the *respirator, come off the *drip,
      come off the critical *list, come out of intensive *care, come out of a *coma, emerge from a *coma,
      wake from a *coma, leave *hospital, leave intensive *care, leave *sickbed, rise from *sickbed,
      get out of *bed, climb out of *bed, take off life *support, take off the critical *list,
      "*discharge from hospital", throw away *crutches, throw off *crutches, cast aside *crutches,
      discard *crutches, walk without *crutches, "*breathe unaided", "*walk unaided", "*breathe on own",
      regain *consciousness, regain *health, regain *strength, regain *vigour, regain *vigor,
      regain *appetite, regain *colour, regain *color, get *colour back, get *color back, get *strength back,
      get *appetite back, get *breath back, gather *strength, gain *strength, "*respond to treatment",
      "*respond to medicine", "*respond to therapy", take a *turn for the better, sit up, feel *better,
      put on *weight, "*come round"]
    nouns: ["*colour in cheeks", "*color in cheeks", "*roses in cheeks", "*turn for the better",
      "*spring in step"]
    adjectives: [off the *ventilator, off the *respirator, off the *drip, out of *danger, out of *bed,
      on the road to *recovery, over the *worst, past the *worst, through the *worst]
  - schema: recover
    size: 0.7
    about: economy
    nouns: ["*colour is returning", "*color is returning", "*colour has returned", "*color has returned",
      "*colour is coming back", "*color is coming back", "*colour is back", "*color is back",
      "*colour returns", "*color returns"]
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
    verbs: [awaken, reawaken, awake, "*wake up", rouse, wake, waken, uncurl, unfurl, uncoil, bestir,
      stir from *slumber, stir from *sleep, wake from *slumber, wake from *sleep, come out of *hibernation,
      emerge from *hibernation, shake off *slumber, open *eyes, stretch *legs, stretch *limbs,
      throw off the *covers, throw back the *covers, come *alive, liven up, buck up, spark into *life,
      splutter into *life, sputter into *life, cough into *life, burst into *life, flicker into *life,
      flicker back to *life, jolt *awake, shake *awake]
    nouns: [awakening, reawakening, stirring]
    adjectives: [awake, wide *awake, astir]
  - schema: revive
    size: 0.4
    theme: subject
    verbs: [rub the *sleep from, rub *eyes]
  - schema: withstand
    theme: subject
    verbs: [survive, outlive]
    nouns: [survival, survivor]

  # Sleep and death
  - schema: sleep
    verbs: [hibernate, slumber, doze, snooze, go to *sleep, put to *sleep, fall *asleep, lie *dormant,
      anaesthetise, anesthetize, sedate, put under *sedation, keep under *sedation, put under *anaesthetic,
      put under *anesthetic, put into a *coma, put in an induced *coma, put into *hibernation,
      go into *hibernation, nod off, doze off, drop off to *sleep, drift off to *sleep, drowse, snore, kip,
      catnap, take a *nap, lull to *sleep, rock to *sleep, curl up, vegetate, aestivate, loll, laze, lounge,
      moulder, molder, chloroform]
    nouns: [hibernation, slumber, stupor, dormancy, suspended *animation, siesta, sedation, induced *coma,
      doze, snooze, catnap, forty *winks, deep *sleep, dormouse, "*sleeping beauty", "*rip van winkle",
      trance]
    adjectives: [dormant, asleep, catatonic, inert, under *sedation, under *anaesthetic, under *anesthetic,
      fast *asleep, sound *asleep, half-asleep, dead to the *world, out *cold, soporific]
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
      euthanize, lay to *rest, read the last *rites over, read the last *rites to, read the last *rites for,
      give the last *rites to, put out of *misery, smother in the *cradle, strangle at *birth,
      switch off life *support, turn off life *support, pronounce *dead, declare *dead, pass away,
      pass into *history, "*snuff it", croak, peg out, pop *clogs, meet *maker, meet *end, turn up *toes,
      cash in *chips, buy the *farm, shuffle off mortal *coil, draw last *breath, die a *death, entomb,
      embalm, cremate, finish off, bump off, assassinate, drive a *stake through, sign the death *warrant of,
      write the *obituary of, dig the *grave of]
    nouns: [demise, death *blow, "*nail in the coffin", kiss of *death, corpse, carcass, cadaver, obituary,
      epitaph, graveyard, post-mortem, autopsy, requiem, extinction, coffin, tomb, tombstone, gravestone,
      headstone, morgue, mortuary, hearse, burial, undertaker, funeral *pyre]
    adjectives: ["*dead and buried", "*dead on arrival", "*dead as a doornail", "*dead as a dodo", defunct,
      stillborn, extinct, six feet *under, belly-up, deceased, stone-dead, stone *dead, "*dead as mutton",
      in *grave, on the *slab]
  - schema: die
    rare: true
    verbs: [die, kill, bury, murder, slay]
    nouns: [death, funeral, grave, suicide, killer]
    adjectives: [dead]
  - schema: die
    theme: subject
    verbs: ["*succumb to", succumb]
  - schema: die
    aspect: perfective
    verbs: [push up *daisies]
  - schema: shrink
    size: 0.5
    verbs: ["*die down", "*die away", "*die out"]
  - schema: shrink
    size: 0.5
    about: public_spending
    verbs: [go on a *diet, put on a *diet, put on a crash *diet, go on a crash *diet, put on short *rations]
    nouns: [crash *diet, diet, short *rations, "*bread and water"]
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
    nouns: [heart, life, body, blood, shape, patient, doctor]

  # Images of other kinds
  - schema: win
    size: 0.8
    nouns: [right *medicine, good *medicine]
    adjectives: [what the *doctor ordered]
  - schema: lose
    size: 0.7
    nouns: [wrong *medicine, bad *medicine, wrong *prescription, "*cure worse than the disease"]
    adjectives: ["*worse than the disease"]
  - schema: hover
    adjectives: [in a stable *condition, "*neither better nor worse", "*no better and no worse"]
