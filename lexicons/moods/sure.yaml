# Confident against unsure.
polarity:
  positive: [sure, confident, confidence, confidently, certainty, certainly, convinced, conviction/NOUN, assured, self-assured,
    definite, definitely, definitive, decisive, decisively, determined, resolute, resolve/NOUN, unwavering, steadfast, adamant, emphatic,
    unequivocal, undoubtedly, no doubt, without doubt, beyond doubt, for certain, bullish, bold, boldly, fearless, defiant,
    undeterred, stand|hold firm, double down, full steam ahead, press|push|forge ahead, whatever it takes, done deal, sure thing|bet,
    have faith, conclusive, inevitable]
  mildly positive: [assure, assurance, guarantee, confirm, confirmation, affirm, reaffirm, reiterate, insist, vow, pledge, promise/VERB,
    commit, committed, commitment, decide, declare, stick to|with, stand by, on track, on course, on target, on schedule, believe, trust,
    faith, reliable, dependable, predictable, credible, proven, proof, prove, clear/ADJ, clearly, obvious, firm/ADJ, firmly, solid,
    finalise, finalize, seal ... deal, lock in, optimistic, consensus, unanimous, unanimously, capable]
  mildly negative: [may/AUX, might, could, perhaps, maybe, possible, possibly, whether, rumour, rumor, speculation, speculate,
    speculative, guess, mull, ponder, weigh ... option|options, reconsider, rethink, cautious, caution, cautiously, wary, reluctant,
    reluctance, tentative, provisional, unconfirmed, unproven, untested, question/VERB, questionable, unknown, mystery, mixed, divided,
    split over|on, gamble, postpone, delay, put off, on hold, pending, wait and see, wait-and-see, too early|soon to, backtrack, U-turn,
    cloud/VERB, cloudy, murky, vague]
  negative: [unsure, uncertain, uncertainty, doubt, doubtful, dubious, unclear, undecided, indecision, indecisive, hesitate, hesitant,
    hesitation, waver, dither, vacillate, flip-flop, ambiguous, ambiguity, unpredictable, unpredictability, sceptical, skeptical,
    scepticism, skepticism, sceptic, skeptic, unconvinced, distrust, mistrust, insecure, insecurity, timid, cold feet, second thoughts,
    dilemma, quandary, limbo, in question, into question, question mark, up in the air, in the balance, on the fence, anyone's guess,
    uncharted, too close to call, knife edge, knife-edge, toss-up, withdraw|pull|scrap|suspend|abandon ... guidance|forecast|outlook]
  neutral: [make sure, Theresa May, investment|unit|family trust, criminal|fraud conviction]
