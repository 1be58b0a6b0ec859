# Signs of a political, legal, police or public-affairs story. They carry no polarity.
theme: politics
terms: [
  # Titles
  Mr., Mrs., Ms., Mr, Mrs, Ms, Sen., Rep., Gov., Gen., Lt., Col., Sgt., Capt., Adm., Rev., Atty., Sir, Dame,
  Baroness, MP, MEP, MLA, Pope, Sheikh, Ayatollah,
  # Offices
  president, presidency, presidential, vice president, president-elect, prime minister, premier/NOUN,
  chancellor, minister, ministerial, ministry, secretary of state,
  foreign|home|defense|defence|press|cabinet secretary, secretary-general, attorney general,
  solicitor general, chief of staff, head of state, first lady, governor, gubernatorial, mayor, mayoral,
  senator, congressman, congresswoman, lawmaker, legislator, parliamentarian, assemblyman, assemblywoman,
  alderman, councillor, councilor, councilman, councilwoman, commissioner, ombudsman, speaker,
  majority|minority|party|opposition|world|supreme leader, chief whip, backbencher, frontbencher, politician,
  statesman, incumbent, aide, staffer, strategist, spokesman, spokeswoman, spokesperson, official/NOUN,
  civil servant, bureaucrat, appointee, cabinet, king, queen, prince, princess, monarch, monarchy, emir,
  sultan, royal family,
  # Government
  government, governmental, govern, administration, regime, federal, authorities,
  public office|policy|service|servant|sector|affairs|opinion|inquiry, take|leave|hold office,
  state department, municipal, municipality, county, province, provincial, borough, township, village board,
  city council|hall, town hall, council, school board|district, committee, subcommittee, task force, watchdog,
  inspector general, oversight, executive order|branch|privilege, decree, inauguration, inaugural, inaugurate,
  oath, sovereignty, devolution, republic, nation, homeland, citizen, citizenship, taxpayer, constitution,
  constitutional, White House, Oval Office, West Wing, Capitol, Capitol Hill, Downing Street, Whitehall,
  Westminster, Kremlin, Elysee, State of the Union, briefing, press|news conference,
  # Legislatures
  parliament, parliamentary, congress, congressional, senate, senatorial,
  House of Representatives|Commons|Lords, House Republican|Democrat|Speaker, legislature, legislative,
  legislation, legislate, national|general|state assembly, upper|lower house|chamber, bill/NOUN, amendment,
  statute, ordinance, law, bylaw, veto, filibuster, cloture, quorum, roll call, second reading, royal assent,
  repeal, enact, ratify, appropriations, caucus, hearing/NOUN, recess, bipartisan, partisan, lobby/VERB,
  lobbyist, lobbying, reform, impeachment, white paper,
  # Elections
  election, elect, electoral, electorate, electoral college, re-election, reelection, by-election, midterm,
  primaries, primary election|race|voter|season, runoff, referendum, plebiscite, ballot, vote, voter, voting,
  poll, polling, pollster, turnout, candidate, candidacy, nominee, nominate, nomination, running mate,
  campaign, campaigner, campaign trail, stump speech, canvass, manifesto, constituency, constituent, precinct,
  swing|battleground state, redistricting, delegate/NOUN, superdelegate, convention, debate, endorse, donor,
  fundraiser, PAC, supporter, opponent, challenger, contender, run for office|president, grassroots, speech,
  slogan,
  # Parties and ideas
  politics, political, politically, party, coalition, opposition, faction, Republican, Democrat, Democratic,
  GOP, Tory, conservative, conservatism, liberal, liberalism, progressive, centrist, libertarian, socialist,
  socialism, communist, communism, Marxist, nationalist, populist, unionist, separatist, Islamist,
  evangelical, left-wing, right-wing, leftist, far-right, far-left, ideology, ideological, establishment,
  democracy, dictatorship, eurosceptic, agenda, think tank,
  # Diplomacy
  diplomat, diplomatic, diplomacy, ambassador, embassy, consulate, envoy, delegation, summit, treaty,
  accord/NOUN, pact, bilateral, multilateral, foreign policy|affairs|aid, state visit, ally, sanctions,
  embargo, geopolitical, geopolitics, communique, peace, ceasefire, truce, mediator, negotiator,
  Security Council, international community, superpower, territory, territorial, border, annexation,
  independence, Brexit,
  # War and security
  war, military, army, navy, naval, air force, armed forces, troop, soldier, marines, veteran, commander,
  colonel, sergeant, lieutenant, admiral, battalion, brigade, combat, battlefield, civilian, militia,
  militant, rebel, insurgent, guerrilla, paramilitary, peacekeeper, weapon, missile, warhead, warship,
  artillery, ammunition, airstrike, invasion, nuclear weapon|programme|program|deal|test, arms control,
  national security|guard, intelligence agency|community|officer|service, spy, espionage, classified,
  surveillance, terrorism, terrorist, counterterrorism, hostage, coup,
  # Courts
  court, courtroom, courthouse, Supreme Court, tribunal, judge/NOUN, justice, judicial, judiciary, magistrate,
  jury, juror, prosecutor, prosecution, prosecute, attorney, lawyer, barrister, solicitor, counsel,
  public defender, defendant, plaintiff, witness, testify, testimony, affidavit, deposition, subpoena,
  indictment, arraignment, plea, plead, verdict, sentence, sentencing, ruling/NOUN, injunction, appellate,
  legal, legally, lawsuit, stand trial, mistrial, evidence, allegation, allege, accuse, bail/NOUN, parole,
  probation, pardon, extradition, death penalty, inquest, coroner,
  # Police and emergencies
  police, policeman, policewoman, policing, cop, police officer, detective, sheriff, deputy, trooper,
  constable, patrol, law enforcement, investigator, investigation, investigate, inquiry, suspect, victim,
  arrest, custody, detain, prison, jail, inmate, prisoner, crime, criminal, felony, misdemeanor, forensic,
  autopsy, medical examiner, gun, handgun, rifle, firearm, shooting, shooter, firefighter, paramedic,
  first responder, fire department, emergency services,
  # Public affairs
  protest, protester, demonstrator, demonstration, activist, activism, advocate/NOUN, advocacy, petition,
  vigil, dissident, whistleblower, civil|human|voting|gay right, civil society, free speech, immigration,
  immigrant, migrant, refugee, asylum, deportation, amnesty, abortion, pro-life, pro-choice, gun control,
  same-sex marriage, LGBT, LGBTQ, transgender, feminist, racial, ethnic, minorities, religion, religious,
  church, mosque, synagogue, bishop, priest, pastor, cleric, Muslim, Christian, Jewish, Catholic, Hindu,
  welfare, Obamacare, Medicare, Medicaid, Social Security, health care reform, climate change, census,
  resident/NOUN, community, neighborhood, neighbourhood,
  # The press
  journalist, reporter, correspondent, columnist, commentator, pundit, editorial, op-ed, interview,
  news|mainstream media, talk show, tweet, remark, rhetoric, memoir, critic
]
