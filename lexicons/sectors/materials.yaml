# Materials: metals, mining, chemicals, paper, packaging and cement. Read as an investor in the sector.
theme: finance

terms: [
  # Metals and mining
  miner, mining, ore, iron ore, copper, aluminium, aluminum, alumina, bauxite, zinc, nickel, cobalt, lithium,
  platinum, palladium, bullion, base|precious metal, rare earth, coking coal, steel, steelmaker, steelworks,
  rebar, hot rolled, ferrochrome, smelter, blast furnace, open pit, tailings, assay, orebody, troy ounce, LME,
  Comex, MCX,
  # Chemicals, forest products and building materials
  petrochemical, specialty|speciality chemical, agrochemical, polymer, resin, ethylene, polyethylene,
  fertiliser, fertilizer, potash, urea, industrial gas, coatings, pulp, paper|pulp|board mill, paperboard,
  containerboard, newsprint, sawmill, sawn timber, lumber, plywood, packaging, cement, clinker,
  building material,
]

quantities:
  good: [

    gold|silver|copper|steel|aluminium|aluminum|zinc|nickel|metal|lithium|platinum|ore|pulp|paper|cement|potash price,
    gold|silver|copper|zinc|nickel|aluminium|lead futures,
    steel|copper|gold|mine|ore|cement|pulp production|output, steel|metal|copper|cement|paper demand,
    ore|head grade, mineral resource|reserve, ore reserve, mine life, metal recovery,
    steel|paper|cement shipment|delivery, cement dispatch|despatch, mill utilisation|utilization,
  ]
  mildly good: [
    gold/NOUN, silver/NOUN, copper, zinc, nickel, aluminium, aluminum, platinum, palladium, iron ore, bullion,
    base|precious metal,
  ]
  mildly bad: [
    strip ratio, mining royalty, warehouse stocks, steel import, stumpage,
  ]
  bad: [
    all in sustaining cost, AISC, cash cost, feedstock|wood|fibre|fiber cost, raw material cost|price,
  ]

polarity:
  positive: [
    strike gold, gold|copper|lithium|mineral discovery, bonanza grade,
    high grade intercept|discovery|mineralisation|mineralization,
  ]
  mildly positive: [
    maiden resource, first gold pour, commercial production, resource upgrade, supercycle,
    restart ... mine|smelter|furnace|mill,
  ]
  neutral: [
    gold standard, silver medal, data mining, scrap metal|steel, stainless steel, fine paper|chemical,
    heavy metal, waste paper|rock,
  ]
  mildly negative: [
    care and maintenance, idle ... mill|furnace|smelter|mine, mothball, production curtailment, destocking,
    cheap import, resource nationalism,
  ]
  negative: [
    mine collapse|accident|closure|flooding|blast, mining ban|accident, illegal mining, pit wall failure,
    chemical spill|leak, toxic waste|leak, steel glut|dumping, smelter outage,
  ]
  strongly negative: [
    mine|mining disaster, dam collapse|burst|failure|disaster,
  ]
