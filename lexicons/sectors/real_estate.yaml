# Real estate: landlords, developers and property funds. Read as an investor in the sector.
theme: finance

terms: [
  real estate, realty, realtor, estate agent, REIT,
  property developer|company|group|fund|sector|portfolio|investor|management,
  commercial|residential|industrial|investment property, landlord, tenant, lease, leasing, leasehold,
  freehold, sale and leaseback, office space|building|tower|block|market, retail|business|logistics park,
  shopping centre|center|mall, warehouse space, self storage, multifamily, condominium, apartment complex,
  student|senior housing, build to rent, buy to let, mixed use, brownfield, square foot|metre|meter, sq ft,
  lettable area, land bank|parcel, zoning, redevelopment, CMBS, EPRA, RERA, coworking,
]

quantities:
  good: [
    occupancy, occupancy rate|level, rental income|revenue|growth|value|demand, rent roll|collection|growth,
    net operating income, NOI, funds from operations, FFO, AFFO, leasing activity|volume|spread|demand,
    lettings, net absorption, tenant demand|retention|sales, office demand|rent, prime rent,
    property|portfolio valuation, land|capital value, property|apartment|land sales, presales, pre sales,
    contracted sales, sales booking, home closing|completion, buyer traffic|enquiry|inquiry,
  ]
  mildly good: [
    rental yield, lease length|term, asking price|rent, office attendance, development pipeline,
  ]
  mildly bad: [
    cap|capitalisation|capitalization rate, loan to value, LTV, tenant incentive|turnover, rent concession,
    days on market, sublease space, construction|land cost, discount to NAV,
  ]
  bad: [
    vacancy rate, office|retail|rental vacancy, vacant space, void rate|period, rent arrears,
    unsold home|flat|apartment|unit, inventory overhang,
  ]

polarity:
  positive: [
    fully let|leased|occupied, revaluation gain|surplus,
    grant|win|secure|receive ... planning permission|consent|approval,
  ]
  mildly positive: [
    pre let, pre leased, lease renewal|extension, renew|extend ... lease, sign ... anchor tenant,
    break ground, topping out, trophy asset, prime location, occupancy certificate, seller's market,
  ]
  neutral: [
    high|low rise, break clause, triple net, gross leasable area, real estate investment trust,
    short|long lease,
  ]
  mildly negative: [
    overbuilding, overbuilt, rent freeze|deferral|cap, lease termination, empty office|shop|store,
    dilapidated, derelict, gazumping,
  ]
  negative: [
    tenant default|bankruptcy|failure, unpaid rent, rent strike, revaluation loss|deficit,
    property writedown|crisis, underwater mortgage, stalled|unfinished project|development|home,
    ghost town|city|estate, dead mall, mortgage boycott, hand back ... keys,
    refuse|deny ... planning permission, unsafe cladding, construction|structural defect,
    distressed sale|property, land grab|scam,
  ]
