# Movement. A frame is quantity x direction: "loss" (bad) x "narrowed" (down) is good.
directions:
  sharply up: [soar, surge, rocket, skyrocket, shoot up, spike, leap, jump, zoom/VERB, zooms, spurt, balloon/VERB, double/VERB,
    triple/VERB,
    treble, quadruple, boom/VERB, vault/VERB, catapult, explode higher, upsurge, mushroom/VERB, take off, roar, gallop,
    record|lifetime high|peak, all time high|peak, life time high, new|fresh high|peak|record, multi year|month|week high,
    hit|set|reach|break|notch|scale|touch|smash ... record/NOUN, close|end|finish at ... record,
    doubles, doubled, doubling, triples, tripled, balloons, ballooned, ballooning, more than double|triple|treble, quintuple,
    race|storm|power|charge|rip|sprint|vault higher, record closing|intraday high, record close|run, in record territory,
    hits record,
    hit|set|reach|notch|scale|touch ... record|lifetime|new|fresh high|peak,
    # Figures of speech
    snowball/VERB, snowballed, go|shoot|smash through the roof, go ballistic|parabolic|vertical|stratospheric,
    soar to new heights, hit|reach|scale new heights, grow by leaps and bounds, turbocharge, supercharge,
    swell to, rocketed, burgeon, proliferate,
    fly off the charts,

  ]
  up: [rise, increase, grow, growth, gain, climb, advance/VERB, advances, up, higher, rally, rebound, bounce, expand,
    expansion, accelerate, acceleration, pick up, pickup, upturn, uptick, upswing, uptrend, upward, upwards, widen, wider,
    swell, appreciate, appreciation, firmer, firm/VERB, firm up, strengthen, stronger, raise, hike, boost, lift, ramp up,
    step up, bump up, beef up, scale up, mount/VERB, pile up, multiply, pop/VERB, pops, bounce back, ups, hot up, heat up,
    quicken,
    week|month|year|yr|day|decade|session|wk|mth|months|years high|peak, highs, highest, fastest, strongest,
    in ... green, in positive territory|zone|terrain, <plus> %, gather pace|steam|speed|momentum, gain ground|traction,
    regain, reclaim, perk up, gainer, winning streak|run, buoy/VERB, propel, upwardly,
    ascend, riser, firmed, firms above|near|against, head|march|trade|go north, go up, snap back, claw back ground, outpace,
    outgrow,
    end|open|close|finish|settle|trade up <number>, shares|stock ahead <number>, push|drive|send|lead|pull ... higher,
    push|drive up, intraday|session high, percent|%|pct|cent more than, times more|higher than,
    above ... level|levels, exceed ... level|levels, break through|above <number>, gaining streak, shoot to,
    send ... soaring|surging|rocketing,
    # Figures of speech
    on the rise|increase|climb, trend|point|turn|march|grind|bounce|surge|jump|pop higher|upward|upwards,
    trend up, rev up, crank up, jack up, hoist, fatten, bulge/VERB, bulging, bulk up, plump up,
    top up, augment, enlarge, uplift, revise up|upward|upwards, revised higher, bump higher,
    spiral up|upward|upwards, gather strength|force,
    power|race|surge|leap|bound|move|push ahead by, replenish,
    lengthen, more common|frequent, gain|add a third|fifth|tenth, edge|inch|tick|creep|nudge|drift|move north,
    edge|inch|tick|creep|climb|come|go back up, add <number> basis|percentage point,
    add <number> bps|%|pct|percent, put on <number> %|pct|percent|points|p, tack on, come back strongly,
    record number|numbers|volume|amount of, fattest, busiest,
    at a record, at record levels|level,
    get|grow longer|bigger|larger|fatter,
    creep|edge|inch|tick|nudge|shoot|go|move|climb up to <number>,
    spring back, nose ahead|higher|up, perk/VERB, pump up, power up by,
    firm up by, mounting/ADJ, ramp higher, scale higher, pile higher,
    ever higher|larger|bigger,
    inch|edge|creep|nudge|tick forward, race|surge|storm|power|forge|steam|roar ahead, stretch to <number>,
    stretch out to, twice|double what it|they be, twice|double|triple|treble its|their level|size,
    times its|their level|size, times as high|large|big|much|many as, twice as high|large|big|much|many,
    continue to build, keep building, flow|flood|pour|stream|trickle back, more plentiful|numerous,
    become common|frequent|commonplace,
  ]
  slightly up: [edge|inch|tick|creep|nudge|drift|eke|move up|higher|ahead, eke out, trade|hold|close|end|open|stay|settle above]
  slightly down: [edge|inch|tick|creep|nudge|drift|move down|lower, dip, ease, soften, softer, trim, pare, cool/VERB,
    moderate/VERB, taper, shave, ebb, level off, peter out, pull back, pullback, cool off|down,
    trade|hold|close|end|open|stay|settle below, back off from, flatline, plateau/VERB, stutter]
  down: [fall, drop, decline, decrease, slip, slide, down, lower, shrink, contract/VERB, contraction, narrow/VERB, narrower,
    slow/VERB, slower, slow down, decelerate, deceleration, weaken, weaker, retreat, shed, lose, cut, reduce, reduction,
    dwindle, diminish, wane, fade, recede, subside, abate, sag, skid, depreciate, depreciation, devalue, erode, erosion,
    downtick, downtrend, downward, downwards, scale back|down, cut back, cutback, curtail, downsize, lose ground|steam|momentum,
    fall back|off, drop off, falloff, week|month|year|yr|day|decade|session|wk|mth|months|years low|trough|bottom, lows, lowest,
    slowest, weakest, in ... red, in negative territory|zone|terrain, <minus> %, loser, decliner, losing streak|run,
    drag down|lower, dry up, shrivel, wilt, stall/VERB, stagnate, sputter, come off,
    stalls, stalled, slowdown, weakness, faller, head|go|trade south, go down, dim/VERB, dims, off <number> %, give up ground,
    push|drive|send|lead|pull|drag ... lower, percent|%|pct|cent less than, less than in|last, below ... level|levels,
    intraday|session low, selloff, markdown in, slacken, tail off, pull|knock|weigh down,
    send ... tumbling|plunging|sliding|crashing|plummeting|reeling|diving,
    # Figures of speech
    on the decline|wane|slide, go|slip|move|swing|shift into reverse,
    melt|ebb|drain|fade|slip|seep|wither|waste|bleed|trickle away, whittle, whittle away|down, chip away at,
    wither, thin out, taper off, trail off, drop|fall away, trend|point|turn|grind lower|downward|downwards,
    trend down, revise down|downward|downwards, revised lower, ratchet down, pare back, rein back,
    dial back|down, throttle back, prune, lop, slice/VERB, deflate, compress, compression, shrinkage,
    dwindling, slim down, knocked|wiped|sliced|shaved|lopped off, bring down, drive|force down,
    slip back, lose altitude, grind down, wear away|thin,
    shorten, rarer, less common|frequent, drift away|off, fizzle out, petered out,
    lose|shed a third|fifth|tenth, lose|shed half, mark down, marked down, thinned, thinner, thinnest,
    come down, edge|inch|tick|creep|drift|move south, edge|inch|tick|creep|drift|go|fall back down,
    give up|back <number>, go soft, slow to a halt, melt/VERB, nibble away, eat away at, run down to, wipeout,
    get|grow shorter|smaller|thinner,
    drain out, leak away, ratchet lower, peel back, shrink back, hollow out, depletion, slacken off, slack off,
    ease off|back, tick back, shrunken, ever lower|smaller|thinner, pared to the bone,
    half|third|quarter|tenth|fraction what it|they be,
    half|third|quarter|fifth|tenth|fraction of what it|they be|was|were, half its|their level|size,
    half|third|quarter|fifth|tenth|fraction of its|their former|previous|peak|old,
    inch|edge|creep|slip|go|slide backward|backwards, run low|thin|short,
    become|grow rare|scarce|scarcer, slim/VERB, slimmer, leaner, lighten, less plentiful|numerous,
    half as high|large|big|many,
  ]
  sharply down: [plunge, plummet, tumble, slump, sink/VERB, sinks, dive, nosedive, tank/VERB, tanks, crash, collapse,
    crater/VERB,
    slash, halve, crumble, evaporate, vanish, free fall, freefall, swoon, crack/VERB, cracks, wipe out|off,
    record|lifetime low, all time low, new|fresh low, multi year|month|week low,
    rout/NOUN, craters, cratered, fall off a cliff, tailspin, hit|touch|plumb|reach ... record|lifetime|new|fresh low,
    # Figures of speech
    haemorrhage, hemorrhage, fall|drop|go|crash through the floor, drop|fall|sink like a stone|rock,
    take a tumble|dive|nosedive|plunge, cave in, go off a cliff, drop off a cliff, slow to a crawl|trickle,
    all but vanish|disappear|evaporate|dry|collapse|cease,
  ]

