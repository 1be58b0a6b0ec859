# Industrials: machinery, aerospace, defence, construction and transport. Read as an investor in the sector.
theme: finance

terms: [
  # Capital goods
  machinery, machine tool, heavy|construction|electrical equipment, engineering group|company|firm,
  conglomerate, industrial automation, robotics, turbine, compressor, forklift, excavator, aftermarket, OEM,
  EPC, turnkey, subcontractor, civil engineering, aerospace, planemaker, jetliner, narrowbody, widebody,
  jet engine, avionics, defence|defense contractor, shipyard, shipbuilder, shipbuilding, rolling stock,
  locomotive,
  # Transport and services
  airline, low cost carrier, air cargo, freight, freight forwarder, logistics, haulier, trucking, railroad,
  rail operator, intermodal, container ship|terminal|line, shipping line|company, dry bulk, TEU,
  port|airport operator, staffing firm, waste management,
]

quantities:
  good: [
    order intake|book|backlog|inflow, orders received, book to bill, aircraft|jet|plane order|delivery,
    truck|equipment|machine order, production|build rate, aftermarket sales|revenue, load factor,
    passenger traffic|number|volume|yield|demand|revenue, air traffic|travel,
    revenue passenger mile|kilometre|kilometer, RASM, cargo|freight|container|parcel|rail volume|traffic,
    freight|charter|shipping|tanker rate, Baltic Dry, carload, port throughput, fleet utilisation|utilization,
    on time performance, punctuality, ridership,
  ]
  mildly good: [
    seat capacity, flight hour, tonnage, installed base, tender pipeline, fuel efficiency,
  ]
  mildly bad: [
    lead|dwell time, operating ratio, empty mile,
  ]
  bad: [
    jet fuel price|cost, bunker price|cost, CASM, cost per seat, demurrage, accident|injury rate, rework,
  ]

polarity:
  positive: [
    type certification, airworthiness approval, preferred bidder, cleared to fly, return to service,
    repeat|landmark order,
  ]
  mildly positive: [
    firm order, maiden flight|voyage, lowest bidder, letter of award, resume ... flight, ahead of schedule,
    under budget,
  ]
  neutral: [
    wide|narrow body, heavy industry|engineering|duty|lift, ground handling|crew|staff, crash test,
  ]
  mildly negative: [
    flight delay, delivery delay, blank sailing, airworthiness directive, emergency landing,
    production snag|halt, defer ... delivery,
  ]
  negative: [
    cost overrun, over budget, behind schedule, ground ... fleet|jet|plane|aircraft|flight, fleet grounding,
    flight|order cancellation, cancel ... flight, engine failure|fire, derailment, run aground, design flaw,
    manufacturing defect, stranded passenger, travel chaos, debarment,
  ]
  strongly negative: [
    plane|air|jet|train|helicopter crash, bridge|crane collapse,
  ]
