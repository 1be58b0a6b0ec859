"""News and prices on one calendar of trading days."""

from dataclasses import dataclass
from datetime import date, time

import numpy as np
import pandas as pd

from swarm.errors import SwarmError, suggest
from swarm.series.means import Cells
from swarm.series.stories import COMMITTEE, Stories

FEWEST_DAYS, MOST_SERIES = 60, 12
LONGEST_CLOSURE = pd.Timedelta(days=12)
"""Beyond it, the price file has a hole, and the market was not merely shut."""


@dataclass
class Days:
    """Each frame has a row for every trading day, and a column for each series, empty where it has no news."""

    close: pd.Series
    returns: pd.Series
    """Logarithmic, in percent."""
    tone: pd.DataFrame
    positive: pd.DataFrame
    negative: pd.DataFrame
    untimed: float = 0.0
    """The share of the stories that have no time of day."""


def trading_days(when: pd.DataFrame, days: pd.DatetimeIndex, close: time) -> np.ndarray:
    """The place among the days of the first close after each item, or -1.

    An item with no time of day may have come after the close, so it is taken to come at the end of its day.
    """
    known = (when["day"] + pd.Timedelta(days=1, microseconds=-1)).fillna(when["local"]).to_numpy()
    closes = (days + pd.Timedelta(close.isoformat())).to_numpy()
    places = np.searchsorted(closes, known, side="right")
    wait = closes[np.minimum(places, len(days) - 1)] - known
    return np.where((places < len(days)) & (wait <= LONGEST_CLOSURE.to_numpy()), places, -1)


def align(stories: Stories, prices: dict[date, float], by: str, names: list[str], close: time) -> Days:
    closes = pd.Series(list(prices.values()), pd.DatetimeIndex(list(prices), name="day").as_unit("us"))
    returns = 100 * np.log(closes).diff().where(closes.index.to_series().diff() <= LONGEST_CLOSURE)
    chosen = _chosen(stories, by, names)
    chosen["period"] = trading_days(stories.when, closes.index, close)[chosen["row"]]
    chosen = chosen[(chosen["period"] >= 0) & returns.notna().to_numpy()[chosen["period"]]]
    counts = chosen.groupby("series", observed=False)["period"].nunique()
    if counts.min() < FEWEST_DAYS:
        dates = stories.when["local"]
        raise SwarmError(
            f"too few observations: '{counts.idxmin()}' has news on {counts.min()} trading days, and {FEWEST_DAYS} are "
            f"needed. The news is of {dates.min():%Y-%m-%d} to {dates.max():%Y-%m-%d}, and the prices are of "
            f"{min(prices)} to {max(prices)}."
        )
    means, span = Cells(chosen).means(None), np.arange(chosen["period"].min(), chosen["period"].max() + 1)
    tone, positive, negative = (
        means.pivot(index="period", columns="series", values=measure)
        .reindex(span)
        .set_axis(closes.index[span])
        .set_axis(list(counts.index), axis=1)
        for measure in ("tone", "positive", "negative")
    )
    for name, own in (("the price", returns.iloc[span]), *tone.items()):
        if own.std() < 1e-9:
            raise SwarmError(f"'{name}' never changes, so nothing can be set against it.")
    untimed = stories.when["day"].notna().to_numpy()[chosen["row"]].mean()
    return Days(closes.iloc[span], returns.iloc[span], tone, positive, negative, float(untimed))


def _chosen(stories: Stories, by: str, names: list[str]) -> pd.DataFrame:
    """With names and no kind, they are voters' or the committee's."""
    kinds = [COMMITTEE, "voter"] if names and by == COMMITTEE else [by]
    found = pd.concat(map(stories.by, kinds), ignore_index=True)
    known = {name.lower(): name for name in sorted(found["series"].unique())}
    for name in (name for name in names if name.lower() not in known):
        raise SwarmError(f"there is no series '{name}'. {suggest(name, known)}")
    order = list(dict.fromkeys(known[name.lower()] for name in names or known))
    if not 0 < len(order) <= MOST_SERIES:
        raise SwarmError(f"there are {len(order):,} series by '{by}'. Choose from 1 to {MOST_SERIES} with --series.")
    found = found[found["series"].isin(order)]
    return found.assign(series=pd.Categorical(found["series"], order))
