"""Which comes first, the tone or the return?"""

import numpy as np

from swarm.market.days import Days
from swarm.market.testing import Rows, corrected, lags_of, listed, p_is, regress

TO_RETURN, TO_TONE = "tone → return", "return → tone"


def correlations(days: Days, lags: int) -> tuple[str, Rows, Rows]:
    rows: Rows = []
    for name, tone in days.tone.items():
        for lead in range(-lags, lags + 1):
            fit = regress(days.returns, [tone.shift(lead)])
            r = float(np.sign(fit.params[1]) * np.sqrt(max(fit.rsquared, 0)))
            rows.append({"series": name, "lead": lead, "days": int(fit.nobs), "correlation": r, "p": fit.pvalues[1]})
    rows = corrected(rows)
    limit = "which shows no cause"
    if not (found := [row for row in rows if row["significant"]]):
        return (
            f"At no lag up to {lags} days do tone and return correlate beyond chance; a weak link could hide.",
            rows,
            [],
        )
    best = max(found, key=lambda row: abs(row["correlation"]))
    lead = best["lead"]
    when = (
        f"{abs(lead)} trading day{'s' * (abs(lead) > 1)} {'later' if lead > 0 else 'earlier'}" if lead else "that day"
    )
    later = "some" if any(row["lead"] > 0 for row in found) else "no"
    return (
        f"The tone of {best['series']} goes most closely with the return {when} (r = {best['correlation']:+.2f}), and "
        f"{later} tone correlates with a later return beyond chance, {limit}{_caveat(days)}.",
        rows,
        [],
    )


def granger(days: Days, lags: int) -> tuple[str, Rows, Rows]:
    rows: Rows = []
    for name, tone in days.tone.items():
        for direction, cause, effect in ((TO_RETURN, tone, days.returns), (TO_TONE, days.returns, tone)):
            for order in range(1, lags + 1):
                steps = range(1, order + 1)
                fit = regress(effect, lags_of(effect, steps) + lags_of(cause, steps))
                test = fit.f_test(np.eye(2 * order + 1)[order + 1 :])
                numbers = {"days": int(fit.nobs), "F": float(test.fvalue), "p": float(test.pvalue)}
                rows.append({"series": name, "direction": direction, "lags": order} | numbers)
    rows = corrected(rows)

    def helps(direction: str, yes: str, no: str) -> str:
        own = [row for row in rows if row["direction"] == direction]
        names, least = [row["series"] for row in own if row["significant"]], min(row["p_holm"] for row in own)
        return f"{yes.format(listed(names)) if names else no} ({p_is(least)})"

    forward = helps(TO_RETURN, "Past tone of {} helps to predict returns", "Past tone is not found to predict returns")
    back = helps(TO_TONE, "past returns help to predict the tone of {}", "past returns are not found to predict tone")
    limit = f"corrected for {len(rows)} tests; that is order in time, and neither cause nor profit"
    return f"{forward}, and {back}, {limit}{_caveat(days)}.", rows, []


def _caveat(days: Days) -> str:
    return " (news with no time of day counts a day late, so it can seem to follow its own day)" * (days.untimed > 0.2)
