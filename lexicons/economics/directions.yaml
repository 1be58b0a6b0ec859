# Movement as economic news words it: "more jobs", "less poverty", "VAT goes up to 21 percent".
directions:
  up: [go up, go up to <number>, on the rise|increase]
  down: [go down, on the decline|wane]

influences:
  more: [more/ADJ, more and more]
  less: [less/ADJ]
