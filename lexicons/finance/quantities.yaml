# Company and market quantities, signed as an investor reads them: is it good to have more of this?
theme: finance
quantities:
  good: [
    # Profit
    profit, profitability, earnings, income, eps, earnings|profit|income per share, ebit, ebita, ebitda,
    ebitdar, pbt, net/NOUN, net|operating|gross|pretax|underlying|trading profit|income|earnings,
    pre-tax|after-tax profit|income|earnings, profit|result|earnings before|after tax,
    operating|net|pretax|financial result, results, bottom line, bottomline, ffo, affo, nii,
    funds from operations, net interest income, fee income, interest income, rental income, investment income,
    capital gain,
    q1|q2|q3|q4|quarterly|h1|h2 net, pat, annual|interim results, nine-month|first-half|full-year results,
    standalone|consolidated net,
    # Sales and orders
    sales, revenue, revs, turnover, top line, topline, net sales|revenue, takings, billings, bookings,
    receipts, comps, comparable sales, same-store sales, like-for-like sales, like-for-likes, revpar, arpu,
    gmv, orders, order intake|book|backlog|inflow|flow|volume|stock, orderbook, orders received, new business,
    shipments, deliveries, sales volume, demand/NOUN, offtake, uptake, preorder, pre-order, box office,
    premium income, written premium, royalty income, proceeds,
    order|contract pipeline, forward sales|orders|bookings, completions, reservations, shopper numbers,
    visitor numbers, ad revenue|sales|spend,
    # Margins, returns and cash
    margin, profit|operating|gross|net|ebit|ebitda|refining margin, net interest margin, nim, grm,
    returns/NOUN, roe, roi, roce, roa, return on equity|investment|capital|asset, rate of return,
    total return, cash flow, cashflow, free|operating cash flow, fcf, cash generation,
    cash reserve|pile|balance|position, net cash, liquidity, solvency, equity|capital|solvency ratio,
    capital adequacy|buffer|base, tier 1|one capital|ratio, cet1, balance sheet, asset|credit|loan quality,
    creditworthiness, net worth, net asset value, nav, book value, wealth, fortunes, finances, pricing power,
    # Payouts
    dividend, payout, buyback, share buyback|repurchase, stock buyback|repurchase, cash distribution,
    shareholder return|value, dividend cover,
    # Outlook and broker views
    outlook, guidance, forecast/NOUN, prospects, projection, price target, target price, pt, price objective,
    fair value, upside, rating, credit|debt|sovereign|bond rating,
    profit|earnings|sales|revenue|eps|margin forecast|outlook|guidance|target|estimate|view|expectation|goal,
    earnings visibility, fundamentals, investor|market confidence|sentiment|appetite|interest, risk appetite,
    buying interest, momentum, performance,
    return|dividend|production|output|savings|synergy target|forecast|guidance,
    # Shares and markets
    shares, stock/NOUN, equities, scrip, share|stock|equity price, stock|equity|share market,
    stock|share index, bourse, blue chip, midcap, smallcap, largecap,
    market cap|capitalisation|capitalization|value, valuation, futures, adr, etf, inflow,
    assets under management, aum, bond|treasury|gilt price,
    m-cap, mcap, networth, share value, shr,
    # Stock indices
    dow, dow jones, djia, nasdaq, s&p 500, russell 2000, wall street, wall st, ftse, footsie, dax, cac, ibex,
    stoxx, eurostoxx, ftseurofirst, nikkei, topix, hang seng, kospi, shanghai composite, sensex, nifty,
    bank nifty, dalal street, d-street, tsx, asx, bovespa,
    # Prices and commodities
    selling price, gold|silver rate, gold|oil demand, brent|copper|silver|steel|coal price,
    oil|crude|gold|metal|commodity price, commodity, oil/NOUN, crude,
    crude oil, brent, wti, natural gas, gold, silver, bullion, platinum, palladium, copper,
    aluminium, aluminum, zinc, nickel, iron ore, base|precious metal, wheat, corn, soybean, cotton, cocoa,
    palm oil,
    # Currencies
    currency, dollar, greenback, euro, sterling/NOUN, yen, yuan, renminbi, rupee, rouble, ruble, franc, peso,
    lira, rupiah, ringgit, baht, zloty, forint, loonie, bitcoin, ether, ethereum, cryptocurrency,
    # Competitive position and operations
    market share|position|presence|leadership, competitiveness, competitive edge|advantage|position,
    efficiency, productivity, capacity, production, output, throughput, utilisation, utilization, occupancy,
    load factor, footfall, passenger traffic|number|volume, cargo|freight volume|traffic,
    customer|client|user|subscriber base|number, subscriber, active user,
    customer satisfaction|loyalty|retention, brand value|awareness, synergy, savings,
    cost saving|efficiency|competitiveness, cost-effectiveness,
    leading|strong|strategic|financial position, position in|as, position on ... market,
    # Staff
    jobs, staff/NOUN, workforce, work force, headcount, personnel, hiring/NOUN, number of employee,
  ]
  mildly good: [
    # Scale of the business
    business/NOUN, operations, volume, traffic, customers, clients, users, passengers, visitors, viewership,
    readership, circulation, subscription, membership, downloads, employees, workers, stores, outlets,
    branches, flights, presence, footprint, foothold, product range|portfolio|offering|line, service offering,
    distribution network, expertise, know-how, capability, quality, reliability, availability, flexibility,
    usability, customer service|experience, backlog, trading/NOUN,
    partnership, cooperation, co-operation, collaboration, offering/NOUN, portfolio, brand, network coverage,
    access to,
    # Money and assets
    cash/NOUN, assets, reserves, deposits, lending/NOUN, loan book, advances/NOUN, funding/NOUN, investment,
    value/NOUN, dividend yield, royalty, bonus, estimates/NOUN, target/NOUN, offer|bid price,
    takeover bid|offer, index/NOUN, benchmark/NOUN, market/NOUN, bonds, treasuries, gilts, bunds, pound/NOUN,
    buying/NOUN,
    price/NOUN,
  ]
  neutral: [
    # Ownership and capital
    stake, holding/NOUN, shareholding, ownership, share capital, voting right, votes and shares,
    number of shares, own|treasury|new shares, authorised|authorized capital, free float,
    nominal|par|face value, subscription|exercise|strike|issue price, subscription period|right, stock option,
    price band, open interest, working capital,
    acquisition|purchase price, share subscription,
    # Spending plans and other figures with no fixed sign
    capex, capital expenditure|spending, exposure, weighting, allocation, maturity, coupon, trading volume,
    money market,
    # Names and set phrases that hold a quantity word
    stock exchange, income statement, cash flow statement,
    earnings call|release|date|season|transcript|preview,
    sales office|manager|director|team|force|representative, fixed income, weather forecast, rolling stock,
    laughing stock, chief of staff, staff writer, safety net, price tag, gold medal, record date,
    low-cost carrier|airline,
  ]
  bad: [
    # Losses
    loss, net|operating|pretax|underlying|trading|credit|loan loss, pre-tax loss, loss per share,
    loss before|after tax, shortfall, cash burn, burn rate, outflow, redemptions, pension deficit,
    funding gap, under-recovery, loss forecast|estimate|guidance|outlook|projection,
    # Costs
    cost/NOUN, expense, overheads, opex, outgoings, cost base,
    operating|production|input|fuel|energy|labour|labor|wage|staff|personnel|funding|financing|finance cost|expense,
    raw material cost|price, input price, interest expense|cost|burden|payment|bill|outgo, wage|fuel|tax bill,
    cost|expense|combined|loss ratio, cost-income ratio, cost of fund|capital|sales, cost forecast|estimate,
    restructuring|impairment cost|charge, insurance|catastrophe claim,
    fixed cost|expense, compensation|ppi|legal|redress bill|cost|provision, store|shop|branch closures,
    customer complaint,
    # Debt and bad loans
    debt, net debt, debt load|pile|burden|level|ratio, indebtedness, borrowings, liabilities, gearing,
    leverage ratio, provisions, provisioning, loan loss provision|reserve|allowance,
    provision for loan|credit|bad loss|debt|loan, bad loan|debt|asset,
    nonperforming|stressed|toxic|troubled|soured|impaired loan|asset|debt, non-performing loan|asset, npa,
    npl, gross|net npa, slippages, delinquency, arrears, charge-off, default|delinquency rate,
    credit|default|counterparty risk, credit|cds spread, credit default swap,
    forbearance, pension hole|shortfall|liability,
    # Market and operating strain
    volatility, vix, fear gauge|index, short interest, selling pressure, downside, churn, attrition,
    staff|employee turnover, downtime, overcapacity, oversupply, excess capacity|supply|inventory,
    vacancy rate, cancellation, dilution, unsold stock|inventory|home,
    stress index, risk aversion,
  ]
  mildly bad: [
    # Burdens that are often routine
    leverage/NOUN, inventory, stockpile/NOUN, crude|oil stocks|inventory|supply, competition,
    price competition, discounting/NOUN, markdown, expenditure, lead|delivery|waiting time,
    energy|fuel|power consumption, emissions, selling/NOUN, short position, bearish bet, withdrawals,
    payables, royalty payment,
  ]
