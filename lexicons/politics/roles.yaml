# Who held an office, and when. `until` is the last day on which the name still means that holder.
roles:
  French president:
    aliases: [president of France, France's president]
    holders:
      - {is: Mitterrand, from: 1981-05-21, until: 1995-05-16}
      - {is: Chirac, from: 1995-05-17, until: 2007-05-15}
      - {is: Sarkozy, from: 2007-05-16, until: 2012-05-14}
      - {is: Hollande, from: 2012-05-15, until: 2017-05-13}
      - {is: Macron, from: 2017-05-14, until: 2027-05-13}
  German chancellor:
    aliases: [chancellor of Germany, Germany's chancellor]
    holders:
      - {is: Helmut Kohl, from: 1982-10-01, until: 1998-10-26}
      - {is: Schröder, from: 1998-10-27, until: 2005-11-21}
      - {is: Merkel, from: 2005-11-22, until: 2021-12-07}
      - {is: Scholz, from: 2021-12-08, until: 2025-05-05}
  British prime minister:
    aliases: [UK|U.K. prime minister, British|UK|U.K. PM]
    holders:
      - {is: Thatcher, from: 1979-05-04, until: 1990-11-27}
      - {is: John Major, from: 1990-11-28, until: 1997-05-01}
      - {is: Blair, from: 1997-05-02, until: 2007-06-26}
      - {is: Gordon Brown, from: 2007-06-27, until: 2010-05-10}
      - {is: Cameron, from: 2010-05-11, until: 2016-07-12}
      - {is: Theresa May, from: 2016-07-13, until: 2019-07-23}
      - {is: Boris Johnson, from: 2019-07-24, until: 2022-09-05}
      - {is: Liz Truss, from: 2022-09-06, until: 2022-10-24}
      - {is: Sunak, from: 2022-10-25, until: 2024-07-04}
      - {is: Starmer, from: 2024-07-05, until: 2025}
  US president:
    aliases: [U.S.|American president, president of the United States]
    holders:
      - {is: Reagan, from: 1981-01-20, until: 1989-01-19}
      - {is: Bush, from: 1989-01-20, until: 1993-01-19}
      - {is: Bill Clinton, from: 1993-01-20, until: 2001-01-19}
      - {is: Bush, from: 2001-01-20, until: 2009-01-19}
      - {is: Obama, from: 2009-01-20, until: 2017-01-19}
      - {is: Trump, from: 2017-01-20, until: 2021-01-19}
      - {is: Biden, from: 2021-01-20, until: 2025-01-19}
      - {is: Trump, from: 2025-01-20, until: 2029-01-19}

# These do not mean the holder of the day.
polarity:
  neutral: [
    former|ex|then|next|future French|US|U.S.|American president, former|ex|then|next|future German chancellor,
    former|ex|then|next|future British|UK|U.K. prime minister,
  ]
