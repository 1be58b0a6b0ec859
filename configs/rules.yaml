# The default committee without its learned weights: every score comes from lexicon entries alone.
voters:
  - {extends: finance, drop: [learned]}
  - {extends: politics, drop: [learned]}
  - {extends: economics, drop: [learned]}
voting: {rule: weighted, epsilon: 0.25, confidence: true}
