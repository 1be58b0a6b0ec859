# The six moods of Bollen, Mao and Zeng (2011), adapted from first-person tweets to the wording of news.
voters:
  - {name: calm, extends: mood, lexicons: [moods/calm]}
  - {name: alert, extends: mood, lexicons: [moods/alert]}
  - {name: sure, extends: mood, lexicons: [moods/sure], drop: [uncertainty]}  # to it, a hedge is the news
  - {name: vital, extends: mood, lexicons: [moods/vital]}
  - {name: kind, extends: mood, lexicons: [moods/kind]}
  - {name: happy, extends: mood, lexicons: [moods/happy]}
voting: {rule: weighted, epsilon: 0.05}
