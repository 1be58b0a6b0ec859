"""Tables as CSV, Excel, JSON Lines or Parquet."""

import csv
import itertools
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TextIO

import pyarrow as pa
import pyarrow.parquet as pq

from swarm.errors import SwarmError

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_LONGEST_CELL, _MOST_ROWS = 32_767, 1_048_576
_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")


def export(parts: Iterable[pa.Table], path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".xlsx", ".jsonl", ".ndjson", ".parquet"):
        raise SwarmError(f"the format of {path} is unknown. End its name with .csv, .xlsx, .jsonl or .parquet.")
    with new_file(path) as draft:
        if suffix == ".parquet":
            _write_parquet(parts, draft)
        elif suffix == ".xlsx":
            _write_excel(parts, draft)
        else:
            with draft.open("w", encoding="utf-8", newline="") as file:
                (write_csv if suffix == ".csv" else write_json_lines)(parts, file)


def require_new(path: Path) -> None:
    if path.exists():
        raise SwarmError(f"{path} exists already, and is never overwritten. Name another file.")


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """A draft to write, which becomes the file once it is whole."""
    require_new(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_csv(parts: Iterable[pa.Table], file: TextIO) -> None:
    writer = csv.writer(file)
    for number, part in enumerate(parts):
        if number == 0:
            writer.writerow(map(_inert, part.column_names))
        columns = [map(_inert, c.to_pylist()) if c.type == pa.string() else c.to_pylist() for c in part.columns]
        writer.writerows(zip(*columns, strict=True))


def write_json_lines(parts: Iterable[pa.Table], file: TextIO) -> None:
    for part in parts:
        file.writelines(json.dumps(row) + "\n" for row in part.to_pylist())


def _write_parquet(parts: Iterable[pa.Table], path: Path) -> None:
    parts = iter(parts)
    first = next(parts)
    with pq.ParquetWriter(path, first.schema, compression="zstd") as writer:
        for part in itertools.chain([first], parts):
            writer.write_table(part)


def _write_excel(parts: Iterable[pa.Table], path: Path) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet()

    def cell(value: Any) -> Any:
        if not isinstance(value, str | list):
            return value
        text = _NOT_IN_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", str(value))
        if len(text) > _LONGEST_CELL:
            raise SwarmError(
                f"a text is longer than Excel's {_LONGEST_CELL:,} characters. Export it as CSV or Parquet."
            )
        made = WriteOnlyCell(sheet, text)
        made.data_type, made.quotePrefix = "s", bool(_FORMULA.match(text))  # text, also once somebody edits it
        return made

    rows = 1
    with closing(book), closing(sheet):
        for number, part in enumerate(parts):
            if (rows := rows + len(part)) > _MOST_ROWS:
                raise SwarmError(f"the table has more than Excel's {_MOST_ROWS:,} rows. Export it as CSV or Parquet.")
            for row in [part.column_names] * (number == 0) + [own.values() for own in part.to_pylist()]:
                sheet.append(list(map(cell, row)))
    book.save(path)


def _inert(cell: Any) -> Any:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if cell and _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
