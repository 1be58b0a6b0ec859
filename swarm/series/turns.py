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
        entries = fired["entry"].combine_chunks()
        self._names = entries.dictionary.to_pylist()
        pairs = np.unique(fired["row"].to_numpy() * len(self._names) + entries.indices.to_numpy())
        self._rows, self._codes = np.divmod(pairs, len(self._names))
        self._first = np.searchsorted(self._rows, np.arange(len(stories.when) + 1))

    def of(self, turn: Turn) -> dict[str, Any]:
        series = self._cells.keys["series"]
        first = next(at for at in range(max(turn.at - self._reach, 0), turn.at + 1) if series[at] == series[turn.at])
        bounds = self._cells.bounds[[first, turn.at + 1, turn.confirmed + 1]]
        before, after = (self._cells.stories.iloc[bounds[at] : bounds[at + 1]] for at in (0, 1))
        return {"behind": self._apart(before, after, turn.side), "ended_by": self._apart(after, before, -turn.side)}

    def _apart(self, these: pd.DataFrame, those: pd.DataFrame, side: int) -> dict[str, Any]:
        rows, others = (own["row"].to_numpy()[own["sign"].to_numpy() == side] for own in (these, those))
        (places, here), (_, there) = self._entries_in(rows), self._entries_in(others)
        counts, other_counts = (np.bincount(own, minlength=len(self._names)) for own in (here, there))
        excess = counts / len(these) - other_counts / len(those)
        codes = sorted(np.flatnonzero(excess > 0).tolist(), key=lambda own: (-excess[own], self._names[own]))[:_ENTRIES]
        telling = np.bincount(places[np.isin(here, codes)], minlength=len(rows))
        ranks = telling + side * these["score"].to_numpy()[these["sign"].to_numpy() == side] / 2
        best = rows[np.argsort(-ranks, kind="stable")[:_STORIES]]
        return {
            "entries": [{"entry": self._names[code], "stories": int(counts[code])} for code in codes],
            "stories": [self._stories.texts.slice(row, 1).to_pylist()[0] for row in best],
        }

    def _entries_in(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each entry in these rows: the place of its row among them, and its code."""
        stops, sizes = self._first[rows + 1], self._first[rows + 1] - self._first[rows]
        places = np.repeat(stops - np.cumsum(sizes), sizes) + np.arange(sizes.sum())
        return np.repeat(np.arange(len(rows)), sizes), self._codes[places]
