"""What the tests of a study share."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from statsmodels.regression.linear_model import OLS

from swarm.errors import SwarmError

LEVEL = 0.05
_FEWEST_ROWS, _ROWS_FOR_EACH_TERM = 30, 4
Rows = list[dict[str, Any]]


class TooFew(SwarmError):
    """One part of a study cannot be worked out, though the others may."""

    def __init__(self, found: int, needed: int, what: str = "trading days") -> None:
        super().__init__(f"Too few observations: {found:,} {what}, where {needed:,} are needed.")


def lags_of(series: pd.Series, lags: Iterable[int]) -> list[pd.Series]:
    return [series.shift(lag) for lag in lags]


def regress(outcome: pd.Series, terms: list[pd.Series]) -> Any:
    """With an intercept in front, on the days that have every value, and with errors that allow for wild spells."""
    data = np.column_stack([outcome, np.ones(len(outcome)), *terms])
    data = data[np.isfinite(data).all(axis=1)]
    if len(data) < (needed := max(_FEWEST_ROWS, _ROWS_FOR_EACH_TERM * len(terms))):
        raise TooFew(len(data), needed, "trading days with news on each of the days before")
    return OLS(data[:, 0], data[:, 1:]).fit(cov_type="HC3", use_t=True)


def holm(p_values: Iterable[float]) -> list[float]:
    """statsmodels' own collects the garbage on each call, which takes longer than a study's tests."""
    p = np.nan_to_num(list(p_values), nan=1.0)
    order = p.argsort()
    return list(np.maximum.accumulate(p[order] * np.arange(len(p), 0, -1)).clip(max=1)[order.argsort()])


def corrected(rows: Rows) -> Rows:
    """For having made all these tests."""
    adjusted = holm(row["p"] for row in rows)
    return [row | {"p_holm": p, "significant": bool(p < LEVEL)} for row, p in zip(rows, adjusted, strict=True)]


def listed(names: Iterable[str]) -> str:
    *others, last = dict.fromkeys(names)
    return f"{', '.join(others)} and {last}" if others else last


def p_is(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"
