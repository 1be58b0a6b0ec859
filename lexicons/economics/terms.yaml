# Signs that a text is about the economy. They carry no polarity.
theme: economics

terms: [
  # The field
  economy, economic, economics, economically, economist, macroeconomic, macroeconomics, macro, microeconomic,
  socioeconomic, econometric, capitalism, free market, market economy, Keynesian, monetarist, monetarism,
  supply side, laissez faire, supply and demand, business cycle, private|public sector,
  emerging market|economy, developing country|nation|world, advanced economy,
  industrial|industrialised|industrialized nation|country, eurozone, euro zone|area, single market|currency,
  globalisation, globalization, Abenomics, Reaganomics, Bidenomics, Trumponomics,
  # National accounts and statistics
  GDP, GNP, gross domestic|national product, national accounts, per capita, seasonally adjusted,
  seasonal adjustment, annual rate, annualised|annualized rate|pace, month on month, real terms,
  constant prices, base effect, flash estimate|reading, diffusion index, purchasing manager, PMI,
  leading indicator, productivity, industrial production, factory, manufacturing, service|services sector,
  durable goods, capital goods, retail sales, wholesale, core sector, IIP, nowcast, Beige Book, recession,
  recovery plan, slowdown, downturn, stagflation, soft|hard landing, growth rate|forecast|target,
  small business, infrastructure, industrial policy|strategy,
  # Prices
  inflation, inflationary, deflation, disinflation, CPI, PPI, PCE, RPI, WPI, HICP,
  price index|level|stability|control|cap, consumer|producer price, cost of living, living cost|standard,
  food|fuel|petrol|gasoline|energy price, energy bill, indexation, purchasing power, basket of goods,
  Phillips curve,
  # Central banks
  central bank|banker|banking, Federal Reserve, Fed, FOMC, Federal Open Market Committee, ECB,
  European Central Bank, Bank of England, BoE, BOE, Bank of Japan, BoJ, BOJ, Bundesbank, Bank of Canada,
  Bank of France, Bank of Italy, Bank of Spain, Bank of Korea, Bank of Russia, Bank of Israel, Banxico, PBOC,
  PBoC, People's Bank of China, Reserve Bank, RBI, RBA, RBNZ, SNB, Swiss National Bank, Riksbank, Norges Bank,
  Monetary Policy Committee, MPC, Governing Council, Threadneedle Street, Jackson Hole, monetary, policymaker,
  policy maker, rate setter, interest rate, rate hike|cut|rise|increase|decision|path|move,
  policy|repo|discount|prime|base|bank|neutral|terminal rate, fed|federal funds, basis point, dot plot,
  forward guidance, quantitative easing|tightening, QE, tapering, hawkish, dovish, open market operation,
  discount window, reserve requirement, money supply, M2, M3, lender of last resort, yield curve,
  macroprudential, gold standard, legal tender, banknote, demonetisation, demonetization,
  # Public finance
  fiscal policy|deficit|stimulus|rule|plan|package|union|cliff|conservative, budget, budgetary, deficit,
  surplus, public finances, national|public|government|sovereign|federal|foreign debt, debt ceiling|limit,
  government bond|borrowing|spending, public|federal spending, spending bill|review|plan|package,
  appropriation, entitlement, austerity, stimulus, bailout, subsidy, subsidise, subsidize, privatisation,
  privatization, nationalisation, nationalization, disinvestment, state aid, public works, Autumn Statement,
  Spring Statement, Union Budget, sovereign wealth fund, sovereign rating, eurobond, gilt, troika,
  # Taxes
  taxation, taxpayer, taxes,
  tax cut|rise|hike|increase|reform|bill|plan|rate|revenue|break|credit|code|policy|system,
  income|corporate|corporation|sales|payroll|wealth|carbon|windfall|property tax, VAT, GST, excise, levy,
  stamp duty, national insurance, IRS, Internal Revenue Service, HMRC,
  # Ministries and institutions
  Treasury, Exchequer, finance|economy|trade|commerce|labour|labor minister|ministry|secretary,
  Ministry of Finance, Commerce Department, Department of Commerce, Labor Department, Department of Labor,
  Bureau of Labor Statistics, BLS, Bureau of Economic Analysis, Census Bureau, Congressional Budget Office,
  CBO, Office for Budget Responsibility, OBR, Office for National Statistics, ONS, Eurostat, Insee, INSEE,
  Destatis, Istat, statistics office|agency|bureau, statistical office, Council of Economic Advisers, NBER,
  Conference Board, Institute for Supply Management, ISM, Ifo, ZEW, GfK, CBI, NFIB, NAHB, chamber of commerce,
  IMF, International Monetary Fund, World Bank, OECD, WTO, World Trade Organization|Organisation, GATT,
  UNCTAD, ILO, Bank for International Settlements, development bank, Eurogroup, Ecofin, G7, G20,
  Group of Seven, BRICS, APEC, Davos, Paris Club, Bretton Woods, Niti Aayog, Planning Commission,
  # Work
  employment, unemployment, unemployed, jobless, joblessness, underemployment, jobs,
  job market|creation|growth|opening|loss|seeker, jobseeker, payroll, nonfarm,
  labour|labor market|force|cost|shortage|union|law|reform, workforce, employer, hiring, wage, minimum wage,
  pay rise|growth|gap|deal, hourly earnings, trade union, collective bargaining, industrial action|relations,
  general strike, AFL CIO, TUC, blue|white collar, gig economy, migrant|skilled|factory worker, claimant,
  furlough, JOLTS,
  # Households
  consumer spending|confidence|sentiment|demand|credit, consumption,
  household income|spending|debt|budget|saving, households, disposable|personal|median income,
  low|middle income, saving|savings rate, shopper, poverty, inequality, welfare state|benefit,
  Social Security, food stamp|bank, universal credit, state pension, pension reform|system, retirement age,
  basic income,
  # Housing
  housing, housing market|start, house|home price, home sales, homebuyer, home buyer, first time buyer,
  homeowner, mortgage rate, building permit, property market, Case Shiller, foreclosure,
  # Trade and currencies
  export, exporter, import, importer, tariff, customs,
  trade war|deal|talk|deficit|surplus|gap|balance|policy|pact|agreement,
  trade barrier|bloc|negotiation|negotiator|representative|dispute|tension, trading partner,
  free|world|global|foreign trade, protectionism, protectionist, anti dumping, embargo,
  most favored|favoured nation, NAFTA, Nafta, USMCA, Mercosur, TPP, RCEP, USTR, Belt and Road,
  current account, balance of payments|trade, capital flow|control, foreign investment|reserves, FDI,
  remittance, exchange rate, devaluation, revaluation, currency peg|union|intervention|reserve,
  reserve currency, supply chain, special economic zone,
  # Farming
  agriculture, agricultural, farm income|price|subsidy|bill, farmer, minimum support price, food security,
]
