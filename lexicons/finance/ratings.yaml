# What brokers, rating agencies and tipsters say about a security.
theme: finance
polarity:
  strongly positive: [
    # Highest conviction
    strong|conviction|screaming buy, double upgrade, conviction list,
  ]
  positive: [
    # Upgrades
    upgrade ... to buy|accumulate|add, raised|upped|lifted to buy,
    upgrade|raise|lift|upped|boost ... to outperform|overweight|positive|outperformer,
    to buy from hold|neutral|sell, upgrade ... to hold, upgrade|raise ... to neutral|equalweight,
    upgrade|raise ... to equal weight, upgrade|raise ... to market|sector|peer perform|outperform,
    upgrade ... stock|shares|rating|outlook, rating|analyst|broker|credit upgrade, upgraded at|by,
    upgrade|raise ... to investment grade, outlook ... to positive, positive outlook|watch,
    creditwatch positive, review for upgrade,
    upgrade ... to ... in-line, lift|raise ... shares|stock to buy, upgrade ... to ... overweight|outperform,
    rating rise|hike|increase, boost|ups|move|bump ... to buy, put ... on buy,
    off negative watch, off ... creditwatch, remove ... from negative watch, to stable from negative,
    from negative to stable|positive, from stable to positive, to positive from stable|negative,
    from sell|underperform|underweight|reduce to neutral|hold|buy|outperform|overweight,
    from hold|neutral to buy|outperform|overweight|accumulate,
    to neutral|hold from sell|underperform|underweight|reduce, review ... for ... upgrade,
    with positive implications, regain|win|earn ... investment grade,
    add|added ... to ... buy|conviction|focus list, out of junk,
    raise|upgrade|lift|up ... to aaa|aa|bbb|bb|a1|a2|a3|aa1|aa2|aa3|baa1|baa2|baa3|ba1|ba2|ba3|b1|b2|b3,
    new bull, turn|go|get bullish|positive, win|gain|get|earn|land|score|snag ... upgrade|bull,
    named ... top|best idea|pick, top|best idea,
    # Initiations and standing calls
    initiate|start|resume|reinstate|assume|launch ... at|with|as buy|outperform|overweight,
    initiate|start|resume ... with|as a|an buy|outperform|overweight,
    buy|outperform|overweight|accumulate|outperformer rating|call|recommendation|stance,
    maintain|reiterate|retain|reaffirm|repeat buy|outperform|overweight|accumulate, rate|rated ... a buy,
    rated buy|outperform|overweight, buy-rated, be|remain|still a buy, overweight on,
    recommend|advise|suggest buy|buying|accumulate,
    reiterate|maintain|keep|rate ... as|at buy|outperform|overweight,
    buy|accumulate|outperform|overweight ... recommendation, put ... accumulate|buy on,
    # Tips
    top|best|preferred|favourite|favorite pick|bet, good|great|safe|solid|attractive bet|buy|pick,
    strong bet|pick, buy ... with ... target, buy ... target of, buy ... for ... target,
    buy on dip|decline|weakness|correction, buying opportunity, bullish, multibagger, multi-bagger,
    ten-bagger, tenbagger, positive|upbeat|constructive|optimistic on, time to buy, worth buying,
    buy ... stop loss, buy ... stoploss, buy ... on dips|declines, advise|recommend|suggest to buy,
    top buy|investment|stock idea, buy idea, worst is behind|over,
    pound the table, must-own, must own stock, street-high target, three-bagger, bull of the day,
    join ... bulls, screaming bargain, table-pounding,
    analysts|brokers|investors line up behind, analysts|brokers love|like|back|tip|favour|favor|cheer,
    tipped to rise|soar|gain|benefit|outperform,
    # Calls as the wires put them
    bull|bullish rating|view|call|stance|initiation, be|remain|still a compelling|clear|solid|definite|great buy,
    maintain|reiterate|keep|resume ... coverage with|at buy|outperform|overweight, catalyst call buy, tactical buy,
    list of top|best ... picks|ideas, our top ... pick, positive catalyst watch,
    be|remain|still a buying opportunity, weakness|dip|decline|drop|pullback|selloff ... buying opportunity,
    weakness|dip|decline|drop|pullback|selloff ... an opportunity, buy the fear|panic|weakness|pullback|selloff|crash,
    buy when ... afraid|fearful|panic|selling,
  ]
  mildly positive: [
    # Broker language
    upgrade, outperform, outperformer, outperformance, market outperform, at buy|overweight,
    go|stay|remain|turn overweight, undervalued, underpriced, underappreciated, re-rating, rerating, re-rate,
    rerate, attractive|cheap|compelling|reasonable|undemanding valuation, attractively valued|priced,
    upside potential, potential upside, see ... upside, room to run|grow|rise,
    favourable|favorable risk-reward, margin of safety, wide|economic moat, bull case, buy signal|list|zone,
    focus list, outlook ... to stable, positive|favourable|favorable catalyst, limited downside,
    downside ... limited,
    more|further|some upside, <number> % upside, upside in|of|for|left|ahead, give|deliver|offer ... % return,
    favoured|favored stock|sector|pick, preferred sector|pick, our|top|most preferred stock, leave ... sidelines, warm up to, warm to,
    # Tipster language
    accumulate/VERB ... stock|shares, value buy|pick, bargain buy|stock, go|stay|remain long, stay invested,
    add on dip|decline, bet big on, look attractive|good|cheap|promising|strong, good entry point,
    star performer, top|best performer, best-performing, market darling, hidden gem, long-term bet|winner,
    wealth creator, worth a look|punt, snap up,
    can|may|could|will|to touch <number>, can|may|could|will|to touch rs, head towards <number>,
    head towards rs, continue to perform, bet on <name>, prefer <name>, trade long, long on, long <cashtag>,
    pile into, no-brainer, decent buy, stay put, flavour|flavor of the season|month,
    opportunity to buy, should buy, better bet, long-term buy, keep ... in ... portfolio, put money into,
    attract ... buying|investors,
    # Cheap shares
    dirt|absurdly|ridiculously|incredibly|extremely|deeply cheap, too cheap to ignore|pass, way|far|still too cheap,
    still|remain cheap, cheap enough, undervaluation, deep value, below fair|intrinsic|liquidation value,
    at ... discount to nav|peers, at ... discount to book|fair|intrinsic value, stock|shares ... on sale,
    bear market bargain|bargains, valuation ... low|cheap|attractive|compelling|undemanding,
    attractive|appealing|compelling|asymmetric|positive|good|great risk-reward,
    risk ... reward ... attractive|appealing|compelling|favourable|favorable, near-term|long-term upside,
    significant|substantial|massive|huge|big|considerable|ample upside, plenty of upside, blockbuster potential,
    # Advice to own
    reasons to buy|own|like, why i|we ... buying|bought|long, i|we 'm|am|'re|are buying|accumulating,
    speculative|contrarian|opportunistic buy, buy and hold forever, core holding, compounder, buy the bottom,
    called out ... for ... upside, not|n't want to miss, not|n't fear ... dip|selloff, inflation hedge,
    recession play|winner, recession resilient, make the right moves,
    unlock ... earnings|potential, viewed positively|favourably|favorably, see ... potential in|for,
    favourite|favorite long, long idea|thesis, continued|continuing|sustained momentum, have earnings momentum,
  ]
  faintly positive: [
    # Weak signs of favour
    investment grade, stable outlook, affirm ... rating, stock pick, stock|shares to buy, prefer,
    dividend aristocrat, safe haven, defensive play, entry point, inexpensive,
    # Hints of value
    inflection point, dividend king|champion, yielding over|above,
  ]
  neutral: [
    # No view either way
    hold|neutral rating|call|recommendation|stance, equal weight, market|sector|peer perform|weight,
    fairly valued|priced, initiate coverage, buy or sell, buy and sell, sell or hold, buy or hold, buy side,
    sell side, Best Buy,
    wait and watch|see, in line with ... expectation|forecast|estimate|guidance|consensus,
    approval|popularity|poll|favourability|favorability rating,
    # The rating left behind by a change
    from buy|sell|outperform|underperform|overweight|underweight|accumulate|reduce|outperformer|underperformer,
    from strong|conviction buy|sell, from market|sector outperform|underperform,
    # Upgrades of equipment
    software|system|network|hardware|firmware|plant|equipment|infrastructure|technology|mill|machine upgrade,
    upgrade ... software|system|network|hardware|plant|equipment|infrastructure|facility|machine|line|mill|phone,
    # Agencies and watch lists
    AM Best, better buy, with developing implications,
  ]
  faintly negative: [
    # Weak signs of doubt
    fully valued|priced, priced in, on the sidelines, speculative grade,
    rating under review, suspend|drop coverage, pricey,
  ]
  mildly negative: [
    # Broker language
    underperform, underperformer, underperformance, market underperform, underweight, at sell, overvalued,
    overpriced, overhyped, de-rating, derating, de-rate, derate, priced for perfection, value trap,
    stretched|rich|lofty|expensive|demanding|frothy valuation, valuation ... stretched|rich|expensive,
    richly valued|priced, downside risk|potential, see ... downside, limited|little upside,
    upside ... limited|capped, bear case, sell signal|list, unfavourable|unfavorable risk-reward,
    move to the sidelines, overhang, junk status|rating|territory|grade, junk-rated, fallen angel,
    remove ... from conviction|focus list,
    more|further|some downside, <number> % downside, downside in|of|for|ahead, cool|sour on, not ... a buy,
    # Tipster language
    cautious on, turn|stay|remain cautious, advise|urge caution, go|stay|remain short,
    stocks to sell|avoid, shares to avoid, look expensive|weak|vulnerable|toppy|tired, stay|keep away from,
    steer clear,
    best avoided, dead money, would|should avoid, avoid ... stock|shares|sector|counter|space,
    exit ... stock|position|counter, laggard, worst performer, worst-performing, risky bet, take profits,
    book profits,
    =avoid <name>, avoid buying|investing|getting, =short <name>, shortsell,
    short sell <name>, not buy, not|n't recommend, be cautious, cash out of, go nowhere, hard pressed,
    best|better|time to exit, caution advised|warranted, give ... a miss, give a miss to,
    valuations ... look stretched, you|one can|should sell,
    # Dear or risky shares
    too|still|incredibly|extremely expensive|pricey, too risky, overvaluation, above fair|intrinsic value,
    high|elevated|steep|premium valuation multiples, valuation ... too high, yield|dividend trap,
    poor|unattractive|negative risk-reward, significant|substantial|massive|huge|big|considerable downside,
    risk ... reward ... poor|unattractive|unfavourable|unfavorable,
    # Advice to keep away
    view|viewed cautiously, cautious view|stance|call|comments, cautious around|into|ahead, reasons to sell|avoid,
    why i|we ... selling|sold|short, just|simply avoid, just get out, not|n't rush in, not|n't pull the trigger,
    not|n't worth it, not|n't worth the risk|price, buyer|buyers|investors beware,
    clouds on the horizon, short idea|thesis|opportunity|opp|candidate,
    take|disclose|reveal|build ... short position in, place|put ... rating|ratings ... under review,
    correction ... imminent|coming|ahead|looming, yet to see|reach capitulation,
  ]
  negative: [
    # Downgrades
    downgrade, downgrade ... to sell|reduce, cut|lowered to sell,
    downgrade|cut|lower|reduce ... to underperform|underweight|negative|underperformer,
    to sell from hold|neutral|buy, to hold|neutral from buy|outperform|overweight,
    downgrade|cut|lower ... to neutral|equalweight, downgrade|cut|lower ... to hold,
    downgrade|cut|lower ... to equal weight,
    downgrade|cut|lower ... to market|sector|peer perform|weight|underperform,
    downgrade ... to buy|outperform|overweight|accumulate|add, outlook ... to negative,
    negative outlook|watch, creditwatch|watch negative, review for downgrade,
    rating cut|reduction,
    from buy|outperform|overweight to neutral|hold|sell|underperform|underweight,
    from hold|neutral to sell|underperform|underweight|reduce, to negative from stable|positive,
    from stable|positive to negative, to stable from positive, review ... for ... downgrade,
    with negative implications, place|put ... on creditwatch,
    remove|removed|drop|dropped ... from ... buy|conviction|focus list, lose ... investment grade,
    lose ... aaa|triple-a, stripped of ... rating,
    lose ... bull, new bear, no longer recommend|bullish, turn|go|get bearish|negative,
    kicked|taken|booted|knocked|dropped off ... focus|buy|conviction list,
    # Initiations and standing calls
    initiate|start|resume|reinstate|assume|launch ... at|with|as sell|underperform|underweight,
    initiate|start|resume ... with|as a|an sell|underperform|underweight,
    sell|underperform|underweight|underperformer rating|call|recommendation|stance,
    maintain|reiterate|retain|reaffirm|repeat sell|underperform|underweight, rate|rated ... a sell,
    rated sell|underperform|underweight, sell-rated, be|remain|still a sell, underweight on,
    recommend|advise|suggest sell|selling|exit,
    reiterate|maintain|keep|rate ... as|at sell|underperform|underweight,
    underperform|underweight ... recommendation,
    # Tips
    sell ... with ... target, sell ... target of, sell ... for ... target, sell on rally|rise|strength|bounce,
    bearish, negative|downbeat|pessimistic on, time to sell, top short, uninvestable,
    sell ... stop loss, sell ... stoploss, sell <name> ... stop loss,
    advise|recommend|suggest to sell|exit|avoid,
    street-low target, bear of the day, throw in the towel on, sell short, join ... bears,
    never be less bullish,
    one to avoid|sell|dump|ditch, stock|stocks|shares to avoid|dump|ditch, give ... wide berth,
    not|n't touch ... bargepole,
    # Calls as the wires put them
    bear|bearish rating|view|call|stance|initiation, catalyst call sell, tactical sell, negative catalyst watch,
    maintain|reiterate|keep|resume ... coverage with|at sell|underperform|underweight, sell this stock|rally|bounce,
    a perfect|great|good|compelling|obvious =short/NOUN, be|remain|still a compelling|clear|definite sell,
  ]
  strongly negative: [
    # Highest conviction
    strong|conviction sell, double downgrade, downgrade|cut|lower ... to junk,
  ]
