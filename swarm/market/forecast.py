"""Walking forward: each day's close is forecast by models that have seen only the days before."""

import numpy as np
import pandas as pd
from scipy.stats import binomtest
from statsmodels.regression.linear_model import OLS

from swarm.market.days import Days
from swarm.market.models import FuzzyNetwork, Linear
from swarm.market.testing import LEVEL, Rows, TooFew, holm, lags_of, listed

PAST_DAYS, FIRST_LESSONS, FEWEST_FORECASTS = 3, 100, 30
MODELS = {"linear": Linear, "SOFNN": FuzzyNetwork}
PRICES_ALONE = "prices alone"
_WILDEST = 4.0  # standard deviations, at which an input is cut


def forecasts(days: Days) -> pd.DataFrame:
    """A row for each day, model and set of inputs."""
    steps = range(1, PAST_DAYS + 1)
    past = [np.column_stack(lags_of(own, steps)) for own in (days.returns, *(days.tone[name] for name in days.tone))]
    is_whole = np.isfinite(np.column_stack([days.returns, *past])).all(axis=1)
    if is_whole.sum() < FIRST_LESSONS + FEWEST_FORECASTS:
        what = f"trading days with news on each of the {PAST_DAYS} before"
        raise TooFew(int(is_whole.sum()), FIRST_LESSONS + FEWEST_FORECASTS, what)
    inputs = {PRICES_ALONE: past[:1]} | {
        f"+ {name}": [past[0], own] for name, own in zip(days.tone, past[1:], strict=True)
    }
    inputs |= {"+ all series": past} if len(past) > 2 else {}
    closes = pd.DataFrame({"close": days.close, "previous": days.close.shift()})[is_whole][FIRST_LESSONS:]
    parts = []
    for model, make in MODELS.items():
        for name, columns in inputs.items():
            returns = _walk(make(), np.column_stack(columns)[is_whole], days.returns.to_numpy()[is_whole])
            parts.append(closes.assign(model=model, inputs=name, forecast=closes["previous"] * np.exp(returns / 100)))
    return pd.concat(parts).reset_index()


def _walk(model: Linear, inputs: np.ndarray, returns: np.ndarray) -> np.ndarray:
    first = inputs[:FIRST_LESSONS]
    inputs = ((inputs - first.mean(axis=0)) / np.maximum(first.std(axis=0), 1e-9)).clip(-_WILDEST, _WILDEST)
    unit, predictions = max(returns[:FIRST_LESSONS].std(), 1e-9), []
    for x, y in zip(inputs, returns / unit, strict=True):
        predictions.append(model.predict(x) * unit)
        model.learn(x, y)
    return np.array(predictions[FIRST_LESSONS:])


def judge(table: pd.DataFrame) -> tuple[str, Rows, Rows]:
    groups = dict(list(table.groupby(["model", "inputs"], sort=False)))
    close, previous = (next(iter(groups.values()))[name].to_numpy() for name in ("close", "previous"))
    errors = {key: 100 * abs(own["forecast"].to_numpy() - close) / close for key, own in groups.items()}
    unchanged, moved, rose = 100 * abs(previous - close) / close, close != previous, close > previous
    rows: Rows = []
    for (model, inputs), own in groups.items():
        right = (own["forecast"].to_numpy() > previous) == rose
        alone = errors[model, PRICES_ALONE]
        wins, losses = int((right & ~rose & moved).sum()), int((~right & rose).sum())
        rows.append(
            {"model": model, "inputs": inputs, "mape": errors[model, inputs].mean(), "direction": right[moved].mean()}
            | {"p_no_change": _errs_less(errors[model, inputs], unchanged)}
            | {"p_always_up": binomtest(wins, wins + losses, alternative="greater").pvalue if wins else 1.0}
            | {"p_prices_alone": _errs_less(errors[model, inputs], alone) if inputs != PRICES_ALONE else None}
        )
    with_news = [row for row in rows if row["inputs"] != PRICES_ALONE]
    for test, tested in (("p_no_change", rows), ("p_always_up", rows), ("p_prices_alone", with_news)):
        for row, p in zip(tested, holm(row[test] for row in tested), strict=True):
            row[test] = p
    baselines: Rows = [
        {"model": "baseline", "inputs": "no change", "mape": unchanged.mean()},
        {"model": "baseline", "inputs": "always up", "direction": rose[moved].mean()},
    ]

    def beats(test: str) -> str:
        names = [f"{row['model']} {row['inputs']}" for row in rows if row[test] is not None and row[test] < LEVEL]
        return f"{listed(names[:3])}{' among others' * (len(names) > 3)}" if names else "no model"

    return (
        f"Over {len(close):,} days and beyond chance, prices alone are beaten by {beats('p_prices_alone')}, no change "
        f"(MAPE {unchanged.mean():.3f}%) by {beats('p_no_change')}, and always up ({rose[moved].mean():.1%} right) by "
        f"{beats('p_always_up')}; trading costs are not counted, and another period may differ.",
        [dict.fromkeys(rows[0]) | row for row in baselines] + rows,
        [],
    )


def _errs_less(errors: np.ndarray, rival: np.ndarray) -> float:
    """Diebold and Mariano's test, one-sided."""
    gains = rival - errors
    if not gains.any():
        return 1.0
    fit = OLS(gains, np.ones(len(gains))).fit(cov_type="HAC", cov_kwds={"maxlags": round(len(gains) ** (1 / 3))})
    return float(fit.pvalues[0] / 2 if gains.mean() > 0 else 1 - fit.pvalues[0] / 2)
