"""A report in one file, which needs no server and no network."""

from pathlib import Path

import numpy as np

from swarm.market.findings import stored_studies
from swarm.pages.overview import Overview
from swarm.pages.timeline import Choice, Timeline
from swarm.report import charts
from swarm.report.charts import Chart
from swarm.report.html import Links, render
from swarm.report.trace import Trace
from swarm.store.export import new_file
from swarm.studies import health
from swarm.studies.catalogue import Catalogue, Query

_HEALTH_ROWS = 20


class _Anchors(Links):
    def __init__(self, rows: np.ndarray) -> None:
        self._rows = set(rows.tolist())

    def story(self, row: int, voter: str | None = None) -> str | None:
        return None if voter or row not in self._rows else f"#story-{row}"


def write_report(catalogue: Catalogue, path: Path, stories: int) -> dict[str, Chart]:
    """Gives the charts that it shows."""
    with new_file(path) as draft:
        chosen = choose(catalogue, stories)
        rows = np.array(sorted(row for own in chosen.values() for row in own), int)
        links = _Anchors(rows)
        overview, timeline = Overview(catalogue, links), Timeline(catalogue, links, Choice())
        studies = [(study, study.charts()) for study in stored_studies(catalogue.run.path).values()]
        page = render(
            "report",
            name=catalogue.run.path.name,
            links=links,
            overview=overview,
            timeline=timeline,
            studies=[(study, charts.drawings(own)) for study, own in studies],
            chosen={reason: len(own) for reason, own in chosen.items() if own},
            stories=catalogue.stories(rows),
            traces=(Trace.of_row(catalogue.run, row) for row in rows.tolist()),
            most_fired=health.most_fired(catalogue, _HEALTH_ROWS),
            opposing=health.opposing(catalogue, _HEALTH_ROWS),
            unvoted_words=health.unvoted_words(catalogue, _HEALTH_ROWS),
        )
        draft.write_text(page, "utf-8")
    return overview.charts | timeline.charts | {name: chart for _, own in studies for name, chart in own.items()}


def write_charts(known: dict[str, Chart], folder: Path) -> None:
    for name, chart in known.items():
        for suffix in charts.FORMATS:
            with new_file(folder / f"{name}.{suffix}") as draft:
                draft.write_bytes(charts.draw(chart, suffix))


def choose(catalogue: Catalogue, stories: int) -> dict[str, list[int]]:
    """The rows to hold, by the reason. Each kind of extreme gets a fifth at most, and a random sample the rest."""
    if len(catalogue) <= stories:
        return {"all": list(range(len(catalogue)))}
    extremes = {
        "the furthest from their label": Query(wrong=True, sort="error", descending=True),
        "the most disputed": Query(disagreement=True, sort="disagreement", descending=True),
        "the most positive": Query(verdict="positive", sort="score", descending=True),
        "the most negative": Query(verdict="negative", sort="score"),
    }
    orders = {reason: (catalogue.find(query), stories // 5) for reason, query in extremes.items()}
    orders["drawn at random"] = np.random.default_rng(0).permutation(len(catalogue)), stories
    chosen: dict[str, list[int]] = {}
    for reason, (rows, most) in orders.items():
        taken = [row for own in chosen.values() for row in own]
        chosen[reason] = rows[~np.isin(rows, taken)][: min(most, stories - len(taken))].tolist()
    return chosen
