# Reads as someone who wants peace and good government: elections, courts, scandals and conflict.
extends: reader
theme: politics
lexicons: [finance/quantities, economics/quantities, politics/]
add:
  - {kind: learned, weights: weights/politics.tsv, sentences: 3, features: [lemmas, frames]}
