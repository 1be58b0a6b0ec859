# Kind against hostile.
polarity:
  positive: [kind/ADJ, kindness, kindly, generous, generosity, compassion, compassionate, caring, sympathy, sympathetic, empathy,
    charitable, philanthropy, philanthropist, donate, donation, volunteer, selfless, benevolent, humane, humanitarian, gracious,
    gentle, friendly, friendship, goodwill, cordial, amicable, hospitable, solidarity, forgive, forgiveness, mercy, reconcile,
    reconciliation, conciliatory, olive branch, make peace|amends, mend fences|ties, bury the hatchet, helping hand, lend a hand,
    give back, come together, pay tribute, grateful, gratitude, thank, heartwarming, good samaritan]
  mildly positive: [help, helpful, aid, assist, assistance, support, supportive, rescue, protect, care for, comfort, welcome/VERB, praise,
    congratulate, respect, respectful, courteous, polite, civil tone, tolerant, tolerance, fair/ADJ, fairness, cooperate, cooperation,
    collaborate, team up, join forces, unite, unity, ally, friend, compromise/NOUN, constructive, truce, apologise, apologize, apology,
    pardon, waive, gift, charity, lifeline, reach out, embrace, inclusive, thaw]
  mildly negative: [criticise, criticize, criticism, blame, accuse, accusation, complain, complaint, dispute, row/NOUN, spat, quarrel,
    bicker, snub, rebuke, rebuff, scold, protest, oppose, fight, battle, sue, lawsuit, boycott, punish, sanction/NOUN, harsh, unfair,
    unfriendly, annoy, annoyed, irritate, irk, frustrate, frustrated, frustration, friction, rift, standoff, showdown, loggerheads,
    selfish, rude, exploit/VERB, discriminate, discrimination]
  negative: [angry, anger, angrily, ire, resent, resentment, bitter, bitterly, hostile, hostility, aggressive, aggression, attack,
    slam, blast/VERB, lambast, lambaste, berate, denounce, condemn, lash out, hit back|out, rail against, rant, tirade, insult, mock, taunt,
    ridicule, smear, bully, bullying, harass, harassment, intimidate, threaten, retaliate, retaliation, tit-for-tat, revenge, feud,
    clash, backlash, outcry, war, war of words, enemy, spite/NOUN, grudge, contempt, scorn, greed, greedy, callous, ruthless, nasty,
    unkind, betray, betrayal, abuse, abusive, racist, racism, acrimonious, acrimony, belligerent]
  strongly negative: [fury, furious, rage, enrage, outrage, outraged, infuriate, livid, wrath, hate, hatred, hateful, cruel, cruelty,
    brutal, vicious, violence, violent, vengeance, vindictive]
  neutral: [in spite of, heart attack, in a row, all the rage]
