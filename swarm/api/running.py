"""Reading news."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from swarm.api.result import Run, written
from swarm.errors import SwarmError
from swarm.records import Document
from swarm.report.trace import Trace
from swarm.roster.load import load_roster
from swarm.roster.model import Roster
from swarm.sources import Columns, Inputs, Source
from swarm.sources.columns import as_text
from swarm.sources.dates import DateOrder
from swarm.store.manifest import Manifest, sha256
from swarm.store.writer import require_unused, write_run
from swarm.studies.labels import Labels
from swarm.studies.recount import recount
from swarm.voting import LearningRule, Rule
from swarm.voting.history import LabelledRule

RosterLike = str | Path | Roster
Progress = Callable[[int, float], None]
"""Told the number of items decided, and the share of the input files read."""


def as_roster(roster: RosterLike) -> Roster:
    if not isinstance(roster, RosterLike):
        raise SwarmError("a roster is the path of a YAML file, a shipped name, or the result of `load_roster`.")
    return roster if isinstance(roster, Roster) else load_roster(roster)


def run(
    source: Source,
    roster: RosterLike = "default",
    out: str | Path | None = None,
    *,
    entities: bool = False,
    names: str | Path | None = None,
    cache: bool = True,
    text_column: str | None = None,
    id_column: str | None = None,
    date_order: DateOrder | None = None,
    encoding: str = "utf-8",
    progress: Progress | None = None,
) -> Run:
    """Let the committee read paths, texts or a DataFrame. `names` is a CSV file of entities and their aliases."""
    inputs = Inputs(source, Columns(text_column, id_column, date_order), encoding)
    committee = as_roster(roster)
    if out is not None:
        require_unused(Path(out))

    from swarm.engine.simulation import SEED, Simulation  # slow to import, so mistakes are reported first
    from swarm.sources.names import with_names

    def write(folder: Path) -> None:
        with with_names(committee, names, encoding) as named:
            simulation = Simulation(named, cache, entities)
            versions = {package: version(package) for package in ("polarity-swarm", "spacy", "mesa")}
            manifest = Manifest(
                seed=SEED,
                versions=versions | {"model": simulation.parser.model_version},
                inputs=[{"name": file.name, "sha256": sha256(file)} for file in inputs.files],
                roster=named.origin,
                voters=[voter.seat for voter in named.voters],
                voting=named.rule.model_dump(mode="json", exclude_none=True),
            )

            def parts() -> Iterator[dict[str, Any]]:
                for tables in simulation.decide(_with_checked_labels(inputs, named.rule)):
                    yield tables
                    if progress:
                        progress(simulation.rows_done, inputs.progress)

            # A rule that learns needs the ballots of all earlier periods, wherever they stand in the input.
            learns = isinstance(named.rule, LearningRule)
            write_run(folder, manifest, named.save, parts(), partial(recount, rule=named.rule) if learns else None)

    result = written(out, write)
    _report_undated(result, committee)
    return result


def _with_checked_labels(documents: Iterable[Document], rule: Rule) -> Iterator[Document]:
    """So that a label which the rule cannot read shows at once, and not when all has been read."""
    labels = Labels(rule.label_column, rule.labels) if isinstance(rule, LabelledRule) else None
    for document in documents:
        if labels:
            labels.given_to(document)
        yield document


def _report_undated(result: Run, roster: Roster) -> None:
    days = result.folder.days() if roster.needs_dates or isinstance(roster.rule, LearningRule) else []
    if None in days and (roster.needs_dates or any(days)):
        warnings.warn(
            f"{days.count(None):,} of {len(days):,} items have no readable date, the first on row {days.index(None)}. "
            "They taught nothing, and were read without what is learned or has dates.",
            stacklevel=3,
        )


def explain(
    text: str,
    roster: RosterLike = "default",
    *,
    target: str | None = None,
    date: str | None = None,
    voter: str | None = None,
) -> Trace:
    """The trace of one text, with nothing stored."""
    committee = as_roster(roster)

    from swarm.engine.simulation import Simulation

    (document,) = Inputs([Document("text", as_text(text) or "", as_text(date), target)])
    if date and not document.date:
        raise SwarmError(f"'{date}' is no date. Write it like 2012-05-15.")
    tables = next(Simulation(committee, use_cache=False).decide([document]))
    return Trace.of_item(tables.__getitem__, [voter.seat for voter in committee.voters], committee.rule).only(voter)
