# Firms at odds with courts, regulators, shareholders and staff, and how the quarrels end.
theme: finance
polarity:
  positive: [
    # Rulings
    rule|find|decide in ... 's favour|favor, court|judge|jury|tribunal reject|deny ... lawsuit|suit|claims|class,
    not|n't infringe ... patent|patents, find no infringement, win|granted ... summary judgment|judgement,
    obtain|win|secure|granted ... injunction against, obtain|win|secure ... injunction,
    favourable|favorable ruling|verdict|judgment|judgement|decision|award, win ... legal boost|challenge|reprieve,
    dismissed with prejudice, lawsuit|suit|case|claim|claims against ... thrown|tossed|struck out,
    # Peace with staff
    reach|agree|struck|sign|ratify ... wage|pay|labour|labor|union deal|agreement|accord|contract,
    end ... <number> day|week|month strike|walkout|stoppage|lockout,
  ]
  mildly positive: [
    # Settling
    call|agree|reach|declare ... truce, bury the hatchet, make peace with,
    settlement ... to end|resolve ... investigation|probe|dispute|litigation,
    grant ... motion to dismiss, deny ... class certification,
    # Peace with staff
    tentative agreement|deal|contract with, workers|members|union|pilots|staff ... ratify,
    workers|members|union|pilots|staff ... accept|approve|back ... pay|wage|contract offer|deal,
    strikers|workers|staff|pilots ... return to work, avert ... strike|walkout|lockout,
    # Shareholders
    iss|adviser|advisor|advisory ... recommend ... vote for, activist ... end|drop|withdraw ... campaign|fight|nominees,
  ]
  neutral: [
    # Law as a trade
    litigation finance|funding|funder|support|partner|practice|boutique,
  ]
  mildly negative: [
    # Lawyers in search of claimants
    announce|continue|commence|initiate ... investigation of|into, investigation ... on behalf of ... investors,
    on behalf of ... investors|shareholders|stockholders, investor|shareholder|stockholder alert|notice,
    investigating whether|claims|potential|possible, lead plaintiff, breach|breaches of fiduciary duty|duties,
    investors who ... lost|suffered|purchased, investors with losses, derivative suit|lawsuit|action|complaint,
    # Regulators
    wells notice, civil investigative demand, consent order|decree, enforcement action|notice|proceedings against,
    statement of objections, second request from, search warrant,
    sec|ftc|fca|cma|regulator|regulators|watchdog ... question|query|summon|quiz|confront,
    asked|pressed|questioned|summoned|queried by ... sec|ftc|regulator|regulators|watchdog|authorities|lawmakers,
    called in by ... authorities|regulator|regulators|police|prosecutors,
    ftc|sec|fca|cma|regulator|watchdog =warns|warned, draw|attract|invite ... scrutiny,
    come under ... scrutiny, face ... regulatory|antitrust|legal pressure|heat|threat|trouble|risk,
    in ... crosshairs of, in ... regulator|regulators|watchdog ... crosshairs|sights,
    abuse ... dominant position, abuse ... dominance, abuse ... market power|position, monopolist,
    anti-competitive|anticompetitive|unfair|deceptive|predatory practices|conduct|behaviour|behavior,
    evade|evading ... tax|taxes|duty|duties|sanctions, to pay ... in ... settlement,
    # Courts
    uphill battle|fight|struggle, deny|reject ... motion|bid to dismiss, must face ... lawsuit|suit|claims|trial,
    certify ... class, held in contempt, adverse|unfavourable|unfavorable ruling|verdict|judgment|judgement|decision,
    # Activists
    proxy fight|battle|contest|war, activist ... target|attack|slam|criticise|criticize,
    activist ... seek|demand|push ... ouster|removal|overhaul|shake-up, dissident shareholder|investor|slate|nominees,
    requisition ... meeting|egm, iss|adviser|advisor|advisory ... recommend ... vote against,
    # Staff
    workers|employees|staff|baristas ... unionise|unionize|unionizing|unionising, unfair labor|labour practice,
    union-busting, strike authorization|authorisation|notice|mandate|vote, authorize|authorise ... strike,
    workers|members|union|pilots|staff ... reject ... pay|wage|contract offer|deal, picket line, work-to-rule,
    wildcat strike, work stoppage,
    # Exits
    ceo|cfo|coo|cto|founder|co-founder ... stepping down, ceo|cfo|coo|cto ... will step down,
    ceo|cfo|coo|cto|officer|director|chief|leader ... leaving the company, officer|ceo|cfo|coo|cto is leaving|departing,
    ceo|cfo|coo|cto|officer <name> <name> is leaving|departing, coo|cto|officer ... to depart|leave|resign,
    announce ... departure|resignation of, step down ... effective immediately, placed|put on administrative leave,
  ]
  negative: [
    # Courts and regulators
    hit|slapped|served with ... lawsuit|suit|fine|subpoena|complaint|charges, fined $|£|€|usd|gbp|eur <number>,
    securities class action, jury ... find ... liable|infringed, found to ... infringe|violate|breach,
    violation|violations of ... securities|antitrust|competition|privacy|labor|labour law|laws,
    # Creditors
    protection against ... creditors, pause ... withdrawals|redemptions,
    taken over by ... lenders|creditors|bondholders, to keep ... afloat,
    # Exits
    terminated|fired|dismissed for cause, resign|quit|ousted amid|over|after ... probe|scandal|allegations|misconduct,
    abruptly|unexpectedly|suddenly resign|quit|depart|leave|exit,
  ]
