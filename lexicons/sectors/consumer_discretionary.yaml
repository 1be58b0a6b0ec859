# Consumer discretionary: retail, cars, clothing, travel and leisure. Read as an investor in the sector.
theme: finance

terms: [
  # Retail and goods
  retailer, department|chain store, store chain, high street, e commerce, ecommerce, online retail|shopping,
  omnichannel, brick and mortar, Black Friday, Cyber Monday, holiday shopping, merchandise, apparel, footwear,
  sportswear, fast fashion, luxury goods|brand|group, jeweller, jeweler,
  home improvement|furnishing|appliance, consumer durable|electronics, toymaker,
  # Cars
  automaker, carmaker, automotive, auto part|industry|sector|maker, dealership, electric vehicle|car, EV, SUV,
  two wheeler, passenger|commercial vehicle, tyre|tire maker,
  # Travel and leisure
  hotelier, hotel chain|group|operator, cruise line|operator, tour operator, casino, bookmaker, sportsbook,
  theme park, restaurant chain, fast food, pub group|chain|operator, franchisee, homebuilder, housebuilder,
]

quantities:
  good: [
    same store sales, like for like sales, comparable sales, comparable store sales, footfall,
    foot|store|shopper|guest traffic, online|holiday|Christmas|festive|digital sales, Christmas trading,
    basket size, average ticket, order value, sales density, full price sales, sell through,
    gross merchandise value|volume, GMV, merchandise margin, discretionary spending,
    vehicle|car|EV delivery|production|demand, showroom traffic, RevPAR, room rate|night, average daily rate,
    hotel occupancy, forward|advance|holiday booking, travel demand, gaming revenue, table drop,
    brand loyalty|value|awareness,
  ]
  mildly good: [
    store count, selling space, loyalty member, residual value, reservation rate,
  ]
  mildly bad: [
    markdown, discounting, promotional activity, dealer inventory|incentive, product return,
  ]
  bad: [
    inventory shrink|shrinkage, warranty cost|claim, cancellation rate, cart abandonment,
    unsold inventory|stock,
  ]

polarity:
  positive: [
    bestseller, best selling, fly off the shelves, sell like hot cakes, bumper Christmas, top safety pick,
  ]
  mildly positive: [
    store opening, open ... new store|restaurant|outlet, fully booked, shopping spree,
    revenge travel|spending,
  ]
  neutral: [
    discount store|retailer|chain, off price, fall collection|season|fashion, outlet mall, hot hatch,
  ]
  mildly negative: [
    store closure|closing, close|shut|shutter ... stores, overstock, unseasonable weather, out of fashion,
    trade down, shoplifting, counterfeit goods,
  ]
  negative: [
    vehicle|car|safety|airbag recall, recall ... vehicle|car|SUV|truck|toy, defeat device,
    emission|emissions cheating|scandal, dieselgate, battery fire, closing down sale, liquidation sale,
    retail apocalypse|theft, consumer boycott, inventory glut,
  ]
