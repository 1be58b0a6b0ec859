# The small words that change a frame. Each number is the factor that the frame is multiplied by.
negators:
  -0.6: [=could|can|ca not|n't, not, "n't", never, no, none, neither, nor, nothing, nobody, without, few/ADJ, fewer, little/ADJ,
    refuse to, reluctant|unwilling to, hard|difficult to see|imagine, =doubts|doubted|doubt that,
    no guarantee|assurance|certainty, yet to, unlikely, instead of, rather than, free of|from, struggle to]
  -0.8: [avoid, avert, prevent, stave|ward|fend|head off, dodge/VERB, rule out, clear|acquit|absolve|exonerate ... of,
    save|rescue|protect|spare|shield ... from, keep|stop|kept from,
    # Plain denial
    far from, no longer, hardly, barely, scarcely, anything but, nowhere near, by no means, not at all,
    no sign|signs|chance|hope|prospect|evidence|question of, little sign|chance|hope|prospect|evidence,
    little|no reason|cause|ground|grounds|room for|to, fail to, failure to, unable to, inability to,
    not|n't enough to, too late|little|weak to, not one, not a single, none of,
    do nothing|little to, no way, in no position|state to, nowhere, not|n't come|get close to, never come|get close to,
    # These also deny what comes before them
    never come|happen|arrive|occur|materialise|materialize, not|n't happen|occur|materialise|materialize|last,
    not|n't work, not|n't go ahead, not|n't take place, not|n't pan out,
    nowhere to be seen|found, nowhere in sight, not|n't in sight, out of the question, not|n't to be,
    be|prove untrue|unfounded|groundless|baseless|overblown|misplaced, remain elusive,
    =was|were|proved short-lived,
  ]
  -0.3: [deny, dismiss ... report|rumour|rumor|claim|talk|speculation, refute, play down, downplay]
  # No negation at all.
  1: [not only|just|merely|least, no doubt|wonder|matter, no less|fewer|more|later than, nothing but, without doubt, whether or not,
    nothing short|less of|than, no <number>, not to mention, why not, if not, 
    little|no doubt that, never be this|so|more, a|last|past|next|first|recent|coming few, a little, little changed,
    # Comparisons
    never be|look|feel as, never before, never have it so, not since, could not be more, like never before,
    not|n't been|felt|looked this|so, not|n't seen the worst|last, not|n't yet seen the worst|last,
  ]

intensifiers:
  1.3: [very, extremely, highly, sharply, significantly, substantially, considerably, dramatically, strongly, steeply, deeply,
    severely, markedly, greatly, massively, hugely, seriously, heavily, clearly, sharp, significant, substantial, considerable,
    dramatic, massive, huge, heavy, deep, severe, serious, major, biggest, largest, enormous, utterly, totally,
    noticeably, rapidly, at ... fastest|quickest|sharpest|steepest ... pace|rate|clip,
  ]
  # The news is that the movement has all but stopped.
  -0.8: [at ... slowest|weakest|softest ... pace|rate|clip, at ... lowest ... pace, at ... lowest annual|monthly|quarterly rate,
    the|its|their slowest|weakest|softest pace|rate|clip since|in]
  0.75: [slightly, slight, marginally, marginal, somewhat, modestly, modest, a little|bit|touch, minor, mild, mildly, fractionally]

# A hedge damps the frames after it in its clause.
hedges:
  0.85: [expect, expected, forecast/VERB, predict, anticipate, likely, set to, poised to, seen, project/VERB, estimate/VERB, should, probably]
  0.7: [would, plan to, aim to|at, intend to, seek to, want to, hope to, try to, look to, designed to, in order to, can, appear to, seem,
    reportedly, apparently, propose to]
  0.55: [may/AUX, might, could, possible, possibly, perhaps, maybe, potential/ADJ, potentially, rumour, rumor, rumoured, rumored,
    speculation, speculate, in bid|drive|effort|attempt|push|fight to, in a|an bid|drive|effort|attempt|push to,
    not|n't rule out, unconfirmed, allegedly, said to, mull, consider, chance of, possibility, need to, must]

# A condition damps its whole sentence.
conditions:
  0.5: [if, unless, provided that, in case, assuming, in the event]
  0.3: [whether]
  0.15: ["?"]

# Each starts a clause.
connectives:
  joins: [while, whilst, whereas, meanwhile, when, until, so that]
  explains: [as, after, amid, amidst, because, since/SCONJ, following, due|owing|thanks to, ahead of, =having/AUX]
  concedes: [unlike, despite, in spite of, although, though, even as|after|though|if|with|amid, notwithstanding, regardless of, albeit]
  overrides: [but, however, yet/CCONJ, ", yet", and yet, even so, nevertheless, nonetheless]

# After a movement, these bring in its cause: "gold rises on weak data".
causes:
  0.5: ["on", over, with, tracking]

speech: [say, tell, add that, state/VERB, write, warn that, argue, claim/VERB, insist, note/VERB, explain, comment/VERB, tweet/VERB,
  according to, believe, think, see/VERB, predict, recommend, advise, report|reveal|estimate that, warn of, =expects, =forecasts]

polarity:
  neutral: [than|as ... feared|hoped, as much|sharply|far as feared|hoped,
    such as, as well, as well as, as of, as much|many|high|low|far|long|soon|early|late as, as part, as a result, known as, as compared|against|per,
    serve|act|work|describe|appoint|name|use|regard|join|resign as, all but, the following, after tax|taxes|hours, look|name|seek after,
    # A date or a yardstick, and no news
    since ... crisis|crash|recession|war|pandemic|depression|outbreak, since ... financial|banking|debt crisis|crash,
    est|exp|prev|previous|prior|consensus|expected|forecast|estimate <plus>|<minus> %,
  ]

# Figures written as words.
numerals: {1: [one], 2: [two], 3: [three], 4: [four], 5: [five], 6: [six], 7: [seven], 8: [eight], 9: [nine], 10: [ten]}

# A sentence that holds one of these is not news.
boilerplate: [forward looking statement, safe harbor statement|provision, all rights reserved, for more|further information, click here,
  subscribe to our, sign up for our, terms of use|service, privacy policy, not investment|financial advice, past performance is,
  actual results ... differ, undertake no obligation, follow us on, reporting by, editing by, this press release contains,
  for immediate release, media|investor|press contact, cookie policy]

# Words that tell whose news it is.
parties:
  suffix: [inc, corp, corporation, co, company, ltd, limited, plc, llc, lp, ag, sa, nv, se, ab, oy, oyj, asa, gmbh, spa, group, holdings, holding]
  self: [it, its, we, our, their]
  # A verb here makes a rival of its recipient, who gains what the payer loses.
  rival: [against, versus, vs, "vs.", expense, than, pay, pays, paid, paying, repay, refund, compensate, reimburse]
  # Their employer is the source of what they say: "said an analyst at Orvane".
  pundit: [analyst, strategist, economist, broker, dealer, trader, researcher, consultant, forecaster]

# These follow what they undo: "strike averted".
influences:
  less: [averted, avoided, prevented, staved|warded|fended|headed off,
    never come|happen|arrive|occur|materialise|materialize, not|n't happen|occur]
