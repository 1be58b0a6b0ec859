"""Reading news."""

from collections.abc import Callable, Iterator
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
from swarm.store.manifest import Manifest, sha256
from swarm.store.writer import require_unused, write_run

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
    encoding: str = "utf-8",
    progress: Progress | None = None,
) -> Run:
    """Let the committee read paths, texts or a DataFrame. `names` is a CSV file of entities and their aliases."""
    inputs = Inputs(source, Columns(text_column, id_column), encoding)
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
                voters=[voter.seat for voter in named.voters],
                voting=named.rule.model_dump(mode="json", exclude_none=True),
            )

            def parts() -> Iterator[dict[str, Any]]:
                for tables in simulation.decide(inputs):
                    yield tables
                    if progress:
                        progress(simulation.rows_done, inputs.progress)

            write_run(folder, manifest, named.save, parts())

    return written(out, write)


def explain(text: str, roster: RosterLike = "default", *, target: str | None = None, voter: str | None = None) -> Trace:
    """The trace of one text, with nothing stored."""
    committee = as_roster(roster)

    from swarm.engine.simulation import Simulation

    document = Document("text", as_text(text) or "", target=target)
    tables = next(Simulation(committee, use_cache=False).decide([document]))
    return Trace.of_item(tables.__getitem__, [voter.seat for voter in committee.voters], committee.rule).only(voter)
