# Movement as economic news words it: "more jobs", "less poverty", "VAT goes up to 21 percent".
directions:
  sharply up: [explode, exploding]
  up: [
    go up, go up to <number>, on the rise|increase, spiral/VERB, spiralled, spiralling, gush, lengthen,
    go|shoot through the roof, crank|jack|ratchet|rev up, pour|flood|roll|stream in,
    revise|adjust ... upwards|upward,
    # Levels
    at highest level|point, at its|the|their highest level|point, pass|breach|top|cross ... mark/NOUN,
    back above, above <number> percent|%|million, never be higher|greater|bigger|larger,
    twice|double|times as high|large|big,
  ]
  down: [
    go down, on the decline|wane, melt|crumble away, go into reverse, take the|an axe to, haemorrhage/VERB,
    hemorrhage/VERB, throttle, throttle|pare|wind back, choke off, whittle away|down, shorten, thin out,
    revise|adjust ... downwards|downward,
    # Levels
    at lowest level|point, at its|the|their lowest level|point, at a low point|ebb, reach|hit ... low point,
    back below|under, under|below <number> percent|%|million, never be lower|smaller, half as high|large|big,
  ]

influences:
  more: [
    more/ADJ, more and more, ever|even|many|much|far more, more than ever, twice as many|much,
    growing|rising|increasing|record number of,
  ]
  less: [
    less/ADJ, ever|even|much|far less|fewer, fewer and fewer, less and less, hardly|barely|scarcely any,
    almost|virtually no, half as many|much, too few|little,
  ]
