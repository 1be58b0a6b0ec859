# Political, legal and military events, and the way public figures are portrayed.
theme: politics
polarity:
  strongly positive: [
    # Elections
    landslide victory|win, win ... landslide,
    resounding|sweeping|crushing|decisive|historic|overwhelming victory|win, sweep to victory|power,
    romp to victory,
    # Peace
    peace deal|accord|treaty|agreement|pact|settlement, lasting peace, Nobel Peace Prize,
    diplomatic breakthrough|triumph,
    # Portrayal
    national hero|treasure, war hero, standing ovation, hero's welcome
  ]
  positive: [
    # Elections and office
    victory, victorious,
    win ... election|primary|caucus|nomination|presidency|runoff|referendum|ballot|reelection,
    win ... re-election, win|clinch ... majority|mandate|seat,
    secure|retain ... parliamentary|overall|outright majority,
    clinch|secure|capture ... nomination|presidency, election|primary|electoral win, re-elected, reelected,
    win ... term, win ... debate, win|secure|earn|gain|receive|get ... endorsement, win|secure ... vote,
    survive ... vote|impeachment|motion, vote of confidence, ringing|glowing endorsement, political comeback,
    cruise to victory|reelection, free and fair election, peaceful transition|transfer|handover,
    # Courts
    vindication, found not guilty, clear ... of wrongdoing|fraud|corruption|murder, drop|dismiss ... charges,
    charges ... dropped|dismissed, overturn|quash|vacate ... conviction,
    conviction ... overturned|quashed|vacated, walk free, win ... appeal|acquittal, clear ... name,
    # Peace and diplomacy
    ceasefire, cease fire, truce, armistice, de-escalate, deescalate, de-escalation, deescalation,
    reconciliation, rapprochement, detente, détente, make|restore|bring peace, peacemaker,
    lay down ... arms|weapons, cessation of hostilities,
    restore|normalise|normalize|mend|repair ... ties|relations, normalisation|normalization of ties|relations,
    bury the hatchet, mend fences, lift|waive ... sanctions|embargo|blockade|curfew,
    sanctions|embargo|blockade|curfew ... lifted, sanctions relief, free|release|rescue ... hostage|captive,
    hostage|captive ... freed|released|rescued, restore ... order|calm|democracy,
    foil|thwart ... attack|plot|coup, defuse, break ... deadlock|impasse|stalemate|logjam,
    heal ... rift|division|wound, save ... life,
    # Legislation
    bipartisan deal|agreement|compromise|support|praise, cross-party deal|agreement|support,
    landmark legislation|law|reform|accord|treaty, legislative achievement|accomplishment|success,
    keep|fulfil|fulfill|honour|honor ... promise|pledge,
    # How people are portrayed
    statesmanlike, elder statesman, stateswoman, hero, heroine, heroic, heroism, courage, courageous,
    brave/ADJ, bravery, bravely, valor, valour, valiant, principled, incorruptible, honorable, honourable,
    honest, honesty, trustworthy, charismatic, charisma, eloquent, eloquence, visionary, inspirational,
    inspiring, beloved, revered, respected, admired, esteemed, widely|highly regarded, well-liked,
    compassionate, selfless, gracious, dignified, decency, tireless, tirelessly, trailblazer, trailblazing,
    role model, unifier, man|woman|person of integrity|honor|honour|principle|character,
    great|good|decent|fine|wonderful man|woman|guy|person|leader|president|friend,
    strong|effective|proven|true leader|leadership, highly|eminently|uniquely|well qualified, rising star,
    voice of reason, safe pair of hands, pay tribute, warm welcome|reception, rousing,
    distinguished career|service|record
  ]
  mildly positive: [
    # Elections and office
    front-runner, frontrunner, elected/VERB, take|hold|retake ... lead, commanding|comfortable lead,
    double-digit lead, ahead in ... poll, lead|top ... poll, favorite|favourite to win, electable, unopposed,
    groundswell, outraise, unanimously confirm|approve|elect, win ... confirmation, form ... government,
    coalition deal|agreement, unity government, power-sharing deal|agreement, rally behind, galvanise,
    galvanize, energise, energize,
    # Peace and diplomacy
    peace/NOUN, peaceful, peacefully, peace talk|process|plan|effort, olive branch, conciliatory, thaw/NOUN,
    resume ... talks|negotiations|dialogue, talks|negotiations ... resume,
    constructive|productive|fruitful|cordial talks|meeting|dialogue|discussion|conversation, common ground,
    goodwill gesture, gesture of goodwill, friendship, solidarity, disarmament, denuclearisation,
    denuclearization, prisoner swap|exchange, humanitarian aid|relief|corridor, reunite, amicable, amicably,
    warm|friendly|good relations|relationship|ties, staunch|steadfast|loyal|trusted ally|friend,
    sign ... treaty|accord|truce,
    # Legislation and rights
    bipartisanship, budget deal|agreement, debt ceiling deal|agreement, reopen ... government,
    grant ... asylum|clemency, release|free from prison|jail|custody|detention, stand up for,
    fight|crusade against corruption|injustice|racism|poverty|discrimination,
    fight for justice|freedom|equality|rights, bring ... to justice, make history, empower,
    # How people are portrayed
    statesman, patriot, patriotic, patriotism, reformer, pragmatic, articulate/ADJ, astute, shrewd, savvy,
    competent, level-headed, humble, humility, empathy, compassion, dignity, gravitas, sincere, heartfelt,
    thoughtful, fearless, steadfast, unwavering, hardworking, hard-working, philanthropist, affable, likable,
    likeable, personable, down-to-earth, decorated veteran|officer|soldier, applause, ovation, tribute,
    honored/VERB, honoured/VERB, fair-minded, law-abiding
  ]
  faintly positive: [
    # Often no more than description
    bipartisan, cross-party, unanimous, unanimously, unity, unite, unify, compromise/NOUN, cooperation,
    co-operation, reformist, freedom, liberty, equality, amnesty, clemency, reprieve, innocent, innocence,
    loyal, seasoned, mediate, peacekeeping, enact, sign into law, pass ... bill|legislation,
    bill|legislation ... pass, sworn in, presumptive nominee, good faith, humanitarian, landmark ruling
  ]
  neutral: [
    # Offices, bodies and fields of work
    vice president|chairman|chair|chancellor|premier|minister|admiral|governor, vice-presidential,
    justice|prison|police minister|secretary, criminal justice|law|lawyer|court|code|division|defense|defence,
    crime lab|writer|novel|reporter|prevention, fraud office|squad|unit|prevention|detection|protection,
    anti corruption|fraud|terror|terrorism|crime|bribery|racism|war, anti-money laundering, counter-terrorism,
    counterterrorism, bomb squad|disposal, riot police|gear, prison officer|guard|reform|system,
    peace officer|corps, justice of the peace, right honourable|honorable,
    honourable|honorable member|gentleman|lady, victim support|advocate, missile defense|defence,
    # History and figures of speech
    world war, cold war, post-war, postwar, pre-war, prewar, war chest|room|memorial|veteran|game, tug of war,
    star wars, rest in peace, to be honest, victory lap|speech|party|rally, killer app|feature,
    make a killing, kill time, steal a march, photo|film shoot, shooting star|range|guard, attack ad,
    plan|line of attack, lie ahead|within|behind|beneath|low, lie in state|wait,
    conviction buy|list|call|pick|idea|politician,
    high|strong|deep|personal|religious|moral|political conviction, guilty pleasure,
    steal the show|spotlight|limelight, minimally invasive, hostile bid|takeover|offer, disaster recovery,
    conspiracy thriller, coup de grace, battle|battleground state, without prejudice,
    substance abuse treatment,
    charged with overseeing|leading|running|managing|developing|implementing|enforcing|investigating|protecting|finding
  ]
  faintly negative: [
    # Elections and office
    step down, stand down, reshuffle, lame duck, underdog, long shot, longshot, recount, snap election,
    minority government, protest vote, abstain, populist, partisan, hardline, hard-line, hardliner, far-right,
    far-left, radical, nationalist, separatist, rebel/NOUN, defiant, outspoken,
    # Law and order
    suspect/NOUN, defendant, inmate, prisoner, detainee, bail/NOUN, custody, search warrant, grand jury,
    extradition, alleged, allegedly, undocumented, surveillance, spy, recuse, redact, gunfire,
    plead not guilty, victim,
    # Conflict and legislation
    militia, militant, guerrilla, missile, warplane, mobilise|mobilize ... troops|reservists, protester,
    protestor, demonstrator, picket, sit-in, evacuate, evacuation, curfew, repeal, loophole, pork barrel,
    rhetoric, contentious, heated, spar, evade, dodge ... question
  ]
  mildly negative: [
    # Elections and office
    resign, resignation, quit ... cabinet|government|party|race, drop out of ... race|contest,
    suspend ... campaign, concede ... election|race, trail ... poll, behind in ... poll, hung parliament,
    leadership challenge, no-confidence vote|motion, vote|motion of no confidence, recall election|petition,
    defection, defector, infighting, backbench revolt|rebellion, party split, power struggle|vacuum|grab,
    sideline/VERB, gerrymander, gerrymandering, partisanship, polarise, polarize, polarising, polarizing,
    polarisation, polarization, disenfranchise, political uncertainty|instability|paralysis,
    # Scandal
    controversy, controversial, allegation, gaffe, misstep, faux pas, flip-flop, u-turn, backtrack, backpedal,
    climbdown, walk back, under scrutiny|investigation|suspicion, face ... scrutiny|questions|probe|inquiry,
    raise eyebrows, conflict of interest, ethics complaint|probe|investigation|inquiry, extramarital,
    infidelity, adultery, mistress, leaked email|memo|tape|document|recording, private email server,
    stonewall, meddle, meddling, conspiracy theory|theorist, propaganda, fake news, witch hunt, dog whistle,
    mudslinging, dark money, revolving door, patronage, favouritism, favoritism, unsubstantiated, unfounded,
    baseless, debunk, inappropriate, improper, improperly, impropriety,
    # Crime and courts
    crime, criminal, offence, offender, misdemeanor, misdemeanour, detention, deportation, in custody,
    police raid, stand trial, on trial, face trial, plea deal|bargain|agreement, probation, restraining order,
    gag order, prison, trespass, shoplift, shoplifting, vandal, vandalise, vandalize, vandalism, gang, gunman,
    gunshot, manhunt, overdose, contraband, espionage, wiretap, mugshot, wounded, injure, fatal, fatally,
    casualty, fatality, lose ... life, found|shot dead,
    # War and diplomacy
    war, warfare, conflict/NOUN, clash, skirmish, hostilities, hostile, hostility, confrontation, standoff,
    stand-off, showdown, brinkmanship, saber-rattling, sabre-rattling, ultimatum, provocation, retaliate,
    retaliation, retaliatory, reprisal, tit-for-tat, sanctions, embargo, blockade, annex/VERB, annexation,
    incursion, insurgent, insurgency, arms race, missile|nuclear test, fire|launch ... missile|rocket,
    military strike|action|offensive|buildup, drone|missile|rocket strike, shelling, mortar attack|fire,
    heavy|fierce fighting, recall|summon ... ambassador|envoy, persona non grata, travel ban, rift, feud,
    spat/NOUN, quarrel, squabble, bicker, war of words, diplomatic row|incident,
    strained relations|ties|relationship, frosty, acrimony, acrimonious, animosity, at odds, at loggerheads,
    walk out of ... talks|meeting|negotiations, flee, refugee|migrant|border crisis, no-deal Brexit,
    hard Brexit, tensions ... flare|simmer|boil, escalation,
    # Protest and repression
    take to the streets, hunger strike, tear gas, water cannon, rubber bullet, pepper spray, crackdown,
    clampdown, censorship, state of emergency, uprising, revolt, rebellion, discontent, grievance,
    disillusion, disaffected, secession, political prisoner,
    # Legislation
    gridlock, deadlock, deadlocked, impasse, stalemate, logjam, vote down, strike down,
    block|kill|shelve|torpedo|veto ... bill|legislation|nomination, bill|legislation ... die|stall|fail,
    veto threat, obstruct, obstructionist, obstructionism, overreach, fiscal cliff, unfunded mandate,
    watered down,
    # How people are portrayed
    divisive, inflammatory, incendiary, combative, belligerent, bombastic, brash, abrasive, erratic, evasive,
    secretive, aloof, elitist, out of touch, tone-deaf, thin-skinned, naive, inexperienced, indecisive,
    dither, opportunist, pander, grandstand, grandstanding, posturing, bluster, rant, tirade, diatribe,
    self-serving, cynical, petty, ideologue, zealot, apologist, puppet, strongman, oligarch, loose cannon,
    fringe candidate|group|theory, alt-right, insensitive, disrespectful,
    offensive remark|comment|tweet|language|joke|post, vulgar, crude remark|comment|joke|language, profanity,
    infamous, notorious, undemocratic, un-American, unpatriotic
  ]
  negative: [
    # Elections and office
    
    lose ... election|primary|caucus|nomination|presidency|runoff|referendum|reelection|vote|seat|majority|mandate,
    lose ... re-election, lose power|office, election|electoral|primary defeat|loss,
    concede|suffer|face ... defeat, impeachment, force|pressure to resign|quit, call|demand ... resignation,
    call ... to resign, remove from office, fall from grace|power, government|coalition|cabinet ... collapse,
    government|coalition falls, bring down ... government,
    political|constitutional|cabinet|government crisis|turmoil|chaos,
    voter|election|electoral|ballot fraud|suppression|intimidation|interference|tampering,
    vote rigging|buying, ballot stuffing, rig ... election|vote|ballot|primary, rigged, drubbing, shellacking,
    unpopular, unpopularity, unelectable, embattled, beleaguered,
    # Scandal and corruption
    scandal, scandalous, corruption, corrupt, bribe, bribery, kickback, graft/NOUN, sleaze, sleazy, cronyism,
    crony, nepotism, embezzle, embezzlement, misappropriate, misappropriation, slush fund, hush money,
    influence peddling, pay-to-play, cover-up, coverup, whitewash, collude, collusion, misconduct, wrongdoing,
    malfeasance, abuse of power|office|authority, dereliction, unethical, ethics violation|breach, disgrace,
    disgraced, disgraceful, tarnish, taint, embroil, mired in, dogged by, under fire, in hot water,
    draw ... fire|ire|criticism|condemnation, backlash, outcry, uproar, furor, furore, firestorm, outrage,
    plagiarism, plagiarise, plagiarize, libel, defamation, disinformation, misinformation, falsehood, falsely,
    false claim|statement|testimony|accusation, lied, liar, lies/NOUN, lie to|about, tell ... lie,
    lie under oath, mislead, misleading, deceive, deceit, deception, fabricate ... evidence|story|claim,
    falsify, hoax, sham, break ... promise|pledge, broken promise, renege, betrayal,
    # Crime
    murderer, homicide, manslaughter, killing/NOUN, killer, slain, stabbing, shooting/NOUN, gun down,
    open fire, shoot and kill, strangle, assailant, attacker, perpetrator, robber, robbery, burglar, burglary,
    theft, thief, steal, stolen, larceny, carjack, carjacking, arson, kidnapping, kidnapper, abduction,
    extortion, racketeering, money laundering, launder, tax evasion, forgery, smuggle, smuggling, smuggler,
    trafficking, trafficker, organised|organized crime, mobster, gangster, drug lord, fugitive, felon, felony,
    abuse, abuser, abusive, harassment, stalker, sex offender, sexual predator, domestic violence,
    hate crime|speech, death threat, drunk|drunken driving, drink-driving, DUI, police brutality,
    excessive force, violent, violently, violence ... erupt|flare, illegal, illegally, unlawful, unlawfully,
    illicit, break ... law, conspire, conspiracy,
    # Courts
    arrest warrant, face ... charges, criminal charge|complaint|probe|investigation|record,
    press|bring|file ... charges, count of murder|fraud|assault|theft|conspiracy,
    criminal|murder|fraud|felony|prior conviction, guilty, plead guilty, guilty plea|verdict, sentenced,
    prison|jail|life|death sentence|term, year|month|day|life in prison|jail, behind bars, house arrest,
    death row, perjury, obstruction of justice, obstruct justice, contempt of court|congress|parliament,
    witness tampering, court-martial, lose ... appeal, unconstitutional, miscarriage of justice, injustice,
    wrongful, wrongfully,
    # War and diplomacy
    civil war, declare|wage war, go to war, war ... erupt, war-torn, invasion, bombing, suicide bomber,
    bombardment, airstrike, air strike|raid, siege, deadly, bloody, bloodshed, hostage, aggression, aggressor,
    terror, terrorism, terrorist, jihadist, extremist, extremism, warlord, chemical weapon|attack,
    nerve agent|gas, coup, coup d'etat, putsch, junta, mutiny, martial law, insurrection, sedition, treason,
    traitor, sabotage, violate|break|breach ... ceasefire|truce|treaty,
    ceasefire|truce|treaty violation|breach,
    ceasefire|truce|talks|negotiations ... collapse|fail|founder|unravel,
    talks|negotiations|ceasefire|truce break down, break off ... talks|negotiations|relations|ties,
    sever ... ties|relations, impose|slap|reimpose ... sanctions|embargo, diplomatic crisis,
    rogue state|regime|nation, failed state, pariah, humanitarian crisis, famine,
    # Protest and repression
    riot, rioter, rioting, unrest, loot, looting, mob, anarchy, lawless, lawlessness, incite, incitement,
    repression, repressive, oppression, oppressive, persecution, brutal, brutality, brutally, intimidation,
    rights abuse|violation, police state, draconian, government shutdown, shut down ... government,
    # How people are portrayed
    dictator, dictatorship, dictatorial, autocrat, autocratic, authoritarian, authoritarianism, totalitarian,
    demagogue, demagoguery, fascist, fascism, neo-Nazi, supremacist, white nationalist, racist, racism, bigot,
    bigoted, bigotry, sexist, sexism, misogynist, misogynistic, misogyny, homophobic, homophobia, transphobic,
    xenophobic, xenophobia, Islamophobic, Islamophobia, antisemitic, antisemitism, anti-Semitic,
    anti-Semitism, discrimination, discriminatory, slur, hateful, hatred, derogatory, demeaning, lewd,
    hypocrite, hypocrisy, hypocritical, dishonest, dishonesty, untrustworthy, disingenuous, duplicitous,
    crook, crooked, con man|artist, charlatan, grifter, phony, phoney, thug, coward, cowardly, cowardice,
    spineless, feckless, inept, incompetent, incompetence, unfit, unqualified for|to, unhinged, deranged,
    delusional, narcissist, narcissistic, arrogant, arrogance, ignorant, clueless, buffoon, clown, idiot,
    moron, laughing stock, laughingstock, reckless, irresponsible, callous, heartless, cruel, vindictive,
    ruthless, shameless, shameful, warmonger, fearmongering, scaremongering, stooge, lackey, sycophant,
    humiliation, humiliating, unpresidential, immoral
  ]
  strongly negative: [
    # Atrocity
    genocide, massacre, atrocity, slaughter of, ethnic cleansing, war crime|criminal, crime against humanity,
    mass murder|killing|shooting|grave, serial killer, terror|terrorist|suicide attack, assassination, behead,
    lynch/VERB, lynching, rapist, molestation, paedophile, pedophile, child abuse|pornography,
    sexual assault|abuse, sexually assault|abuse, carnage, humanitarian catastrophe|disaster, nuclear war,
    # Ruin and contempt
    crushing|humiliating|landslide|resounding|devastating defeat, tyrant, tyranny, despot, kleptocracy,
    despicable, vile, heinous, abhorrent, reprehensible, barbaric, pathological liar
  ]
