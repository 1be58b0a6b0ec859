# Wrong on purpose, for experiments: a voter to whom the coronavirus is a mere term of biology.
polarity:
  neutral: [coronavirus, virus, covid, covid-19]
