"""Reading a run folder."""

import itertools
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from swarm.errors import SwarmError, suggest
from swarm.store.manifest import Manifest, sha256
from swarm.store.tables import TABLES
from swarm.store.writer import part_path


class RunFolder:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).resolve()
        self.manifest = Manifest.read(Path(path))
        if self.manifest.state != "finished":
            raise SwarmError(
                f"the run in {path} did not finish (its state is '{self.manifest.state}'). "
                f"Unless it is still going, delete it and run again; its parses are cached."
            )
        self.tables = [name for name in TABLES if part_path(name, 0) in self.manifest.hashes]
        self.part_numbers = range(len(self.manifest.parts))

    def altered_files(self) -> Iterator[str]:
        """A message for each file that is no longer as the run wrote it."""
        for name, digest in self.manifest.hashes.items():
            path = self.path / name
            if ".." in Path(name).parts or not path.is_relative_to(self.path) or not path.is_file():
                yield f"{name} is missing"
            elif sha256(path) != digest:
                yield f"{name} has changed since the run"

    def part_file(self, table: str, number: int) -> Path:
        if table not in self.tables:
            hint = "Run with --entities." if table in TABLES else suggest(table, self.tables)
            raise SwarmError(f"the run has no table '{table}'. {hint}")
        return self.path / part_path(table, number)

    def part(self, table: str, number: int, columns: list[str] | None = None, rows: bool = True) -> pa.Table:
        path = self.part_file(table, number)
        try:
            with pq.ParquetFile(path) as file:
                return file.read(columns) if rows else file.schema_arrow.empty_table()
        except (OSError, pa.ArrowException):
            raise SwarmError(f"{path} is missing or damaged.") from None

    def parts(self, table: str, columns: list[str] | None = None) -> Iterator[pa.Table]:
        """All with the same columns, although later input may have brought more."""
        if table != "documents" or columns:
            yield from (self.part(table, number, columns) for number in self.part_numbers)
            return
        empty = pa.concat_tables(
            [self.part(table, number, rows=False) for number in self.part_numbers], promote_options="default"
        )
        for number in self.part_numbers:
            yield pa.concat_tables([empty, self.part(table, number)], promote_options="default")

    def read(self, table: str, columns: list[str] | None = None) -> pa.Table:
        return pa.concat_tables(self.parts(table, columns))

    def rows_with_id(self, item_id: str) -> list[int]:
        items = self.read("verdicts", ["row", "id"])
        return items.filter(pc.equal(items["id"], item_id))["row"].to_pylist()

    def of_row(self, table: str, row: int) -> pa.Table:
        ends = list(itertools.accumulate(self.manifest.parts))
        if not 0 <= row < ends[-1]:
            raise SwarmError(f"there is no row {row}: the run has {ends[-1]} rows, counted from 0.")
        part = self.part(table, bisect_right(ends, row))
        return part.filter(pc.equal(part["row"], row))
