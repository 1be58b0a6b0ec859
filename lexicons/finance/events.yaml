# Company events that are good or bad news by themselves, read as an investor would.
theme: finance
polarity:
  strongly positive: [
    # Results
    swing|swung|return|rebound|bounce to|into ... profit|profitability,
    back in|into|to ... profit|profitability, back in|into the black, return|swing to|into the black,
    blowout|blockbuster|bumper|stellar quarter|earnings|results|profit|year, positive profit warning,
    beat and raise,
  ]
  positive: [
    # Results
    turn profitable, turn a profit, turn|move to|into ... profit, in|into the black, out of the red,
    maiden|surprise profit, first ever profit, reach|achieve ... profitability|breakeven, return to growth,
    turn the corner, profit|earnings upgrade,
    =record profit|earnings|revenue|sales|quarter|results|order|dividend|turnover, turn ... positive,
    cash flow positive,
    # Contracts and orders
    land/VERB ... contract|order|deal,
    win|secure|bag|clinch|snag|nab|grab|scoop ... contract|order|deal|tender|project|mandate|bid|concession|franchise,
    award/VERB ... contract|order|deal|tender|project|concession, contract|order|tender win|award,
    contract|order ... awarded, receive|get|obtain ... contract, receive|obtain|book ... order, get order,
    get ... crore|million|billion|cr|mn order, sign|ink|seal ... contract|deal|agreement|pact|order,
    contract|agreement|deal ... signed, preferred|winning|successful bidder, win|attract ... customer|client,
    win new business, renew|extend ... contract, contract renewal|extension, repeat|follow-up order,
    design win, win|secure|bag ... licence|license|rights|permit|patent,
    selected|chosen|picked|named as ... supplier|provider|partner|contractor|vendor,
    selected|chosen|picked to supply|provide|deliver|build,
    # Approvals and trials
    win|get|receive|secure|gain|obtain|bag ... approval|clearance|nod|authorisation|authorization|go-ahead,
    win|get|receive|secure ... green light, fda|usfda|ema|regulator approve|clear|authorise|authorize|ok|okay,
    fda|usfda|ema approval|clearance|nod, approved|cleared by ... fda|usfda|ema|regulator,
    breakthrough therapy|device, fast track designation|status, orphan drug designation|status,
    priority review, meet|hit|achieve ... endpoint, successful trial|study|test,
    positive ... data|trial|topline|readout, positive chmp opinion, pass ... stress test,
    # Discoveries
    strike|struck gold|oil|gas, oil|gas|gold|copper|mineral discovery|find, discover ... oil|gas|gold|deposit,
    high-grade intercept|mineralisation|mineralization,
    # Law and solvency
    win ... lawsuit|suit|case|appeal|ruling|arbitration|dispute|verdict,
    dismiss|drop|withdraw|toss ... lawsuit|suit|probe|investigation,
    lawsuit|suit|probe|charges ... dismissed|dropped, throw out ... lawsuit|suit|claim, clean chit,
    legal|court victory|win, emerge|exit from ... bankruptcy|administration|insolvency,
    emerge|exit from chapter 11, exit bankruptcy|administration, exit chapter 11, debt-free,
    stave|fend off ... bankruptcy|default|insolvency|collapse,
    # Payouts and issues
    special|extra|bumper dividend, reinstate|resume|restore|initiate ... dividend|payout|buyback,
    maiden dividend, announce|approve|authorise|authorize|launch|unveil|plan ... buyback|repurchase,
    oversubscribed, over-subscribed, oversubscription,
  ]
  mildly positive: [
    # Results and progress
    profitable, profit-making, profitably, lucrative, break even, breakeven, turnaround, accretive,
    cash-generative, cash-rich, cash cow, well capitalised|capitalized|funded|positioned|placed, on track,
    ahead of schedule, under budget, fast-growing, fastest-growing, best-selling, bestseller, top-selling,
    sell like hot cakes, gain traction|ground, windfall, tailwind, bear fruit, go from strength to strength,
    fire on all cylinders, brisk sales|trade|demand|business, roaring trade, pent-up demand,
    growth driver|engine|opportunity|potential|story, money-spinner, reaffirm|reiterate ... guidance|outlook,
    reach|achieve|hit|pass ... milestone, economies of scale, value creation, create|unlock|add value,
    cost-effective, cost-efficient, cost advantage,
    generate|achieve|yield|bring|deliver|realise|realize ... savings|synergy,
    annual|annualised|annualized savings, synergy benefit, save ... costs, become ... leader,
    competitive strength,
    # Contracts and partnerships
    enter into ... agreement|contract|partnership|alliance|cooperation|collaboration,
    conclude|finalise|finalize ... agreement|contract|deal, strike|struck|reach ... deal|agreement,
    sign|ink ... mou|memorandum|partnership|lease, sign ... letter of intent,
    strategic partnership|alliance|cooperation|collaboration, team up, join forces, partner/VERB with,
    form|forge|announce|launch ... partnership|alliance|collaboration,
    cooperation|co-operation|collaboration|partnership agreement|deal,
    supply|distribution|licensing|framework|frame agreement|deal,
    long-term|multi-year contract|agreement|deal, major|large|big|significant|new|substantial order|contract,
    place ... order with, contract|order|deal|agreement to supply|deliver,
    exclusive distributor|supplier|licence|license, preferred supplier|partner, new customer|client,
    # Expansion
    expand into, enter ... new market, expansion plan|drive,
    open new ... store|plant|factory|office|outlet|branch|facility, create ... jobs, hiring spree,
    start|begin|commence commercial production|operation,
    resume|restart ... production|operation|flight|delivery|shipment|service,
    reopen ... plant|factory|store|mine,
    # Approvals and awards
    regulatory|antitrust|marketing approval|clearance|authorisation|authorization, ce mark,
    grant|award ... patent|licence|license, patent granted,
    receive|obtain|get ... patent|licence|license|certification|permit, win|receive ... award, well received,
    well tolerated, statistically significant improvement|benefit|reduction,
    # Funding, bids and settlements
    secure|win|obtain|attract ... funding|financing|investment|loan|lifeline|backing|grant,
    cash|capital injection|infusion, repay|prepay ... debt|loan|bailout, pay down|off ... debt|loan,
    deleverage, debt relief, fully subscribed, subscribed <number> times, bidding war,
    sweeten ... bid|offer|deal, takeover|buyout|bid interest|approach|premium|speculation,
    bid|takeover target, buy back ... shares|stock, buyback|repurchase programme|program|plan,
    return ... cash|capital to, bonus issue|shares, insider buying|purchase,
    settle|resolve ... lawsuit|suit|dispute|litigation|case|probe|claim|investigation, reach ... settlement,
    added to ... index, index inclusion, regain compliance,
  ]
  faintly positive: [
    # Often only descriptive
    partnership, collaboration, tie-up, joint venture, alliance, market|world|global|industry leader,
    market-leading, world-leading, industry-leading, leading provider|supplier|position|player, award-winning,
    state-of-the-art, cutting-edge, best-in-class, world-class, energy-efficient, innovative, milestone,
    streamline, modernise, modernize, optimise, optimize, product launch, launch ... product|service,
    roll out, ramp up, new product, foray, diversify, stock|share split, raise ... capital|funds|funding,
    fundraising, funding round, refinance, recapitalise, recapitalize, complete ... acquisition|merger|sale,
    agree to buy|acquire, white knight, maintain|confirm|affirm|keep ... guidance|dividend,
    post|report|book a profit, cost-cutting, efficiency programme|program|drive,
  ]
  neutral: [
    # Accounting and trading terms
    profit and|or loss, gain and|or loss, stop loss, stoploss, loss adjuster|prevention,
    weight|hair|hearing|memory|vision loss, not-for-profit, non-profit, for-profit,
    depreciation and amortisation|amortization, non-recurring item, extraordinary general meeting,
    outstanding shares, shares outstanding, discharge ... from liability, limited liability,
    goodwill amortisation|amortization, declare ... dividend|distribution, ex-dividend,
    forward-looking statement, safe harbor|harbour, risk management|factor|officer|assessment,
    distressed debt|asset fund|investor,
    # Other senses
    by default, default setting|option|mode|browser|value,
    fine paper|chemical|art|dining|wine|print|jewellery|jewelry, fine-tune, fine line, recall that|how|when,
    recall election, in order to, executive|standing|pecking order, sign|receive ... executive order,
    follow suit, business administration, fraud detection|prevention, anti-fraud, disaster recovery,
    crisis management, turnaround time, maintenance shutdown|turnaround,
    hearing|visual|cognitive|renal impairment, red herring prospectus, debt fund|market|instrument|security,
    liquid asset, cost of goods sold,
  ]
  faintly negative: [
    # Often routine
    restructuring, restructure, reorganisation, reorganization, shake-up, shakeup, strategic review,
    rights issue, share placing, shelf offering|registration, convertible note offering, step down,
    hostile bid|takeover, one-off|one-time charge|cost, non-recurring charge|cost, discontinue, phase out,
    wind down, delist, delisting, poison pill, activist pressure, lock-up expiry|expiration, pledged shares,
    litigation, arbitration, regulatory scrutiny|review, reverse split, reverse stock split, insider sale,
    debt restructuring|moratorium, cautious consumer, seasonal slowdown, tough comparison|comparative,
  ]
  mildly negative: [
    # Results
    loss, net|operating|pretax|underlying|trading loss, pre-tax loss, loss before|after tax, loss-making,
    lossmaking, money-losing, unprofitable, in the red, red ink, lose money, in deficit, writedown,
    write-down, writeoff, write-off, impairment, impairment charge|loss, take|book ... charge of,
    take a ... hit, shortfall, headwind, dilutive, cost overrun, over budget, behind schedule, off track,
    margin|pricing|price|cost pressure, margin squeeze|compression|erosion, price war|erosion,
    stiff|fierce|intense|tough|cut-throat|cutthroat competition, destocking, glut, oversupply, overcapacity,
    challenging|difficult|tough|adverse ... market|environment|conditions|trading|quarter|year, burn cash,
    burn through ... cash, eat into, bad loan|debt, toxic|stressed asset|loan, negative cash flow|equity,
    # Staff and sites
    cooperation|co-operation|codetermination|co-determination|personnel|statutory negotiation,
    employer-employee negotiation, short-time work|working, shortened|reduced working hours|week,
    hiring|pay|salary freeze, freeze hiring|pay, furlough, downsize, downsizing, retrench, retrenchment,
    voluntary redundancy, mothball, idle/VERB ... plant|factory|mill|mine|rig|worker, scale back,
    close/VERB ... store|branch|outlet|office|shop, shut|shutter ... store|branch|outlet|office|shop|unit,
    store|branch closure|closing, pull out of, exit ... market, ceo|cfo|chairman|boss|chief quit|resign,
    chief executive quit|resign, boardroom battle|row|coup, shareholder revolt|rebellion,
    # Operations
    outage, glitch, production|supply|delivery|shipping problem|delay|disruption|snag|issue|constraint,
    supply chain problem|disruption|issue|woe|snarl, chip|parts|component shortage, force majeure,
    delay|postpone|defer ... launch|ipo|results|delivery|project|listing|production|payment|filing,
    put on hold, defective, faulty, malfunction, safety defect|flaw|lapse, teething problem|trouble,
    patent cliff|expiry, generic competition, side effect, adverse event|reaction, form 483,
    # Funding
    equity|stock|share|secondary offering, price ... equity|stock|share offering, offering of ... shares,
    cash call, discounted placing|offering, undersubscribed, under-subscribed, insider selling, fire sale,
    distressed sale, seek ... rescue|lifeline|bailout, overleveraged, highly leveraged|geared, indebted,
    capital shortfall|hole, covenant waiver, trading halt|suspension, suspend|halt trading,
    shares suspended|halted, removed|dropped from ... index,
    # Law and regulators
    lawsuit, class action, legal action|battle|dispute|challenge, patent dispute|infringement|suit, infringe,
    infringement, antitrust probe|investigation|suit|case|charge|complaint, subpoena, penalty, probe/NOUN,
    under investigation|scrutiny, show-cause notice, tax notice|demand|dispute|raid, cease and desist,
    pay ... damages|compensation, breach of contract, non-compliance, noncompliance, deficiency notice,
    cartel probe|fine|case, reject|rebuff|spurn|snub ... bid|offer|takeover|approach,
    block ... merger|takeover|deal|acquisition, short seller report|attack, whistleblower complaint,
  ]
  negative: [
    # Results
    swing|swung|slip|fall|fell|sink|slide|slump|plunge|tumble|drop|dip to|into ... loss,
    turn to|into ... loss, into the red, back in the red, turn ... negative, surprise|shock loss,
    profit|earnings|sales|revenue alert, sales|revenue warning,
    warn on|of|over|about ... profit|earnings|sales|revenue|margin|results|outlook, profit|earnings downgrade,
    withdraw|pull|scrap|suspend|abandon|ditch ... guidance|forecast|outlook,
    bleed|haemorrhage|hemorrhage cash|money, restate ... earnings|results|accounts|profit, restatement,
    material weakness, qualified opinion,
    # Payouts
    suspend|scrap|omit|axe|ax|cancel|halt|skip|eliminate|ditch|pause ... dividend|payout|buyback|repurchase,
    dividend|buyback suspension|suspended|omission, pay no dividend, no dividend ... paid,
    # Contracts and deals
    lose ... contract|order|customer|client|licence|license|franchise|tender|bid|deal,
    cancel|terminate|scrap|annul|rescind ... contract|order|agreement|deal|partnership|merger,
    contract|order termination|cancellation|loss,
    contract|order|deal|agreement ... cancelled|canceled|terminated,
    abandon|shelve|scrap|withdraw|pull|drop ... ipo|listing|flotation|takeover|bid,
    call off ... merger|deal|takeover|talks|ipo, deal|merger|talks|takeover|sale fall|fell through|apart,
    walk away from ... deal|merger|bid|talks, shelve|abandon|scrap ... project|plan,
    # Staff and sites
    lay|laid off, layoff, lay ... off, redundancies, make ... redundant, job cut|loss,
    axe|ax|shed|eliminate|cull ... jobs|staff|worker|position|post|role|employee, pink slip, jobs at risk,
    jobs to go, dismiss|sack|fire ... employees|workers|staff, terminate ... employment,
    close/VERB ... plant|factory|mill|mine|refinery|smelter,
    shut|shutter ... plant|factory|mill|mine|refinery|smelter,
    plant|factory|mill|mine closure|shutdown|closing,
    shut down ... plant|factory|mill|mine|operation|production, close down,
    halt|suspend|stop|cease ... production|operation|output|delivery|shipment|flight|sales,
    production halt|stoppage|shutdown, oust|sack|fire ... ceo|cfo|chairman|boss,
    ceo|cfo|chairman|boss ousted|sacked|fired, auditor resign|quit,
    ground/VERB ... fleet|plane|jet|aircraft|flight,
    # Solvency
    default/VERB, default/NOUN, defaulter, miss|skip ... payment|repayment|coupon, breach ... covenant,
    covenant breach, cash-strapped, debt-laden, debt-ridden, debt-hit, debt-saddled, heavily indebted,
    cash|liquidity|funding crunch|crisis|squeeze, run out of cash|money, going concern doubt|warning,
    doubt ... going concern, financial distress|difficulty|trouble, debt trap|mountain|crisis|spiral,
    foreclosure, foreclose, repossession, repossess, bank run, run on the bank, margin call,
    emergency funding|loan|fundraising, wipe out, delisting notice|warning, black hole in,
    # Law and regulators
    sue, face ... lawsuit|fine|penalty|probe|charges, fine/VERB, fined, fines, fine of <number>,
    "<number> fine", million|billion|crore|lakh fine, record|hefty|heavy fine,
    pay|impose|slap|levy ... fine|penalty, penalise, penalize,
    lose ... lawsuit|case|appeal|ruling|arbitration, ordered to pay,
    revoke|suspend|cancel ... licence|license|permit|registration, blacklist, debar,
    freeze|seize|attach ... assets|accounts, insider trading|dealing, price-fixing, bid-rigging, rate-rigging,
    market manipulation|abuse|rigging, mis-selling, mis-sell, misselling, money laundering, tax evasion,
    embezzle, embezzlement, misappropriate, misappropriation, siphon off, accounting irregularity|error|probe,
    overstate ... profit|revenue|earnings|sales, mislead ... investor|customer|shareholder, misstatement,
    overcharge, defraud,
    # Products and trials
    recall/NOUN, product|safety|voluntary recall,
    recall ... vehicle|car|truck|suv|product|unit|batch|lot|drug|device|model|bottle|toy|phone,
    pull ... from shelf|shelves, data|security breach|leak, cyberattack, cyber attack, ransomware, oil spill,
    fail|miss ... endpoint, fail ... trial|study, trial|study|drug fail|failure|flop,
    halt|stop|discontinue|terminate|pause ... trial|study, clinical hold, complete response letter,
    warning letter, import alert|ban, fda|usfda|ema|regulator reject|refuse|rejection, black box warning,
    fail ... stress test, dry hole|well,
  ]
  strongly negative: [
    # Results
    profit|earnings warning, plunge|sink|crash|tumble deep into the red,
    # Failure
    bankrupt, bankruptcy, chapter 11|7|15|eleven, file for ... bankruptcy|insolvency, file for chapter 11|7,
    bankruptcy|creditor protection, protection from creditor, insolvent, insolvency, receivership,
    go|went|gone bust, go|went belly up, go|went out of business,
    go|fall|collapse|put|place|plunge into administration|liquidation, enter administration|liquidation,
    call in ... administrator|receiver|liquidator, compulsory liquidation, winding-up petition|order,
    cease trading, bank failure|collapse, wilful|willful defaulter,
    # Fraud
    accounting|securities|bank|wire fraud|scandal, ponzi, pyramid scheme, cook the books,
    falsify ... accounts|records,
  ]
