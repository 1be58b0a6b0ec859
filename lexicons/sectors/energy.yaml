# Energy: oil, gas, coal and the services around them. Read as an investor in the sector.
theme: finance

terms: [
  # Products and markets
  crude, crude oil, petroleum, Brent, WTI, West Texas Intermediate, Henry Hub, natural gas, LNG, LPG,
  condensate, naphtha, jet fuel, heating|fuel oil, distillate, thermal coal, biofuel, ethanol, hydrocarbon,
  barrel, bpd, boe, mmBtu, OPEC, Opec, IEA, EIA,
  # Operations
  oil company|major|producer|group|giant|firm|market|industry|sector, oilfield, oil|gas field|well|pipeline,
  shale, fracking, oil sands, Permian, upstream, midstream, refinery, refiner, driller, drilling rig,
  drillship, deepwater, subsea, wellhead, FPSO, oil tanker, seismic survey,
  exploration licence|license|block|well, production sharing, energy stock|company|sector,
]

quantities:
  good: [
    oil|crude|Brent|LNG|coal price, crude oil price, natural gas price, oil|crude futures,
    oil|gas|crude|coal output|production, oil|fuel|crude|gas demand, refining|refinery|marketing margin,
    crack spread, GRM, netback, realised|realized price, proved|proven|probable|recoverable reserves,
    oil|gas reserves, reserve replacement, refinery throughput|utilisation|utilization, day rate, dayrate,
    rig utilisation|utilization, well productivity,
  ]
  mildly good: [
    oil/NOUN, crude/NOUN, Brent, WTI, natural gas, rig count, drilling activity, flow rate, acreage,
    refinery run,
  ]
  mildly bad: [
    crude|oil|gasoline|distillate inventory|stockpile, crude stocks, flaring, methane emission, water cut,
  ]
  bad: [
    lifting|drilling|decommissioning cost, finding and development cost, depletion|decline rate,
    breakeven price, under recovery,
  ]

polarity:
  positive: [
    oil|gas|hydrocarbon discovery|find, strike|discover oil|gas, first oil|gas, commercial discovery, gusher,
  ]
  mildly positive: [
    come on stream, come onstream, oil|gas bearing, encounter ... hydrocarbon, drilling success,
    final investment decision, award ... acreage,
  ]
  neutral: [
    oil painting, crude steel, exploration and production, enhanced oil recovery, wildcat well,
    sweet|sour|heavy|light crude,
  ]
  mildly negative: [
    shut in production|well|output, plug and abandon, non commercial well, unplanned maintenance,
    demand destruction, tank tops,
  ]
  negative: [
    dry hole|well, oil|fuel spill|slick, oil|gas|pipeline leak, pipeline rupture, well blowout,
    refinery fire|outage|explosion, oil|crude|gas|LNG glut, oil bust|rout, force majeure, stranded asset,
    oil theft, reserve writedown,
  ]
