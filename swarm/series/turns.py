"""Turning points, as they could be known at the time, and the news behind them."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from swarm.series.means import Cells
from swarm.series.stories import Stories

STANDARD_ERRORS = 4.0
"""By which the smoothed tone must have left a peak or trough. Noise alone seldom swings so far."""
_FEWEST_STORIES, _LEAST_DISPERSION = 10, 0.1
_ENTRIES, _STORIES = 5, 3


class Turn(NamedTuple):
    side: int
    """1 for a peak, -1 for a trough."""
    at: int
    confirmed: int
    """Like `at`, a cell."""
    tone: float
    swing: float
    """From the turn before, or the start."""


def find_turns(smooth: pd.DataFrame) -> Iterator[Turn]:
    smooth = smooth[smooth["worth"] >= _FEWEST_STORIES]
    errors = smooth["dispersion"].clip(lower=_LEAST_DISPERSION) / np.sqrt(smooth["worth"])
    current, extremes, start = None, dict[int, tuple[int, float, float]](), 0.0
    for at, series, tone, error in zip(smooth.index, smooth["series"], smooth["tone"], errors, strict=True):
        if series != current:
            current, extremes, start = series, dict.fromkeys((1, -1), (at, tone, error)), tone
        for side, (place, most, its_error) in list(extremes.items()):
            if side * (tone - most) > 0:
                extremes[side] = at, tone, error
            elif side * (most - tone) > STANDARD_ERRORS * math.hypot(error, its_error):
                if len(extremes) == 1:  # before the first swing, nothing has turned
                    yield Turn(side, place, at, most, most - start)
                extremes, start = {-side: (at, tone, error)}, most
                break


class Causes:
    """The entries and stories that set the news at a turn apart from the news that ended it."""

    def __init__(self, stories: Stories, cells: Cells, half_life: float) -> None:
        self._stories, self._cells, self._reach = stories, cells, math.ceil(half_life)
        fired = stories.fired.filter(pc.field("role") != "hedge").select(["row", "entry"])
        entries = fired.to_pandas().drop_duplicates().sort_values("row", kind="stable")
        self._rows, self._names = entries["row"].to_numpy(), entries["entry"].to_numpy(object)
        self._first = np.searchsorted(self._rows, np.arange(len(stories.when) + 1))

    def of(self, turn: Turn) -> dict[str, Any]:
        series = self._cells.keys["series"]
        first = next(at for at in range(max(turn.at - self._reach, 0), turn.at + 1) if series[at] == series[turn.at])
        bounds = self._cells.bounds[[first, turn.at + 1, turn.confirmed + 1]]
        before, after = (self._cells.stories.iloc[bounds[at] : bounds[at + 1]] for at in (0, 1))
        return {"behind": self._apart(before, after, turn.side), "ended_by": self._apart(after, before, -turn.side)}

    def _apart(self, these: pd.DataFrame, those: pd.DataFrame, side: int) -> dict[str, Any]:
        here, there = (self._entries_in(own[own["sign"] == side]) for own in (these, those))
        counts = here["entry"].value_counts()
        excess = (counts / len(these)).sub(there["entry"].value_counts() / len(those), fill_value=0).to_dict()
        entries = sorted((own for own in excess if excess[own] > 0), key=lambda own: (-excess[own], own))[:_ENTRIES]
        telling = here[here["entry"].isin(entries)].groupby("row").size()
        ranks = these["row"].map(telling).fillna(0) + side * these["score"] / 2
        rows = these.loc[ranks[these["sign"] == side].nlargest(_STORIES).index, "row"]
        return {
            "entries": [{"entry": entry, "stories": int(counts[entry])} for entry in entries],
            "stories": [self._stories.texts.slice(row, 1).to_pylist()[0] for row in rows],
        }

    def _entries_in(self, stories: pd.DataFrame) -> pd.DataFrame:
        starts, stops = self._first[stories["row"]], self._first[stories["row"] + 1]
        sizes = stops - starts
        places = np.repeat(stops - np.cumsum(sizes), sizes) + np.arange(sizes.sum())
        return pd.DataFrame({"row": self._rows[places], "entry": pd.Series(self._names[places], dtype=object)})