# These say nothing alone. Verbs here can also move a movement: "pares gains", "halts slide".
influences:
  more: [fuel/VERB, stoke, spark/VERB, trigger/VERB, spur/VERB, stimulate, deepen, extend, intensify, escalate, amplify,
    aggravate,
    exacerbate, heighten, revive, renew, restore, reignite, rekindle, create, add, add to, accelerate, widen, boost,
    raise, increase, lift, double/VERB, maximise, maximize, speed up, bolster, underpin, shore up, prop up, preserve, protect,
    safeguard,
    save/VERB, resume, spread/VERB, persist, high/ADJ, record/ADJ, bumper, elevated, steep, hefty, bigger, larger, greater,
    faster, rapid, strong, robust, brisk, buoyant, rampant, runaway,
    tops|topped|crosses|crossed|surpasses|surpassed <number>,
    tops|topped|crosses|crossed|surpasses|surpassed $|£|€|rs|usd|gbp|eur]
  less: [end/VERB, end to, halt, stop/VERB, snap/VERB, stem/VERB, =arrest/VERB, =arrests/VERB, curb, cap/VERB, limit/VERB, =contain/VERB,
    rein in, tame, tackle, fight/VERB,
    combat, counter/VERB, eliminate, erase, remove, scrap/VERB, cancel, abolish, suspend, omit, waive, freeze/VERB, axe, ax,
    relieve, alleviate, allay, soothe, calm/VERB, quell, defuse, dispel, mitigate, offset, overcome, resolve, solve, =fix/VERB,
    fixes, minimise,
    minimize, lessen, dampen, damp, dash, douse, temper/VERB, sap, reverse/VERB, pare, trim, cut, reduce, ease, slow/VERB,
    recoup, claw back, narrow/VERB,
    give up, wipe out, shrug|shake|brush off, defy, weather/VERB, survive, escape/VERB, buck/VERB, bucks, snap out of,
    emerge from, bottom out, run its course, pay down|off, repay,
    knock|wipe|slice|shave|lop|slash|cut <number> %|pct|percent off,
    withdraw, disappear, lack, lack of, shortage of, absence of, low/ADJ, smaller, fewer, slow/ADJ, weak, soft, sluggish,
    subdued,
    muted, tepid, slack, scant, anaemic, anemic, lacklustre, lackluster]

