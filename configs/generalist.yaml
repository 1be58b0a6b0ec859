# One voter with no theme and no learned weights, who knows all the lexicons. Experiments draw crowds from it.
voters:
  - {name: generalist, extends: reader, lexicons: [politics/, economics/, finance/]}
voting: {rule: weighted, epsilon: 0.25}
