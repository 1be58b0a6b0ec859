# What a subject does to an object. A noun stands with its verb: "criticism of X" reads like "criticise X".
relations:
  helps: [
    # Praise
    praise, applaud, commend, laud, hail/VERB, extol, compliment, congratulate, congratulation, salute,
    thank/VERB, admire, revere, idolise, idolize, eulogise, eulogize, lionise, lionize, cheer/VERB,
    honour/VERB, honor/VERB, commendation, pay tribute|homage to, speak highly of, heap|lavish praise on,
    give credit to, credited with, look up to, vouch for, thank you to, grateful to, gratitude to, proud of,
    admiration|respect|affection for, inspired by, impressed by|with, in awe of, sing ... praises,
    gush over|about, rave about, fete/VERB, venerate, commemorate, memorialize, tip ... hat to,
    take ... hat off to, be credited for,
    # Aid
    rescue, aid/VERB, assist/VERB, bail out, prop up, come to the aid|rescue of, throw ... lifeline,
    safeguard/VERB, shield/VERB, liberate, set free, reward/VERB, reimburse, nurture, befriend, mentor/VERB,
    # Clear and appoint
    acquit, acquittal, exonerate, exoneration, vindicate, absolve, pardon, forgive, cleared of, reinstate,
    reinstatement, re-elect, reelect, induct, promoted to,
    clear <name>, rule in favour|favor of,
    # Figures of speech
    give ... a boost|lift|leg up, pat ... on the back, roll out the red carpet for, single out for praise,
    shower ... with praise, flock to <name>, warm to <name>, decorate <name>,
  ]
  harms: [
    # Accuse and criticise
    accuse, accusation, blame, criticise, criticize, criticism, critical of, condemn, condemnation, denounce,
    denunciation, decry, deplore, slam/VERB, blast/VERB, bash/VERB, lambast, lambaste, berate, castigate,
    chastise, chide, scold, rebuke, reprimand, reproach, admonish, censure, upbraid, excoriate, assail,
    pillory, savage/VERB, skewer/VERB, rap/VERB, fault/VERB, lash out, hit out, hit back at, rail against|at,
    rip|tear|lay into, take aim at, take a swipe|shot|dig|jab at, take ... to task, call out,
    point the finger at, find fault with, pour scorn on, implicate, incriminate, tee off on, lash/VERB,
    go after, sound off on, unload on, lace into, round on, inveigh against, fulminate against, chew out,
    dress down, swipe|jab|dig at, broadside against, flay, eviscerate, grill/VERB,
    yell|shout|scream at, fed up with, angry|furious|mad at,
    angry|furious|frustrated|disappointed|unhappy with, lose faith|confidence in, sour on, turn against,
    complaint|allegation|charge|case against, suspected of, investigation|probe|inquiry into,
    # Insult
    insult, mock, mockery, ridicule, deride, derision, scorn, taunt, jeer, boo, heckle, lampoon, belittle,
    disparage, denigrate, demean, malign, vilify, demonise, demonize, smear, discredit,
    humiliate, shame/VERB, offend, snub, shun, ostracise, ostracize, revile,
    # Law
    sue, countersue, take ... to court, file|bring|launch ... lawsuit|suit|charges|complaint against,
    lawsuit against, legal action against, prosecute, indict, indictment, arraign, convict/VERB, charged with,
    charge <name> with, press charges, find ... guilty, sentence/VERB, fine/VERB, penalise, penalize, punish,
    punishment, arrest, detain, apprehend, handcuff, jail/VERB, imprison, imprisonment, incarcerate, lock up,
    extradite, deport, subpoena, investigate, probe/VERB, interrogate, raid/VERB, impeach, sanction/VERB,
    impose|slap ... sanction|fine|penalty|tariff on, blacklist, ban/VERB, bar/VERB, debar, disbar, disqualify,
    censor/VERB, crack|clamp down on, crackdown|clampdown on, rule against,
    # Remove
    fire/VERB, sack/VERB, oust, ouster, expel, expulsion, evict, eject, banish, demote, demotion, depose,
    purge, force|kick|push|throw|boot out, stripped of, vote out, boycott,
    overthrow, desert/VERB, dump <name>, ditch <name>,
    topple,
    # Attack
    attack, threaten,
    retaliate against,
    kill,
    gun|shoot down, shoot dead, ambush, bomb/VERB, bombard, besiege,
    # Figures of speech
    haul ... over the coals, rake ... over the coals, read ... the riot act, throw the book at,
    come down hard on, name and shame, give ... a dressing down, point ... finger at, turn ... back on <name>,
    walk out on, freeze out, cut ties with, defrock, deselect, dethroned by, rough up, hound/VERB, roast <name>,
    trash <name>,
    # Withdrawing support
    withdraw|pull|drop|end ... backing|support|endorsement from|for|of, break with <name>, rebel against <name>,
    abandon <name>,
    # Blame
    lay|pin|put|place ... blame on, hold ... responsible,
  ]
  defeats: [
    # Contests
    defeat/VERB, beat <name>, trounce, thrash, vanquish, conquer, overpower, edge|beat|knock out,
    see|fend|fight|ward off, win ... against, win|victory|triumph|prevail over, victory against,
    prevail against, get the better of, rout <name>, crush <name>, outraise, outlast, best/VERB,
    beaten|routed by,
    # Rivalry
    overtake, leapfrog, outdo, outshine, outclass, outsell, outsmart, outwit, outmanoeuvre, outmaneuver,
    outflank, outbid, outpoll, outvote, outrank, outcompete, outplay, eclipse/VERB, upstage, dethrone, unseat,
    supplant, pull ahead of, take|steal|grab|win ... share from, poach,
    chosen|picked|selected|preferred over, gain ground on, pip <name>, wrest ... from,
    snatch ... from,
    # Winning ground from a rival
    edge|squeak|scrape|sweep|cruise|surge|pull|move|ease past <name>, wipe|mop the floor with,
    run rings around|round, take|gain|capture|win|seize ... seat|votes|voters|council from,
    take|gain|capture|win|seize ... town|city|district|lead|title from, lure|draw ... away from,
    steal a march on, get the edge on|over, make mincemeat of, finish|come ahead of <name>, outscore,
    outperform <name>, outdebate, outfox, outgun, overwhelm <name>, hold off <name>, demolish <name>, steamroll,
    steamroller, maul, turn the tables on, knock <name> off,
    # Taking a rival's place
    pull|move|draw|surge|edge|nose clear|ahead of <name>, pull clear|away of|from,
    replace <name> as ... top|largest|biggest|leading|main, displace <name>, leave <name> behind|trailing,
    surpass <name>,
    # At a rival's cost
    gain|grow|profit|prosper|advance|benefit|thrive at the expense of, gain ... at the expense of,
    # Brushing a rival aside
    sweep|brush|push|shove|elbow aside <name>, sweep|brush|push|elbow <name> aside,
    # Taking a rival's office
    oust|topple|depose <name> as,
  ]
  supports: [
    # Back
    support, back/VERB, backing, endorse, endorsement, favour/VERB, favor/VERB, in favour|favor of, advocate,
    advocacy of|for, champion/VERB, espouse, embrace, welcome/VERB, defend, uphold, side with,
    stand by|behind, stand|stick|speak up for, rally|get|unite behind, throw ... weight behind, root for,
    supportive of, supporter|backer|proponent of, stand with, stump for, cast ... vote|ballot for, believe in,
    have faith|confidence in, express ... confidence|faith in, sympathise|sympathize with, solidarity with,
    loyal to, fan of, come to ... defense|defence,
    # Agree
    agree on|to|with|upon, consent to, assent to, approve, approval of|for, accept, acceptance of, ratify,
    ratification, authorise, authorize, sign off on, sign up to, go along with, vote for,
    vote to approve|back|pass, commit to, greenlight,
    # Propose
    propose, proposal for|to, recommend,
    push|press|campaign|lobby|argue|plead|fight|appeal for, make the case for, insist on, put forward,
    urge/VERB,
    suggest,
    # Lining up
    line|fall|swing up|in behind, rally round|around, come out for <name>, throw ... support behind,
  ]
  opposes: [
    # Reject
    oppose, opposition to, opposed to, opponent of, reject, rejection, veto, refuse, refusal, rebuff, spurn,
    repudiate, renounce, disavow, disown, disapprove, disapproval, turn|vote|strike down, say no to, rule out,
    block/VERB, overrule, overturn, quash, nix, thumbs down,
    # Resist
    object to, objection, resist, resistance to, defy, defiance of, dissent, disagree with, protest/VERB,
    protest|demonstration|revolt|rebellion against,
    vote|campaign|lobby|argue|fight|rally|march|rebel|stand|warn|advise against, speak|come out against,
    stand up to, push back against|on, pushback, balk|baulk at, take issue with, frown on|upon,
    distance himself|herself|itself|themselves from, dispute/VERB, challenge/VERB, contest/VERB, filibuster,
  ]
  gives: [
    # Transfers with a recipient
    give, grant/VERB, award/VERB, lend, loan/VERB, donate, donation to, hand/VERB, hand over|out, offer/VERB,
    provide, allocate, allot, bestow, confer on|upon, bequeath, entrust, disburse, dole out, gift/VERB,
  ]
  wrongs: [
    # Violence
    assault, murder, assassinate, slay, stab, punch/VERB, beat up, kidnap, abduct, hijack, invade, torture,
    brutalise, brutalize, terrorise, terrorize, manhandle, body-slam, massacre/VERB, strangle, poison/VERB,
    maim, enslave,
    # Abuse
    abuse/VERB, harass, bully, coerce, intimidate, persecute, oppress, repress, mistreat, maltreat, ill-treat,
    victimise, victimize, discriminate against, molest, grope, rape, fondle, stalk/VERB, prey on, spy on,
    slander, defame, sexually assault|abuse|harass,
    # Dishonesty
    defraud, bribe/VERB, swindle, cheat/VERB, cheat on, con/VERB, dupe/VERB, scam/VERB, fleece/VERB, bilk,
    hoodwink, deceive, mislead/VERB, lie to, rob, steal from, embezzle from, blackmail, extort, betray,
    double-cross, overcharge, underpay, short-change, shortchange, rip off,
  ]
  yields: [
    # Contests
    lose to, lose ... to <name>, lose out to, lose against,
    concede to, concede ... to <name>, concede ... race|election|defeat|contest|seat to,
    lose ... race|election|seat|vote|primary|final|round|battle|case to, defeat to|against, surrender to,
    capitulate to, succumb to <name>, bow to <name>, give way to <name>,
    # Rivalry
    lose ... contract|order|deal|customer|client|business|share|ground|lead|crown|title|spot to, cede ... to,
    forfeit ... to, fall|lag|trail behind <name>, trail|lag <name>, play second fiddle to,
    finish|come second to, finish behind,
    # Losing ground to a rival
    lose ... factory|job|investment|voter|support|worker|talent|market|majority|power|town|council to,
    go down to <name>, no match for, slip|drop behind <name>,
  ]
