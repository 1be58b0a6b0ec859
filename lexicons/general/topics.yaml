# Things that people are for or against, with their other names. A standpoint on one also holds for those below it.
topics:
  # Trade
  trade barrier: {is: topic, aliases: [protectionism, trade restriction|curb]}
  tariff: {is: trade barrier, aliases: [import|customs|anti-dumping|countervailing duty, import tax|levy, border tax, tariff rate]}
  quota: {is: trade barrier, aliases: [import quota]}
  export control: {is: trade barrier, aliases: [export ban|curb|restriction]}
  embargo: trade barrier
  free trade: {is: topic, aliases: [trade liberalisation|liberalization, open market]}
  trade deal: {is: free trade, aliases: [trade agreement|pact|accord|truce, free trade agreement|deal|pact]}
  trade war: {is: topic, aliases: [tariff war, trade conflict|dispute|row|spat|tension]}
  # A price plan is no trade barrier.
  utility tariff: {is: topic, aliases: [energy|electricity|power|gas|fuel|water|mobile|phone|variable|standard|default|feed-in tariff]}
  # Public money
  debt sharing: {is: topic, aliases: [debt mutualisation|mutualization|pooling, joint|common|shared debt|borrowing, transfer union]}
  eurobond: {is: debt sharing, aliases: [euro bond, euro-bond, coronabond, corona bond, joint|common bond]}
  bailout: {is: topic, aliases: [bail-out, rescue package|fund|loan]}
  debt relief: {is: topic, aliases: [debt forgiveness|cancellation|write-off|restructuring]}
  austerity: {is: topic, aliases: [fiscal consolidation|discipline|tightening, budget discipline, spending|budget cuts, belt-tightening]}
  stimulus: {is: topic, aliases: [fiscal stimulus|expansion, deficit spending]}
  tax: {is: topic, aliases: [taxation, tax rate]}
  subsidy: {is: topic, aliases: [state aid]}
  privatisation: {is: topic, aliases: [privatization]}
  nationalisation: {is: topic, aliases: [nationalization]}
  # Money
  interest rate: {is: topic, aliases: [rate/NOUN, borrowing cost, policy|base|key|benchmark|bank|mortgage|lending rate]}
  # These hide a bare "rate".
  other rate:
    is: topic
    aliases: [
      unemployment|jobless|employment|participation|exchange|growth|annual|death|birth|crime|infection|vacancy|default rate,
      savings|saving|freight|hourly|success|poverty|occupancy|business|fastest|slowest|record rate, rate of,
    ]
  quantitative easing: {is: topic, aliases: [bond buying|purchase, asset purchase]}
  inflation: {is: topic, aliases: [consumer price, inflation rate, rate of inflation]}
  # Prices. A commodity that rises or falls is its price.
  commodity price: {is: topic, aliases: [commodity]}
  energy price: commodity price
  oil price: {is: energy price, aliases: [oil, crude, crude oil, crude price, Brent, WTI, price of oil|crude]}
  gas price: {is: energy price, aliases: [natural gas, price of gas]}
  metal price: commodity price
  steel price: {is: metal price, aliases: [price of steel]}
  gold price: {is: metal price, aliases: [gold, bullion, price of gold]}
  copper price: {is: metal price, aliases: [copper, price of copper]}
  crop price: {is: commodity price, aliases: [grain price]}
  soybean price: {is: crop price, aliases: [soybean, soy]}
  wheat price: {is: crop price, aliases: [wheat]}
  corn price: {is: crop price, aliases: [corn]}
  vegetable oil price: {is: crop price, aliases: [palm|olive|soy|soybean|cooking|vegetable|edible oil]}
  house price: {is: topic, aliases: [home|property price]}
  wage: {is: topic, aliases: [salary]}
  minimum wage: wage
  # Government
  regulation: {is: topic, aliases: [red tape]}
  sanctions: topic
  immigration: topic
