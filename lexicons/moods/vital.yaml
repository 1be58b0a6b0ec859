# Energetic against worn out.
polarity:
  strongly positive: [boom, booming, thrive, thriving, flourish, flourishing, roar, roaring, red-hot, supercharge, turbocharge,
    fire on all cylinders, full throttle, unstoppable, exuberant]
  positive: [energetic, energise, energize, vigour, vigor, vigorous, vitality, vibrant, lively, dynamic, dynamism, spirited, buoyant,
    brisk, robust, bustling, buzzing, invigorate, reinvigorate, revitalise, revitalize, rejuvenate, revive, revival, resurgence, resurgent,
    renaissance, galvanise, galvanize, jump-start, jumpstart, kick-start, kickstart, reignite, surge, soar, rally, rebound, bounce back,
    comeback, take off, gather|gain|pick pace|steam|speed|momentum, pick up, momentum, tireless, stamina, zeal, gusto, animal spirits,
    new lease of|on life, shot in the arm, alive and well, powerhouse]
  mildly positive: [strong, strength, strengthen, healthy, active, busy, alive, fresh, eager, keen, enthusiastic, enthusiasm, ambitious,
    resilient, resilience, sturdy, powerful, grow, growth, expand, expansion, accelerate, speed up, ramp|step|gear|rev up, boost, spur,
    stimulate, propel, recover, recovery, restart, reopen, resume, renew, launch/VERB, rapid, rapidly, fast-growing, productive, race/VERB]
  mildly negative: [slow, slowly, slowdown, weak, weaken, weakness, soft/ADJ, soften, cool/VERB, fade, wane, ebb, dwindle, shrink, sag,
    lag, drag, drift, dull, muted, subdued, tepid, lukewarm, idle, inactive, pause, halt, suspend, shut, shutdown, lockdown, freeze,
    struggle, falter, stumble, fragile, frail, sick, ill, illness, strained, overstretched, downturn, contraction]
  negative: [tired, weary, weariness, fatigue, fatigued, exhausted, exhaustion, drained, worn out, burnout, burn|burnt out, sap/VERB,
    listless, lethargic, lethargy, sluggish, torpor, inertia, languish, stagnate, stagnant, stagnation, stall, sputter, stutter, fizzle,
    peter out, wither, wilt, limp, feeble, anaemic, anemic, lacklustre, lackluster, ailing, flagging, malaise, doldrums, slump,
    recession, dormant, flatline, lose steam|momentum|pace, run out of steam|gas|energy, running on empty]
  strongly negative: [paralyse, paralyze, paralysis, cripple, crippled, standstill, grind to a halt, collapse, moribund, lifeless,
    comatose, life support, on its knees, dead in the water]
  neutral: [soft drink|Brexit, baby boom]
