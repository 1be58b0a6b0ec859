"""CSV and TSV files."""

import csv
import itertools
from collections.abc import Iterator
from typing import TextIO

from swarm.errors import SwarmError
from swarm.sources.columns import Columns

_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 20
_LONGEST_FIELD = 50_000_000


def read_rows(file: TextIO, name: str, columns: Columns) -> Iterator[list[str]]:
    """The header, then each row at the header's length."""
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_FIELD))
    top = list(itertools.islice(file, _LINES_ABOVE_HEADER))
    skipped, delimiter, header = _find_header(top, name, columns)
    yield header
    lines = itertools.chain(top[skipped:], file)
    reader = csv.reader(lines, delimiter=delimiter, strict=delimiter != "\t", skipinitialspace=True)
    line = skipped + 1
    try:
        for row in reader:
            if any(cell.strip() for cell in row[len(header) :]):
                raise SwarmError(
                    f"{name}:{line}: this row has {len(row)} fields, and the header {len(header)}. "
                    f"Put text that holds {delimiter!r} in double quotes."
                )
            if any(cell.strip() for cell in row) or (len(header) == len(row) == 1):
                yield (row + [""] * len(header))[: len(header)]
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        raise SwarmError(
            f"{name}:{line}: the quotes in this row are broken ({error}). Double a quote inside quotes."
        ) from None


def _find_header(top: list[str], name: str, columns: Columns) -> tuple[int, str, list[str]]:
    """The first line with a text column, split by the delimiter that gives it the most columns."""
    for number, line in enumerate(top, 1):
        splits = [(delimiter, _split(line, delimiter)) for delimiter in _DELIMITERS]
        if fitting := [(delimiter, header) for delimiter, header in splits if columns.has_text(header)]:
            delimiter, header = max(fitting, key=lambda split: len(split[1]))
            while not header[-1].strip():
                header.pop()
            return number, delimiter, header
    first = next((line for line in top if line.strip()), None)
    if first is None:
        raise SwarmError(f"{name} is empty.")
    raise columns.no_text(max((_split(first, delimiter) for delimiter in _DELIMITERS), key=len), name)


def _split(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True), [])
