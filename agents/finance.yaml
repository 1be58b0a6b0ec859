# Reads as an investor: company results, deals, ratings and prices.
extends: reader
theme: finance
lexicons: [politics/quantities, economics/quantities, economics/events, finance/]
add:
  - {kind: learned, weights: weights/finance.tsv, sentences: 3}
