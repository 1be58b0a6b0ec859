# Business won and lost, in the words of press releases and wires: orders, partners, money, honours, medicines and bids.
theme: finance
polarity:
  positive: [
    # Orders and awards of work
    finalise|finalize|formalise|formalize|firm ... order for|of,
    awarded ... agreement|award|grant|subcontract|lease|programme|program, awarded $|£|€|usd|gbp|eur <number>,
    awarded over|about|nearly|approximately ... <number>, awards ... $|£|€ <number>, awards ... agreement,
    secure|win|land $|£|€|usd|gbp|eur <number> ... programme|program|award|subcontract,
    selected|chosen|picked|tapped|retained|hired by <name> ... for|as|to,
    selected|chosen|picked|tapped to help|support|lead|manage|equip|install|power|modernise|modernize|upgrade,
    selected|chosen|picked|tapped as ... architect|designer|operator|developer|engineer|manager|integrator,
    selected|chosen|picked|tapped in ... deal|tender|contract,
    # Medicines
    orphan drug|medicinal|medicine ... designation|status|tag, orphan designation|status,
    fast track ... designation|designations|tag, rare pediatric|paediatric disease designation|designations,
    breakthrough device|therapy designation, rmat|prime|qidp designation, emergency use authorization|authorisation,
    accelerated|conditional|tentative|expanded approval, 510(k) clearance, de novo clearance|authorization,
    announce ... fda|usfda|ema|mhra|ec|chmp approval|clearance|authorization|authorisation,
    fda|usfda|ema|mhra|ec|commission grant ... designation|approval|clearance|authorization|authorisation,
    approved|authorised|authorized|cleared in ... eu|europe|us|u.s.|uk|japan|china|canada|australia,
    positive ... phase ... results|data, positive interim|pivotal|top-line|topline|clinical results|data|analysis,
    superior|superiority to|over ... placebo|chemotherapy, beat|outperform placebo,
    stopped|halted early for efficacy|benefit,
  ]
  mildly positive: [
    # Being chosen
    <name> =selects|chooses|picks <name>, =selects|chooses <name>, <name> =selects|chooses ... for|as|to,
    =selects|chooses|adopts|implements ... platform|solution|software|system|technology,
    has|have selected|chosen <name>, selected|chose <name> ... as|for|to,
    selected|chosen|picked|tapped by <name>, selected|chosen as,
    select|choose|pick|tap|name ... as ... vendor|supplier|provider|contractor|distributor|partner,
    become ... preferred|exclusive|official|sole ... partner|provider|supplier|distributor|licensee,
    become the ... provider|supplier|distributor|licensee for|to,
    named|appointed|approved ... official|preferred|qualified|authorised|authorized|approved vendor|supplier|partner,
    named official|exclusive ... partner|sponsor|supplier|provider|operator, launch|anchor customer|tenant,
    # Orders
    announce|report ... $|£|€ <number> ... order|contract, announce ... contract with|for|from,
    purchase|procurement|production|firm|initial|volume =orders|order from|for|worth,
    =pre-orders|pre-ordered|preorders|preordered ... <number>, =ordered|ordering ... <number> ... jets|planes|aircraft,
    order for <number> ... jets|planes|aircraft|airplanes|trains|buses|trucks|ships|vessels|turbines,
    near|nears ... order for, close to ... order|ordering, task|delivery order, lease placement,
    time charter contract|agreement, offtake|off-take agreement|deal|contract, power purchase agreement|deal,
    secure|win|land ... long-term|multi-year ... contract|agreement|order,
    execute ... agreement|contract with, master supply|services|service|purchase agreement,
    exclusive ... agreement|deal|partnership|contract with|for, announce ... deal with ... worth,
    to supply ... with, first commercial sale|order|shipment|delivery|customer,
    ship|deliver its first, first ... shipped|delivered to ... customer|customers,
    # Licences and partners
    enter|announce ... license|licence|royalty|commercialisation|commercialization agreement|deal|pact,
    research|development|marketing|reseller|teaming|sponsorship agreement|pact,
    upfront payment from, receive|earn|trigger ... milestone payment,
    partners|partnered|partnering with <name>, partners|partnered|partnering with ... to,
    and ... partner|partnered to, and ... =partner on|for, to partner with|on, teams|teamed with <name>,
    to collaborate with|on|for, and ... collaborate to|on|for,
    enter|begin|start|establish|unveil ... partnership|collaboration|alliance, in pact with,
    expand|extend|deepen|renew ... relationship with,
    form|create|establish|announce|launch ... jv, form|create|establish|announce|launch ... joint venture,
    sign|ink ... mou with|on|for, join ... partner programme|program|network|ecosystem,
    # Money raised
    =raises|raised|secures|secured|lands|nabs|bags|snags|gets ... <number> ... round|funding|financing|investment,
    =raises|raised|secures|secured|lands|closes|closed ... <number> ... series|seed,
    =raises|secures|lands|nabs|bags $|£|€|usd|gbp|eur <number>, =raises|secures more|over|nearly ... $|£|€ <number>,
    startup|start-up|fintech|fund ... raised $|£|€ <number>,
    seed|pre-seed round|funding|financing, series a|b|c|d|e round|funding|financing,
    close|complete|announce ... funding|financing|investment round,
    =closes|closed ... <number> ... fund|financing|investment|funding, =closes $|£|€ <number> ... for ... fund,
    final|first close of|for|on ... fund, above|exceed|hit|reach ... hard cap,
    receive|get|land|secure ... <number> ... investment|commitment|grant|funding,
    growth|strategic|equity investment from, unicorn status|valuation, become a unicorn,
    # Expansion
    announce|continue|begin|complete|plan|unveil ... expansion in|into|to|of|with,
    nationwide|international|global|overseas|european expansion, cut ... ribbon on|at,
    grand opening, ribbon-cutting, begin|start|commence construction of|on|at, start-up of new,
    =opens new|first|second|third ... office|headquarters|site|centre|center|hub|facility|location|hotel|store|lab,
    =opens ... office|headquarters|site|centre|center|facility|campus|lab in,
    to build|construct ... plant|factory|facility|gigafactory in, new $|£|€ <number> ... plant|factory|facility,
    =expands ... presence|footprint|reach|operations|coverage|offering|lineup|line-up|availability,
    strengthen|cement|solidify|extend ... leadership in, final investment decision,
    # Honours
    named a|an ... leader|finalist|winner|visionary|vendor,
    awarded|voted ... of the year, named among|one, recognised|recognized as|among a|an|the|one|best|top,
    recognised|recognized|honoured|honored with|for ... award|excellence|leadership,
    recognised|recognized in ... report|guide|list|ranking, recognised|recognized by ... as|for,
    earn|scoop|garner|collect|clinch ... award|accolade|honour|honor|prize, earn|win|receive ... of the year,
    earn|receive|gain|win ... recognition, ranked|ranks among ... top|best|fastest,
    ranked|ranks on ... list, ranks|ranked no. <number> on|in, achieve|earn|receive|get ... top score|mark|marks,
    best|great place|places to work, best workplace|workplaces|employer|employers, finalist in|for ... award,
    awarded ... certification|accreditation, successfully complete|launch|test|demonstrate|deploy|commission,
    celebrate ... <number> customer|customers,
    # Trials and filings
    first patient|subject|participant ... dosed|enrolled|treated|randomized|randomised,
    dose|enroll|enrol|treat ... first patient|subject|participant,
    enrollment|enrolment|dosing of ... first patient|subject,
    complete|completion ... enrollment|enrolment, enrollment|enrolment ... completed,
    initiate|initiation|begin|start|launch ... phase|pivotal|clinical ... trial|study, phase ... trial|study initiated,
    begin|start|open enrollment|enrolment|dosing in|for, study may proceed,
    clear|clearance|accept|acceptance ... ind|nda|bla|snda|sbla|maa, ind|nda|bla ... cleared|accepted,
    accept|acceptance ... drug|marketing|biologics|premarket ... application|submission,
    submit|submission|resubmit ... nda|bla|snda|sbla|maa,
    submit|resubmit ... drug|marketing|biologics ... application, complete ... submission to|seeking|for,
    data|study|results|trial show|demonstrate|confirm ... efficacy|effectiveness|improved|improvement|durable,
    data|study|results ... validate, durable response|remission, favourable|favorable safety|tolerability,
    label expansion|extension, expanded label|indication, give|grant ... final approval,
    medicare|medicaid|insurer|payer ... extend|expand|grant|approve ... coverage|reimbursement,
    positive coverage|reimbursement decision|determination,
    # Patents
    issuance|grant|allowance of ... patent, awarded|granted ... patent|patents, expand ... patent portfolio,
    # Bids and mergers
    to acquire|buy ... for $|£|€ <number> ... share, to be acquired|bought by, agree to sell itself,
    offer|offering ... <number> ... share to buy|take|acquire, take-private|go-private|going-private deal|offer|bid,
    shareholders|stockholders|unitholders approve|back ... combination|merger|acquisition|sale|takeover,
    complete|close|closing|completion ... business combination, bidders|suitors emerge,
    buyout rumor|rumour|talk|chatter|offer, in exclusive|advanced talks to buy|acquire|sell|merge,
    tender offer to repurchase, dutch auction tender,
  ]
  faintly positive: [
    # Often only an announcement
    letter of intent, term sheet, general availability, strategic investment, industry-first, first-of-its-kind,
    collaborates|collaborated with|on, break ground on|at|for, named to ... list|index|ranking, named ... of the year,
  ]
  neutral: [
    # Posts and trades
    customer|client|partner|student success, of customer|client success, center|centre of excellence,
    fraud management|protection|analytics|solution|platform, threat management|protection|hunting|response|prevention,
    ransomware|cyberattack protection|defense|defence|readiness|recovery|resilience,
    cyber attack protection|readiness|simulation|prevention, vulnerability management|scanning|assessment,
    carbon-negative, waste-to-energy, lower middle market, combat aircraft|vehicle|capabilities|systems|air,
    lock-up agreement|period|restrictions,
    # Medicine
    inflammatory disease|condition|disorder|bowel, rare|autoimmune|infectious|chronic|neurodegenerative disease,
    moderate-to-severe, chronic|acute|neuropathic|post-surgical pain, heart|kidney|liver|renal|organ failure,
    triple-negative, gram-negative|gram-positive, her2|hr|er|receptor positive|negative, major depressive disorder,
  ]
  mildly negative: [
    # Shares issued
    announce ... underwritten public offering, commence|propose|launch ... public offering of,
    at-the-market offering|program|programme,
    # Custom and deals lost
    end ... contract|partnership with, sever ... ties|links with,
    terminate|abandon|scrap|cancel ... acquisition|purchase|buyout|collaboration|combination,
    termination of ... agreement|merger|collaboration|partnership|licence|license,
    no longer intend|plan|want to buy|acquire|pursue|proceed, not consummate|proceed ... combination|merger|deal,
    hand|give back ... rights to, to liquidate ... fund|etf, fund|etf closure|liquidation, down round,
    # Hiring and output held back
    slow|pause|halt|curb|ease|rein ... hiring, slow ... pace of hiring, hiring pause|slowdown|halt,
    rescind|revoke|withdraw ... job offers,
    # Medicines
    fda|ema|regulator require|request|seek additional|more|further info|information,
    deprioritise|deprioritize, safety signal,
  ]
  negative: [
    # Medicines
    pause|suspend|end|shelve|terminate ... clinical development|programme|program,
    not|n't meet|achieve|reach ... endpoint, not|n't achieve|reach|show ... statistical significance,
    miss ... statistical significance, stopped|halted|discontinued ... for futility, refusal|refuse to file letter,
    negative chmp opinion, lack of efficacy,
    # Recalls
    undeclared ... allergen|allergens|milk|peanut|peanuts|egg|soy|wheat|nuts|sesame, allergy alert,
    voluntarily recall, issue|expand|widen|announce ... recall of|for|over, choking|fire|burn|strangulation hazard,
    possible|potential ... contamination, stop-sale order|notice, do-not-drive warning|order|notice,
    declare|issue|invoke ... force majeure,
  ]
