# Politicians, parties and institutions, 1980 to 2025.
theme: politics
entities:
  # A surname that is a common word, or that many people share, is listed only with a first name or a title.
  # United States: presidents, vice presidents and their families
  Reagan: {is: politician, aliases: [Ronald Reagan]}
  Bush: {is: politician, aliases: [George Bush, George W. Bush, George H.W. Bush]}
  Clinton: {is: politician, aliases: [Hillary Clinton, Hillary Rodham Clinton, Hillary]}
  Bill Clinton: {is: politician, aliases: [President Clinton]}
  Obama: {is: politician, aliases: [Barack Obama]}
  Trump: {is: politician, aliases: [Donald Trump, Donald J. Trump]}
  Biden: {is: politician, aliases: [Joe Biden, Joseph Biden]}
  Jimmy Carter: {is: politician, aliases: [President Carter]}
  Al Gore: politician
  Cheney: {is: politician, aliases: [Dick Cheney]}
  Quayle: {is: politician, aliases: [Dan Quayle]}
  Mondale: {is: politician, aliases: [Walter Mondale]}
  Mike Pence: {is: politician, aliases: [Vice President Pence, Mr. Pence]}
  Kamala Harris: {is: politician, aliases: [Vice President Harris]}
  Vance: {is: politician, aliases: [JD Vance, J.D. Vance]}
  Michelle Obama: politician
  Melania Trump: politician
  Ivanka Trump: politician
  Donald Trump Jr.: {is: politician, aliases: [Trump Jr.]}
  Jeb Bush: politician
  Liz Cheney: politician
  # United States: Congress and the states
  Pelosi: {is: politician, aliases: [Nancy Pelosi]}
  Schumer: {is: politician, aliases: [Chuck Schumer, Charles Schumer]}
  McConnell: {is: politician, aliases: [Mitch McConnell]}
  McCain: {is: politician, aliases: [John McCain]}
  Romney: {is: politician, aliases: [Mitt Romney]}
  Sanders: {is: politician, aliases: [Bernie Sanders]}
  Elizabeth Warren: {is: politician, aliases: [Sen. Warren, Senator Warren, Ms. Warren]}
  Cruz: {is: politician, aliases: [Ted Cruz]}
  Rubio: {is: politician, aliases: [Marco Rubio]}
  Paul Ryan: {is: politician, aliases: [Speaker Ryan]}
  Boehner: {is: politician, aliases: [John Boehner]}
  Gingrich: {is: politician, aliases: [Newt Gingrich]}
  Harry Reid: politician
  Kevin McCarthy: politician
  Mike Johnson: politician
  Lindsey Graham: politician
  Rand Paul: politician
  Bob Dole: politician
  Ted Kennedy: {is: politician, aliases: [Edward Kennedy]}
  Dukakis: {is: politician, aliases: [Michael Dukakis]}
  Palin: {is: politician, aliases: [Sarah Palin]}
  Kasich: {is: politician, aliases: [John Kasich]}
  Chris Christie: politician
  DeSantis: {is: politician, aliases: [Ron DeSantis]}
  Newsom: {is: politician, aliases: [Gavin Newsom]}
  Cuomo: {is: politician, aliases: [Andrew Cuomo]}
  Ocasio-Cortez: {is: politician, aliases: [Alexandria Ocasio-Cortez, AOC]}
  Ilhan Omar: politician
  Schiff: {is: politician, aliases: [Adam Schiff]}
  Nunes: {is: politician, aliases: [Devin Nunes]}
  Feinstein: {is: politician, aliases: [Dianne Feinstein]}
  Grassley: {is: politician, aliases: [Chuck Grassley]}
  Manchin: {is: politician, aliases: [Joe Manchin]}
  Buttigieg: {is: politician, aliases: [Pete Buttigieg]}
  Klobuchar: {is: politician, aliases: [Amy Klobuchar]}
  Cory Booker: politician
  Kaine: {is: politician, aliases: [Tim Kaine]}
  Walz: {is: politician, aliases: [Tim Walz]}
  Nikki Haley: politician
  Huckabee: {is: politician, aliases: [Mike Huckabee]}
  Ben Carson: politician
  Giuliani: {is: politician, aliases: [Rudy Giuliani, Rudolph Giuliani]}
  Michael Bloomberg: {is: politician, aliases: [Mike Bloomberg]}
  de Blasio: {is: politician, aliases: [Bill de Blasio]}
  Rahm Emanuel: politician
  Roy Moore: politician
  Franken: {is: politician, aliases: [Al Franken]}
  Murkowski: {is: politician, aliases: [Lisa Murkowski]}
  Durbin: {is: politician, aliases: [Dick Durbin]}
  Nadler: {is: politician, aliases: [Jerry Nadler]}
  Scalise: {is: politician, aliases: [Steve Scalise]}
  Gaetz: {is: politician, aliases: [Matt Gaetz]}
  Gowdy: {is: politician, aliases: [Trey Gowdy]}
  Corker: {is: politician, aliases: [Bob Corker]}
  Santorum: {is: politician, aliases: [Rick Santorum]}
  Jindal: {is: politician, aliases: [Bobby Jindal]}
  Fiorina: {is: politician, aliases: [Carly Fiorina]}
  Bachmann: {is: politician, aliases: [Michele Bachmann]}
  Gillibrand: {is: politician, aliases: [Kirsten Gillibrand]}
  Gabbard: {is: politician, aliases: [Tulsi Gabbard]}
  Tlaib: {is: politician, aliases: [Rashida Tlaib]}
  McCaskill: {is: politician, aliases: [Claire McCaskill]}
  Cornyn: {is: politician, aliases: [John Cornyn]}
  Hawley: {is: politician, aliases: [Josh Hawley]}
  Sinema: {is: politician, aliases: [Kyrsten Sinema]}
  Fetterman: {is: politician, aliases: [John Fetterman]}
  Whitmer: {is: politician, aliases: [Gretchen Whitmer]}
  Northam: {is: politician, aliases: [Ralph Northam]}
  Arpaio: {is: politician, aliases: [Joe Arpaio]}
  Conyers: {is: politician, aliases: [John Conyers]}
  Issa: {is: politician, aliases: [Darrell Issa]}
  # United States: cabinet and advisers
  Priebus: {is: politician, aliases: [Reince Priebus]}
  Manafort: {is: politician, aliases: [Paul Manafort]}
  Lewandowski: {is: politician, aliases: [Corey Lewandowski]}
  Scaramucci: {is: politician, aliases: [Anthony Scaramucci]}
  Mulvaney: {is: politician, aliases: [Mick Mulvaney]}
  DeVos: {is: politician, aliases: [Betsy DeVos]}
  Pruitt: {is: politician, aliases: [Scott Pruitt]}
  Hagel: {is: politician, aliases: [Chuck Hagel]}
  Panetta: {is: politician, aliases: [Leon Panetta]}
  Kissinger: {is: politician, aliases: [Henry Kissinger]}
  Rove: {is: politician, aliases: [Karl Rove]}
  Podesta: {is: politician, aliases: [John Podesta]}
  Hegseth: {is: politician, aliases: [Pete Hegseth]}
  Mayorkas: {is: politician, aliases: [Alejandro Mayorkas]}
  # United States: judges, prosecutors and whistleblowers
  Mueller: {is: person, aliases: [Robert Mueller]}
  Comey: {is: person, aliases: [James Comey]}
  Rosenstein: {is: person, aliases: [Rod Rosenstein]}
  Kavanaugh: {is: person, aliases: [Brett Kavanaugh]}
  Gorsuch: {is: person, aliases: [Neil Gorsuch]}
  Ginsburg: {is: person, aliases: [Ruth Bader Ginsburg]}
  Scalia: {is: person, aliases: [Antonin Scalia]}
  Alito: {is: person, aliases: [Samuel Alito]}
  Sotomayor: {is: person, aliases: [Sonia Sotomayor]}
  Kagan: {is: person, aliases: [Elena Kagan]}
  Snowden: {is: person, aliases: [Edward Snowden]}
  Assange: {is: person, aliases: [Julian Assange]}
  John Kerry: {is: politician, aliases: [Secretary Kerry, Mr. Kerry]}
  Colin Powell: politician
  Condoleezza Rice: politician
  Susan Rice: politician
  Albright: {is: politician, aliases: [Madeleine Albright]}
  Shultz: {is: politician, aliases: [George Shultz]}
  James Baker: politician
  Rumsfeld: {is: politician, aliases: [Donald Rumsfeld]}
  Tillerson: {is: politician, aliases: [Rex Tillerson]}
  Pompeo: {is: politician, aliases: [Mike Pompeo]}
  Blinken: {is: politician, aliases: [Antony Blinken]}
  Mattis: {is: politician, aliases: [Jim Mattis, James Mattis]}
  Jeff Sessions: {is: politician, aliases: [Mr. Sessions]}
  William Barr: politician
  Geithner: {is: politician, aliases: [Timothy Geithner, Tim Geithner]}
  Mnuchin: {is: politician, aliases: [Steven Mnuchin, Steve Mnuchin]}
  Bessent: {is: politician, aliases: [Scott Bessent]}
  Bannon: {is: politician, aliases: [Steve Bannon, Stephen Bannon]}
  Kushner: {is: politician, aliases: [Jared Kushner]}
  John Bolton: politician
  Michael Flynn: politician
  Sarah Sanders: {is: politician, aliases: [Sarah Huckabee Sanders]}
  Spicer: {is: politician, aliases: [Sean Spicer]}
  Kellyanne Conway: politician
  # United Kingdom and Ireland
  Thatcher: {is: politician, aliases: [Margaret Thatcher]}
  John Major: politician
  Blair: {is: politician, aliases: [Tony Blair]}
  Gordon Brown: politician
  Cameron: {is: politician, aliases: [David Cameron]}
  Theresa May: {is: politician, aliases: [Mrs May, Mrs. May]}
  Boris Johnson: politician
  Liz Truss: politician
  Sunak: {is: politician, aliases: [Rishi Sunak]}
  Starmer: {is: politician, aliases: [Keir Starmer]}
  Corbyn: {is: politician, aliases: [Jeremy Corbyn]}
  Miliband: {is: politician, aliases: [Ed Miliband]}
  Kinnock: {is: politician, aliases: [Neil Kinnock]}
  Clegg: {is: politician, aliases: [Nick Clegg]}
  Farage: {is: politician, aliases: [Nigel Farage]}
  Osborne: {is: politician, aliases: [George Osborne]}
  Nigel Lawson: politician
  Alistair Darling: politician
  Philip Hammond: politician
  Jeremy Hunt: politician
  Rachel Reeves: politician
  Gove: {is: politician, aliases: [Michael Gove]}
  Badenoch: {is: politician, aliases: [Kemi Badenoch]}
  Nicola Sturgeon: politician
  Salmond: {is: politician, aliases: [Alex Salmond]}
  Sadiq Khan: politician
  Enda Kenny: politician
  Varadkar: {is: politician, aliases: [Leo Varadkar]}
  # Germany and France
  Merkel: {is: politician, aliases: [Angela Merkel]}
  Helmut Kohl: politician
  Schröder: {is: politician, aliases: [Gerhard Schröder, Gerhard Schroeder]}
  Scholz: {is: politician, aliases: [Olaf Scholz]}
  Merz: {is: politician, aliases: [Friedrich Merz]}
  Schäuble: {is: politician, aliases: [Wolfgang Schäuble, Schaeuble, Wolfgang Schaeuble, Schauble]}
  Gerhard Stoltenberg: politician
  Mitterrand: {is: politician, aliases: [François Mitterrand, Francois Mitterrand]}
  Chirac: {is: politician, aliases: [Jacques Chirac]}
  Sarkozy: {is: politician, aliases: [Nicolas Sarkozy]}
  Hollande: {is: politician, aliases: [François Hollande, Francois Hollande]}
  Macron: {is: politician, aliases: [Emmanuel Macron]}
  Le Pen: {is: politician, aliases: [Marine Le Pen]}
  Balladur: {is: politician, aliases: [Edouard Balladur]}
  Le Maire: {is: politician, aliases: [Bruno Le Maire]}
  # Southern Europe
  Berlusconi: {is: politician, aliases: [Silvio Berlusconi]}
  Prodi: {is: politician, aliases: [Romano Prodi]}
  Monti: {is: politician, aliases: [Mario Monti]}
  Renzi: {is: politician, aliases: [Matteo Renzi]}
  Conte: {is: politician, aliases: [Giuseppe Conte]}
  Salvini: {is: politician, aliases: [Matteo Salvini]}
  Meloni: {is: politician, aliases: [Giorgia Meloni]}
  Aznar: {is: politician, aliases: [José María Aznar]}
  Zapatero: {is: politician, aliases: [José Luis Rodríguez Zapatero]}
  Rajoy: {is: politician, aliases: [Mariano Rajoy]}
  Pedro Sánchez: {is: politician, aliases: [Pedro Sanchez]}
  Puigdemont: {is: politician, aliases: [Carles Puigdemont]}
  Passos Coelho: {is: politician, aliases: [Pedro Passos Coelho]}
  Papandreou: {is: politician, aliases: [George Papandreou]}
  Samaras: {is: politician, aliases: [Antonis Samaras]}
  Venizelos: {is: politician, aliases: [Evangelos Venizelos]}
  Tsipras: {is: politician, aliases: [Alexis Tsipras]}
  Varoufakis: {is: politician, aliases: [Yanis Varoufakis]}
  Mitsotakis: {is: politician, aliases: [Kyriakos Mitsotakis]}
  Erdogan: {is: politician, aliases: [Recep Tayyip Erdogan, Tayyip Erdogan, Erdoğan]}
  # The rest of Europe, and international office
  Delors: {is: politician, aliases: [Jacques Delors]}
  Barroso: {is: politician, aliases: [José Manuel Barroso, Jose Manuel Barroso]}
  Juncker: {is: politician, aliases: [Jean-Claude Juncker]}
  von der Leyen: {is: politician, aliases: [Ursula von der Leyen]}
  Van Rompuy: {is: politician, aliases: [Herman Van Rompuy]}
  Donald Tusk: politician
  Barnier: {is: politician, aliases: [Michel Barnier]}
  Rehn: {is: politician, aliases: [Olli Rehn]}
  Dijsselbloem: {is: politician, aliases: [Jeroen Dijsselbloem]}
  Rutte: {is: politician, aliases: [Mark Rutte]}
  Wilders: {is: politician, aliases: [Geert Wilders]}
  Orban: {is: politician, aliases: [Viktor Orban, Orbán, Viktor Orbán]}
  Walesa: {is: politician, aliases: [Lech Walesa]}
  Havel: {is: politician, aliases: [Vaclav Havel]}
  Milosevic: {is: politician, aliases: [Slobodan Milosevic]}
  Gorbachev: {is: politician, aliases: [Mikhail Gorbachev]}
  Yeltsin: {is: politician, aliases: [Boris Yeltsin]}
  Putin: {is: politician, aliases: [Vladimir Putin]}
  Medvedev: {is: politician, aliases: [Dmitry Medvedev]}
  Lavrov: {is: politician, aliases: [Sergei Lavrov]}
  Navalny: {is: politician, aliases: [Alexei Navalny]}
  Zelensky: {is: politician, aliases: [Volodymyr Zelensky, Zelenskiy, Zelenskyy]}
  Yanukovych: {is: politician, aliases: [Viktor Yanukovych]}
  Lukashenko: {is: politician, aliases: [Alexander Lukashenko]}
  Annan: {is: politician, aliases: [Kofi Annan]}
  Ban Ki-moon: politician
  Guterres: {is: politician, aliases: [Antonio Guterres]}
  Jens Stoltenberg: politician
  # Asia and Oceania
  Xi: {is: politician, aliases: [Xi Jinping]}
  Hu Jintao: politician
  Jiang Zemin: politician
  Deng Xiaoping: politician
  Wen Jiabao: politician
  Li Keqiang: politician
  Carrie Lam: politician
  Tsai Ing-wen: politician
  Abe: {is: politician, aliases: [Shinzo Abe]}
  Nakasone: {is: politician, aliases: [Yasuhiro Nakasone]}
  Miyazawa: {is: politician, aliases: [Kiichi Miyazawa]}
  Koizumi: {is: politician, aliases: [Junichiro Koizumi]}
  Kishida: {is: politician, aliases: [Fumio Kishida]}
  Kim Jong Un: {is: politician, aliases: [Kim Jong-un]}
  Kim Jong Il: {is: politician, aliases: [Kim Jong-il]}
  Moon Jae-in: politician
  Modi: {is: politician, aliases: [Narendra Modi]}
  Manmohan Singh: politician
  Rahul Gandhi: politician
  Rajiv Gandhi: politician
  Jaitley: {is: politician, aliases: [Arun Jaitley]}
  Chidambaram: {is: politician, aliases: [P. Chidambaram]}
  Sitharaman: {is: politician, aliases: [Nirmala Sitharaman]}
  Imran Khan: politician
  Bhutto: {is: politician, aliases: [Benazir Bhutto]}
  Musharraf: {is: politician, aliases: [Pervez Musharraf]}
  Karzai: {is: politician, aliases: [Hamid Karzai]}
  Suu Kyi: {is: politician, aliases: [Aung San Suu Kyi]}
  Duterte: {is: politician, aliases: [Rodrigo Duterte]}
  Suharto: politician
  Widodo: {is: politician, aliases: [Joko Widodo, Jokowi]}
  Turnbull: {is: politician, aliases: [Malcolm Turnbull]}
  Scott Morrison: politician
  Albanese: {is: politician, aliases: [Anthony Albanese]}
  Ardern: {is: politician, aliases: [Jacinda Ardern]}
  # Middle East and Africa
  Netanyahu: {is: politician, aliases: [Benjamin Netanyahu]}
  Rabin: {is: politician, aliases: [Yitzhak Rabin]}
  Ariel Sharon: politician
  Arafat: {is: politician, aliases: [Yasser Arafat]}
  Abbas: {is: politician, aliases: [Mahmoud Abbas]}
  Assad: {is: politician, aliases: [Bashar al-Assad, Bashar Assad]}
  Saddam: {is: politician, aliases: [Saddam Hussein]}
  Khomeini: {is: politician, aliases: [Ruhollah Khomeini]}
  Khamenei: {is: politician, aliases: [Ali Khamenei]}
  Ahmadinejad: {is: politician, aliases: [Mahmoud Ahmadinejad]}
  Rouhani: {is: politician, aliases: [Hassan Rouhani]}
  Mohammed bin Salman: politician
  Mubarak: {is: politician, aliases: [Hosni Mubarak]}
  Sisi: {is: politician, aliases: [Abdel Fattah al-Sisi]}
  Gaddafi: {is: politician, aliases: [Muammar Gaddafi, Qaddafi, Gadhafi]}
  Mandela: {is: politician, aliases: [Nelson Mandela]}
  Zuma: {is: politician, aliases: [Jacob Zuma]}
  Ramaphosa: {is: politician, aliases: [Cyril Ramaphosa]}
  Mugabe: {is: politician, aliases: [Robert Mugabe]}
  # The Americas
  Trudeau: {is: politician, aliases: [Justin Trudeau]}
  Stephen Harper: politician
  Mulroney: {is: politician, aliases: [Brian Mulroney]}
  Lula: {is: politician, aliases: [Lula da Silva]}
  Rousseff: {is: politician, aliases: [Dilma Rousseff]}
  Bolsonaro: {is: politician, aliases: [Jair Bolsonaro]}
  Hugo Chavez: {is: politician, aliases: [Hugo Chávez]}
  Maduro: {is: politician, aliases: [Nicolas Maduro, Nicolás Maduro]}
  Fidel Castro: politician
  Milei: {is: politician, aliases: [Javier Milei]}
  Macri: {is: politician, aliases: [Mauricio Macri]}
  Lopez Obrador: {is: politician, aliases: [López Obrador, AMLO]}
  Sheinbaum: {is: politician, aliases: [Claudia Sheinbaum]}
  Pinochet: {is: politician, aliases: [Augusto Pinochet]}
  # Parties
  Republican Party: {is: party, aliases: [Republicans, GOP, Republican National Committee, RNC]}
  Democratic Party: {is: party, aliases: [Democrats, Democratic National Committee, DNC]}
  Tea Party: party
  Conservative Party: {is: party, aliases: [Conservatives, Tories]}
  Labour Party: party
  Liberal Democrats: {is: party, aliases: [Lib Dems]}
  SNP: {is: party, aliases: [Scottish National Party]}
  UKIP: {is: party, aliases: [Ukip]}
  Reform UK: party
  DUP: {is: party, aliases: [Democratic Unionist Party]}
  Sinn Fein: {is: party, aliases: [Sinn Féin]}
  CDU: {is: party, aliases: [Christian Democrats]}
  CSU: party
  SPD: {is: party, aliases: [Social Democrats]}
  FDP: {is: party, aliases: [Free Democrats]}
  AfD: {is: party, aliases: [Alternative for Germany]}
  Green Party: {is: party, aliases: [Greens]}
  National Rally: {is: party, aliases: [National Front]}
  Socialist Party: {is: party, aliases: [Socialists]}
  Communist Party: party
  Five Star Movement: party
  Forza Italia: party
  PSOE: party
  Podemos: party
  Syriza: party
  Pasok: {is: party, aliases: [PASOK]}
  New Democracy: party
  Fidesz: party
  AKP: party
  Likud: party
  Fatah: party
  BJP: {is: party, aliases: [Bharatiya Janata Party]}
  Indian National Congress: party
  Aam Aadmi Party: party
  LDP: {is: party, aliases: [Liberal Democratic Party]}
  ANC: {is: party, aliases: [African National Congress]}
  # National institutions
  White House: institution
  Congress: institution
  Senate: institution
  House of Representatives: institution
  Supreme Court: institution
  Pentagon: {is: institution, aliases: [Defense Department, Department of Defense]}
  State Department: {is: institution, aliases: [Department of State]}
  Justice Department: {is: institution, aliases: [Department of Justice, DOJ]}
  Department of Homeland Security: {is: institution, aliases: [DHS]}
  FBI: {is: institution, aliases: [F.B.I., Federal Bureau of Investigation]}
  CIA: {is: institution, aliases: [C.I.A., Central Intelligence Agency]}
  NSA: {is: institution, aliases: [National Security Agency]}
  EPA: {is: institution, aliases: [Environmental Protection Agency]}
  Secret Service: institution
  Downing Street: institution
  House of Commons: institution
  House of Lords: institution
  Home Office: institution
  Foreign Office: institution
  Scotland Yard: {is: institution, aliases: [Metropolitan Police]}
  NHS: {is: institution, aliases: [National Health Service]}
  Bundestag: institution
  Bundesrat: institution
  Kremlin: institution
  Duma: institution
  Knesset: institution
  Lok Sabha: institution
  Rajya Sabha: institution
  # International institutions
  European Union: {is: institution, aliases: [EU, E.U., European Community]}
  European Commission: institution
  European Parliament: institution
  European Council: institution
  European Court of Justice: {is: institution, aliases: [ECJ]}
  United Nations: {is: institution, aliases: [UN, U.N.]}
  Security Council: institution
  NATO: {is: institution, aliases: [Nato]}
  World Health Organization: {is: institution, aliases: [World Health Organisation]}
  International Criminal Court: institution
  IAEA: institution
  African Union: institution
  Arab League: institution
  ASEAN: institution
  # Campaign groups and armed groups
  NRA: {is: organisation, aliases: [National Rifle Association]}
  ACLU: {is: organisation, aliases: [American Civil Liberties Union]}
  NAACP: organisation
  Planned Parenthood: organisation
  Black Lives Matter: organisation
  Amnesty International: organisation
  Human Rights Watch: organisation
  Greenpeace: organisation
  WikiLeaks: organisation
  Hamas: organisation
  Hezbollah: organisation
  Taliban: organisation
  Islamic State: {is: organisation, aliases: [ISIS, ISIL]}
  al-Qaeda: {is: organisation, aliases: [al-Qaida]}
  Boko Haram: organisation
  # Events and topics
  Brexit: event
  Arab Spring: event
  Watergate: event
  Obamacare: {is: topic, aliases: [Affordable Care Act]}
  DACA: topic
  Paris Agreement: topic
