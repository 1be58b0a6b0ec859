# What agencies and sites put around a headline, which does not make it another story. In any letter case.
# Before it, with a number if any, and a dash or colon: "UPDATE 2-".
revisions: [update, updated, corrected, correction, rpt, repeat, refile, refiled, wrapup, official, recast]
labels: [exclusive, breaking, breaking news, brief, urgent, alert, flash, analysis, factbox, explainer, insight, preview, table, just in]
# After it, a dash or bar and a name: " - Daily Ledger". A name with none of these words counts only if the headline also stands without it.
outlets: [daily, times, news, post, journal, herald, gazette, tribune, telegraph, chronicle, ledger, standard, observer, guardian, mail,
  express, mirror, star, sun, press, review, wire, newswire, reuters, bloomberg, cnbc, cnn, bbc, wsj, ft, ap, afp, yahoo, marketwatch,
  forbes, politico, independent, insider, com]
