# Does a crowd of weak voters beat its members? Each knows a random third of the lexicons. It needs labelled input.
roster: generalist
items: 1000
seeds: 5
vary:
  size: [1, 3, 9, 27]
  knows: 0.33
  rule: [majority, {rule: weighted, epsilon: 0.1}, dawid-skene]
