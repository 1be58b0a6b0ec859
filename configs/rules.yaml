voters: [finance, politics, economics]
voting: {rule: weighted, epsilon: 0.3, confidence: true}
