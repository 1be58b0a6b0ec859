# Large companies, banks and brokers. A name such as Best Buy is listed whole, so that its words are not judged.
theme: finance
entities:
  # A name that is also a common word (Target, Next, Gap) is listed only in a longer form.
  # United States: technology and media
  Apple: {is: company, aliases: [AAPL]}
  Microsoft: {is: company, aliases: [MSFT]}
  Alphabet: {is: company, aliases: [Google, GOOGL, GOOG]}
  Amazon: {is: company, aliases: [Amazon.com, AMZN]}
  Meta: {is: company, aliases: [Meta Platforms, Facebook]}
  Nvidia: {is: company, aliases: [NVIDIA, NVDA]}
  Tesla: {is: company, aliases: [TSLA]}
  Netflix: {is: company, aliases: [NFLX]}
  Intel: {is: company, aliases: [INTC]}
  AMD: {is: company, aliases: [Advanced Micro Devices]}
  IBM: {is: company, aliases: [International Business Machines]}
  Oracle: {is: company, aliases: [ORCL]}
  Cisco: {is: company, aliases: [CSCO]}
  Qualcomm: {is: company, aliases: [QCOM]}
  Broadcom: company
  Micron: company
  Texas Instruments: company
  Salesforce: company
  Adobe: company
  Hewlett-Packard: {is: company, aliases: [HP]}
  Dell: company
  Uber: company
  Lyft: company
  Airbnb: company
  PayPal: company
  eBay: company
  Yahoo: company
  Zoom Video: company
  Snap Inc: company
  Palantir: company
  CrowdStrike: company
  Disney: {is: company, aliases: [Walt Disney]}
  Comcast: company
  AT&T: company
  Verizon: company
  T-Mobile: company
  Warner Bros: {is: company, aliases: [Time Warner]}
  # United States: shops and consumer goods
  Walmart: {is: company, aliases: [Wal-Mart]}
  Costco: company
  Target Corp: company
  Home Depot: company
  Lowe's: company
  Best Buy: company
  Macy's: company
  Kohl's: company
  Kroger: company
  Walgreens: company
  CVS: {is: company, aliases: [CVS Health]}
  Dollar General: company
  Dollar Tree: company
  Gap Inc: company
  Bed Bath & Beyond: company
  Advance Auto Parts: company
  Victoria's Secret: company
  GameStop: company
  McDonald's: company
  Starbucks: company
  Yum Brands: company
  Coca-Cola: company
  PepsiCo: {is: company, aliases: [Pepsi]}
  Procter & Gamble: {is: company, aliases: [P&G]}
  Kraft Heinz: company
  Mondelez: company
  General Mills: company
  Beyond Meat: company
  Monster Beverage: company
  Philip Morris: company
  Altria: company
  Nike: company
  Under Armour: company
  # United States: industry, energy and transport
  General Electric: {is: company, aliases: [GE]}
  General Motors: {is: company, aliases: [GM]}
  Ford: {is: company, aliases: [Ford Motor]}
  Chrysler: company
  Boeing: company
  Lockheed Martin: {is: company, aliases: [Lockheed]}
  Raytheon: company
  Caterpillar: company
  Deere: {is: company, aliases: [John Deere]}
  Honeywell: company
  DuPont: company
  Alcoa: company
  U.S. Steel: {is: company, aliases: [US Steel]}
  Waste Management Inc: company
  Exxon Mobil: {is: company, aliases: [Exxon, ExxonMobil]}
  Chevron: company
  ConocoPhillips: company
  Texaco: company
  Occidental Petroleum: company
  Halliburton: company
  Schlumberger: company
  Pioneer Natural Resources: company
  First Solar: company
  Plug Power: company
  FedEx: company
  United Parcel Service: company
  Union Pacific: company
  American Airlines: company
  United Airlines: company
  Delta Air Lines: company
  Southwest Airlines: company
  Spirit Airlines: company
  Royal Caribbean: company
  # United States: health, insurance and payments
  Johnson & Johnson: {is: company, aliases: [J&J]}
  Pfizer: company
  Merck: company
  Eli Lilly: company
  AbbVie: company
  Amgen: company
  Gilead: company
  Moderna: company
  Bristol-Myers Squibb: {is: company, aliases: [Bristol-Myers]}
  UnitedHealth: company
  Boston Scientific: company
  Berkshire Hathaway: company
  BlackRock: company
  Blackstone: company
  KKR: company
  Pimco: {is: company, aliases: [PIMCO]}
  AIG: {is: company, aliases: [American International Group]}
  Progressive Corp: company
  Liberty Mutual: company
  Visa Inc: company
  Mastercard: {is: company, aliases: [MasterCard]}
  American Express: {is: company, aliases: [Amex]}
  Fannie Mae: company
  Freddie Mac: company
  Coinbase: company
  # Britain and Ireland
  BP: {is: company, aliases: [British Petroleum]}
  Shell: {is: company, aliases: [Royal Dutch Shell]}
  AstraZeneca: company
  GlaxoSmithKline: {is: company, aliases: [GSK, Glaxo]}
  Unilever: company
  Diageo: company
  Reckitt: {is: company, aliases: [Reckitt Benckiser]}
  British American Tobacco: company
  Imperial Brands: {is: company, aliases: [Imperial Tobacco]}
  SABMiller: company
  Tesco: company
  Sainsbury's: {is: company, aliases: [Sainsbury]}
  Morrisons: company
  Asda: company
  Marks & Spencer: {is: company, aliases: [Marks and Spencer, M&S]}
  Next Plc: company
  Kingfisher: company
  Burberry: company
  Ocado: company
  Sports Direct: company
  Associated British Foods: {is: company, aliases: [AB Foods]}
  Vodafone: company
  BT: {is: company, aliases: [BT Group]}
  ITV: company
  WPP: company
  Pearson: company
  Rio Tinto: company
  BHP: {is: company, aliases: [BHP Billiton]}
  Glencore: company
  Anglo American: company
  Tullow Oil: company
  Centrica: company
  National Grid: company
  Rolls-Royce: company
  BAE Systems: company
  British Airways: company
  easyJet: {is: company, aliases: [EasyJet]}
  Ryanair: company
  Royal Mail: company
  Aviva: company
  Prudential: company
  Legal & General: company
  Standard Life: company
  Friends Life: company
  Old Mutual: company
  London Stock Exchange: {is: company, aliases: [LSE]}
  Persimmon: company
  Taylor Wimpey: company
  Just Eat: company
  Smith & Nephew: company
  # Continental Europe
  Volkswagen: {is: company, aliases: [VW]}
  BMW: company
  Mercedes-Benz: {is: company, aliases: [Daimler]}
  Porsche: company
  Siemens: company
  SAP: company
  BASF: company
  Bayer: company
  Allianz: company
  Adidas: company
  Deutsche Telekom: company
  Lufthansa: company
  Thyssenkrupp: {is: company, aliases: [ThyssenKrupp]}
  Airbus: company
  TotalEnergies: company
  LVMH: company
  L'Oreal: {is: company, aliases: [L'Oréal]}
  Sanofi: company
  Renault: company
  Stellantis: company
  Peugeot: company
  Carrefour: company
  Danone: company
  AXA: {is: company, aliases: [Axa]}
  EDF: company
  Air France-KLM: {is: company, aliases: [Air France]}
  Nestle: {is: company, aliases: [Nestlé]}
  Novartis: company
  Roche: company
  ABB: company
  Swiss Re: company
  ASML: company
  Philips: company
  Heineken: company
  ArcelorMittal: company
  AB InBev: {is: company, aliases: [Anheuser-Busch InBev]}
  Eni: company
  Enel: company
  Fiat: company
  Ferrari: company
  Telefonica: {is: company, aliases: [Telefónica]}
  Inditex: company
  Repsol: company
  Iberdrola: company
  Nokia: company
  Kone: company
  Stora Enso: company
  UPM: {is: company, aliases: [UPM-Kymmene]}
  Finnair: company
  Ericsson: company
  Volvo: company
  H&M: company
  Spotify: company
  Novo Nordisk: company
  Maersk: company
  Equinor: {is: company, aliases: [Statoil]}
  Gazprom: company
  Rosneft: company
  # Asia and the Middle East
  Toyota: company
  Honda: company
  Nissan: company
  Sony: company
  Panasonic: company
  Toshiba: company
  Hitachi: company
  Nintendo: company
  SoftBank: company
  Fast Retailing: company
  Samsung: {is: company, aliases: [Samsung Electronics]}
  Hyundai: company
  SK Hynix: company
  TSMC: {is: company, aliases: [Taiwan Semiconductor]}
  Foxconn: company
  Alibaba: company
  Tencent: company
  Baidu: company
  JD.com: company
  Huawei: company
  Xiaomi: company
  BYD: company
  Great Wall Motor: company
  PetroChina: company
  Sinopec: company
  Evergrande: company
  Saudi Aramco: {is: company, aliases: [Aramco]}
  # India
  Reliance Industries: {is: company, aliases: [RIL]}
  Tata Consultancy Services: {is: company, aliases: [TCS]}
  Tata Motors: company
  Tata Steel: company
  Tata Power: company
  Infosys: company
  Wipro: company
  HCL Technologies: {is: company, aliases: [HCL Tech]}
  Tech Mahindra: company
  Mahindra & Mahindra: {is: company, aliases: [M&M]}
  Maruti Suzuki: {is: company, aliases: [Maruti]}
  Hero MotoCorp: company
  Bajaj Auto: company
  Bharti Airtel: {is: company, aliases: [Airtel]}
  Idea Cellular: company
  Larsen & Toubro: {is: company, aliases: [L&T]}
  Hindustan Unilever: {is: company, aliases: [HUL]}
  ITC: company
  Sun Pharma: company
  Cipla: company
  ONGC: company
  NTPC: company
  Coal India: company
  Power Grid Corp: company
  Adani: company
  Vedanta: company
  Jet Airways: company
  SpiceJet: company
  Future Retail: company
  # Banks: North America
  JPMorgan: {is: bank, aliases: [JPMorgan Chase, JP Morgan, J.P. Morgan, JPM]}
  Goldman Sachs: {is: bank, aliases: [Goldman]}
  Morgan Stanley: bank
  Bank of America: {is: bank, aliases: [BofA, BankAmerica]}
  Citigroup: {is: bank, aliases: [Citi, Citibank, Citicorp]}
  Wells Fargo: bank
  U.S. Bancorp: bank
  PNC: bank
  Capital One: bank
  State Street: bank
  Bank of New York Mellon: {is: bank, aliases: [BNY Mellon]}
  Fifth Third: bank
  First Republic: bank
  Silicon Valley Bank: {is: bank, aliases: [SVB]}
  Chase Manhattan: bank
  Lehman Brothers: {is: bank, aliases: [Lehman]}
  Bear Stearns: bank
  Royal Bank of Canada: {is: bank, aliases: [RBC]}
  Toronto-Dominion: {is: bank, aliases: [TD Bank]}
  Bank of Montreal: {is: bank, aliases: [BMO]}
  Scotiabank: bank
  # Banks: Europe
  HSBC: bank
  Barclays: bank
  Lloyds: {is: bank, aliases: [Lloyds Banking Group]}
  Royal Bank of Scotland: {is: bank, aliases: [RBS]}
  NatWest: bank
  Standard Chartered: {is: bank, aliases: [StanChart]}
  Northern Rock: bank
  Bank of Ireland: bank
  Deutsche Bank: bank
  Commerzbank: bank
  UBS: bank
  Credit Suisse: bank
  BNP Paribas: {is: bank, aliases: [BNP]}
  Societe Generale: {is: bank, aliases: [Société Générale, SocGen]}
  Credit Agricole: {is: bank, aliases: [Crédit Agricole]}
  Santander: {is: bank, aliases: [Banco Santander]}
  BBVA: bank
  Bankia: bank
  Banco Popular: bank
  UniCredit: bank
  Intesa Sanpaolo: bank
  Monte dei Paschi: bank
  ING: bank
  ABN Amro: {is: bank, aliases: [ABN AMRO]}
  Dexia: bank
  Nordea: bank
  Danske Bank: bank
  Swedbank: bank
  Sberbank: bank
  # Banks: Asia and Australia
  Mitsubishi UFJ: {is: bank, aliases: [MUFG]}
  Mizuho: bank
  Sumitomo Mitsui: bank
  ICBC: bank
  Bank of China: bank
  DBS: bank
  Commonwealth Bank: bank
  Westpac: bank
  ANZ: bank
  State Bank of India: {is: bank, aliases: [SBI]}
  HDFC Bank: bank
  ICICI Bank: bank
  Axis Bank: bank
  Kotak Mahindra Bank: bank
  Yes Bank: {is: bank, aliases: [YES Bank]}
  Punjab National Bank: {is: bank, aliases: [PNB]}
  Bank of Baroda: bank
  # Brokers
  Merrill Lynch: broker
  Salomon Brothers: broker
  Charles Schwab: {is: broker, aliases: [Schwab]}
  Robinhood: broker
  Jefferies: broker
  Raymond James: broker
  Piper Sandler: {is: broker, aliases: [Piper Jaffray]}
  Stifel: broker
  Wedbush: broker
  Oppenheimer: broker
  Cowen: broker
  Evercore: broker
  KeyBanc: broker
  Cantor Fitzgerald: broker
  Canaccord: broker
  Berenberg: broker
  Investec: broker
  Numis: broker
  Peel Hunt: broker
  Hargreaves Lansdown: broker
  Nomura: broker
  Daiwa: broker
  Macquarie: broker
  CLSA: broker
  Motilal Oswal: broker
  Edelweiss: broker
  Sharekhan: broker
  Angel Broking: broker
  ICICI Securities: broker
  Kotak Securities: broker
  # Rating agencies and regulators
  Moody's: rating agency
  Standard & Poor's: {is: rating agency, aliases: [S&P Global]}
  Fitch: {is: rating agency, aliases: [Fitch Ratings]}
  Crisil: {is: rating agency, aliases: [CRISIL]}
  SEC: {is: institution, aliases: [Securities and Exchange Commission]}
  CFTC: institution
  FDIC: institution
  Financial Conduct Authority: {is: institution, aliases: [FCA]}
  Serious Fraud Office: {is: institution, aliases: [SFO]}
  BaFin: institution
  SEBI: {is: institution, aliases: [Sebi]}
  # Executives and investors
  Buffett: {is: executive, aliases: [Warren Buffett]}
  Musk: {is: executive, aliases: [Elon Musk]}
  Bezos: {is: executive, aliases: [Jeff Bezos]}
  Zuckerberg: {is: executive, aliases: [Mark Zuckerberg]}
  Tim Cook: executive
  Steve Jobs: executive
  Bill Gates: executive
  Nadella: {is: executive, aliases: [Satya Nadella]}
  Pichai: {is: executive, aliases: [Sundar Pichai]}
  Dimon: {is: executive, aliases: [Jamie Dimon]}
  Blankfein: {is: executive, aliases: [Lloyd Blankfein]}
  Icahn: {is: executive, aliases: [Carl Icahn]}
  Soros: {is: executive, aliases: [George Soros]}
  Ackman: {is: executive, aliases: [Bill Ackman]}
  Murdoch: {is: executive, aliases: [Rupert Murdoch]}
  Ghosn: {is: executive, aliases: [Carlos Ghosn]}
  Jack Ma: executive
  Mukesh Ambani: executive
