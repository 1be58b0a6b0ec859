"""What the pages show of a run's index."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import cached_property

import numpy as np
from markupsafe import Markup
from pydantic import BaseModel, ConfigDict, Field

from swarm.errors import SwarmError
from swarm.periods import Every, later
from swarm.report import charts, series_charts
from swarm.report.charts import Chart
from swarm.report.html import Links
from swarm.series.index import Index
from swarm.series.stories import KINDS, Stories, other_columns
from swarm.store.folder import RunFolder
from swarm.studies.catalogue import Catalogue

MOST_SERIES, MOST_TURNS, MOST_POINTS = 6, 12, 6000
_MOST_MARKED = 300
_PERIODS_FOR_SPANS: dict[int, Every] = {200: "day", 1500: "week", 7000: "month"}


class Choice(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    every: Every | None = None
    by: str = "committee"
    decay: float | None = Field(None, gt=0)


class Timeline:
    def __init__(
        self, catalogue: Catalogue, links: Links, choice: Choice, stories_of: Callable[[RunFolder], Stories] = Stories
    ) -> None:
        self.links, self.choice, self.problem = links, choice, None
        self.index: Index | None = None
        days = catalogue.days[~np.isnat(catalogue.days)]
        span = np.ptp(days).astype(int) if len(days) else 0
        self.every = choice.every or next((own for most, own in _PERIODS_FOR_SPANS.items() if span < most), "year")
        self.kinds = [*KINDS, *other_columns(catalogue.run)]
        try:
            self.index = Index(stories_of(catalogue.run), self.every, choice.by, choice.decay)
            self.series = list(self.index.volumes.index[:MOST_SERIES])
            self.turns = self.index.turns(MOST_TURNS, self.series)
            self.charts = {"index": self._chart(self.index)}
        except SwarmError as error:
            self.problem, self.charts = str(error), {}

    @cached_property
    def drawings(self) -> dict[str, Markup]:
        return charts.drawings(self.charts)

    def stories_of(self, series: str, period: str) -> str | None:
        first = date.fromisoformat(period[:10])
        last = first if self.every == "hour" else later(first, self.every) - timedelta(1)
        only = {self.choice.by: series} if self.choice.by in ("voter", "entity") else {}
        return self.links.stories(since=first, until=last, sort="score", **only)

    def _chart(self, index: Index) -> Chart:
        rows = index.with_gaps(self.series)
        if len(rows) > MOST_POINTS:
            raise SwarmError(f"{len(rows):,} points are too many to draw. Take longer periods.")
        tones = {(row["series"], row["period"]): row["tone"] for row in rows}
        for at, row in enumerate(rows):
            is_alone = not any(own["volume"] for own in rows[max(at - 1, 0) : at + 2] if own is not row)
            row["is_marked"] = row["volume"] and (is_alone or len(rows) <= _MOST_MARKED)
            row["link"] = self.stories_of(row["series"], row["period"]) if row["is_marked"] else None
            row["note"] = (
                f"{row['period']}: tone {row['tone']:+.2f}, {row['volume']:,} stories" if row["volume"] else ""
            )
        turns = [
            {key: turn[key] for key in ("series", "period", "turn")}
            | {"tone": tones[turn["series"], turn["period"]], "link": self.stories_of(turn["series"], turn["period"])}
            | {"note": f"{turn['turn']} of {turn['period']}"}
            for turn in self.turns
        ]
        return series_charts.index(rows, turns, self.every)
