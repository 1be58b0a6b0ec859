"""Setting a run against prices."""

import os
import warnings
from collections.abc import Iterable
from datetime import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

from swarm.errors import SwarmError
from swarm.market.days import align
from swarm.market.findings import Row
from swarm.series.stories import Stories
from swarm.sources.dates import DateOrder
from swarm.sources.prices import read_prices
from swarm.store.folder import RunFolder

if TYPE_CHECKING:
    from swarm.market.study import Market

MOST_LAGS = 30


def study_market(
    run: RunFolder,
    prices: Any,
    by: str,
    series: str | Iterable[str],
    lags: int,
    close: str,
    zone: str,
    column: str | None,
    date_order: DateOrder | None,
    encoding: str | None,
) -> Market:
    if not 1 <= lags <= MOST_LAGS:
        raise SwarmError(f"take from 1 to {MOST_LAGS} lags.")
    closing, stories = _time(close), Stories(run, zone)
    names = [series] if isinstance(series, str) else list(series)
    days = align(stories, read_prices(prices, column, date_order, encoding), by, names, closing)
    if undated := int(stories.when["local"].isna().sum()):
        warnings.warn(f"Items with no readable date are left out: {undated:,}.", stacklevel=3)
    try:
        from swarm.market.study import Market
    except ImportError:
        raise SwarmError("a market study needs an extra. In the project's folder: pip install '.[market]'") from None
    name = Path(prices).name if isinstance(prices, str | os.PathLike) else "prices"
    settings: Row = {"by": by, "lags": lags, "close": f"{closing:%H:%M}", "zone": zone}
    market = Market(days, f"{name}, {column}" if column else name, lags, settings)
    try:
        market.study.store(run.path)
    except OSError as error:
        warnings.warn(f"The study could not be stored with the run, so the pages lack it: {error}", stacklevel=3)
    return market


def _time(written: str) -> time:
    try:
        hours, _, minutes = written.partition(":")
        return time(int(hours), int(minutes or 0))
    except ValueError:
        raise SwarmError(f"'{written}' is no time of day. Write it like 16:00.") from None
