# Reads as someone who wants a healthy economy: growth, jobs, prices and public finances.
extends: reader
theme: economics
lexicons: [politics/quantities, finance/quantities, finance/events, finance/business, finance/disputes, finance/ratings, economics/]
add:
  - {kind: learned, weights: weights/economics.tsv, sentences: 3, features: [lemmas, frames]}
