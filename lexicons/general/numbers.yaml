# Single words that stand beside figures.
units:
  0.01: [cent, cents, ct, cts, c, p, pence, paise]
  1: [dlr, dlrs]
  1000: [thousand, k]
  100000: [lakh, lakhs]
  1000000: [million, millions, m, mn, mln, mm, mil, mio, meur]
  10000000: [crore, crores, cr]
  1000000000: [billion, billions, b, bn, bln, bil]
  1000000000000: [trillion, tn, trn, tln]

figures:
  percent: ["%", percent, pct, pc, percentage]
  currency: [$, €, £, ¥, ₹, eur, euro, euros, usd, us$, dollar, dollars, gbp, stg, pound, pounds, sek, nok, dkk, chf, jpy, yen,
    yuan, rmb,
    rs, "rs.", inr, rupees, francs, marks, kronor, kroner, crowns, eek, ltl, lvl, litas, lats, kroons,
    zloty, zlotys, pln, huf, czk, cad, aud, c$, a$, hk$, rub, roubles, points, point, pts, bps]
  calendar: [january, february, march, april, may, june, july, august, september, october, november, december, jan, feb, mar,
    apr,
    jun, jul, aug, sep, sept, oct, nov, dec, monday, tuesday, wednesday, thursday, friday, saturday, sunday, day, days, week,
    weeks,
    month, months, mths, quarter, quarters, qtr, year, years, today, yesterday, time, times, session, sessions, fy, premarket,
    intraday, overnight, season, spring, summer, autumn, winter, period]
  # These bring in the earlier figure of a comparison, and the later one. An adjective or adverb counts only
  # beside a calendar word, and dates the nearest figure: "530 a year earlier".
  baseline: [compared, compares, consensus, against, versus, vs, "vs.", from, comparison, after, reversing,
    est, "est.", exp, prev, expected, predicted, ago, earlier, before, previous, prior, preceding, last]
  result: [to]
  # These stand for the quantity before them: "inflation reached 9%, its highest rate".
  level: [level, levels, rate, pace, reading, clip, figure, total]
  price: [price, prices]
  minus: [minus, negative]
  zero: [nil]

# Verbs that say what a figure counts: "delivered 410 aircraft".
quantities:
  good: [=sold, =delivered, =shipped, =produced, =carried, =made, =built, =handled, =attracted, =generated, =exported,
    =mined, =hired, =grossed, =polled]
