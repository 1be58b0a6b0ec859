# A voter with no theme, which reads everyday news language. The theme voters extend it.
lexicons: [general/]
swarm:
  - kind: fact
  - kind: statistical
  - kind: figures
  - kind: action
  - kind: polarity
  - kind: negation
  - kind: uncertainty
  - kind: magnitude
  - kind: quotation
  - kind: layout
  - {kind: linguistic, policy: all}
  - kind: target
  - {kind: warehouse, combine: sum}
