# Political quantities: what it means to have more of each.
theme: politics
quantities:
  good: [
    # Standing with the public
    approval rating, job approval, public|voter approval, favorability, favourability,
    favorability|favourability|popularity rating, popularity, poll number|rating|standing,
    standing in ... poll, public|popular|voter|electoral|political|grassroots support, support among,
    support base, public|voter trust|confidence, credibility, legitimacy, political capital, electability,
    reputation,
    support for ... party|coalition|government|president,
    trust|confidence|faith in ... government|politics|politicians|parliament,
    net approval|favourability|favorability|satisfaction, personal rating|ratings, leader|leadership rating,
    voter support|backing|satisfaction, support from voters|women|members,
    backing among|from voters|women|members, public standing|esteem|image,
    seats in ... parliament|assembly|senate|council|chamber, number of seats|councillors|councilors,
    party's|coalition's vote|support|ratings, support in ... polls,
    his|her authority, president's|minister's|leader's|government's|premier's authority, grip|hold on power,
    hold|grip on ... party, chances of re-election, poll ratings, coalition's|government's majority,
    # Elections
    poll lead, lead in ... poll, lead over, point lead, parliamentary|governing|working|overall majority,
    vote share, share of the vote, margin of victory, delegate lead|count, seat count|tally,
    election|electoral chance|prospect|hope|fortune, chance of winning|victory|reelection,
    # Peace and order
    peace hope|prospect, hope|prospect|chance of|for peace, political|regional stability, public safety,
    national security, law and order, rule of law, social cohesion, party|national unity,
    relations|ties between, relations|ties with, mutual trust, trust between,
    # Rights
    human|civil|voting right, civil liberty, press|religious|political freedom,
    freedom of speech|expression|assembly, free speech, judicial independence,
    gay|equal|labour|labor|religious|political|democratic|land|children's rights,
    rights of|for ... women|minorities|workers|children|tenants|refugees, academic|internet|personal freedom,
    gender|racial equality, access to justice, legal aid|protection,
    women in parliament|government|cabinet|politics, female|women's representation,
    government transparency|accountability, religious tolerance, community|race relations,
    detection|clear-up rate,
    crime detection|prevention, detection of crime,
    # Trust and following
    trust|confidence|faith in ... courts|police|democracy|institutions|judiciary|president|premier|minister,
    media freedom, public faith|backing|goodwill, backing for ... party|coalition|government|president|premier,
    party support, satisfaction with ... government|democracy|president, women's|minority|workers' rights,
    # Health and safety
    vaccine|booster uptake, herd immunity, air quality, hospital capacity, living conditions,
  ]
  mildly good: [
    # Standing and influence
    lead/NOUN, majority, mandate/NOUN, turnout, voter turnout|registration|enthusiasm, campaign fundraising,
    campaign donation|contribution|fund, party membership, name recognition, clout, stature,
    political influence, moral authority, morale,
    voter participation|interest, political participation|engagement, party members|donations|funds|funding,
    small donations, campaign cash|volunteers|war-chest, police numbers,
    humanitarian access|assistance|supplies, aid deliveries|shipments, food|medical|relief aid|supplies,
    # Relations and government
    diplomatic|bilateral ties|relations, relations, ties with|between, democracy, accountability,
    transparency, foreign|military|development aid, border security, conviction|clearance rate
  ]
  neutral: [
    # Neither good nor bad to have more of, and other senses of "majority" and "lead"
    majority stake|shareholder|owner|interest|holding|ownership, lead time|manager|investor|arranger,
    voting|retirement age, troop level|number, military|defence|defense spending|budget, immigration,
    migration, electorate, police presence, term limit,
    # Bad at either extreme
    temperature, rainfall,
  ]
  mildly bad: [
    # Resistance and division
    political pressure|risk|division, pressure to resign, party division, disunity, factionalism,
    voter apathy|fatigue, abstention, cynicism, populism, nationalism, separatism, bureaucracy,
    government waste,
    # Borders and prisons
    illegal immigration|migration|crossing, border crossing|apprehension, asylum backlog, court|case backlog,
    prison population, incarceration rate, waiting list, troop buildup,
    # Weather and public health
    global|ocean|sea temperature, global warming, sea level, fire risk|danger, alert level, heatwave, heat wave,
    covid|coronavirus|virus|pandemic|lockdown restrictions|curbs, quarantine period|requirement,
    lost|stranded|mishandled luggage|baggage|bags, blazes,
  ]
  bad: [
    # Standing with the public
    disapproval|unfavorable|unfavourable|negative rating, unfavorability,
    public|voter anger|dissatisfaction|frustration,
    # Conflict
    tension, geopolitical risk|tension, violence, fighting/NOUN, terror|security|nuclear threat, threat level,
    risk|threat of war, nuclear proliferation, radicalisation, radicalization, sectarianism,
    border|security incidents, chance|likelihood of war|conflict|violence,
    troop|military|combat losses|deaths, piracy,
    # The human cost
    death toll, toll of dead, civilian death|casualty, body count, casualty figure|count,
    number of dead|death|victim|casualty, loss of life, displacement of people|civilians, child poverty,
    number of ... refugees|displaced|wounded|missing|injured, displaced people|persons|families,
    migrant|prison|custody|police deaths, deaths in custody, drownings, suicides, overdoses, injury toll,
    human toll|cost,
    # Crime
    crime|murder|homicide|suicide|reoffending rate, crime figure|level, violent|knife|gun|street crime,
    gun|gang violence, gun|overdose death, recidivism, reoffending, drug use, impunity,
    # Public ills
    burglaries, robberies, murders, shootings, stabbings, thefts, hate crime, antisocial behaviour|behavior,
    road deaths, drug deaths, prison overcrowding, attacks on civilians|journalists|minorities,
    ceasefire violation, distrust of|in ... government|politicians|politics,
    muggings, assaults, kidnappings, abductions, killings, homicides, break-ins, carjackings, executions,
    disappearances, police complaints, youth|rural|petty|property|recorded crime, cybercrime, gang membership,
    addiction, poaching, deforestation, child marriage, spoiled|spoilt ballots, public disapproval,
    disapproval of,
    arrests of ... critics|activists|journalists|opponents|protesters,
    opposition to ... government|president|leader|minister|reform,
    use of force, prison escapes, jailbreaks, displacement, refugee flows|exodus|numbers,
    trial|visa|passport|appeals backlog, small boat crossings, channel crossings, speeding, graffiti,
    bullying, cyberbullying, truancy, fly-tipping, pickpocketing,
    journalists|activists|dissidents|children in jail|prison|detention,
    complaints against ... officers|police, unsolved crimes|murders|cases, foreign interference,
    election meddling, desertions, defections, no-go areas, extremist recruitment,
    ransom demands, invalid ballots|votes, secrecy, dissent in|within ... party|ranks|cabinet|coalition,
    rivalry between ... factions|parties|clans, calls for ... to quit|resign|go, political patronage,
    police raids,
    # Disease
    covid|covid-19|coronavirus|virus|monkeypox|mpox|influenza cases|infections|deaths|hospitalizations|admissions,
    covid|covid-19|coronavirus|virus|flu outbreak|wave|transmission|toll|caseload,
    cases of covid|covid-19|coronavirus|monkeypox|mpox, daily|confirmed|active cases|infections, outbreak,
    positivity rate, intensive care admissions, heat deaths, wave of infections,
  ]
