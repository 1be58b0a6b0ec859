# The top of the entity hierarchy, and places. The roots are `subject` and `object`.
entities:
  # Who acts
  person: subject
  organisation: {is: subject, aliases: [organization]}
  politician: person
  central banker: person
  executive: person
  company: organisation
  bank: organisation
  party: organisation
  institution: organisation
  central bank: organisation
  broker: company
  rating agency: company
  # What is talked about
  location: object
  event: object
  topic: object
  # Regions
  Europe: {is: location, aliases: [European]}
  Asia: {is: location, aliases: [Asian]}
  Africa: {is: location, aliases: [African]}
  North America: {is: location, aliases: [North American]}
  Latin America: {is: location, aliases: [Latin American, South America, South American, Central America]}
  Middle East: {is: location, aliases: [Middle Eastern, Mideast]}
  Oceania: location
  Caribbean: location
  Eurozone: {is: Europe, aliases: [eurozone, euro zone, euro area, Euroland]}
  Scandinavia: {is: Europe, aliases: [Scandinavian, Nordic, Nordics]}
  Balkans: {is: Europe, aliases: [Balkan]}
  Baltics: {is: Europe, aliases: [Baltic, Baltic states]}
  # Western and northern Europe
  United Kingdom: {is: Europe, aliases: [UK, U.K., Britain, Great Britain, British, Briton]}
  Ireland: {is: Europe, aliases: [Irish]}
  France: {is: Europe, aliases: [French]}
  Germany: {is: Europe, aliases: [German, West Germany, West German]}
  Netherlands: {is: Europe, aliases: [Dutch, Holland]}
  Belgium: {is: Europe, aliases: [Belgian]}
  Luxembourg: Europe
  Switzerland: {is: Europe, aliases: [Swiss]}
  Austria: {is: Europe, aliases: [Austrian]}
  Sweden: {is: Europe, aliases: [Swedish]}
  Norway: {is: Europe, aliases: [Norwegian]}
  Denmark: {is: Europe, aliases: [Danish]}
  Finland: {is: Europe, aliases: [Finnish]}
  Iceland: {is: Europe, aliases: [Icelandic]}
  England: United Kingdom
  Scotland: {is: United Kingdom, aliases: [Scottish]}
  Wales: {is: United Kingdom, aliases: [Welsh]}
  Northern Ireland: United Kingdom
  London: {is: England, aliases: [City of London]}
  Manchester: England
  Edinburgh: Scotland
  Glasgow: Scotland
  Cardiff: Wales
  Belfast: Northern Ireland
  Dublin: Ireland
  Paris: France
  Berlin: Germany
  Frankfurt: Germany
  Bonn: Germany
  Munich: Germany
  Hamburg: Germany
  Amsterdam: Netherlands
  The Hague: Netherlands
  Rotterdam: Netherlands
  Brussels: Belgium
  Bern: {is: Switzerland, aliases: [Berne]}
  Zurich: Switzerland
  Geneva: Switzerland
  Basel: Switzerland
  Davos: Switzerland
  Vienna: Austria
  Stockholm: Sweden
  Oslo: Norway
  Copenhagen: Denmark
  Helsinki: Finland
  Espoo: Finland
  Reykjavik: Iceland
  # Southern Europe
  Spain: {is: Europe, aliases: [Spanish]}
  Portugal: {is: Europe, aliases: [Portuguese]}
  Italy: {is: Europe, aliases: [Italian]}
  Greece: {is: Europe, aliases: [Greek]}
  Cyprus: {is: Europe, aliases: [Cypriot]}
  Malta: {is: Europe, aliases: [Maltese]}
  Vatican: Europe
  Turkey: {is: Europe, aliases: [Turkish, Türkiye]}
  Madrid: Spain
  Catalonia: {is: Spain, aliases: [Catalan]}
  Barcelona: Catalonia
  Lisbon: Portugal
  Rome: Italy
  Milan: Italy
  Athens: Greece
  Nicosia: Cyprus
  Ankara: Turkey
  Istanbul: Turkey
  # Central and eastern Europe
  Poland: {is: Europe, aliases: [Polish]}
  Czech Republic: {is: Europe, aliases: [Czech, Czechia]}
  Slovakia: {is: Europe, aliases: [Slovak]}
  Hungary: {is: Europe, aliases: [Hungarian]}
  Romania: {is: Europe, aliases: [Romanian]}
  Bulgaria: {is: Europe, aliases: [Bulgarian]}
  Slovenia: {is: Europe, aliases: [Slovenian]}
  Ukraine: {is: Europe, aliases: [Ukrainian]}
  Belarus: {is: Europe, aliases: [Belarusian]}
  Moldova: {is: Europe, aliases: [Moldovan]}
  Russia: {is: Europe, aliases: [Russian]}
  Soviet Union: {is: Europe, aliases: [Soviet, USSR]}
  Croatia: {is: Balkans, aliases: [Croatian]}
  Serbia: {is: Balkans, aliases: [Serbian]}
  Bosnia: {is: Balkans, aliases: [Bosnian]}
  Kosovo: Balkans
  Albania: {is: Balkans, aliases: [Albanian]}
  Yugoslavia: {is: Balkans, aliases: [Yugoslav]}
  Estonia: {is: Baltics, aliases: [Estonian]}
  Latvia: {is: Baltics, aliases: [Latvian]}
  Lithuania: {is: Baltics, aliases: [Lithuanian]}
  Warsaw: Poland
  Prague: Czech Republic
  Bratislava: Slovakia
  Budapest: Hungary
  Bucharest: Romania
  Belgrade: Serbia
  Tallinn: Estonia
  Riga: Latvia
  Vilnius: Lithuania
  Kyiv: {is: Ukraine, aliases: [Kiev]}
  Crimea: Ukraine
  Minsk: Belarus
  Moscow: Russia
  St. Petersburg: {is: Russia, aliases: [St Petersburg]}
  # North America
  United States:
    is: North America
    aliases: [US, U.S., U.S, USA, U.S.A., America, American, United States of America]
  Canada: {is: North America, aliases: [Canadian]}
  Mexico: {is: North America, aliases: [Mexican]}
  Washington: {is: United States, aliases: [Washington D.C.]}
  New York: {is: United States, aliases: [New York City, NYC]}
  California: United States
  Texas: United States
  Florida: United States
  Illinois: United States
  Ohio: United States
  Iowa: United States
  Michigan: United States
  Pennsylvania: United States
  Virginia: United States
  Wisconsin: United States
  Arizona: United States
  Nevada: United States
  Alabama: United States
  Massachusetts: United States
  New Hampshire: United States
  New Jersey: United States
  New Mexico: United States
  North Carolina: United States
  South Carolina: United States
  Puerto Rico: United States
  Wall Street: {is: New York, aliases: [Wall St]}
  Manhattan: New York
  Los Angeles: California
  San Francisco: California
  Silicon Valley: California
  Houston: Texas
  Dallas: Texas
  Chicago: Illinois
  Detroit: Michigan
  Boston: Massachusetts
  Ottawa: Canada
  Toronto: Canada
  Montreal: Canada
  Vancouver: Canada
  Mexico City: Mexico
  # Latin America and the Caribbean
  Brazil: {is: Latin America, aliases: [Brazilian]}
  Argentina: {is: Latin America, aliases: [Argentine, Argentinian]}
  Chile: {is: Latin America, aliases: [Chilean]}
  Colombia: {is: Latin America, aliases: [Colombian]}
  Peru: {is: Latin America, aliases: [Peruvian]}
  Venezuela: {is: Latin America, aliases: [Venezuelan]}
  Ecuador: {is: Latin America, aliases: [Ecuadorian]}
  Bolivia: {is: Latin America, aliases: [Bolivian]}
  Uruguay: {is: Latin America, aliases: [Uruguayan]}
  Panama: {is: Latin America, aliases: [Panamanian]}
  Nicaragua: {is: Latin America, aliases: [Nicaraguan]}
  Honduras: {is: Latin America, aliases: [Honduran]}
  Guatemala: {is: Latin America, aliases: [Guatemalan]}
  El Salvador: {is: Latin America, aliases: [Salvadoran]}
  Cuba: {is: Caribbean, aliases: [Cuban]}
  Haiti: {is: Caribbean, aliases: [Haitian]}
  Jamaica: {is: Caribbean, aliases: [Jamaican]}
  Brasilia: Brazil
  Sao Paulo: {is: Brazil, aliases: [São Paulo]}
  Rio de Janeiro: Brazil
  Buenos Aires: Argentina
  Santiago: Chile
  Bogota: Colombia
  Lima: Peru
  Caracas: Venezuela
  Havana: Cuba
  # Asia
  China: {is: Asia, aliases: [Chinese]}
  Hong Kong: Asia
  Taiwan: {is: Asia, aliases: [Taiwanese]}
  Japan: {is: Asia, aliases: [Japanese]}
  South Korea: {is: Asia, aliases: [South Korean, Korea, Korean]}
  North Korea: {is: Asia, aliases: [North Korean]}
  India: {is: Asia, aliases: [Indian]}
  Pakistan: {is: Asia, aliases: [Pakistani]}
  Bangladesh: {is: Asia, aliases: [Bangladeshi]}
  Sri Lanka: {is: Asia, aliases: [Sri Lankan]}
  Nepal: {is: Asia, aliases: [Nepalese]}
  Afghanistan: {is: Asia, aliases: [Afghan]}
  Indonesia: {is: Asia, aliases: [Indonesian]}
  Malaysia: {is: Asia, aliases: [Malaysian]}
  Singapore: {is: Asia, aliases: [Singaporean]}
  Thailand: {is: Asia, aliases: [Thai]}
  Vietnam: {is: Asia, aliases: [Vietnamese]}
  Philippines: {is: Asia, aliases: [Philippine, Filipino]}
  Myanmar: {is: Asia, aliases: [Burma, Burmese]}
  Cambodia: {is: Asia, aliases: [Cambodian]}
  Kazakhstan: {is: Asia, aliases: [Kazakh]}
  Azerbaijan: {is: Asia, aliases: [Azerbaijani]}
  Armenia: {is: Asia, aliases: [Armenian]}
  Beijing: {is: China, aliases: [Peking]}
  Shanghai: China
  Shenzhen: China
  Wuhan: China
  Taipei: Taiwan
  Tokyo: Japan
  Osaka: Japan
  Seoul: South Korea
  Pyongyang: North Korea
  New Delhi: {is: India, aliases: [Delhi]}
  Mumbai: {is: India, aliases: [Bombay]}
  Bengaluru: {is: India, aliases: [Bangalore]}
  Chennai: India
  Kolkata: India
  Dalal Street: Mumbai
  Islamabad: Pakistan
  Karachi: Pakistan
  Dhaka: Bangladesh
  Kabul: Afghanistan
  Jakarta: Indonesia
  Kuala Lumpur: Malaysia
  Bangkok: Thailand
  Hanoi: Vietnam
  Manila: Philippines
  # Middle East
  Israel: {is: Middle East, aliases: [Israeli]}
  Palestine: {is: Middle East, aliases: [Palestinian]}
  Iran: {is: Middle East, aliases: [Iranian]}
  Iraq: {is: Middle East, aliases: [Iraqi]}
  Syria: {is: Middle East, aliases: [Syrian]}
  Lebanon: {is: Middle East, aliases: [Lebanese]}
  Jordan: {is: Middle East, aliases: [Jordanian]}
  Saudi Arabia: {is: Middle East, aliases: [Saudi]}
  United Arab Emirates: {is: Middle East, aliases: [UAE, Emirati]}
  Qatar: {is: Middle East, aliases: [Qatari]}
  Kuwait: {is: Middle East, aliases: [Kuwaiti]}
  Bahrain: {is: Middle East, aliases: [Bahraini]}
  Oman: {is: Middle East, aliases: [Omani]}
  Yemen: {is: Middle East, aliases: [Yemeni]}
  Jerusalem: Middle East
  Tel Aviv: Israel
  Gaza: {is: Palestine, aliases: [Gaza Strip]}
  West Bank: Palestine
  Tehran: Iran
  Baghdad: Iraq
  Damascus: Syria
  Aleppo: Syria
  Beirut: Lebanon
  Amman: Jordan
  Riyadh: Saudi Arabia
  Dubai: United Arab Emirates
  Abu Dhabi: United Arab Emirates
  Doha: Qatar
  # Africa
  Egypt: {is: Africa, aliases: [Egyptian]}
  Libya: {is: Africa, aliases: [Libyan]}
  Tunisia: {is: Africa, aliases: [Tunisian]}
  Algeria: {is: Africa, aliases: [Algerian]}
  Morocco: {is: Africa, aliases: [Moroccan]}
  Sudan: {is: Africa, aliases: [Sudanese]}
  Ethiopia: {is: Africa, aliases: [Ethiopian]}
  Somalia: {is: Africa, aliases: [Somali]}
  Kenya: {is: Africa, aliases: [Kenyan]}
  Uganda: {is: Africa, aliases: [Ugandan]}
  Tanzania: {is: Africa, aliases: [Tanzanian]}
  Rwanda: {is: Africa, aliases: [Rwandan]}
  Nigeria: {is: Africa, aliases: [Nigerian]}
  Ghana: {is: Africa, aliases: [Ghanaian]}
  Ivory Coast: {is: Africa, aliases: [Ivorian]}
  Congo: {is: Africa, aliases: [Congolese]}
  Angola: {is: Africa, aliases: [Angolan]}
  Zambia: {is: Africa, aliases: [Zambian]}
  Zimbabwe: {is: Africa, aliases: [Zimbabwean]}
  South Africa: {is: Africa, aliases: [South African]}
  Cairo: Egypt
  Tripoli: Libya
  Benghazi: Libya
  Nairobi: Kenya
  Abuja: Nigeria
  Lagos: Nigeria
  Pretoria: South Africa
  Johannesburg: South Africa
  Cape Town: South Africa
  # Oceania
  Australia: {is: Oceania, aliases: [Australian]}
  New Zealand: Oceania
  Canberra: Australia
  Sydney: Australia
  Melbourne: Australia
  Wellington: New Zealand
  Auckland: New Zealand
