"""CSV and TSV files."""

import csv
import itertools
import re
from collections.abc import Iterator
from typing import TextIO

from swarm.errors import SwarmError
from swarm.sources.columns import Columns

_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 20
_OPENS_WITH_A_QUOTATION = re.compile(r'(?:^|(?<=\t))"[^"\t]+"[^"\t\n][^\t\n]*')
_LONGEST_FIELD = 50_000_000


def read_rows(file: TextIO, name: str, columns: Columns) -> Iterator[list[str]]:
    """The header, then each row at the header's length."""
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_FIELD))
    top = list(itertools.islice(file, _LINES_ABOVE_HEADER))
    skipped, delimiter, header = _find_header(top, name, columns)
    yield header
    lines = itertools.chain(top[skipped:], file)
    reader = csv.reader(
        map(_requote, lines) if delimiter == "\t" else lines, delimiter=delimiter, strict=True, skipinitialspace=True
    )
    line = skipped + 1
    try:
        for row in reader:
            if _filled(row[len(header) :]):
                raise SwarmError(
                    f"{name}:{line}: this row has {len(row)} fields, and the header {len(header)}. "
                    f"Put text that holds {delimiter!r} in double quotes."
                )
            if _filled(row) or (len(header) == len(row) == 1):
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
            above = _split(top[number - 2], delimiter) if number > 1 else []
            if len(header) == 1 or _filled(above) != _filled(
                header
            ):  # else this is a row of data, such as "article,..."
                return number, delimiter, header
            break
    first = next((line for line in top if line.strip()), None)
    if first is None:
        raise SwarmError(f"{name} is empty.")
    raise columns.no_text(max((_split(first, delimiter) for delimiter in _DELIMITERS), key=len), name)


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _requote(line: str) -> str:
    """Many programs write tab-separated text without any quoting, so a field may merely begin with a quotation."""
    return _OPENS_WITH_A_QUOTATION.sub(lambda field: '"' + field[0].replace('"', '""') + '"', line)


def _split(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True), [])
