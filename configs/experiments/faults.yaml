# Does a committee outlast faults better than one voter? Every voter runs the same risk, whatever the committee's size.
roster: generalist
items: 500
seeds: 12
vary:
  - {dead_slaves: [0, 0.2, 0.4, 0.6], size: [1, 9]}
  - {dropped_entries: [0, 0.2, 0.4, 0.6], size: [1, 9]}
  - {noisy_voters: [0, 0.2, 0.4, 0.6], size: [1, 9]}
  - {hostile_voters: [0, 0.2, 0.4, 0.6], size: [1, 9]}
