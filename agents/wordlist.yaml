# Counts the words of a list that you add, and minds negation. It has no polar words of its own.
lexicons: [general/grammar]
swarm:
  - kind: statistical
  - kind: polarity
  - kind: negation
  - {kind: warehouse, reserve: 0, bad_news: 1, inertia: 0}
