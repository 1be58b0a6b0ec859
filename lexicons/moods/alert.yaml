# Clear-headed and watchful, against confused and caught off guard.
polarity:
  positive: [alert/ADJ, on alert, on high alert, vigilant, vigilance, watchful, attentive, on guard, on the lookout, wide awake, awake,
    wake up, wake-up call, clear-headed, clear-eyed, lucid, astute, shrewd, savvy, perceptive, insightful, sharp-eyed, eagle-eyed,
    quick-witted, mindful, well-informed, well-prepared, keep ... eye on, close eye|watch, watch|monitor|follow closely,
    closely watch|monitor|follow, pay attention, take note|notice|heed, heed, foresee, foresight, prescient, see ... coming,
    ahead of the curve, on the ball, stand ready, sound|raise ... alarm]
  mildly positive: [aware, awareness, conscious, focus, focused, concentrate, attention, watch/VERB, monitor/VERB, track/VERB, eye/VERB,
    scrutinise, scrutinize, scrutiny, examine, inspect, investigate, probe, review/VERB, assess, analyse, analyze, detect, spot/VERB,
    notice/VERB, identify, uncover, discover, realise, realize, recognise, recognize, understand, clarify, clarity, insight, prepare,
    prepared, ready/ADJ, readiness, anticipate, precaution, precautionary, contingency, proactive, warn, warning, flag/VERB, alert/VERB,
    careful, carefully, diligent, thorough, swift, swiftly, promptly, nimble, agile, responsive, smart/ADJ, clever, wise]
  mildly negative: [mistake, mistaken, mistakenly, error, misstep, slip-up, overlook, underestimate, misjudge, misread, miscalculate,
    miscalculation, misunderstand, misunderstanding, forget, forgetful, ignore, neglect, distract, distracted, distraction, puzzle/VERB,
    puzzled, puzzling, vague, murky, foggy, fog, hazy, mixed signal|message|signals|messages, unexpected, unexpectedly, unforeseen,
    accidentally, inadvertently, belated, belatedly, slow to, naive, mislead, misleading, mix-up, lapse/NOUN]
  negative: [confuse, confused, confusing, confusion, bewilder, bewildered, baffle, baffled, baffling, perplex, perplexed, mystify,
    muddle, muddled, disarray, dazed, stun, stunned, disoriented, clueless, oblivious, unaware, unprepared, ill-prepared, complacent,
    complacency, careless, negligent, negligence, reckless, blunder, bungle, botch, fumble, gaffe, blindside, blindsided, blind spot,
    blind eye, off guard, off-guard, wrong-foot, wrongfoot, flat-footed, catch ... napping|unawares, take|catch ... by surprise,
    asleep, sleepwalk, in the dark, in denial, behind the curve, head in the sand, drop the ball, scratch ... head|heads]
  neutral: [smart phone|speaker|watch|meter|home, Apple Watch, profit warning]
