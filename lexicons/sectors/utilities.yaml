# Utilities: electricity, gas, water and renewables. Read as an investor in the sector.
theme: finance

terms: [
  # Power
  utility, utilities, electricity, power plant|station|producer|company|grid|generation|sector, national grid,
  grid operator, substation, transmission line, interconnector, discom, megawatt, gigawatt, kilowatt, MW, GW,
  MWh, kWh, TWh, baseload, peaker, coal|gas fired, combined cycle, cogeneration, district heating,
  nuclear plant|power|reactor, hydropower, hydroelectric, geothermal, biomass, renewables, renewable energy,
  wind farm|power|turbine, offshore wind, solar farm|power|panel, photovoltaic, battery|energy storage,
  # Water and regulation
  water company|supplier, wastewater, desalination, energy supplier, gas distribution, ratepayer, rate case,
  feed in tariff, capacity market|auction, Ofgem, Ofwat, FERC, CERC, public utility commission,
]

quantities:
  good: [
    rate base, regulated asset base|value, allowed return|revenue, authorised|authorized return,
    generating|generation|installed capacity, power|electricity|wind|solar|nuclear|hydro output|generation,
    power|electricity demand|sales, plant load factor, capacity factor, plant availability, spark|dark spread,
    grid reliability|stability, water quality,
  ]
  mildly good: [
    renewable|solar|wind|storage capacity, reserve margin, reservoir level, capacity payment,
    wholesale power price, feed in tariff, power|electricity tariff, energy efficiency,
  ]
  mildly bad: [
    curtailment, carbon|CO2 emission|intensity, greenhouse gas emission, regulatory lag, heat rate,
    purchased power cost,
  ]
  bad: [
    transmission|distribution|line loss, water leakage, outage duration, unpaid bill, wildfire liability,
    power deficit,
  ]

polarity:
  positive: [
    restore ... power|electricity, power|electricity ... restore, approve ... rate increase|hike,
  ]
  mildly positive: [
    power purchase agreement, commercial operation, connect to ... grid, grid parity, restart ... reactor,
    licence|license extension,
  ]
  neutral: [
    planned|scheduled|refuelling|refueling outage, high|low voltage, peak load|hour, off peak,
    waste to energy, waste water|heat, critical infrastructure, blackout period,
  ]
  mildly negative: [
    hosepipe ban, boil water notice|advisory, cost disallowance, grid congestion|strain, power theft,
    intermittency,
  ]
  negative: [
    power cut|outage|failure|shortage|crisis, blackout, brownout, rolling blackout, load shedding,
    without power|electricity, knock out power, grid failure|collapse|emergency, forced|unplanned outage,
    reactor shutdown|trip, sewage spill|discharge|dumping|pollution, burst main|pipe,
    water contamination|shortage, gas explosion,
  ]
  strongly negative: [
    nuclear accident|meltdown|disaster, radiation|radioactive leak,
  ]
