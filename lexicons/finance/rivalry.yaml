# What one firm does to another. The winner's good news is the loser's bad news.
theme: finance
relations:
  defeats: [
    # Contests for business
    win|take|lure|woo|snatch|steal|grab ... customers|clients|shoppers|subscribers|business from,
    gain|win|take|steal|grab market share from, steal a march on, close ... gap on,
    gain ground on,
    outperform, outgrow, outrun, undercut/VERB, displace,
    knock|topple|push ... off ... spot|perch,
    extend|widen|stretch|open ... lead over, pull away from,

    outbid, outsell, outmanoeuvre, outmaneuver, outflank, outsmart,
    outshine, leapfrog, unseat, muscle|elbow|edge|squeeze|crowd out, run rings around,
    get the better of, pull ahead of, pip,
    supplant,
    snatch|wrest|pinch|poach|nab|grab|steal|win ... order|deal|account|franchise|tender|crown from, outpace,
    outearn,
  ]
  yields: [
    # Contests for business
    lose ... contract|order|deal|franchise|account|customer|client|shopper|subscriber|business to,
    lose ... share|ground|lead|crown to,
    chosen|picked|selected|preferred over,  # a passive: the rival yields
    underperform,
    cede|surrender|concede ... share|ground|lead|crown to,
    lose out to, fall|slip|lag|trail behind,
  ]
  wrongs: [
    # Unfair dealing
    infringe, plagiarise, plagiarize, misappropriate,
  ]
