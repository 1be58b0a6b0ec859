voters: [finance, politics, economics]
voting: {rule: weighted, epsilon: 0.25, confidence: true}
