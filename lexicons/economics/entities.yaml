# Central banks, central bankers, economic bodies and policy topics.
theme: economics
entities:
  # Central banks
  Federal Reserve:
    is: central bank
    aliases: [Fed, FOMC, Federal Open Market Committee, Federal Reserve Board]
  European Central Bank: {is: central bank, aliases: [ECB]}
  Bank of England: {is: central bank, aliases: [BoE, BOE]}
  Bank of Japan: {is: central bank, aliases: [BoJ, BOJ]}
  People's Bank of China: {is: central bank, aliases: [PBOC, PBoC]}
  Reserve Bank of India: {is: central bank, aliases: [RBI]}
  Bundesbank: {is: central bank, aliases: [Buba]}
  Bank of France: {is: central bank, aliases: [Banque de France]}
  Bank of Italy: central bank
  Bank of Spain: central bank
  Bank of Greece: central bank
  Bank of Portugal: central bank
  Bank of Finland: central bank
  Swiss National Bank: {is: central bank, aliases: [SNB]}
  Riksbank: central bank
  Norges Bank: central bank
  Bank of Canada: {is: central bank, aliases: [BoC, BOC]}
  Reserve Bank of Australia: {is: central bank, aliases: [RBA]}
  Reserve Bank of New Zealand: {is: central bank, aliases: [RBNZ]}
  Bank of Korea: central bank
  Bank of Russia: central bank
  Bank of Israel: central bank
  Bank Indonesia: central bank
  Banxico: {is: central bank, aliases: [Bank of Mexico]}
  South African Reserve Bank: {is: central bank, aliases: [SARB]}
  Hong Kong Monetary Authority: {is: central bank, aliases: [HKMA]}
  Monetary Authority of Singapore: central bank
  # Central bankers: United States
  Volcker: {is: central banker, aliases: [Paul Volcker]}
  Greenspan: {is: central banker, aliases: [Alan Greenspan]}
  Bernanke: {is: central banker, aliases: [Ben Bernanke]}
  Yellen: {is: central banker, aliases: [Janet Yellen]}
  Powell: {is: central banker, aliases: [Jerome Powell, Jay Powell]}
  Brainard: {is: central banker, aliases: [Lael Brainard]}
  Clarida: {is: central banker, aliases: [Richard Clarida]}
  Bullard: {is: central banker, aliases: [James Bullard]}
  Kashkari: {is: central banker, aliases: [Neel Kashkari]}
  Mester: {is: central banker, aliases: [Loretta Mester]}
  Bostic: {is: central banker, aliases: [Raphael Bostic]}
  Goolsbee: {is: central banker, aliases: [Austan Goolsbee]}
  Christopher Waller: central banker
  William Dudley: central banker
  Stanley Fischer: central banker
  # Central bankers: Europe
  Duisenberg: {is: central banker, aliases: [Wim Duisenberg]}
  Trichet: {is: central banker, aliases: [Jean-Claude Trichet]}
  Draghi: {is: central banker, aliases: [Mario Draghi]}
  Lagarde: {is: central banker, aliases: [Christine Lagarde]}
  Weidmann: {is: central banker, aliases: [Jens Weidmann]}
  Axel Weber: central banker
  Joachim Nagel: central banker
  Poehl: {is: central banker, aliases: [Karl Otto Poehl, Pöhl]}
  Tietmeyer: {is: central banker, aliases: [Hans Tietmeyer]}
  Noyer: {is: central banker, aliases: [Christian Noyer]}
  Villeroy: {is: central banker, aliases: [Villeroy de Galhau]}
  Coeure: {is: central banker, aliases: [Benoit Coeure, Cœuré]}
  Schnabel: {is: central banker, aliases: [Isabel Schnabel]}
  de Guindos: {is: central banker, aliases: [Luis de Guindos]}
  Nowotny: {is: central banker, aliases: [Ewald Nowotny]}
  Asmussen: {is: central banker, aliases: [Jörg Asmussen]}
  Mervyn King: central banker
  Carney: {is: central banker, aliases: [Mark Carney]}
  Andrew Bailey: central banker
  Eddie George: central banker
  Nabiullina: {is: central banker, aliases: [Elvira Nabiullina]}
  # Central bankers: Asia
  Kuroda: {is: central banker, aliases: [Haruhiko Kuroda]}
  Ueda: {is: central banker, aliases: [Kazuo Ueda]}
  Shirakawa: {is: central banker, aliases: [Masaaki Shirakawa]}
  Sumita: {is: central banker, aliases: [Satoshi Sumita]}
  Zhou Xiaochuan: central banker
  Yi Gang: central banker
  Rajan: {is: central banker, aliases: [Raghuram Rajan]}
  Subbarao: {is: central banker, aliases: [Duvvuri Subbarao]}
  Urjit Patel: central banker
  Shaktikanta Das: central banker
  # International bodies
  IMF: {is: institution, aliases: [International Monetary Fund]}
  World Bank: institution
  WTO: {is: institution, aliases: [World Trade Organization, World Trade Organisation]}
  GATT: institution
  OECD: institution
  OPEC: {is: institution, aliases: [Opec]}
  International Energy Agency: {is: institution, aliases: [IEA]}
  Bank for International Settlements: {is: institution, aliases: [BIS]}
  G7: {is: institution, aliases: [G-7, Group of Seven]}
  G8: {is: institution, aliases: [G-8]}
  G20: {is: institution, aliases: [G-20, Group of 20]}
  BRICS: institution
  Eurogroup: institution
  Ecofin: institution
  troika: institution
  European Stability Mechanism: {is: institution, aliases: [ESM]}
  EFSF: {is: institution, aliases: [European Financial Stability Facility]}
  European Investment Bank: {is: institution, aliases: [EIB]}
  EBRD: institution
  Asian Development Bank: {is: institution, aliases: [ADB]}
  World Economic Forum: institution
  International Labour Organization: {is: institution, aliases: [ILO]}
  Paris Club: institution
  # Ministries, statistics offices and research bodies
  Treasury Department: institution
  HM Treasury: institution
  Commerce Department: institution
  Labor Department: institution
  Bureau of Labor Statistics: {is: institution, aliases: [BLS]}
  Bureau of Economic Analysis: institution
  Congressional Budget Office: {is: institution, aliases: [CBO]}
  Energy Information Administration: {is: institution, aliases: [EIA]}
  Office for National Statistics: {is: institution, aliases: [ONS]}
  Office for Budget Responsibility: {is: institution, aliases: [OBR]}
  Eurostat: institution
  Destatis: institution
  Insee: {is: institution, aliases: [INSEE]}
  Istat: {is: institution, aliases: [ISTAT]}
  Ifo: {is: institution, aliases: [IFO]}
  ZEW: institution
  Conference Board: institution
  Institute for Supply Management: {is: institution, aliases: [ISM]}
  Confederation of British Industry: institution
  NBER: institution
  NITI Aayog: institution
  # Topics
  eurobond: topic
  monetary policy: topic
  fiscal policy: topic
  quantitative easing: {is: topic, aliases: [QE]}
  forward guidance: topic
  yield curve control: topic
  banking union: topic
  fiscal union: topic
  monetary union: topic
  single market: topic
  single currency: topic
  customs union: topic
  fiscal compact: topic
  Maastricht Treaty: topic
  gold standard: topic
  financial transaction tax: {is: topic, aliases: [Tobin tax]}
  globalisation: {is: topic, aliases: [globalization]}
  Abenomics: topic
  Reaganomics: topic
  NAFTA: {is: topic, aliases: [Nafta]}
  USMCA: topic
  Trans-Pacific Partnership: {is: topic, aliases: [TPP]}
  # Events
  Bretton Woods: event
  Plaza Accord: event
  Louvre Accord: event
  Jackson Hole: event
