voters:
  - {extends: finance, weight: 2}  # its weights have learned from the most examples
  - politics
  - economics
voting: {rule: weighted, epsilon: 0.25, confidence: true}
