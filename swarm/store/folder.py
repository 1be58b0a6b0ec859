"""Reading a run folder."""

import itertools
from bisect import bisect_right
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import cache, cached_property, lru_cache
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from swarm.errors import SwarmError, suggest
from swarm.periods import day_of
from swarm.records import Document
from swarm.store.manifest import Manifest, sha256
from swarm.store.sharing import spread, without_links
from swarm.store.tables import OF_THE_RUN, TABLES
from swarm.store.terms import TermLines
from swarm.voting import Ballots
from swarm.voting.election import COLUMNS, as_arrays

SNAPSHOT = "roster"
_HINTS = {
    **dict.fromkeys(["entities", "entity_ballots"], "Run with --entities."),
    "copies": "Run it again with this version.",
    "beliefs": "Only voters with 'adapt' have beliefs.",
    "rule_state": "Only a rule that learns has a state.",
}


def part_path(table: str, number: int) -> str:
    return f"{table}/part-{number:05d}.parquet"


class RunFolder:
    def __init__(self, path: str | Path, in_progress: Manifest | None = None) -> None:
        self.path = Path(path).resolve()
        self.manifest = in_progress or Manifest.read(Path(path))
        if self.manifest.state != "finished" and not in_progress:
            raise SwarmError(
                f"the run in {path} did not finish (its state is '{self.manifest.state}'). "
                f"Unless it is still going, run the same command again with --out {path} --resume."
            )
        self.tables = [name for name in TABLES if part_path(name, 0) in self.manifest.hashes]
        self._recent = lru_cache(len(TABLES))(self.stored)  # for the traces of rows that lie together
        self.term_lines = TermLines(self.roster_file)
        self.voters = [seat.name for seat in self.manifest.voters]
        self.part_numbers = range(len(self.manifest.parts))

    def roster_file(self, name: str) -> Path | None:
        """Only one that the run wrote, and that lies inside it."""
        if f"{SNAPSHOT}/{name}" not in self.manifest.hashes:
            return None
        path = (self.path / SNAPSHOT / name).resolve()
        return path if path.is_relative_to(self.path / SNAPSHOT) and path.is_file() else None

    def altered_files(self) -> Iterator[str]:
        return (f"{name} {how}" for name, how in self.altered().items())

    def altered(self) -> dict[str, str]:
        """The files that are no longer as the run wrote them."""
        altered = {}
        for name, digest in self.manifest.hashes.items():
            path = self.path / name
            if ".." in Path(name).parts or not path.is_relative_to(self.path) or not path.is_file():
                altered[name] = "is missing"
            elif sha256(path) != digest:
                altered[name] = "has changed since the run"
        return altered

    def part_file(self, table: str, number: int) -> Path:
        if table not in self.tables:
            hint = _HINTS.get(table) or suggest(table, self.tables)
            raise SwarmError(f"the run has no table '{table}'. {hint}")
        return self.path / part_path(table, number)

    def part(self, table: str, number: int, columns: list[str] | None = None) -> pa.Table:
        if table == "evidence":
            whole = spread(self.stored(table, number), self.stored("ballots", number))
            return whole.select(columns) if columns else self.term_lines.added_to(whole)
        stored = self.stored(table, number, columns)
        return without_links(stored) if table == "ballots" else stored

    def stored(
        self, table: str, number: int, columns: list[str] | None = None, rows: bool = True, coded: bool = False
    ) -> pa.Table:
        """A part as it lies on disk, with shared evidence only once. `coded` text is quick to read and to group."""
        path = self.part_file(table, number)
        try:
            with pq.ParquetFile(path, read_dictionary=columns if coded else None) as file:
                return file.read(columns) if rows else file.schema_arrow.empty_table()
        except OSError, pa.ArrowException:
            raise SwarmError(f"{path} is missing or damaged.") from None

    def evidence_where(self, wanted: pc.Expression, columns: list[str], *only_to_filter: str) -> pa.Table:
        """As stored, with its text coded. The parts are read side by side."""

        def of_part(number: int) -> pa.Table:
            part = self.stored("evidence", number, [*columns, *only_to_filter], coded=True)
            return part.filter(wanted).select(columns)

        with ThreadPoolExecutor(min(pa.cpu_count(), 4)) as threads:
            return pa.concat_tables(threads.map(of_part, self.part_numbers)).unify_dictionaries().combine_chunks()

    def parts(self, table: str, columns: list[str] | None = None) -> Iterator[pa.Table]:
        """All with the same columns, although later input may have brought more."""
        if table != "documents" or columns:
            yield from (
                self.part(table, number, columns) for number in ([0] if table in OF_THE_RUN else self.part_numbers)
            )
            return
        empty = pa.concat_tables(
            [self.stored(table, number, rows=False) for number in self.part_numbers], promote_options="default"
        )
        for number in self.part_numbers:
            yield pa.concat_tables([empty, self.part(table, number)], promote_options="default")

    def read(self, table: str, columns: list[str] | None = None) -> pa.Table:
        return pa.concat_tables(self.parts(table, columns))

    def documents(self) -> Iterator[Document]:
        for part in self.parts("documents"):
            for cells in part.drop_columns("row").to_pylist():
                yield Document(cells.pop("id"), cells.pop("text"), cells.pop("date"), cells.pop("target"), cells)

    @cached_property
    def ballots(self) -> Ballots:
        return as_arrays(self.read("ballots", COLUMNS), len(self.manifest.voters))

    def days(self) -> list[date | None]:
        return list(map(cache(day_of), self.read("documents", ["date"])["date"].to_pylist()))

    def rows_with_id(self, item_id: str) -> list[int]:
        """Here and below, handing Arrow a Python value would make it import pandas, and `explain` a third slower."""
        return [row for row, own in enumerate(self.read("verdicts", ["id"])["id"].to_pylist()) if own == item_id]

    def of_row(self, table: str, row: int) -> pa.Table:
        ends = list(itertools.accumulate(self.manifest.parts))
        if not 0 <= row < ends[-1]:
            raise SwarmError(f"there is no row {row}: the run has {ends[-1]} rows, counted from 0.")

        def stored(name: str) -> pa.Table:
            part = self._recent(name, bisect_right(ends, row))
            first, stop = (bisect_right(part["row"], own, key=lambda cell: cell.as_py()) for own in (row - 1, row))
            return part[first:stop]

        if table == "evidence":
            return spread(stored(table), stored("ballots"))
        return without_links(stored(table)) if table == "ballots" else stored(table)
