# Economic events and conditions that are good or bad in themselves.
theme: economics

polarity:
  strongly positive: [
    economic miracle|boom, job|jobs|hiring|export|investment boom, boom time|year, roaring economy,
    goldilocks economy,
  ]
  positive: [
    # The business cycle
    economic recovery|revival|upturn|upswing|rebound|renaissance, recovery/NOUN, upturn, upswing, green shoot,
    soft landing, prosperity, prosperous, booming, V shaped recovery, return to growth, back to growth,
    growth spurt, sustainable|inclusive growth, out of recession, out of ... recession,
    emerge|recover from ... recession|crisis|downturn|slump, exit|escape|dodge|skirt ... recession,
    leave ... recession behind, expansion territory, turn the corner, fire on all cylinders,
    kick start ... economy|growth, jump start ... economy|growth, kickstart|jumpstart ... economy|growth,
    economic success|progress|resilience, worst ... is|be over, worst ... behind us, past|over the worst,
    crisis|recession is over, worst of the crisis|recession|downturn is over,
    worst of the euro|debt|financial crisis is over,
    # Work and pay
    full employment, job creator, create|generate|add ... jobs, save|protect|safeguard ... jobs, hiring spree,
    pay rise|raise|award, back to work, rehire, recall ... worker, out of poverty, debt free,
    # Disputes settled
    call off ... strike|walkout, strike|walkout ... call off, suspend|settle ... strike,
    pay|wage|labour|labor deal|settlement|accord,
    tariff truce|relief|exemption|reprieve|rollback, phase one deal, budget deal|accord|compromise,
    debt ceiling|limit deal, stimulus deal, trade truce|breakthrough|peace,
    sign|reach|strike|seal|clinch|agree|ratify|secure ... trade deal|pact|accord|agreement,
    reach|strike|seal|clinch|agree|secure ... Brexit deal|agreement,
    # Public finances
    debt relief|forgiveness|deal, forgive|cancel ... debt, balanced budget, balance the budget|books,
    exit|leave ... bailout, bailout exit, return to ... bond market, regain ... market access, tax relief,
    inflation under control, tame|conquer ... inflation, post|run|record|achieve|report ... budget surplus,
    swing|return|move to|into ... surplus, tax|budget windfall, regain|keep|retain ... AAA,
    regain|keep|retain ... triple A,
  ]
  mildly positive: [
    # The business cycle
    boom/NOUN, bottom out, pent up demand, reflation, disinflation, disinflationary, reopen ... economy,
    economy ... reopen, economic reopening, growth engine|driver, engine of growth, pro growth,
    growth|business friendly, job rich, bumper crop|harvest, good|normal monsoon, demographic dividend,
    benign inflation, stable prices, noninflationary, non inflationary, reindustrialisation,
    reindustrialization, economic powerhouse, spending boom, consumer boom, housing boom,
    building|construction boom, economic strength, high gear, broad based growth|strength|recovery,
    # Central banks and governments
    stimulus, stimulus package|plan|measure|bill|check|cheque, stimulate ... economy|growth|demand,
    rate cut|reduction, interest rate cut|reduction, monetary|policy|credit easing, ease|loosen ... policy,
    liquidity injection|support, inject ... liquidity, fiscal|monetary support,
    relief|aid|support|recovery package|fund, rescue package|plan|deal, bailout deal|agreement,
    approve|agree|secure|unlock|release ... bailout|tranche, tax break|holiday, loan guarantee, debt holiday,
    structural|economic reform, job|jobs programme|program|scheme, new jobs, return to work, wage agreement,
    well paid, good paying, agree|approve|unlock|release|get|receive ... aid,
    within|inside ... deficit|budget|EU limit|rule|norm, meet|hit ... deficit|budget|fiscal target,
    successful bond auction|sale, keep ... economy afloat,
    scrap|remove|drop|suspend|delay|postpone ... tariff, agree on ... aid,
    # Trade
    trade agreement|liberalisation|liberalization, free trade agreement|deal, tariff|duty free,
    open ... economy to, resume ... export, resume ... trade talks, trade talks ... resume,
    lift ... embargo|tariff, waive|exempt ... tariff|duty, self sufficiency, self sufficient,
    trade deal|pact|accord,
    # Households
    consumers|households|shoppers|families ... spend more, loosen ... purse strings, open ... wallets,
    more money to spend, more money in ... pocket, index ... pension, pension ... indexed, get|become cheaper,
    petrol|fuel|groceries|food|energy|mortgages ... cheaper, more affordable, find ... job|work,
    get on the housing|property ladder, mood ... brighten, less pessimistic|gloomy|negative,
  ]
  faintly positive: [
    dovish, accommodative, quantitative easing, QE, easy|cheap money, cheap credit|loan, stimulative,
    expansionary, pump priming, liberalisation, liberalization, liberalise, liberalize, deregulation,
    fiscal prudence|responsibility, reshoring, upskilling, job training, affordable housing, wage subsidy,
    levelling up, tight labour|labor|job market, economic development,
  ]
  neutral: [
    # Phrases that hide a misleading word
    strike zone|rate, strike a|the balance|chord|tone|note, disaster|data recovery,
    recovery room|position|rate, tropical depression, sonic boom, baby boom, bubble tea|wrap|gum|bath,
    travel bubble, recession proof|resistant, before|after tax, pre|post tax,
    inflation adjusted|linked|protected|indexed, inflation hedge, shock absorber, Inflation Reduction Act,
    Stability and Growth Pact, European Stability Mechanism, Financial Stability Board|Report,
    attention deficit, poverty line, hard|soft currency, gig|circular|sharing economy, retail concern,
  ]
  faintly negative: [
    hawkish, taper/NOUN, tapering, quantitative tightening, restrictive policy,
    fiscal consolidation|restraint, money printing, print money, nationalisation, nationalization,
    nationalise, nationalize, price|wage|rent control, offshoring, deglobalisation, deglobalization,
    ageing|aging population, negative interest rate, inflationary, low paid|wage, zero hours contract, picket,
    tax haven|loophole|avoidance, oversupplied, subsidy cut, strike ballot,
  ]
  mildly negative: [
    # The business cycle
    soft|rough patch, slow lane, stall speed, jobless recovery, K shaped recovery, two speed economy,
    overheat, overheating, overcapacity, excess capacity, glut, oversupply, bubble/NOUN, boom and bust,
    flatline, anaemic, anemic, doldrums, malaise, economic headwind|uncertainty|drag,
    drag on ... growth|economy, inverted yield curve, yield curve inversion, curve ... invert, deflationary,
    sticky|stubborn|persistent inflation, above target inflation, inflation overshoot, imported inflation,
    deindustrialisation, deindustrialization, brain drain, underinvestment, underdevelopment,
    middle income trap, Dutch disease, flat|stalling|stuttering|faltering|flagging economy,
    barely|hardly grow, economy ... flat|stutter|flag, no growth, low gear, irrational exuberance, shakeout,
    add only|just ... jobs, grow|expand only|just <number>, grow|expand by only|just <number>,
    economic consequences|cost|toll|hit|scar, weakness in ... economy, tighter money|credit|policy,
    tighter monetary policy, Great Depression|Recession,
    # Central banks and governments
    rate hike|rise|increase, interest rate hike|rise|increase, monetary|policy|credit|fiscal tightening,
    tighten ... policy|credit, tight money|credit, behind the curve, policy mistake|error|paralysis, bailout,
    bail out, bail in, austerity, austerity measure, belt tightening, tighten ... belt,
    spending|budget|benefit|welfare|pension cut, spending freeze, sequestration, fiscal drag|slippage,
    stealth tax, tax grab|raid, bracket creep, overspend, overspending, profligacy, profligate, crowd out,
    moral hazard, emergency loan|funding, debt restructuring|moratorium|rescheduling,
    capital|exchange control, devaluation, devalue, currency manipulation|manipulator, black market,
    cash strapped, budget overrun, unfunded,
    extra|further|deep|new|more|fresh|painful|drastic|harsh|swingeing cuts, billion|billions in|of ... cuts,
    cuts ... hit, round|package of cuts, cabinet|government|coalition ... cut ... billion,
    austerity package|budget|drive|plan,
    exceed|breach|break|overshoot ... deficit|budget|EU limit|rule|ceiling|norm,
    deficit ... exceed|breach|overshoot|top, miss ... deficit|budget|fiscal target|goal, keep tightening,
    # Work and trade
    pay|wage|hiring freeze, short time work|working, furlough, work to rule, overtime ban, picket line,
    strike over, striking worker|staff, out of work, on the dole, precarious work, protectionism,
    protectionist, trade friction|probe, anti dumping probe|investigation, bottleneck, scarcity, scarce,
    in short supply, port congestion, supply constraint, impose|slap|levy ... tariff|duty|duties, hard Brexit,
    Brexit uncertainty, shrinkflation, greedflation, profiteering, hoarding,
    new|fresh|additional|extra|more tariffs, tariff list|hit|pain, hit by|with ... tariff,
    tariffs ... hit|cost|bite, target ... with tariff, no deal exit|scenario|departure,
    protest|demonstration|strike|march against ... austerity|cuts|reform,
    trade storm|worry|fear|anxiety|jitters|woe|uncertainty|turmoil,
    tariffs ... ding|hurt|sting|threaten|squeeze, cliff edge, crash out,
    # Households
    consumers|households|shoppers|families ... spend less, tighten ... purse strings, hand on the purse,
    keep ... wallets shut|closed, less money to spend, more expensive, dearer, costlier,
    sticker shock, rely|depend on food bank, turn to food bank, on welfare, live on benefits, in arrears,
    behind on ... mortgage|rent|bills, homes|houses|mortgages ... underwater,
    homes|houses|mortgages ... under water, freeze ... pay|wage|pension|benefit,
    pay|wage|pension|benefits ... frozen, dip into ... savings, mood ... darken|sour,
    less optimistic|confident, lend less, cost ... family|household|taxpayer|economy,
  ]
  negative: [
    # The business cycle
    recession, recessionary, technical recession, downturn,
    economic downturn|slowdown|slump|contraction|decline|weakness|malaise, global slowdown, stagnation,
    stagnate, stagnant, stagflation, stagflationary, deflation, hard landing, double|triple dip,
    negative|zero growth, contraction territory, lost decade, liquidity trap, moribund, ailing|sick economy,
    sick man of Europe,
    economic woe|pain|gloom|shock|damage|fallout|hardship|distress|trouble|instability|mismanagement|scarring|ills,
    hard|tough|lean times, bust/NOUN, housing|property|asset|credit|debt|speculative bubble,
    bubble ... burst|pop, burst ... bubble, housing|property slump|bust|downturn, negative equity,
    foreclosure, repossession, business failure, recovery|growth|economy|upturn ... lose steam|momentum|pace,
    recovery|growth|economy|upturn ... run out of steam,
    wave of bankruptcies|insolvencies|closures|redundancies|layoffs, bankruptcy|insolvency wave,
    # Prices and living standards
    cost of living squeeze, income|wage|pay squeeze, price|oil|energy|inflation|supply|demand shock,
    wage price spiral, inflationary spiral|pressure, double digit inflation|unemployment, price gouging,
    unaffordable, priced out, feel the pinch|squeeze, struggle to make ends meet, paycheck to paycheck,
    poverty, fuel|energy|child|food poverty, below the poverty line, impoverish, impoverished, destitute,
    destitution, deprivation, homelessness, hardship, food insecurity, malnutrition, working poor, breadline,
    eviction, inflation ... outpace|outstrip|erode, prices ... outpace|outstrip ... wage|pay|income,
    lag ... inflation,
    # Work
    job loss|cut|cull|insecurity, jobs ... at risk, lose|shed|axe|destroy ... jobs, job killing|killer,
    throw ... out of work, factory|plant|mill|pit closure|closing, wage theft|arrears|stagnation,
    unpaid wage|salary, pay|wage cut, sweatshop, child|forced labour|labor, strike/NOUN, on strike,
    strike action|threat|wave, general|national|nationwide|wildcat|rail strike,
    vote|threaten to strike, walkout, walk off the job, down tools, work stoppage,
    industrial action|dispute|unrest, labour|labor dispute|unrest|strife, pay|wage dispute|row, lockout,
    jobs to go, cost ... jobs, jobs ... disappear|vanish,
    unemployment|jobless ... pass|top|exceed|breach <number>,
    worker|staff|union|miners|driver|pilot|teacher|nurse|doctor|employee|docker strike,
    # Shortages
    shortage, labour|labor|skill|skills|worker|staff|food|fuel|housing|dollar|cash|supply shortage,
    supply crunch|squeeze|disruption, supply chain disruption|snarl|snag|woe|problem|issue|bottleneck,
    rationing, panic buying, empty shelves, crop failure, poor|failed harvest, deficient monsoon, drought,
    # Trade
    trade|tariff|currency war, trade tension|dispute|row|spat|conflict|fight|battle|feud|clash|retaliation,
    tariff threat|dispute|row|fight, retaliatory|punitive tariff|duty, tit for tat tariff,
    threaten ... tariff, embargo, export|import ban, economic sanction|blockade, unfair trade,
    beggar thy neighbour|neighbor, no deal Brexit, disorderly Brexit|default|exit, Grexit,
    # Public finances and money
    budget|fiscal hole|shortfall|crunch|impasse|standoff|stalemate, fiscal cliff,
    black hole in ... budget|finances, government shutdown,
    debt ceiling|limit standoff|impasse|fight|showdown, debt trap|distress|overhang|woe|bomb,
    debt laden|ridden|stricken, heavily indebted, unsustainable debt|deficit, excessive deficit,
    seek|need|request ... bailout, credit|cash|liquidity crunch|squeeze, capital flight, contagion, doom loop,
    taper tantrum, speculative attack, run on the pound|dollar|currency|rouble|ruble|peso|lira,
    tax evasion|dodging, crony capitalism, run out of money|cash,
    seek|need|request|want ... rescue package|loan, ask|apply for ... bailout|aid|rescue,
    ask|apply for emergency aid|loan, strip ... AAA, strip ... triple A, lose ... AAA, lose ... triple A,
    shut out of ... market, withdraw|pull ... billions from ... bank, bank run, run on ... bank,
    talks ... break down, =record ... budget|trade deficit,
  ]
  strongly negative: [
    economic|financial|debt|currency|banking|fiscal|budget|euro|eurozone|energy|food|housing|credit|jobs|unemployment crisis,
    cost of living crisis, balance of payments crisis,
    economic depression|collapse|meltdown|catastrophe|disaster|ruin|chaos|turmoil,
    financial meltdown|collapse|crash, currency collapse|crash, housing|property crash,
    deep|severe|prolonged recession, hyperinflation, runaway|rampant|galloping inflation,
    deflationary|debt spiral, mass unemployment, sovereign|debt default, national|state bankruptcy, famine,
    extreme|abject poverty, food riot,
  ]
