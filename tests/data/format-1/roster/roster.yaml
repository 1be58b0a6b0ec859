voters:
- name: trader
  theme: trade
  weight: 1.0
  neutral_band: 0.3
  theme_mentions: 1
  theme_density: 2.0
  lexicons:
  - words.yaml
  swarm:
  - kind: fact
    min_count: 1
  - kind: statistical
  - kind: action
    bare_verb: 0.7
    bare_other: 0.25
  - kind: polarity
  - kind: negation
  - kind: uncertainty
  - kind: target
    nearby: 0.6
  - kind: learned
    name: fitted
    features:
    - words
    - frames
    weights: lexicons/fitted/voter-1.tsv
    scaling: presence
  - kind: warehouse
    combine: sum
    weights:
      frames: 0.931
      fitted: 1.449
    gain: 1.8
    reserve: 0.95
    bad_news: 1.5
    inertia: 0.05
voting:
  rule: weighted
  quorum: 1
  epsilon: 0.3
  confidence: false
model: en_core_web_sm
