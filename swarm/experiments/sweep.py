"""Running an experiment, and what came out."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy import stats

from swarm.engine.crew import Crew
from swarm.errors import SwarmError
from swarm.experiments.ballot_box import BallotBox
from swarm.experiments.committees import Committee
from swarm.experiments.plan import Plan, Trial
from swarm.periods import day_of
from swarm.records import SIGNS, Document
from swarm.report import charts
from swarm.roster.load import load_roster
from swarm.roster.lookup import Finder
from swarm.roster.model import Roster
from swarm.store.export import export
from swarm.store.folder import SNAPSHOT, RunFolder
from swarm.studies.labels import Labels
from swarm.studies.scores import confusion, macro_f1
from swarm.voting import Ballots, LearningRule
from swarm.voting.election import outcome
from swarm.voting.history import NO_LABEL, History

_WITH_INTERVALS = ("accuracy", "agreement")


@dataclass(frozen=True)
class Sweep:
    items: int
    labelled: int
    voters_read: int
    """How many different voters had to read the news."""
    results: pd.DataFrame
    """A row for each setting and seed."""
    summary: pd.DataFrame
    """A row for each setting, with means over the seeds and 95% intervals."""
    axes: dict[int, list[str]]
    """What each grid varies."""

    def charts(self) -> dict[int, dict[str, Any]]:
        """Vega-Lite specifications, by grid."""
        measure = "accuracy" if self.labelled else "agreement"
        return {
            grid: charts.sweep(_records(self.summary.query(f"grid == {grid}")), axes, measure)
            for grid, axes in self.axes.items()
        }

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"results": _records(self.results), "summary": _records(self.summary)}

    def save(self, folder: Path) -> None:
        for name, table in (("results", self.results), ("summary", self.summary)):
            mixed = {column: "string[python]" for column in table.columns if table[column].dtype.kind == "O"}
            export([pa.Table.from_pylist(_records(table.astype(mixed)))], folder / f"{name}.csv")
        for grid, chart in self.charts().items():
            for suffix in charts.FORMATS:
                (folder / f"chart-{grid}.{suffix}").write_bytes(charts.draw(chart, suffix))


def sweep(
    plan: Plan, source: RunFolder | Iterable[Document], crew: Crew, progress: Callable[[int, float], None] | None
) -> Sweep:
    run = source if isinstance(source, RunFolder) else None

    @cache
    def roster_of(name: str | None) -> Roster:
        beside = plan.path.parent / (name or "")
        return load_roster((beside if beside.exists() else name) if name else run.path / SNAPSHOT if run else "default")

    rosters = [roster_of(trial.setting.roster or plan.file.roster) for trial in plan.trials]
    if len({roster.model for roster in rosters}) > 1:
        raise SwarmError("an experiment parses once, so its rosters must name the same model.")
    finder = Finder(plan.path)
    committees = [
        [Committee.of(roster, trial, seed, finder) for seed in plan.seeds]
        for roster, trial in zip(rosters, plan.trials, strict=True)
    ]
    rows, documents, truth = _chosen(plan, source.documents() if isinstance(source, RunFolder) else source)
    box = BallotBox(crew)
    if run and (len(rows) == sum(run.manifest.parts) or not any(voter.adapt for voter in roster_of(None).voters)):
        box.keep(roster_of(None).voters, run.ballots[rows])
    voters = [voter for own in committees for committee in own for voter in committee.voters]
    box.fill([*voters, *(voter for roster in rosters for voter in roster.voters)], rosters[0], documents, progress)
    days = [day_of(document.date) for document in documents]

    def vote(committee: Committee) -> tuple[Ballots, np.ndarray]:
        ballots = committee.cast(box.of(committee.voters))
        if isinstance(committee.rule, LearningRule):
            ballots = History.of(committee.rule, ballots, days, truth).informed(ballots)
        return ballots, outcome(committee.rule, ballots).sign

    intact = {id(roster): vote(Committee.intact(roster))[1] for roster in {id(r): r for r in rosters}.values()}
    measured = [
        _measure(trial, plan.seeds, map(vote, own), intact[id(roster)], truth)
        for trial, roster, own in zip(plan.trials, rosters, committees, strict=True)
    ]
    axes = {trial.grid: list(map(str, trial.written)) for trial in plan.trials}
    first = ["grid", *dict.fromkeys(axis for own in axes.values() for axis in own)]
    tables = pd.DataFrame([row for own, _ in measured for row in own]), pd.DataFrame([row for _, row in measured])
    results, summary = (table[[*first, *table.columns.drop(first)]] for table in tables)
    return Sweep(len(documents), int((truth != NO_LABEL).sum()), box.voters_read, results, summary, axes)


def _chosen(plan: Plan, source: Iterable[Document]) -> tuple[np.ndarray, list[Document], np.ndarray]:
    """The rows that take part, their documents and their true signs."""
    labels = Labels(plan.file.label_column, plan.file.labels, plan.file.part)
    documents = {row: document for row, document in enumerate(source) if labels.takes(document)}
    if not documents:
        raise SwarmError("the experiment's input has no items.")
    rows = np.sort(np.random.default_rng(0).permutation(list(documents))[: plan.file.items])
    chosen = [documents[row] for row in rows.tolist()]
    if "label_column" in plan.file.model_fields_set and not any(map(labels.given_to, chosen)):
        raise SwarmError(f"no item has a label in the column '{labels.column}'.")
    return rows, chosen, np.array([SIGNS.get(labels.given_to(document) or "", NO_LABEL) for document in chosen])


def _measure(
    trial: Trial, seeds: list[int], votes: Iterable[tuple[Ballots, np.ndarray]], intact: np.ndarray, truth: np.ndarray
) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    labelled, rows = truth != NO_LABEL, []
    by_item = {"agreement": np.zeros(len(truth))} | ({"accuracy": np.zeros(labelled.sum())} if labelled.any() else {})
    for ballots, signs in votes:
        row = {}
        if labelled.any():
            members = (ballots.sign == truth[:, None])[labelled].mean(axis=0)
            right, table = (signs == truth)[labelled], confusion(truth[labelled], signs[labelled], list(SIGNS.values()))
            row = {
                "accuracy": right.mean(),
                "macro_f1": macro_f1(table),
                "mean_member": members.mean(),
                "best_member": members.max(),
            }
            by_item["accuracy"] += right
        by_item["agreement"] += signs == intact
        row |= {"agreement": (signs == intact).mean(), "coverage": ballots.cast.any(axis=1).mean()}
        rows.append(row | {label: (signs == sign).mean() for label, sign in SIGNS.items()})
    summary = trial.describe()
    for name in rows[0]:
        by_seed = np.array([row[name] for row in rows])
        summary[name] = mean = by_seed.mean()
        if name in _WITH_INTERVALS:
            margin = _margin(by_item[name] / len(rows), by_seed)
            summary |= {f"{name}_low": max(mean - margin, 0.0), f"{name}_high": min(mean + margin, 1.0)}
    return [trial.describe() | {"seed": seed} | row for seed, row in zip(seeds, rows, strict=True)], summary


def _margin(*samples: np.ndarray) -> float:
    """Half of a 95% interval, for a mean that both the items and the seeds could have made another."""
    return math.hypot(*(stats.t.ppf(0.975, len(own) - 1) * stats.sem(own) for own in samples if len(own) > 1))


def _records(table: pd.DataFrame) -> list[dict[str, Any]]:
    return table.round(6).astype(object).where(table.notna(), None).to_dict("records")
