# Results against what was expected. Directions take their sign from the quantity: costs above forecasts are bad.
directions:
  up:
    - above|exceed|surpass|top|outstrip|overshoot ... estimate|forecast|expectation|consensus|view|views|guidance|target|projection|prediction|est
    - ahead of ... estimate|forecast|expectation|consensus|guidance|plan|budget|target
    - higher|stronger|faster|larger|bigger|wider|greater|hotter than expected|forecast|anticipated|estimated|predicted|thought
    - top|upper|high|higher end of ... range|guidance|forecast|expectation|estimate|outlook|target
    - blow|sail|race|breeze|cruise|soar|surge past ... estimate|forecast|expectation|consensus|view|guidance|target
  down:
    - bottom|lower|low end of ... range|guidance|forecast|expectation|estimate|outlook|target
    - behind ... forecast|expectation|plan|budget|target
    - fall short
    - below|undershoot|trail|lag|under ... estimate|forecast|expectation|consensus|view|views|guidance|projection|prediction|est
    - short|shy of ... estimate|forecast|expectation|consensus|view|guidance|target|goal|projection
    - lower|weaker|slower|smaller|narrower|softer than expected|forecast|anticipated|estimated|predicted|thought|feared

judgements:
  better:
    - beat|trounce|crush|smash|trump ... estimate|forecast|expectation|consensus|view|views|guidance|target|projection|street|est
    - better than expected|forecast|anticipated|estimated|predicted|thought|feared
    - beat by|on
    - forecast|estimate|expectation|consensus beating|busting|topping
    - not as bad as expected|feared
    - less bad than expected|feared
  worse:
    - miss ... estimate|forecast|expectation|consensus|view|views|guidance|target|projection|street|est|goal|mark
    - worse|poorer than expected|forecast|anticipated|estimated|predicted|thought|feared
    - miss by|on
    - fail to meet|match|hit|reach ... estimate|forecast|expectation|consensus|guidance|target|goal

# A beat or a miss is news even where the text does not say of what.
polarity:
  positive:
    - earnings|eps|revenue|profit|sales|results beat|beats|top|tops
    - q1|q2|q3|q4|quarterly|line beat
    - beat|trounce|crush|smash ... estimate|forecast|expectation|consensus|guidance
    - beat earnings|eps|revenue|profit|sales
  negative:
    - earnings|eps|revenue|profit|sales|results miss|misses
    - q1|q2|q3|q4|quarterly|line|guidance miss
    - miss ... estimate|forecast|expectation|consensus|guidance

intensifiers:
  1.2: [more than expected|forecast|anticipated]
  0.7: [less than expected|forecast|anticipated]
