# Communication services: telecoms, media, entertainment and internet platforms. Read as an investor in the sector.
theme: finance

terms: [
  # Telecoms
  telecom, telecoms, telecommunication, telco, mobile|wireless operator|carrier|network, broadband,
  fixed line, fibre|fiber optic|network, 5G, 4G, 3G, LTE, spectrum auction|licence|license, roaming, postpaid,
  prepaid, MVNO, cell|mobile tower, base station, satellite operator, cable operator|company, FCC, Ofcom,
  TRAI, Trai, net neutrality,
  # Media and platforms
  media group|company|conglomerate, pay TV, streaming service|platform, film|movie|game studio, box office,
  record label, video game, game publisher, esports, advertiser, advertising agency, digital advertising,
  adtech, search engine, social network, app store, paywall, broadcasting|media right,
]

quantities:
  good: [
    subscriber, subscriber base|growth|number|addition, net add|addition, ARPU, average revenue per user,
    active user, user base|growth, user engagement, DAU, MAU, paying user, paid subscription, service revenue,
    ad|advertising revenue|sales|spending|spend|market|demand|rate, viewership, readership, listenership,
    audience share, TV|television ratings, newspaper|print circulation, watch time, page view,
    web|site|data traffic, box office receipt|takings|revenue|sales, ticket sales,
    cinema admission|attendance, app download, network coverage|quality,
  ]
  mildly good: [
    broadband|download speed, broadband|mobile penetration, homes passed, data usage, click through rate,
    monetisation, monetization,
  ]
  mildly bad: [
    content|programming cost, spectrum cost|fee|charge|dues, handset subsidy, traffic acquisition cost,
    password sharing, ad blocking,
  ]
  bad: [
    churn/NOUN, churn rate, subscriber|customer churn, call drop, dropped call, fake|spam account,
  ]

polarity:
  positive: [
    box office hit|success|record, smash hit, top the box office, win|secure ... spectrum, chart topping,
  ]
  mildly positive: [
    hit show|series|film|movie|game, carriage deal|agreement, critically acclaimed, renew ... season,
  ]
  neutral: [
    free to air|play, breaking news, horror|disaster|war film|movie|game, true crime, crime drama,
    dark fibre|fiber, viral marketing,
  ]
  mildly negative: [
    cord cutting, cut the cord, subscription fatigue, online|digital piracy, network congestion, throttling,
    shadow ban, cancel ... subscription,
  ]
  negative: [
    box office flop|bomb|disappointment, network|service|internet outage|blackout, carriage dispute,
    advertiser|ad boycott|exodus, pull ... ads|advertising, subscriber loss|exodus,
    privacy violation|breach|scandal, copyright infringement, phone hacking, cease publication,
    ad|click fraud,
  ]
