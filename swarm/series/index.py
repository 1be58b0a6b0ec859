"""The index: tone, volume, disagreement and uncertainty for each series and period."""

import math
import warnings
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

import numpy as np
import pandas as pd
import pyarrow as pa

from swarm.errors import SwarmError, suggest
from swarm.periods import Every
from swarm.report.terminal import one_line
from swarm.series.means import Cells
from swarm.series.stories import COMMITTEE, KINDS, Stories
from swarm.series.turns import Causes, Turn, find_turns
from swarm.store.export import export

MOST_ROWS = 2_000_000
MEASURES = ["tone", "tone_low", "tone_high", "volume", "positive", "negative"]
MEASURES += ["disagreement", "dispersion", "uncertainty"]
_FREQUENCIES = dict(zip(get_args(Every), ["h", "D", "W-SUN", "M", "Q", "Y"], strict=True))
_TURNS = {1: "peak", -1: "trough"}
_SMOOTHING = {"hour": 6.0, "day": 3.0, "week": 1.0}  # half-lives for finding turns


class Index:
    def __init__(self, news: Stories, every: Every = "day", by: str = COMMITTEE, decay: float | None = None) -> None:
        if every not in _FREQUENCIES:
            raise SwarmError(f"unknown period '{every}'. {suggest(every, _FREQUENCIES)}")
        if decay is not None and not 0 < decay < math.inf:
            raise SwarmError("the decay is a half-life: a number of periods above zero.")
        self.every, self.by, self.decay, self.zone = every, by, decay, news.zone.key
        self.smoothing = decay or _SMOOTHING.get(every, 0.5)
        self._stories = news
        periods = self._periods()
        self.undated = int(periods.isna().sum())
        stories = self._stories.by(by)
        stories = stories.assign(period=periods.array.asi8[stories["row"]])[periods.notna().to_numpy()[stories["row"]]]
        if stories.empty:
            raise SwarmError(f"no dated story has a verdict for a series by '{by}'.")
        self._cells = Cells(stories)

    def __repr__(self) -> str:
        return repr(self.table)

    def warn_of_undated(self) -> None:
        if self.undated:
            lacking = "time of day" if self.every == "hour" else "readable date"
            warnings.warn(f"Items with no {lacking} are left out of the index: {self.undated:,}.", stacklevel=3)

    @cached_property
    def table(self) -> pd.DataFrame:
        """In a panel, by entity or by a column, a period without news has no row."""
        return self._named(self._with_gaps(self._rows) if self.by.lower() in KINDS[:3] else self._rows)

    @cached_property
    def _rows(self) -> pd.DataFrame:
        """A turn stands on the row of the period in which it became known."""
        means = self._cells.means(self.decay)
        means[["tone_low", "tone_high"]] = self._cells.bands(self.decay, means)
        table = means[["series", "period", *MEASURES]].assign(turn=None, turn_period=None)
        for turn in self._turns:
            table.loc[turn.confirmed, ["turn", "turn_period"]] = _TURNS[turn.side], self._period_of(turn.at)
        return table

    def _named(self, table: pd.DataFrame) -> pd.DataFrame:
        return table.assign(period=self._names_of(table["period"].to_numpy()))

    @cached_property
    def volumes(self) -> pd.Series:
        """By series, the largest first."""
        return self._cells.stories["series"].value_counts().sort_index().sort_values(ascending=False, kind="stable")

    def turns(self, limit: int | None = None, series: list[str] | None = None) -> list[dict[str, Any]]:
        """With a limit, those after the widest swings."""
        names = self._cells.keys["series"]
        chosen = (turn for turn in self._turns if series is None or names[turn.at] in series)
        turns = sorted(sorted(chosen, key=lambda turn: -abs(turn.swing))[:limit], key=lambda turn: turn.at)
        found: list[dict[str, Any]] = [
            {"series": names[turn.at], "turn": _TURNS[turn.side], "period": self._period_of(turn.at)}
            | {"confirmed": self._period_of(turn.confirmed), "tone": turn.tone, "swing": turn.swing}
            | self._causes.of(turn)
            for turn in turns
        ]
        for story in (story for turn in found for part in ("behind", "ended_by") for story in turn[part]["stories"]):
            story["text"] = one_line(story["text"])
        return found

    def latest(self, limit: int) -> list[dict[str, Any]]:
        """Of the largest series."""
        names = self.volumes.index[: max(limit // 4, 1)]
        return _arrow(
            self.table[self.table["series"].isin(names)].groupby("series").tail(limit // len(names))
        ).to_pylist()

    def with_gaps(self, series: list[str]) -> list[dict[str, Any]]:
        """A row for every period of these series, as a chart needs."""
        return _arrow(self._named(self._with_gaps(self._rows[self._rows["series"].isin(series)]))).to_pylist()

    def count_turns(self) -> int:
        return len(self._turns)

    def export(self, to: str | Path) -> None:
        export([_arrow(self.table)], Path(to))

    def to_dict(self, turns: int | None = None) -> dict[str, Any]:
        settings = {"every": self.every, "by": self.by, "decay": self.decay, "zone": self.zone, "undated": self.undated}
        return settings | {"rows": _arrow(self.table).to_pylist(), "turns": self.turns(turns)}

    def _names_of(self, periods: np.ndarray) -> np.ndarray:
        """When each starts."""
        starts = pd.PeriodIndex.from_ordinals(periods, freq=_FREQUENCIES[self.every]).asfreq("h", "start").asi8
        return np.datetime_as_string(starts.astype("datetime64[h]"), "m" if self.every == "hour" else "D")

    @cached_property
    def _turns(self) -> list[Turn]:
        return list(find_turns(self._cells.means(self.smoothing)))

    @cached_property
    def _causes(self) -> Causes:
        return Causes(self._stories, self._cells, self.smoothing)

    def _period_of(self, cell: int) -> str:
        return str(self._names_of(self._cells.keys["period"].to_numpy()[[cell]])[0])

    def _periods(self) -> pd.Series:
        when = self._stories.when
        if self.every != "hour":
            return when["local"].dt.to_period(_FREQUENCIES[self.every])
        if when["day"].count() == when["local"].count():
            raise SwarmError("the run's dates have no time of day. Try --every day.")
        return when["local"].where(when["has_time"]).dt.to_period("h")

    def _with_gaps(self, table: pd.DataFrame) -> pd.DataFrame:
        first, last = table["period"].min(), table["period"].max()
        if (last - first) * table["series"].nunique() > MOST_ROWS:
            span = " to ".join(self._names_of(np.array([first, last])))
            raise SwarmError(f"from {span}, the index is over the limit of {MOST_ROWS:,} rows. Take longer periods.")
        every = pd.MultiIndex.from_product(
            [table["series"].unique(), range(first, last + 1)], names=["series", "period"]
        )
        table = table.set_index(["series", "period"]).reindex(every).reset_index()
        return table.assign(volume=table["volume"].fillna(0).astype(int))


def _arrow(table: pd.DataFrame) -> pa.Table:
    kinds = {name: None if name in MEASURES else pa.string() for name in table}
    return pa.table({name: pa.array(table[name], kind, from_pandas=True) for name, kind in kinds.items()})
