"""What a run's first page shows, and its charts."""

import math
from collections.abc import Callable
from datetime import date, timedelta
from functools import cached_property
from typing import Any

import networkx as nx
import numpy as np
from markupsafe import Markup

from swarm.periods import Period, later, start_of
from swarm.records import LABELS, SIGNS
from swarm.report import charts
from swarm.report.charts import Chart
from swarm.report.html import Links
from swarm.studies.catalogue import Catalogue
from swarm.studies.coalitions import agreement_graph, blocs_of, is_contested
from swarm.studies.scores import Scores, score

MOST_VOTERS = 24
"""In a chart."""
_MOST_BARS = 70
_DAYS: dict[Period, float] = {"day": 1, "week": 7, "month": 30.4, "quarter": 91.3, "year": 365.2}


class Overview:
    def __init__(self, catalogue: Catalogue, links: Links) -> None:
        self.catalogue, self.links, self.manifest = catalogue, links, catalogue.run.manifest
        self.voters, self.ballots = catalogue.run.voters[:MOST_VOTERS], catalogue.ballots[:, :MOST_VOTERS]
        self.polarity, self.status = (_counts(catalogue.verdicts[name]) for name in ("polarity", "status"))
        self.contested = int(is_contested(catalogue.ballots).sum())
        self.undated = int(np.isnat(catalogue.days).sum())

    @cached_property
    def graph(self) -> nx.Graph:
        return agreement_graph(self.catalogue.ballots, self.catalogue.run.voters)

    @cached_property
    def blocs(self) -> list[list[str]]:
        return blocs_of(self.graph)

    @cached_property
    def scores(self) -> dict[str | None, Scores]:
        """The committee's under None, and each voter's, with an abstention counted as neutral."""
        labelled, names = self.catalogue.labelled, np.array(["neutral", "positive", "negative"])
        signs = dict(zip([None, *self.voters], [self.catalogue.signs, *self.ballots.sign.T], strict=True))
        truth = names[self.catalogue.truth[labelled]]
        return {name: score(truth, names[own[labelled]]) for name, own in signs.items()} if labelled.any() else {}

    @cached_property
    def charts(self) -> dict[str, Chart]:
        makers: dict[str, tuple[Any, Callable[[], Chart]]] = {
            "time": (self.undated < len(self.catalogue), self._over_time),
            "votes": (len(self.catalogue), self._votes),
            "agreement": (self.graph.size(), self._agreement),
            "coalitions": (self.graph.size(), self._coalitions),
        }
        return {name: make() for name, (has_data, make) in makers.items() if has_data}

    @cached_property
    def drawings(self) -> dict[str, Markup]:
        return charts.drawings(self.charts)

    def _over_time(self) -> Chart:
        dated = ~np.isnat(self.catalogue.days) & self.catalogue.verdicts["polarity"].is_valid().to_numpy()
        days, places = np.unique(self.catalogue.days[dated], return_inverse=True)
        length = (days[-1] - days[0]).item().days if len(days) else 0
        period: Period = next((name for name, size in _DAYS.items() if length / size < _MOST_BARS), "year")
        starts, of_day = np.unique([start_of(day, period).toordinal() for day in days.tolist()], return_inverse=True)
        rows = []
        for label, sign in SIGNS.items():
            counts = np.bincount(of_day[places][self.catalogue.signs[dated] == sign], minlength=len(starts))
            for start, count in zip(map(date.fromordinal, starts.tolist()), counts.tolist(), strict=True):
                end = later(start, period)
                link = self.links.stories(since=start, until=end - timedelta(1), verdict=label)
                note = f"{count:,} {label}, {period} of {start}"
                rows += [
                    {"start": str(start), "end": str(end), "label": label, "count": count, "link": link, "note": note}
                ] * bool(count)
        return charts.over_time(rows, period)

    def _votes(self) -> Chart:
        counts = np.c_[self.ballots.choices.sum(axis=0), (~self.ballots.cast).sum(axis=0)].tolist()
        rows = []
        for voter, own in zip(self.voters, counts, strict=True):
            name = f"{voter} ({1 - own[-1] / sum(own):.0%})"
            for vote, count in zip([*LABELS, "abstains"], own, strict=True):
                link = self.links.stories(voter=voter, vote=vote)
                rows += [
                    {"voter": name, "label": vote, "count": count, "link": link, "note": f"{voter}: {count:,} {vote}"}
                ] * bool(count)
        return charts.votes(rows)

    def _agreement(self) -> Chart:
        rows = [
            {"one": one, "other": other, "agreement": numbers["agreement"]}
            | {"link": self.links.stories(voter=one, differs=other)}
            | {"note": f"{one} and {other} agree on {numbers['agreement']:.0%} of {numbers['shared']:,} stories"}
            for one, other, numbers in self.graph.subgraph(self.voters).to_directed().edges(data=True)
        ]
        return charts.agreement(rows, [voter for bloc in self.blocs for voter in bloc if voter in self.voters])

    def _coalitions(self) -> Chart:
        """On a circle, bloc by bloc, where no name can hide another."""
        seats = [(voter, number) for number, bloc in enumerate(self.blocs, 1) for voter in bloc if voter in self.voters]
        nodes = {}
        for at, (voter, bloc) in enumerate(seats):
            angle = math.tau * (at + 0.5) / len(seats)
            link = self.links.stories(voter=voter, disagreement=True)
            nodes[voter] = {
                "x": math.sin(angle),
                "y": math.cos(angle),
                "voter": voter,
                "bloc": f"bloc {bloc}",
                "link": link,
            }
            nodes[voter]["note"] = f"{voter}, in bloc {bloc}"
        edges = [
            {"x": nodes[one]["x"], "y": nodes[one]["y"], "x2": nodes[other]["x"], "y2": nodes[other]["y"]}
            | {
                "tie": "allied" if tie > 0 else "opposed",
                "strength": abs(tie),
                "note": f"{one} and {other}: {tie:+.2f}",
            }
            | {"link": self.links.stories(voter=one, differs=other)}
            for one, other, numbers in self.graph.subgraph(self.voters).edges(data=True)
            if abs(tie := numbers[self.graph.graph["basis"]]) >= 0.1
        ]
        return charts.network(list(nodes.values()), edges)


def _counts(column: Any) -> dict[str, int]:
    return {found["values"]: found["counts"] for found in column.drop_null().value_counts().to_pylist()}
