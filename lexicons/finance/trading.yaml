# Market talk, trader slang and emoji. Positive means that the price is rising or that the writer expects it to.
theme: finance
polarity:
  positive: [
    # Market talk
    bull run|market|phase, uptrend, melt-up, relief|santa rally, winning streak, upper circuit, limit up,
    top|biggest gainer, buying spree|frenzy, on a tear|roll, golden cross, short squeeze, gamma squeeze,
    gap up, bulls ... in charge|control, end|close|open|trade|finish in green,
    end|close|open|trade|finish in the green,
    top|biggest|lead ... gainers|risers, among ... gainers|risers,
    # Slang
    to the moon, mooning, moon/VERB, moon soon|time|mission, btfd, btd, diamond hands, bullish af,
    rip|rekt bears|shorts,
    bears|shorts ... crushed|burned|burnt|trapped|destroyed|rekt|squeezed|toast|screwed|killed|crying,
    burn|squeeze|crush|kill ... shorts|bears, calls ... print, puts ... worthless, rip ... puts,
    long and strong,
    <cashtag> fly|flying|ripping|exploding|popping|squeezing,
    <cashtag> is flying|ripping|exploding|popping|squeezing, shares|stock fly|flying|explode,
    shares|stock is|are flying|exploding, <cashtag> ... on fire, shares|stock ... on fire,
    bears|shorts ... get|getting|got smoked|crushed|killed|slaughtered|wrecked|fried|roasted|burned,
    squeeze is on|coming|starting,
    calls ... paying,
    <cashtag> shorts|bears getting killed|crushed|smoked|wrecked,
    # Emoji
    "🚀", "📈", "💹",
    # Cheering
    bulls in full control, bulls take over|control|charge, <cashtag> ... come alive,
    buyers step in, bears ... trapped|crushed|wrecked|toast,

    <cashtag> absolutely|just|still|really|straight fly|flying|ripping|exploding|popping|squeezing|running|mooning,
    easy double|triple|bagger,
    # Leading the market
    =leads|lead|led|tops|atop the dow|djia|ftse|dax|nasdaq|sensex|nifty,
    =leads|tops|atop dow|djia|ftse|dax|sensex|nifty, recoup|recover|erase ... all ... losses, halted up,
    falling wedge breakout,
  ]
  mildly positive: [
    # Market talk
    breakout, bottom out, find a bottom|floor, in the green, positive territory|cue|bias|note|zone,
    firm trend|cue|note, risk-on, short covering, bargain hunting|buying|hunter,
    value|fresh|renewed|sustained buying, buying support, find|hold support,
    break|breach|clear|cross ... resistance, higher high|low, bull flag, cup and handle, double bottom,
    inverse head and shoulders, bear trap, oversold, leg up|higher, in demand, in favour|favor with investors,
    list|debut at ... premium, listing gain, buck ... downtrend, animal spirits, new ath, ath, upmove,
    up move, upswing, regain|reclaim ... level|mark, hog the limelight,
    to break out, breaking out, with a bang, on a high, bask in, glitter/VERB, steal the show, in the money,
    bullish bet, could|may|to squeeze, squeeze mode, buy ... dip, add on ... dip, =record run,
    fiis|funds|investors pour, regain ... sparkle|shine|mojo,
    # Slang
    buy|bought|load|hold|grab|add ... calls, my calls, call buyer|buying, load up, loading up, load the boat,
    back up the truck, buy|bought|add|adding more shares, bought the dip, cheap shares, hodl, not selling,
    never selling, holding|hold strong|long|tight, going long, long term hold, let's go, lets go, lfg,
    lift off, liftoff, blast off, rocket ship, ready to run|fly|rip|pop|explode,
    about to run|fly|rip|pop|explode, ripping, tendies, green day|candle|close|week, go|turn|close|stay green,
    easy money, money printer, beast mode, unstoppable, sorry|poor|dumb|stupid|silly bears|shorts, shorties,
    shorts cover|covering, you bears|shorts, bye bears|shorts, weak hands, paper hands,
    primed for|to, red to green, bull trend, adding here, huge|big|monster run, next leg, run to $,
    buy|buying volume, big|huge buyers|buying, reclaim ... 200|50 day,
    bottom is in,
    load|loaded|added|grabbed|bought more,
    # Emoji
    "💰", "🤑", "💵", "💲", "💪", "🐂", "🌕", "🌙", "🌝", "💎", "🟢", "💚", "⬆", "🔝", "🥳", "🎉", "🍾", "✅", "🏆",
    # The course of a session
    higher|firmer|stronger|positive open/NOUN, set|poised|seen to open higher, off ... worst levels,
    reversal|bounce|rally off ... lows, show|showing ... strength, relative strength, strong into the close,
    great|strong|nice close/NOUN, surprise gainer, work|grind|sail|push higher,
    fear|worst ... priced|factored|baked in,
    # Charts
    break|breaking|broke abv, squeeze over|above|abv, bull|bullish cross|crossover|reversal|divergence|engulfing,
    ascending triangle, try|start to bottom, bottom coming|forming, =bottoming, w bottom,
    gap and go|run, room to <number>, setting up nicely, big|nice push,
    nice|beautiful reversal|action|setup|chart|move, back over|above <number>, can|could|will run hard, multi-day run,
    target hit|achieved|reached,
    # Positions
    get|getting|still|am long, i'm long, still holding|accumulating|own, not|n't sell a ... share,
    exit|cover|covering shorts, cover the short, buying pressure, buy block, dip buy, low float play|runner|squeeze,
    unusual call|bull|bullish, buyer|buyers ... =calls, =calls ... bought, =calls unusually active,
    call buy|sweep|sweeper, bull risk reversal, sell|sold|selling ... puts to open, puts sold to open,
  ]
  faintly positive: [
    # Market talk
    support level, accumulation, bottom fishing, squeeze higher, dip buyer, buy the dip, gainer, advancer,
    stonks, buy now, buy more,
    # Emoji
    "🔥", "👍", "😎", "🙏", "🤞", "🍀", "💸", "💯", "💥", "🙌", "👏", "🥂", "🍻", "❤", "😍", "🤩", "🤘", "🎊", "✈", "↗",
  ]
  neutral: [
    # No direction
    range-bound, rangebound, sideways, little changed, flat note, mixed cue, in focus, in the spotlight,
    stock to watch, gainer and|& loser, winner and|& loser, bull and|or|vs bear, calls and|or puts,
    puts and|or calls, long and|or short, support and resistance,
    support for|at|to nifty|sensex, support at|around|near <number>, key|immediate|crucial|next support,
    stuck in ... range, mixed trend|trade|note,
    # Other senses
    short term|run|list|notice|film|story, long run|haul, Red Hat, Red Bull, Bear Stearns, bear in mind,
    breakout session|room, bubble tea|wrap, dump truck, think tank, tank top, pump price, heat pump,
    phone|conference calls, correction to|of ... release|report|article,
    to sell off, sell off ... asset|stake|business|unit|arm|division|land|brand|store, block deal|trade,
    thin trade|trading, hold|trade|remain|end|keep ... steady, steady at|near|around|above|below,
    # Other senses in market reports
    heavy lifting, relative strength index, short puts, notable purchases|sales, inside day, beaten down,
    # Calls that are no options
    add ... voice|weight|support to calls,
  ]
  faintly negative: [
    # Market talk
    choppy, decliner, loser, volatile, resistance level, correction,
    short seller|selling, speculative, top out, fill the gap, gap fill, hype, greedy,
    fomo, sell now,
    # Emoji
    "🤡", "🚨", "😱", "😢", "🤦", "😬", "😡", "💀", "☠", "⚠", "🚫", "😷", "👇", "↘", "🐷", "🐖", "🐑",
  ]
  mildly negative: [
    # Market talk
    profit booking|taking, in red, negative territory|cue|bias|note|zone, weak cue|trend|note, risk-off,
    flight to safety|quality, under pressure, selling pressure, fresh|heavy|sustained|persistent selling,
    long unwinding|liquidation, overbought, break|breach|lose ... support, below support, lower low,
    lower high, bear flag, double top, head and shoulders top|pattern, bull trap, dead cat bounce,
    sucker rally, leg down|lower, downmove, down move, correction territory|mode|phase,
    market|stock|price correction, bubble, frothy, froth, irrational exuberance,
    lose steam|momentum|sheen|shine|lustre|luster, run out of steam, out of favour|favor,
    list|debut at ... discount, below ... ipo|issue price, dump/VERB ... shares|stock|stake|bond,
    offload ... holdings|positions, head|rush|run for the exit, jitters, jittery, spook, whipsaw,
    circuit breaker, bet against, short/VERB ... stock|shares,
    =sell off, market|stocks|shares sell off, face|meet|hit ... resistance, strong|stiff|major resistance,
    cautious|subdued|sluggish|negative note|start|opening, retest|test|break ... lows, black swan, whacked,
    get burned|burnt, hang over, fiis|fpis|investors pull out, fiis|fpis withdraw|sell, bears return,
    # Slang
    buy|bought|load|hold|grab|add ... puts, my|some|more puts, puts/NOUN, put buyer|buying, going short,
    shorting, shorted, short it|this, my short, bagholder, bag holder, hold the bag, holding bags,
    falling knife, dump/VERB, dumping, pumper, get out now|while|before, sell everything, sell the rip|news,
    red day|candle|close|week, go|turn|close|stay red, bleeding, rekt,
    sorry|poor|dumb|stupid|silly|greedy|delusional bulls|longs, you bulls, bye bulls|longs, party is over,
    game over, house of cards, dumpster fire, this pig|garbage|trash|junk|turd,
    garbage|trash|junk stock|company, going to zero, look out below, stopped out, suckers,
    rolling over, <cashtag> ... breaking down, offering ... announced, dilution incoming|coming,
    trend ... to the downside, inventories|stockpiles build,
    not|n't catch a bid, no buyers, dead cat,
    sell|selling volume, big|huge sellers|selling,
    top is in,
    # Emoji
    "🔻", "⬇", "🔴", "🩸", "💩", "👎", "🤮", "🤢", "🗑", "🔪", "⚰", "🆘",
    # The course of a session
    lower|softer|weaker|negative open/NOUN, set|poised|seen to open lower, off ... best levels,
    relative weakness, selling interest, broad|broad-based selling, weak into the close, ugly|weak close/NOUN, jumpy,
    skittish, clip|surrender|relinquish ... gains, weekly|monthly|quarterly outflow, bounce|rally|rebound ... fizzle,
    # Charts and positions
    bear|bearish cross|crossover|reversal|divergence|engulfing, descending triangle, rising wedge,
    break|breakdown of ... ascending|rising trendline|channel, get|getting|still|am =short/ADJ,
    unusual put|bear|bearish, buyer|buyers ... =puts, put buy|sweep|sweeper, bear risk reversal,
  ]
  negative: [
    # Market talk
    bear market|run|phase|grip|hug|raid|territory, downtrend, losing streak, lower circuit, limit down,
    top|biggest loser, selling spree|frenzy, panic selling, death cross, gap down, capitulation,
    bears ... in charge|control, end|close|open|trade|finish in red, end|close|open|trade|finish in the red,
    sea of red, bubble burst|pop, take a beating|hammering|pounding|battering,
    top|biggest|lead ... losers|fallers|decliners, among ... losers|fallers|decliners, big loser, wipe ... off,
    worst day|week|month|quarter in|since|ever|for,
    # Slang
    pump and|n|& dump, rug pull, rugpull, bearish af, rip|rekt bulls|longs,
    bulls|longs ... crushed|burned|burnt|trapped|destroyed|rekt|slaughtered|toast|screwed|killed|crying,
    puts ... print, calls ... worthless, rip ... calls,
    is|are toast, <cashtag> ... dead|done|finished|cooked|doomed,
    shares|stock ... hammered|battered|pummelled|pummeled|crushed|routed|punished|mauled|slammed|savaged,
    <cashtag> get|getting|got smoked|crushed|killed|slaughtered|wrecked|murdered|obliterated|creamed,
    <cashtag> ... getting smoked|crushed|killed|slaughtered|wrecked|murdered|obliterated|creamed,
    sold all|out my, sold all of my,
    puts ... paying,
    # Emoji
    "📉",
    # Exasperation
    smh, dilution again, more dilution, another offering, rugged, exit liquidity, never again, cut my losses,
    down bad, getting smoked|wrecked|destroyed|murdered|cooked|clapped, drilling to, total scam, pos stock,
    be trash|garbage|junk|toast|cooked|dogshit, total|absolute|pure|hot trash|garbage,
    bears in full control, bears take over|control|charge, bulls ... trapped|crushed|wrecked|toast,
    what a disaster|mess|joke|dog|bloodbath|nightmare,
    worst stock|trade|investment|buy,
    # Runs of losses
    head|set|poised for ... weekly|monthly|quarterly loss|decline|drop|fall,
    second|third|fourth|fifth|sixth|seventh weekly|monthly|daily loss|decline|drop|fall, halted down,
    stock|shares get|got crushed|killed|hammered|smoked|destroyed, lowest close|closing,
  ]
  strongly negative: [
    # Market talk
    bloodbath, blood bath, market carnage|mayhem|meltdown|rout, flash crash, black monday|tuesday|thursday,
    blood in the street,
  ]
