# Signs that a text is about companies, products, business or markets. They carry no polarity.
theme: finance
terms: [
  # Company suffixes
  Inc, Corp, Co, Ltd, Plc, PLC, plc, LLC, LLP, LP, Oyj, Oy, Abp, AB, ASA, AG, GmbH, SA, SpA, NV, BV, SE, Pty,
  Pvt, Bhd, KK, Holdings, Group, Industries, Technologies, Bancorp, Partners, Ventures, Enterprises, Motors,
  Pharma, Labs, Networks, Systems, Biosciences,
  # Tickers such as $KLMR
  <cashtag>,
  # Money
  "$", "€", "£", "¥", "₹", USD, EUR, GBP, JPY, CHF, SEK, NOK, DKK, CNY, INR, CAD, AUD, RUB, Rs, crore, lakh,
  mn, mln, bn, bln, pct, cent, pence, basis point, bps, money, cash, forex, fx, exchange rate,
  # Kinds of business
  company, firm/NOUN, business, corporation, corporate, enterprise, conglomerate, multinational, subsidiary,
  affiliate, parent company, business unit|area, startup, start-up, unicorn, franchise, venture, industry,
  industrial, sector, commercial, commerce, e-commerce, ecommerce, maker, manufacturer, producer, supplier,
  vendor, provider, distributor, wholesaler, retailer, operator, contractor, subcontractor, developer,
  builder, housebuilder, homebuilder, exporter, importer, dealer, dealership, reseller, competitor,
  consultancy, carmaker, automaker, chipmaker, drugmaker, steelmaker, planemaker, shipbuilder, miner, refiner,
  driller, brewer, brewery, distillery, pharmacy, grocer, supermarket, airline, utility, publisher, bookmaker,
  insurer, reinsurer, lender, bank, banking, building society, nbfc,
  # People
  ceo, cfo, coo, cto, chief executive, chief financial|operating officer, managing|finance director,
  board of directors, executive/NOUN, management, manager, founder, co-founder, entrepreneur, businessman,
  businesswoman, tycoon, billionaire, shareholder, stockholder, bondholder, investor, analyst, strategist,
  trader, broker, brokerage, banker, creditor, borrower, auditor, accountant, underwriter, promoter,
  speculator, customer, client, consumer, buyer, seller, shopper, employee, employer,
  # Reporting
  financial, finance, fiscal year, quarter, quarterly, half-year, full-year, year-on-year, yoy, qoq, Q1, Q2,
  Q3, Q4, H1, H2, FY, interim report|results, annual report, trading update|statement, earnings call,
  conference call, investor day, press release, accounting, audit, ifrs, gaap, non-gaap, consolidated,
  pro forma, goodwill, amortisation, amortization, depreciation, receivables, invoice, asset, liability,
  capital, equity, consensus, filing, prospectus, 10-K, 10-Q, 8-K, 13F, agm, egm, general meeting,
  proxy statement, corporate governance, esg,
  # Deals and funding
  acquire, acquisition, merger, merge, demerger, takeover, buyout, M&A, divest, divestment, divestiture,
  disposal, spin-off, spinoff, carve-out, consolidation, transaction, purchase, bidder, tender offer,
  due diligence, letter of intent, memorandum of understanding, mou, contract/NOUN, deal/NOUN, procurement,
  outsource, outsourcing, licensing, lease, leasing, invest, financing, private equity, venture capital,
  seed round, Series A, Series B, ipo, public offering, flotation, listing, listed, go public, spac,
  private placement, qip, fpo, share issue, privatisation, privatization, antitrust,
  # Securities and markets
  share/NOUN, securities, bond, debenture, ncd, yield/NOUN, commercial paper, senior|convertible note,
  preferred stock, derivative, options, call|put option, swap/NOUN, hedge, hedging, arbitrage, portfolio,
  fund/NOUN, hedge|mutual|pension|index fund, investment trust, reit, mf, fii, dii, fpi,
  asset|wealth management, ticker, premarket, pre-market, after-hours, intraday, opening|closing bell,
  trading session, 52-week, moving average, rsi, vwap, macd, technical analysis, p/e, small-cap, mid-cap,
  large-cap, penny stock, emerging market, spot market|price, bull, bear/NOUN, buy, sell, sale, trade/NOUN,
  crypto, blockchain, token, stablecoin, defi, nft, btc, eth, Coinbase, Binance, fintech,
  # Banking and insurance
  loan, credit/NOUN, mortgage, deposit/NOUN, credit card|facility|line, overdraft, collateral, repayment,
  payment, insurance, annuity, underwriting, premium/NOUN, fee, microfinance, securitisation, securitization,
  # Exchanges, regulators and agencies
  NYSE, Nasdaq, NASDAQ, AMEX, LSE, AIM, Euronext, OMX, HEL, BSE, NSE, MCX, NCDEX, CME, Comex, Nymex, LME,
  CBOT, OTC, MSCI, S&P, SEC, FCA, CFTC, FTC, FINRA, FDIC, Sebi, SEBI, Irda, IRDA, FDA, USFDA, Ofgem, Ofcom,
  Moody's, Fitch, Crisil, ICRA, KBRA, FactSet, Refinitiv, Goldman, JPMorgan, Morgan Stanley, Citi, Citigroup,
  BofA, Wells Fargo, Barclays, HSBC, UBS, Credit Suisse, Deutsche Bank, Nomura, Jefferies, BlackRock,
  Berkshire, Silicon Valley,
  # Products and selling
  product, brand, trademark, patent, marketing, advertising, advertiser, retail, wholesale, store/NOUN,
  shop/NOUN, chain/NOUN, merchandise, goods, pricing, discount, marketplace, launch, unveil, rollout,
  prototype, flagship, lineup, solution, platform, services, segment, collaborate, integration, menu,
  portfolio company, commercialise, commercialize, "®", "™", after-sales, warranty, b2b, oem,
  # Operations
  factory, plant/NOUN, mill, facility, warehouse, refinery, smelter, foundry, shipyard, sawmill, headquarters,
  headquartered, manufacture, manufacturing, assembly line, production line, supply/VERB, supply chain,
  logistics, distribution, delivery, shipment, freight, cargo, shipping, fleet, equipment, machinery,
  component, raw material, turnkey, installation, maintenance, automation, engineering, R&D,
  research and development, tonne, barrel, bpd, megawatt, MW,
  # Industries
  technology, tech, software, hardware, semiconductor, chip, cloud computing, saas, data centre|center, app,
  smartphone, iphone, handset, laptop, electronics, telecom, telecommunications, telco, broadband, wireless,
  5g, streaming, cybersecurity, artificial intelligence, robotics, video game, pharmaceutical, biotech,
  biotechnology, biopharma, therapeutics, diagnostics, medical device, clinical trial, phase 1|2|3|ii|iii,
  drug candidate, generics, biosimilar, automotive, auto, vehicle, electric vehicle, ev, suv, battery,
  aerospace, aviation, aircraft, jetliner, mining, drilling, oilfield, exploration, pipeline, lng,
  petrochemical, chemicals, fertiliser, fertilizer, steel, metal, coal, lithium, cement, pulp, paperboard,
  packaging, timber, textile, apparel, footwear, cosmetics, luxury, beverage, fmcg, tobacco, cannabis,
  real estate, realty, property market|developer, office space, construction, hotel, hospitality, casino,
  restaurant, shopping centre|center, mall, solar, wind farm, turbine, renewables,
  # A name that moves, as a share does
  <name> rise|fall|slide|slip|gain|jump|surge|soar|plunge|tumble|slump|sink|dive|drop|dip|climb|rally|rebound|advance|decline|tank|crash|plummet|spike|leap|retreat|rocket|skid|zoom|bounce|recover|outperform|underperform,
  <name> can|may|could|will|to|has|have rise|fall|slide|slip|gain|jump|surge|soar|plunge|tumble|slump|sink|dive|drop|dip|climb|rally|rebound|advance|decline|tank|crash|plummet|spike|leap|retreat|rocket|skid|zoom|bounce|recover|outperform|underperform,
  <name> up|down|off <number>, <name> <plus>, <name> <minus>, <plus> %, <minus> %, <name> higher|lower,
  <name> in ... decline, move|go|head|edge|inch|trade|end|close|open|settle higher|lower,
  <name> move|go up|down, <name> can|may|could|will|to move|go|head up|down|higher|lower,
  up|down|upto <number> %, rise|fall|gain|jump|drop|slip|surge|climb|dip <number> %,
  pare|extend|erase|trim|reverse gains|losses, record|lifetime high|low, all time high|low, week high|low,
  # Results and company news
  beat|miss|top|exceed ... estimate|forecast|expectation|consensus, ahead of expectations|forecasts, trading,
  growth, boss, chairman, takeover bid, float/NOUN, flotation, administrator, liquidator, receiver, CVA,
  high street, the City, City analyst|watchdog, Square Mile, watchdog, regulator, CMA, SFO, PRA, FRC, Ofwat,
  NICE, EMA, MHRA, Takeover Panel, Serious Fraud Office, Financial Conduct Authority, PPI, Libor,
  pension scheme|fund|deficit, Black Friday, Christmas trading|sales, rival/NOUN, drug, vaccine,
  oil|gas field|well, bid/NOUN for, offer/NOUN for, worth, upside, downside, counter/NOUN, F&O, m-cap, mcap,
  dlr,
]
