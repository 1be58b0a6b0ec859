"""Does bad news stir the market more than good?"""

import numpy as np
from arch import arch_model

from swarm.market.days import Days
from swarm.market.testing import LEVEL, Rows, TooFew, corrected, listed, p_is, regress

FEWEST_FOR_GARCH = 250
_WEEK, _MONTH = 5, 22


def impact(days: Days, _lags: int) -> tuple[str, Rows, Rows]:
    """Engle and Ng's curve: the next day's variance after a shock, from a day of ordinary variance."""
    returns = days.returns.dropna()
    if len(returns) < FEWEST_FOR_GARCH:
        raise TooFew(len(returns), FEWEST_FOR_GARCH)
    unit, shocks = returns.std(), np.linspace(-4, 4, 41)
    rows: Rows = []
    points: Rows = []
    for model, asymmetries in (("symmetric (GARCH)", 0), ("asymmetric (GJR)", 1)):
        fit = arch_model(returns / unit, o=asymmetries, rescale=False).fit(disp="off", show_warning=False)
        if fit.convergence_flag:
            return f"The {model} model of these returns did not converge, so there is no curve.", [], []
        omega, alpha, gamma, beta = (fit.params.get(name, 0.0) for name in ("omega", "alpha[1]", "gamma[1]", "beta[1]"))
        numbers = {"omega": omega * unit**2, "alpha": alpha, "gamma": gamma, "beta": beta}
        rows.append({"model": model, **numbers, "p_gamma": fit.pvalues.get("gamma[1]")})
        curve = unit**2 * (omega + beta + (alpha + gamma * (shocks < 0)) * shocks**2)
        points += [{"model": model, "shock": x, "variance": y} for x, y in zip(unit * shocks, curve, strict=True)]
    found = f"A fall raises the next day's variance {'more' if gamma > 0 else 'less'} than a rise of the same size"
    found = (
        found if rows[-1]["p_gamma"] < LEVEL else "Falls and rises are not found to differ in the variance after them"
    )
    limit = "here 'news' means the surprise in the return, and no text plays a part"
    return f"{found} ({p_is(rows[-1]['p_gamma'])}); {limit}.", rows, points


def variance(days: Days, _lags: int) -> tuple[str, Rows, Rows]:
    squares = (days.returns - days.returns.mean()) ** 2
    recent = [squares.rolling(span, min_periods=1).mean().shift() for span in (1, _WEEK, _MONTH)]
    rows: Rows = []
    for name in days.tone:
        sides = {"positive": days.positive[name], "negative": days.negative[name]}
        sides = {side: (shares / shares.std()).shift() for side, shares in sides.items() if shares.std() > 0}
        fit = regress(squares, [*sides.values(), *recent])
        for at, side in enumerate(sides, 1):
            low, high = fit.conf_int()[at]
            numbers = {"effect": fit.params[at], "low": low, "high": high, "p": fit.pvalues[at]}
            rows.append({"series": name, "news": side, "days": int(fit.nobs)} | numbers)
    rows = corrected(rows)
    effects = [
        f"{row['news']} news of {row['series']} comes before {'wilder' if row['effect'] > 0 else 'calmer'} days"
        for row in rows
        if row["significant"]
    ]
    found = listed(effects) if effects else "neither positive nor negative news is found to predict the next day's"
    least = p_is(min((row["p_holm"] for row in rows), default=1))
    return (
        f"Given the recent variance, {found} ({least}); a few wild days weigh heavily, and no cause is shown.",
        rows,
        [],
    )
