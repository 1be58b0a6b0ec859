# Does one outdated fact change little? One voter in eight believes it, or all do. It is meant for news of 2017 to 2020.
roster: trade-war
seeds: 3
vary:
  outdated: [outdated/president, outdated/oil]
  outdated_voters: [0.125, 1]
