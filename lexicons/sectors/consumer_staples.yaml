# Consumer staples: food, drink, tobacco, household goods and grocers. Read as an investor in the sector.
theme: finance

terms: [
  # Shops and brands
  supermarket, hypermarket, grocer, grocery, convenience store, discounter, wholesaler, cash and carry,
  warehouse club, drugstore, FMCG, CPG, consumer goods|staple, packaged food|goods, private|own label,
  household product, personal care, cosmetics, toiletries, detergent,
  # Food, drink and tobacco
  food maker|producer|processor|group|company, foodservice, agribusiness, meatpacker, poultry, dairy, bakery,
  confectionery, snack, infant formula, pet food, frozen food, beverage, soft drink, bottler, brewer, brewery,
  distiller, distillery, winery, hectolitre, tobacco, cigarette, vaping, sugar mill, edible|palm oil, oilseed,
  soybean, soyabean, wheat, cocoa, NCDEX,
]

quantities:
  good: [
    organic volume, volume growth, case|beer|beverage|cigarette|milk volume,
    grocery|food|beer|drink|snack sales, price mix, pricing power, shelf space, household penetration,
    distribution reach, repeat purchase, brand equity, crush margin, sugar production|output,
    milk|sugar yield, rural sales,
  ]
  mildly good: [

    wheat|corn|soybean|soyabean|sugar|coffee|cocoa|cotton|chana|jeera|turmeric|cardamom|pepper|coriander futures,
    palm|soya|mentha oil, offtake, on shelf availability, product availability, food safety, outlet coverage,
  ]
  mildly bad: [
    trade promotion|spend, promotional intensity, sugar|soda|sin|tobacco|alcohol tax,
    beer|tobacco|alcohol duty, food waste, slotting fee,
  ]
  bad: [
    ingredient|feed|commodity|packaging|milk|grain cost, commodity|input inflation, spoilage, cane arrears,
  ]

polarity:
  mildly positive: [
    premiumisation, premiumization, trade up, win ... shopper, nationwide listing|distribution,
    category leader|leading, back in stock,
  ]
  neutral: [
    sugar|fat|gluten|alcohol|dairy free, low fat|calorie|sugar|alcohol, junk food, energy drink,
    hard seltzer|cider, bitter beer, fast moving consumer goods,
  ]
  mildly negative: [
    out of stock, stockout, downtrading, plain packaging, menthol|flavour|flavor|vaping|advertising ban,
    illicit cigarette|tobacco, mislabel, undeclared allergen, supermarket price war, lose ... shopper,
  ]
  negative: [
    food|product|meat|formula recall, food poisoning|scare|contamination|fraud, foodborne illness, salmonella,
    listeria, E. coli, adulteration, adulterated, tainted milk|food|meat|formula, unfit for ... consumption,
    bird|avian flu|influenza, swine fever, foot and mouth, mad cow, horsemeat scandal,
    pull ... from ... shelves, crop damage,
  ]
