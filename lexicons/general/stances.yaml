# How a topic is treated, for standpoints and `swarm stances`. The general reading does not use these entries.
# Relations (support, reject, praise, slam) and movements (raise, cut, end) count too, and need no entry here.
stances:
  for: [
    # Bring it about
    introduce, introduction, impose, imposition, reimpose, re-impose, slap, levy/VERB, enact, adopt, adoption, implement,
    launch, issue/VERB, establish, set up, bring in|back, put, place/VERB, apply, heap, pile, activate, reinstate, restore,
    kick off, roll out, press|go|push|move|forge ahead with|on, proceed with, hike, hit back with, retaliate with, respond with,
    hit|slap|target|punish|threaten|counter ... with, hit ... <number> ... with, hit back ... with,
    # Mean to
    announce, unveil, plan, plan|proposal for, threat of, prepare, ready/VERB, draw up, float, table/VERB, eye/VERB, consider, mull, weigh/VERB, explore,
    promise/VERB, pledge/VERB, vow/VERB, threaten, =threatens, finalise, finalize, order/VERB, sign/VERB,
    # Keep it
    keep, maintain, retain, stick to|with|by, double down on, stand firm on, justify, tout, boast about|of,
    # Of a price
    expensive, dearer, pricier,
    # Want it
    want, seek, demand/VERB, request/VERB, call|ask|hope|wish|vote|be|support|backing|demand|case for, need/VERB, love/VERB, like/VERB, prefer, promote,
    open to, warm to, keen on, happy with, sympathetic to, say yes to, allow, permit/VERB,
  ]
  against: [
    # Undo it
    lift, remove, removal, drop/VERB, repeal, rescind, revoke, roll|scale|take ... back, rollback, abandon, ditch, dump/VERB, kill, kill off, bury,
    abolition, cancellation, elimination, reduction, phase|rule ... out, back off, back away from, declare|rule|find ... illegal|unlawful|unconstitutional,
    back down on|from|over, retreat from|on,
    walk back, wind down, do away with, get rid of, give up on, halve, slash,
    # Of a price
    =cheap, =cheaper,
    # Keep it away
    avert, avoid, prevent, stop, stave|ward|fend|head off, rule out, forgo, refrain from, dismiss, pour cold water on,
    # Dislike it
    warn on|over|about|against, warn ... on|over|about|against, caution against|on, complain about|of|over, regret, lament, hate/VERB,
    against, warn|urge|ask|tell ... not to, dislike, fear/VERB, worried|concerned|angry|sceptical|skeptical|wary about|by|of|over|at, cool|lukewarm on|to|towards,
    doubt/VERB, question/VERB, mock, protest|anger|fury|outcry|backlash at|over|against,
    open|start|initiate|launch|file|bring ... case|complaint|dispute|challenge over|against,
    slam|blast|attack|criticise|criticize|condemn|accuse|rebuke|sue|challenge|confront ... over|for|on,
    retaliate|retaliation against|to|over|for, hit|strike|fight back at|against|over, hit out at|over,
    take|go|complain ... WTO over|against, rethink, reconsider,
  ]
  # Put it off, or make an exception
  partly against: [
    delay, suspend, suspension, waive, postpone, postponement, defer, pause, shelve, hold off, hold off on, put off, push back, put ... on hold, stall/VERB,
    exempt, exemption, exclusion, waiver, relief, reprieve, truce,
    exempt|exclude|spare|remove|drop ... from, exemption|exclusion|relief|waiver|reprieve from|on|for,
  ]
  # These only pass on what is done: "rejects a plan to cut tariffs".
  same: [
    idea|round|wave|list|price|level|policy|programme|program|package|use of,
    plan|proposal|move|decision|bid|effort|attempt|push|call|demand|pressure|offer|threat|promise|pledge|deal|agreement to,
    move|decide|offer|agree|ready|prepare|work|start|begin|continue|vow|promise|pledge|threaten to, going|about|prepared|willing to,
    urge|ask|press|push|tell|lobby|want|pressure|beg|warn ... to, call on ... to,
  ]
  # Movements and relations that leave the topic itself as it is.
  unrelated: [
    offset, weather, survive, defy, shrug|shake|brush off, escape/VERB, mitigate, buck/VERB, overcome, dodge, sidestep, skirt,
    recoup, pay/VERB, face/VERB, blame, cite, absorb, fine/VERB, investigate, probe, impact|effect|cost|hit|risk|fear of|from,
    warn of, =planning|preparing|prepares|bracing|braces|braced for,
  ]

# What becomes of a topic: "the tariffs take effect", "the plan collapses".
fortunes:
  gains: [
    take effect, come|go into effect|force, kick in, go ahead, loom, return/VERB, stay/VERB, linger, remain in place, =stands,
    gain|win|gather|find|attract ... support|backing|approval|ground|momentum|favour|favor|traction, get ... go-ahead,
    get ... green light, happen, materialise, materialize, =coming, work/VERB, the answer|solution, way forward,
    dearer, pricier, more expensive, get|become|grow|turn dearer|pricier|expensive, get|become|grow|turn more expensive,
    succeed, prevail, move|come|edge|draw ... closer, on the way|cards, back on the table|agenda, =passes, =passed,
  ]
  loses: [
    fail/VERB, collapse/VERB, founder/VERB, falter, flop/VERB, stall/VERB, die, dead, doomed, unravel, fall through|apart|flat,
    expire, lapse/VERB, on hold|ice, off the table|agenda, lose ... support|backing|momentum|favour|favor,
    face|meet|hit|draw ... opposition|resistance|backlash|criticism, run into ... opposition|resistance|trouble,
    =cheaper, get|become|grow|turn cheap|cheaper, illegal, unlawful, unconstitutional,
    suffer ... setback|blow|defeat, under fire|attack,
  ]
  # After a topic, these nouns stand for it: "the Eurobond plan".
  same: [
    plan, proposal, idea, scheme, policy, programme, program, measure, move/NOUN, decision, action, regime, package, price, rate,
    level, futures, round, wave, list, threat, project, issuance, announcement,
  ]

# Who can hold a stance.
parties:
  pronoun: [he, she, they, it, we, i]
  # These speak for the name before them: "the Trump administration", "a Canadian minister".
  official: [administration, government, ministry, minister, official, officials, envoy, ambassador, spokesman, spokeswoman, spokesperson,
    aide, aides, adviser, advisers, advisor, chief, ceo, cfo, chairman, boss, president, premier, pm, secretary, commissioner, negotiator]
  group: [farmers, growers, producers, makers, automakers, carmakers, steelmakers, manufacturers, retailers, exporters, importers,
    companies, firms, businesses, business, industry, groups, lobby, unions, workers, investors, economists, analysts, lawmakers, senators,
    ministers, leaders, voters, allies, banks, bankers, critics, opposition, parliament, executives, states]
  # These report, and take no side.
  press: [reuters, bloomberg, wsj, cnbc, ft, cnn, bbc, nyt, ap, afp, politico, axios, xinhua, nikkei, times, journal, post, news, newspaper,
    paper, media, tv, magazine, report, reports, source, sources, poll, survey, data, document, documents, factbox, explainer, exclusive,
    analysis, graphic, timeline, live, update, remix]