# Better or worse, whatever the quantity: both "profit improved" and "unemployment improved" are good.
judgements:
  better: [improve, improvement, better/ADJ, recover, enhance, stabilise, stabilize,
  ]
  worse: [worsen, deteriorate, deterioration, worse, hurt, dent/VERB, weigh on, threaten, undermine, hamper, crimp, pinch/VERB,
    squeeze/VERB, derail, jeopardise, jeopardize, cloud/VERB, eat into, falter, drag/VERB, take a toll on, burden/VERB, depress,
    take the shine|gloss|edge off, bite into, cut into, blunt/VERB, sting/VERB, hold back,
  ]

# Movements that can be moved in turn: "growth slowed".
quantities:
  good: [growth, gains, expansion, rally/NOUN, rebound/NOUN, upturn, winning streak|run]
  bad: [losing streak|run, slowdown, selloff, rout/NOUN, weakness]
  mildly bad: [pandemic, lockdown]

polarity:
  positive: [lift|remove|drop/VERB|ease|relax|end|scrap ... ban|sanction|embargo|restriction|curfew|lockdown|blockade|curbs]
  mildly positive: [bottom out, strong, robust, brisk, buoyant, bumper, bolster, shore up]
  negative: [collapse, crash, rout/NOUN, selloff, =hit by, =hit|hurt|dented|squeezed by ... strong|stronger|high|higher|rising]
  mildly negative: [slowdown, weakness, =hit with, weak, sluggish, subdued, tepid, anaemic, anemic, lacklustre, lackluster]
  faintly negative: [muted, soft, halt, suspend, cancel, scrap/VERB, axe, lack, lack of, shortage of]
  # Where a level is left behind, or "up" and "down" are no movement.
  neutral: [from|off ... high|highs|low|lows|peak, from|off ... time|record|year|month|week high|highs|low|lows|peak,
    up to <number>, up for, up with, up against, down to business, ups and downs,
    set|sign|take|make|open|line|team|wrap|wake|show|turn|come|draw|hold|keep|sum|snap|gear|size up,
    catch|back|start|follow|clean|wind|tie|give|look|put|bring|stand|speak|grow|sit|blow|lock|call|shake up,
    break|stack|cover|mop|scoop|round|head|live|meet|end|build|run|dress|pop|mix|free|buy|load|drum up,
    pay|lead|gobble|churn|hang|soak|chalk|rack|stir|tear|rip|light|tee|patch|lap|own|pass|eat|carve up,
    throw|clock|notch|square|spruce|link up,
    stock up on|with|for, end to end, future|futures contract,
    sit|lay|hand|track|break|bed|count|double|hunker|calm|stand|pin|boil|settle|narrow|nail|water|put down,
    lower house|chamber|court|manhattan, higher education|court, highest court|bidder|office|paid|ranking,
    raise ... issue|money|fund|funds|funding|capital|eyebrow|child, strengths and weaknesses, pick up ... stake|shares,
    raise $|rs|eur|usd|gbp|€|£, raise <number> million|billion|crore|mn|mln|bn|cr,
    raise up to, raise a total, raise upto|about|around|nearly|over|another|almost $|rs|eur|usd|gbp|€|£, raise as much as,
    raise at least,
    give rise to, cut ... deal|ribbon, fall on|under|within|into place, gain access|control|entry,
    capital gain|gains, growth strategy|market|plan|area|segment|target, recovered fibre|fiber|paper, recovery boiler,
    lowest bidder,
    end the week|day|month|year|quarter|session,
    # Ranges
    range|vary from, range|vary ... from <number>, range|vary ... from $|£|€|eur|usd|gbp|rs,
    drop-off point|zone|location|box, pick-up point|location, growth company|business|capital|investor,
    fall protection|arrest, crash barrier|helmet|pad, rise time,
  ]
