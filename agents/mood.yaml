# Reads for one mood, whose words you add. It knows movements, so that "fears ease" is calm.
lexicons: [general/grammar, moods/movements]
swarm:
  - {kind: action, bare_verb: 0, bare_other: 0}
  - kind: polarity
  - kind: negation
  - kind: uncertainty
  - kind: layout
  - {kind: warehouse, bad_news: 1}
