# What it means to have more of something, read as a citizen who wants a healthy economy.
theme: economics

quantities:
  good: [
    # Output and growth
    economy, GDP, GNP, gross domestic|national product, gross national income, gross value added,
    national income, output,
    economic growth|activity|output|expansion|performance|momentum|health|strength|prospect|outlook|potential,
    GDP|GNP|output growth, growth rate|forecast|outlook|prospect|estimate|projection|momentum|potential,
    rate|pace of growth|expansion, GDP forecast|estimate|outlook|projection, economic forecast|projection,
    global|world growth, potential output, productivity, output per hour|worker|head, competitiveness,
    productive capacity, capacity utilisation|utilization, capacity use, operating rate,
    business|factory|manufacturing|industrial|construction|building|services activity,
    private|service|services sector activity,
    industrial|factory|manufacturing|farm|agricultural|construction output|production, manufacturing/NOUN,
    manufacturing|factory|service|services sector, factory|industrial|manufacturing|machinery|export order,
    durable|capital goods order, durable goods, orders for durable goods, business formation|creation,
    harvest/NOUN, crop yield, economic recovery, recovery/NOUN, order intake|book, incoming|new order,
    industry output|production, start up rate, economic fortunes,
    # Surveys
    PMI, purchasing manager|managers index, ISM, Ifo, ZEW, Tankan, Sentix, Empire State index,
    Philly Fed index, manufacturing|services|factory|activity|confidence|sentiment|optimism index|gauge,
    leading indicator|index, leading economic indicator|index, coincident indicator|index,
    economic indicator|data|fundamentals, confidence,
    consumer|business|economic|household|builder|homebuilder|industrial confidence|sentiment|morale|optimism,
    investor morale, business climate|conditions|expectations|mood,
    economic climate|conditions|situation|environment, consumer mood|comfort, investment climate,
    animal spirits, ease of doing business, producer|manufacturer|entrepreneur|employer confidence|sentiment,
    mood among, mood in ... economy|industry, willingness to buy|invest|spend, consumer climate,
    export expectations,
    # Work
    employment, employment rate|level|growth, job, jobs,
    job creation|growth|market|opening|vacancy|opportunity|security|prospect,
    jobs growth|market|report|data|number|figure, payroll, payrolls, nonfarm|private payroll,
    non farm payroll, hiring/NOUN, labour|labor|employment market, labour|labor demand|participation|mobility,
    participation rate, labour|labor force participation, workforce participation, help wanted advertising,
    apprenticeship, people in work, permanent job|contract, job offer|advert|posting|ad,
    number of jobs|vacancies, people in employment, temp|temping hours,
    # Incomes and living standards
    wage, wages, real wage|income|pay|earnings, wage|pay|income|salary growth, take home pay, pay packet,
    hourly|weekly earnings|pay|wage, personal|household|disposable|family|median|farm|rural income,
    per capita income, income per capita|head, living standard, standard of living,
    purchasing|spending|buying power, household wealth|finances, affordability, quality of life,
    social|upward mobility, life expectancy, food|energy security, financial inclusion,
    pension payment|payout|income|pot, coverage|funding ratio, savings interest, interest on savings,
    # Spending and investment
    consumer|household|personal|holiday|retail spending,
    consumer|domestic|aggregate|global|external|foreign|rural demand,
    private|household|domestic|personal consumption, consumer|consumption expenditure, retail sales|trade,
    high street sales|spending, wholesale sales, car|auto|vehicle sales|registration,
    business|fixed|foreign|private|inward investment, business spending, foreign direct investment, FDI,
    capital formation, capital|foreign inflow, tourism, tourist arrival|number|spending, visitor number,
    # Trade and the external accounts
    export, exports, export growth|demand|volume|earnings|revenue,
    world|global|international|bilateral|foreign trade, trade volume|flow|surplus|balance,
    balance of trade|payments, current account surplus|balance, terms of trade, market access,
    foreign|forex|currency|FX reserves, foreign exchange|currency reserves, remittance, trade hope|optimism,
    trade deal|talk hope|optimism,
    # Housing
    housing, housing market|start|starts|activity|demand|sales|construction|sector|completion,
    property market, home|house sales, building|housing permit, homebuilding, housebuilding,
    home|house building, residential construction|investment, construction spending,
    mortgage approval|application|lending|demand, home ownership, homeownership, home equity,
    homes|houses sold|built, housing|property|home transaction, new homes,
    # Public finances and credit
    budget|fiscal|primary surplus, public|government|state finances,
    fiscal space|headroom|health|position|discipline, tax revenue|receipt|collection|take|base|compliance,
    government revenue, GST collection, sovereign rating, debt sustainability, creditworthiness,
    credit growth|availability|flow, bank lending, access to credit,
    financial|economic|price|macroeconomic stability,
  ]
  mildly good: [
    # Support from the state
    minimum|living wage, state pension, social security benefit, unemployment|jobless benefit|aid,
    child benefit, social safety net, social|welfare|infrastructure spending,
    public|infrastructure investment, public service, development|foreign aid,
    tax credit|allowance|rebate|refund|deduction|exemption|incentive, personal allowance, bond|asset purchase,
    bond buying, pension, pensions,
    childcare|housing|care|rent|family|student allowance|benefit|grant|subsidy, welfare benefit|payment,
    universal credit, mortgage interest relief|deduction, health|education|school|NHS budget|funding|spending,
    # Households and work
    salary, household|personal saving, nest egg, house|home|property|housing price|value,
    labour|labor force|supply, hours worked, workweek, vacancies, quits rate, middle class, entrepreneurship,
    self employment, bargaining power, pay/NOUN, tourists, shopper number, footfall, activity,
    # Money and trade
    money market liquidity, credit|financial|lending|financing conditions,
    consumer|household|business|corporate lending, free trade, trade tie|link|relation,
    economic cooperation|integration|freedom, monsoon rain|rainfall,
  ]
  neutral: [
    # No agreed sign; these also hide a shorter entry
    import, imports, money supply, monetary base, exchange|conversion|saving|savings|birth|fertility rate,
    population, government|public|federal|state|defence|defense|military spending,
    business|wholesale inventory, inflation target|goal, deficit target,
    debt ceiling|limit|market|instrument|fund|security|office|sale|auction,
    tax year|return|code|authority|office|law|system|policy|adviser|advisor, job title|description|interview,
    yield curve,
  ]
  mildly bad: [
    # The price of money
    interest rate, rates,
    policy|benchmark|key|base|bank|repo|discount|prime|lending|refinancing|cash|overnight|borrowing|loan rate,
    fed|federal funds rate, mortgage rate|cost|payment|repayment, short|long term rate, Libor, Euribor,
    reserve requirement, cash reserve ratio, CRR, bond|gilt|sovereign|Treasury|debt yield,
    rate hike|rise|increase bet|expectation|odds,
    # Taxes and duties
    tax, taxes, taxation, tax rate|bill,
    income|corporate|corporation|sales|payroll|property|council|fuel|inheritance|estate|windfall tax,
    capital gains tax, value added tax, VAT, levy/NOUN, surcharge, surtax, excise, cess, duties,
    import|export|customs|excise|stamp|fuel duty, anti dumping duty, countervailing duty, national insurance,
    business rates, import quota|bill|dependence, export control,
    # What households and employers pay
    producer|wholesale|import|input|factory|retail|shop price, factory gate price, PPI, WPI,
    producer|wholesale price index, gas|energy|electricity|power price, price level, deflator,
    PCE price index, rent/NOUN, fare/NOUN, tuition, tuition fee, labour|labor|wage|employment cost,
    wage bill|pressure|inflation, retirement|pension age, state pension age,
    health|healthcare|pension premium|contribution, health insurance premium, insurance excess,
    social security contribution, rail|train|bus fare,
    prices for consumers|shoppers|households|tourists|motorists|drivers,
    # Borrowing and slack
    government|public|state|federal borrowing, public sector borrowing, borrowing need|requirement,
    consumer|student|mortgage debt, student loan debt, output gap, economic|labour|labor slack,
    underemployment, economic inactivity, inactivity rate, welfare roll|bill, bureaucracy, regulatory burden,
    shadow|black|informal economy, emigration,
  ]
  bad: [
    # Lack of work
    unemployment, unemployment rate|level|roll|line|total|figure|number, jobless, joblessness,
    jobless rate|total|number|count|roll, unemployed, youth unemployment, long term unemployment,
    jobless|unemployment|initial|continuing|benefit claim, claimant count,
    claim|application|filing for unemployment|jobless benefit|insurance|aid,
    unemployment|jobless benefit|insurance claim|application, people out of work, dole queue, misery index,
    number of ... unemployed|jobless|claimants, number of unemployment benefits,
    benefit|welfare claimant|recipient|dependency, people on welfare|benefits,
    job seeker, jobseeker, people claiming benefits|welfare,
    # Prices
    inflation, inflation rate|expectation|forecast|outlook|risk|gauge|reading|pressure, rate of inflation,
    core|headline|food|retail|wholesale|consumer|underlying inflation, price inflation|growth|pressure,
    consumer price, consumer|retail price index, consumer price inflation|growth, CPI, RPI, HICP,
    core PCE|price, cost of living, living cost|expense,
    food|grocery|bread|fuel|petrol|gasoline|diesel|pump price, price at the pump,
    energy|fuel|heating|electricity|gas|household|grocery|food|utility|water bill,
    housing|childcare|food|energy|heating|shelter cost,
    # Deficits and debts
    deficit, budget|fiscal|federal|public|government|trade|structural|primary|payments|revenue deficit,
    current account deficit|gap, budget|fiscal|trade|funding|financing gap, deficit forecast|ratio|spending,
    debt, national|public|government|federal|sovereign|foreign|external|household debt,
    debt burden|load|pile|level|ratio|mountain, debt to GDP, debt to GDP ratio, debt service|servicing,
    debt service|servicing|interest cost, indebtedness, interest burden, borrowing cost,
    cost of borrowing|credit, risk premium, sovereign|bond spread, default risk, unfunded liability,
    tax burden|gap, capital outflow, trade|global|economic|external|fiscal imbalance, state debt,
    yield spread|gap, spread between|over, Italian|Spanish|Greek|Portuguese|Irish|peripheral yield|spread,
    Italian|Spanish|Greek|Portuguese|Irish|peripheral bond yield, Italy|Spain|Greece|Portugal yield|spread,
    # Barriers
    tariff, tariff rate|barrier, trade barrier|restriction|curb, import|export restriction|curb, red tape,
    # Want
    poverty rate|level, inequality, income|wealth|pay|wage gap|inequality|disparity, skill|skills gap,
    food bank use, recession risk|odds|probability|chance, foreclosure|bankruptcy|insolvency|eviction rate,
    gap between rich and poor, wealth divide, shop|retail|office vacancy, empty shops|offices,
    mortgage|rent|payment arrears, forced sales,
    forced home|house sales, problem debt, rough sleeping,
  ]
