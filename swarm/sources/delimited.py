"""CSV and TSV files, and finding the header of any table."""

import csv
import itertools
import re
from collections import deque
from collections.abc import Iterator, Sequence
from typing import TextIO

from swarm.errors import SwarmError
from swarm.sources.columns import Columns

LINES_ABOVE_HEADER = 20
_DELIMITERS = ",;\t|"
_OPENS_WITH_A_QUOTATION = re.compile(r'(?:^|(?<=\t))"[^"\t]+"[^"\t\n][^\t\n]*')
_LONGEST_FIELD = 50_000_000


class BadRow(list[str]):
    """The cells as far as they could be told apart."""

    problem: str
    written: str


def read_rows(file: TextIO, name: str, columns: Columns) -> Iterator[list[str]]:
    """The header, then each row at the header's length."""
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_FIELD))
    top = list(itertools.islice(file, LINES_ABOVE_HEADER))
    number, delimiter, header = _find_header(top, name, columns)
    yield header
    waiting, taken = deque(top[number:]), list[str]()

    def lines() -> Iterator[str]:
        while line := waiting.popleft() if waiting else file.readline():
            taken.append(line)
            yield _requote(line) if delimiter == "\t" else line

    def fitted(row: list[str]) -> list[str]:
        return (row + [""] * len(header))[: len(header)]

    while True:
        try:
            for row in csv.reader(lines(), delimiter=delimiter, strict=True, skipinitialspace=True):
                if len(header) == 1 < len(row):  # with one column, a comma can only be text
                    yield ["".join(taken).strip()]
                elif filled(row[len(header) :]):
                    advice = f"Put text that holds {delimiter!r} in double quotes."
                    problem = f"this row has {len(row)} fields, and the header {len(header)}. {advice}"
                    yield _bad(fitted(row), f"{name}:{number + 1}: {problem}", "".join(taken))
                elif filled(row) or (len(header) == len(row) == 1):
                    yield fitted(row)
                number += len(taken)
                taken.clear()
            return
        except csv.Error:
            # An open quote swallows the rows after it, so only its own line is given up.
            line, number = taken[0], number + 1
            waiting.extendleft(reversed(taken[1:]))
            taken.clear()
            problem = f"{name}:{number}: the quotes in this row are broken. Double a quote inside quotes."
            yield [line.strip()] if len(header) == 1 else _bad(fitted(line.strip().split(delimiter)), problem, line)


def sound_rows(file: TextIO, name: str, columns: Columns) -> Iterator[list[str]]:
    """For tables in which no row can be spared."""
    for row in read_rows(file, name, columns):
        if isinstance(row, BadRow):
            raise SwarmError(row.problem)
        yield row


def is_header(row: Sequence[str], above: Sequence[str], columns: Columns) -> bool:
    """Under a line with as many cells, it is a row of data, such as "article,..."."""
    return columns.has_text(row) and (filled(row) == 1 or filled(above) != filled(row))


def filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _find_header(top: list[str], name: str, columns: Columns) -> tuple[int, str, list[str]]:
    """The first line with a text column, split by the delimiter that gives it the most columns."""
    found = []
    for number, line in enumerate(top, 1):
        splits = [(delimiter, _split(line, delimiter)) for delimiter in _DELIMITERS]
        if fitting := [(delimiter, header) for delimiter, header in splits if columns.has_text(header)]:
            delimiter, header = max(fitting, key=lambda split: len(split[1]))
            if not is_header(header, _split(top[number - 2], delimiter) if number > 1 else [], columns):
                break
            found.append((number, delimiter, header))
            if filled(header) > 1:  # a lone word may be a title, such as "Headlines"
                return found[-1]
    if found:
        return found[0]
    first = next((line for line in top if line.strip()), None)
    if first is None:
        raise SwarmError(f"{name} is empty.")
    raise columns.no_text(max((_split(first, delimiter) for delimiter in _DELIMITERS), key=len), name)


def _bad(cells: list[str], problem: str, written: str) -> BadRow:
    row = BadRow(cells)
    row.problem, row.written = problem, written.strip()
    return row


def _requote(line: str) -> str:
    """Many programs write tab-separated text without any quoting, so a field may merely begin with a quotation."""
    return _OPENS_WITH_A_QUOTATION.sub(lambda field: '"' + field[0].replace('"', '""') + '"', line)


def _split(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True), [])
