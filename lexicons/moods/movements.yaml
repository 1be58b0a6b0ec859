# What makes more or less of a mood: "fears ease", "dents confidence". Alone, these words say nothing.
influences:
  more: [rise, grow, mount, build, spread, deepen, intensify, escalate, heighten, increase, climb, jump, surge, soar, return, resurface,
    persist, linger, flare, fuel/VERB, stoke, spark/VERB, raise, boost, lift, revive, renew, restore, improve, strengthen, add to, high/ADJ]
  less: [ease, fade, recede, subside, abate, wane, ebb, cool/VERB, evaporate, vanish, dissipate, diminish, dwindle, fall, drop, decline,
    slip, slide, sink, dip, slump, plunge, plummet, tumble, collapse, weaken, falter, dent, dash, dim/VERB, dampen, damp/VERB, erode, sap,
    undermine, shake/VERB, shatter, hurt, hit/VERB, knock, curb, reduce, quell, allay, assuage, soothe, calm/VERB, dispel, defuse,
    shrug off, lose, end/VERB, lack, loss of, low/ADJ]
