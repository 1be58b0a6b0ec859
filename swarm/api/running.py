"""Reading news."""

import io
import json
import warnings
from collections.abc import Callable, Iterable
from dataclasses import asdict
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
from swarm.sources.pipe import bursts
from swarm.sources.selection import Selection
from swarm.store.manifest import Manifest, sha256
from swarm.store.terms import TermLines
from swarm.store.writer import RunWriter, require_unused
from swarm.voting import LearningRule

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
    since: object = None,
    until: object = None,
    keywords: str | Iterable[str] = (),
    sample: int | None = None,
    seed: int = 0,
    text_column: str | None = None,
    id_column: str | None = None,
    date_column: str | None = None,
    date_order: DateOrder | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    cache: bool = True,
    resume: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    on_verdict: Callable[[dict[str, Any]], object] | None = None,
) -> Run:
    """Let the committee read paths, texts, a DataFrame, or a binary stream of JSON Lines, which is followed live.

    `names` is a CSV file of entities and their aliases. `on_verdict` is told each verdict of a stream.
    """
    columns = Columns(text_column, id_column, date_order, date_column, sheet)
    first, last = (None if day is None else str(day).partition(" ")[0] for day in (since, until))
    selection = Selection(first, last, (keywords,) if isinstance(keywords, str) else tuple(keywords), sample, seed)
    is_live = isinstance(source, io.BufferedIOBase)
    inputs, committee = Inputs([] if is_live else source, columns, encoding), as_roster(roster)
    if resume and out is None:
        raise SwarmError("name the run to resume with --out.")
    if is_live and (sample or scheduler or (workers or 1) > 1):
        raise SwarmError("a pipe is read whole, by one process. For a sample or for workers, save it as a file.")
    if out is not None and not resume:
        require_unused(Path(out))

    # Slow to import, so mistakes are reported first.
    from swarm.api.passes import follow, read_through
    from swarm.engine.crew import Crew
    from swarm.engine.job import Job
    from swarm.engine.precedent import Precedent
    from swarm.parsing import model
    from swarm.sources.names import with_names

    def write(folder: Path) -> None:
        with with_names(committee, names, encoding) as named, Crew(workers, scheduler) as crew:
            versions = {package: version(package) for package in ("polarity-swarm", "spacy", "mesa")}
            options = asdict(selection) | {"entities": entities, "encoding": encoding} | columns.as_options()
            manifest = Manifest(
                versions=versions | {"model": model.version_of(model.locate(named.model))},
                inputs=[{"name": file.short_name, "sha256": sha256(file.path)} for file in inputs.files],
                roster=named.origin,
                roster_sha256=named.fingerprint(),
                options=json.loads(json.dumps({name: value for name, value in options.items() if value})),
                voters=[voter.seat for voter in named.voters],
                voting=named.rule.model_dump(mode="json", exclude_none=True),
            )
            job, precedent = Job(named, cache, entities), Precedent(named, manifest, cache and not is_live)
            with RunWriter(folder, manifest, named.save, resume) as writer:
                if is_live:
                    chosen = (list(selection.of(burst)) for burst in bursts(source, columns, encoding))
                    follow(chosen, job, writer, on_verdict or (lambda _: None))
                else:
                    tell = (lambda: progress(writer.rows, inputs.progress)) if progress else None
                    read_through(selection.of(inputs), job, crew, writer, tell, precedent)
            precedent.set(writer.so_far())

    result = written(out, write)
    _report_undated(result, committee)
    return result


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

    from swarm.engine.batching import Batch
    from swarm.engine.job import Job

    (document,) = Inputs([Document("text", as_text(text) or "", as_text(date), target)])
    if date and not document.date:
        raise SwarmError(f"'{date}' is no date. Write it like 2012-05-15.")
    tables = Job(committee, use_cache=False).simulation.decide(Batch(0, [document]))
    lines = TermLines({file.name: file.path for own in committee.voters for file in own.files()}.get)
    return Trace.of_item(tables.__getitem__, [own.seat for own in committee.voters], committee.rule, lines).only(voter)
