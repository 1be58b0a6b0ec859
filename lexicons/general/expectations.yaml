# Results against what was expected. Directions take their sign from the quantity: costs above forecasts are bad.
directions:
  up:
    - above|exceed|surpass|top|outstrip|overshoot ... estimate|forecast|expectation|consensus|view|views|guidance|target|projection|prediction|est
    - ahead of ... estimate|forecast|expectation|consensus|guidance|plan|budget|target
    - higher|stronger|faster|larger|bigger|wider|greater|hotter than expected|forecast|anticipated|estimated|predicted|thought
    - top|upper|high|higher end of ... range|guidance|forecast|expectation|estimate|outlook|target
    - blow|sail|race|breeze|cruise|soar|surge|plow|plough|squeak|edge|inch|zoom|power past ... estimate|forecast|expectation|consensus|view|guidance|target
    - above|exceed|surpass ... budget|plan|range|hopes|goal
    - above|at the top of ... range|guidance|forecast|expectation
    - ahead of ... hopes|view|views|prediction|projection|analysts|street
    - ahead of ... analysts ... pencil|expect|forecast|predict
    - more|higher than analysts|city|market|street ... expect|forecast|predict|hope
    - guide ... above
    - higher|stronger|faster|larger|bigger than ... had expected|forecast|predicted|promised|hoped|feared
    - ahead of last|prior|previous year|quarter|season
    - ahead of ... year earlier|ago
    - ahead on last year
    - <number> %|pct|percent ahead
    - times what it|they be
    - times last|previous year
    - twice last
    - above last|prior|previous year|quarter|season
    - above ... year earlier|ago
    - ahead of the ... pencilled|penciled|expected|forecast|predicted
    - above the ... pencilled|penciled|expected|forecast|predicted
    - clear|cleared the <number> ... forecast|estimate|consensus|target
    - clear|north of ... consensus|estimate|forecast|expectation|guidance
    - beyond ... expectation|forecast|hopes|estimate
    - ahead of what ... look|expect|forecast|predict|hope|pencil
    - above what ... look|expect|forecast|predict|hope|pencil
    - heavier|steeper|deeper|brisker|firmer than expected|forecast|anticipated|predicted
  down:
    - bottom|lower|low end of ... range|guidance|forecast|expectation|estimate|outlook|target
    - behind ... forecast|expectation|plan|budget|target
    - fall short
    - short|shy of the <number>
    - lower|weaker|slower|smaller than ... had expected|forecast|predicted|promised|hoped|feared
    - below|undershoot|trail|lag|under ... estimate|forecast|expectation|consensus|view|views|guidance|projection|prediction|est
    - short|shy of ... estimate|forecast|expectation|consensus|view|guidance|target|goal|projection
    - lower|weaker|slower|smaller|narrower|softer than expected|forecast|anticipated|estimated|predicted|thought|feared
    - below|under ... budget|plan|target|goal|range|hopes
    - short|shy of ... hopes|street|analysts|prediction|mark|guidance
    - less|lower than analysts|city|market|street ... expect|forecast|predict|hope
    - come in light|soft|weak|short
    - come up short
    - guide ... below
    - behind|below last|prior|previous year|quarter|season
    - below ... year earlier|ago
    - <number> %|pct|percent behind
    - only|just|barely half|third|quarter|fraction of last|what
    - short|shy of the ... pencilled|penciled|expected|forecast|predicted
    - below the ... pencilled|penciled|expected|forecast|predicted
    - on the light|soft|low side
    - adrift|south of ... consensus|estimate|forecast|expectation|guidance|target
    - nowhere near ... forecast|expectation|target|guidance|estimate|goal
    - lighter|thinner|slimmer|shallower|milder than expected|forecast|anticipated|predicted
    - below what ... look|expect|forecast|predict|hope|pencil

judgements:
  better:
    - beat|trounce|crush|smash|trump ... estimate|forecast|expectation|consensus|view|views|guidance|target|projection|street|est
    - better than expected|forecast|anticipated|estimated|predicted|thought|feared
    - beat by|on
    - beat the ... expected|predicted|pencilled
    - forecast|estimate|expectation|consensus beating|busting|topping
    - not as bad as expected|feared
    - less bad than expected|feared
    - beat|trounce|crush|smash ... prediction|goal|budget
    - surprise on|to the upside
    - better than ... expected|feared|forecast|hoped
    - not|n't as bad|weak|poor|grim|steep|severe as expected|feared|forecast|thought
    - beat|top|exceed|surpass even the most|highest|rosiest|best
    - outdo|eclipse|outshine|outrun|outperform|outstrip|confound ... estimate|forecast|expectation|consensus|projection|prediction|guidance
    - not|n't as|so deep|large|big|heavy|high|wide|sharp|great as feared
  worse:
    - miss ... estimate|forecast|expectation|consensus|view|views|guidance|target|projection|street|est|goal|mark
    - worse|poorer than expected|forecast|anticipated|estimated|predicted|thought|feared
    - miss by|on
    - miss the ... expected|forecast|predicted|pencilled
    - fail to meet|match|hit|reach ... estimate|forecast|expectation|consensus|guidance|target|goal
    - miss ... hopes|prediction|budget
    - surprise on|to the downside
    - worse than ... expected|feared|forecast|hoped
    - fail to live up to ... expectation|hopes|forecast|hype
    - not|n't as good|strong as expected|hoped|forecast|thought
    - miss|trail|lag|undershoot even the gloomiest|lowest|bleakest|worst

# A beat or a miss is news even where the text does not say of what.
polarity:
  positive:
    - earnings|eps|revenue|profit|sales|results beat|beats|top|tops
    - q1|q2|q3|q4|quarterly|line beat
    - beat|trounce|crush|smash ... estimate|forecast|expectation|consensus|guidance
    - beat earnings|eps|revenue|profit|sales
    - top|beat the street
    - top|beat wall street
    - beat ... hopes
    - beat|top on ... lines|line|revenue|earnings|eps|sales
    - upside|positive surprise
    - double beat
    - big|huge|solid|clean|nice|strong|massive|slight|narrow|modest beat
    - blow the doors off
    - blow away ... estimate|forecast|expectation|consensus
  negative:
    - earnings|eps|revenue|profit|sales|results miss|misses
    - q1|q2|q3|q4|quarterly|line|guidance miss
    - miss ... estimate|forecast|expectation|consensus|guidance
    - miss the street
    - miss on ... lines|line|revenue|earnings|eps|sales
    - downside|negative|nasty surprise
    - double miss
    - big|huge|rare|wide|bad|massive|slight|narrow|modest miss
    - miss earnings|eps|revenue|profit|sales
    - =misses|missed ... sales|revenue|profit|earnings
    - take ... longer than planned|expected|hoped|thought|anticipated
    - later than planned|scheduled
    - =had hoped|looked for more|better
    - =had expected|wanted more|better
    - not|n't|never live up to
    - not|n't|never ... good enough for ... market|investors|analysts|street
    - leave ... wanting more
  faintly positive:  # little news, until it is denied
    - meet|achieve ... target|goal|guidance
    - target|goal ... be met|achieved

intensifiers:
  1.2: [more than expected|forecast|anticipated]
  -0.6:  # the surprise goes the other way
    - less than expected|forecast|anticipated|feared|hoped
    - less than ... had expected|forecast|anticipated|feared|hoped|predicted
    - more slowly
