"""A whole market study."""

import math
import warnings
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from threadpoolctl import threadpool_limits

from swarm.market import forecast, leads, trends, volatility
from swarm.market.days import Days
from swarm.market.findings import Finding, Name, Row, Study
from swarm.market.testing import Rows, TooFew
from swarm.report.charts import drawings
from swarm.report.html import for_notebook
from swarm.store.export import export

Part = Callable[[Days, int], tuple[str, Rows, Rows]]
"""Gives its sentence, its table and the points of its chart."""


class Market:
    def __init__(self, days: Days, prices: str, lags: int, settings: Row) -> None:
        self._days = days
        parts: dict[Name, tuple[str, Part]] = {
            "series": ("Tone and price", _series),
            "correlations": ("Lagged correlations", leads.correlations),
            "granger": ("Granger causality", leads.granger),
            "stationarity": ("Stationarity", trends.stationarity),
            "cointegration": ("Cointegration", trends.cointegration),
            "impact": ("The news impact curve", volatility.impact),
            "variance": ("Variance after positive and negative news", volatility.variance),
            "wavelets": ("Wavelet decomposition", trends.wavelets),
            "forecast": ("Walk-forward forecasts", lambda *_: forecast.judge(self.forecasts)),
        }
        first, last = days.close.index[[0, -1]]
        about = (
            f"{len(days.close):,} trading days, from {first:%Y-%m-%d} to {last:%Y-%m-%d}. News from "
            f"{settings['close']} ({settings['zone']}) on belongs to the next trading day, as does news with no time "
            f"of day ({days.untimed:.0%} of it)."
        )
        with threadpool_limits(1):  # the matrices are small
            findings = [_finding(name, title, part, days, lags) for name, (title, part) in parts.items()]
        self.study = Study(prices=prices, series=list(days.tone), about=about, settings=settings, findings=findings)

    def __getitem__(self, name: str) -> pd.DataFrame:
        """A finding's table."""
        return pd.DataFrame(self.study[name].table)

    def __str__(self) -> str:
        return "\n".join([self.study.about, *(f"{own.title}: {own.sentence}" for own in self.study.findings)])

    def __repr__(self) -> str:
        return str(self)

    @property
    def days(self) -> pd.DataFrame:
        """Prices and series, a row for each trading day."""
        days = self._days
        measures = [getattr(days, name).add_prefix(f"{name}_") for name in ("tone", "positive", "negative")]
        return pd.concat([days.close.rename("close"), days.returns.rename("return"), *measures], axis=1).reset_index()

    @cached_property
    def forecasts(self) -> pd.DataFrame:
        return forecast.forecasts(self._days)

    def export(self, to: str | Path) -> None:
        days = self.days.assign(day=lambda days: days["day"].dt.strftime("%Y-%m-%d"))
        export([pa.Table.from_pandas(days, preserve_index=False)], Path(to))

    def to_dict(self) -> dict[str, Any]:
        return self.study.model_dump(exclude={"findings": {"__all__": {"points"}}})

    def _repr_html_(self) -> str:
        return for_notebook("study", study=self.study, drawings=drawings(self.study.charts()))


def _series(days: Days, _lags: int) -> tuple[str, Rows, Rows]:
    rows: Rows = []
    for name, tone in days.tone.items():
        lowest = tone.rolling(10, min_periods=5).mean().fillna(math.inf).idxmin()
        rows.append({"series": name, "days": int(tone.count()), "mean": tone.mean(), "sd": tone.std()})
        rows[-1]["lowest_ten_days_end"] = str(lowest.date())
    points = [
        {"day": str(day.date()), "series": name, "value": value}
        for name, own in ((None, days.close), *days.tone.items())
        for day, value in own.items()
    ]
    low = (days.close / days.close.cummax()).idxmin()
    return (
        f"The tone of {rows[0]['series']} is lowest in the ten trading days to {rows[0]['lowest_ten_days_end']}, and "
        f"the price is furthest below its earlier peak on {low:%Y-%m-%d}; curves that look alike prove nothing.",
        rows,
        points,
    )


def _finding(name: Name, title: str, part: Part, days: Days, lags: int) -> Finding:
    try:
        with warnings.catch_warnings(action="ignore"):  # of degenerate series, whose figures are then left empty
            sentence, table, points = part(days, lags)
    except TooFew as refusal:
        sentence, table, points = str(refusal), [], []
    except np.linalg.LinAlgError, ValueError, RuntimeError:
        sentence, table, points = "These series change too seldom, or too regularly, for this to be worked out.", [], []
    return Finding(name=name, title=title, sentence=sentence, table=_plain(table), points=_plain(points))


def _plain(rows: Rows) -> list[Row]:
    def cell(value: Any) -> Any:
        return (float(f"{value:.6g}") if math.isfinite(value) else None) if isinstance(value, float) else value

    return [{key: cell(value) for key, value in row.items()} for row in rows]
