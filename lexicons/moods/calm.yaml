# Calm against anxious.
polarity:
  positive: [calm, calmly, calmness, serene, tranquil, peaceful, relaxed, relax/VERB, soothe, soothing, reassure, reassuring,
    reassurance, relief, relieved, composed, composure, unruffled, unfazed, unperturbed, untroubled, unworried, placid, sanguine,
    at ease, sigh of relief, breathe easy|easier, keep ... cool, keep|hold ... nerve, shrug off, brush off|aside, take ... in stride,
    allay, assuage, defuse, de-escalate, de-escalation, cool|cooler head|heads, peace of mind, respite, reprieve, breathing space|room]
  mildly positive: [steady, steadily, stable, stability, stabilise, stabilize, stabilisation, stabilization, quiet, orderly, patient/ADJ,
    patience, settle down, lull, truce, ceasefire, detente, peace, comfortable, safe/ADJ, safely, secure/ADJ, smooth/ADJ, smoothly,
    under control, normality, normalcy, back to normal, business as usual, on an even keel, soft landing, plain|smooth sailing]
  mildly negative: [concern/NOUN, concerned, uneasy, unease, wary, tension, tense, strain/NOUN, volatile, volatility, turbulence,
    turbulent, choppy, unstable, instability, unrest, restless, threat, threaten, risk/NOUN, risky, danger, dangerous, brace for,
    loom, looming, wobble, shaky, fragile, precarious, pressure/NOUN, rocky, bumpy, rollercoaster, roller coaster, ominous, safe haven]
  negative: [anxious, anxiety, anxiously, worry, worried, worrying, worrisome, fear, fearful, afraid, scare, scared, scary, frighten,
    frightening, fright, nervous, nervousness, nerves, jitters, jittery, skittish, edgy, on edge, fret, angst, apprehension,
    apprehensive, alarmed, alarming, alarm/NOUN, spook, rattle, unnerve, unsettle, unsettling, roil, jolt, stress/NOUN, stressed,
    stressful, agitated, fraught, turmoil, upheaval, crisis, emergency, shock, shockwave, shock wave, tremor, shudder, haunt,
    sleepless, white-knuckle, on the brink, cliff edge, bank run]
  strongly negative: [panic, panicked, panicky, panic buying|selling, terror, terrify, terrified, terrifying, dread, horror, hysteria,
    frenzy, frantic, chaos, chaotic, mayhem, havoc, pandemonium, meltdown, nightmare, stampede, freak out]
  neutral: [going concern, stress test, interest rate risk, quiet period, fire alarm]
