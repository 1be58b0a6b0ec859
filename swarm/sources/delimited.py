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
_ID_OR_DATE = re.compile(r"[\w./:-]*\d[\w./:-]*|\w{1,2}")
_LONGEST_FIELD = 50_000_000
_MARKDOWN_FENCE = "```"


class BadRow(list[str]):
    """The cells as far as they could be told apart."""

    problem: str
    written: str


class ShortRow(list[str]):
    """Its last cells were left out, or else an earlier one is missing."""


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
                if len(taken) > 1 and _has_swallowed_rows(taken, delimiter, len(header)):
                    raise csv.Error
                if row == [_MARKDOWN_FENCE]:
                    pass
                elif len(header) == 1 < len(row):  # with one column, a comma can only be text
                    yield ["".join(taken).strip()]
                elif filled(row[len(header) :]):
                    advice = f"Put text that holds {delimiter!r} in double quotes."
                    problem = f"this row has {len(row)} fields, and the header {len(header)}. {advice}"
                    yield _bad(fitted(row), f"{name}:{number + 1}: {problem}", "".join(taken))
                elif filled(row) or (len(header) == len(row) == 1):
                    yield fitted(row) if len(row) >= len(header) else ShortRow(fitted(row))
                number += len(taken)
                taken.clear()
            return
        except csv.Error:
            # An open quote swallows the rows after it, so only its own line is given up.
            line, number = taken[0], number + 1
            waiting.extendleft(reversed(taken[1:]))
            taken.clear()
            problem = f"{name}:{number}: the quotes in this row are broken. Double a quote inside quotes."
            cells = line.strip("\r\n").split(delimiter)
            if len(header) == 1 or (delimiter == "\t" and len(cells) == len(header)):  # there, a quote is only text
                yield cells if len(header) > 1 else [line.strip()]
            else:
                yield _bad(fitted(cells), problem, line)


def sound_rows(file: TextIO, name: str, columns: Columns) -> Iterator[list[str]]:
    """For tables in which no row can be spared."""
    for row in read_rows(file, name, columns):
        if isinstance(row, BadRow):
            raise SwarmError(row.problem)
        yield row


def header_among(rows: Sequence[Sequence[str]], columns: Columns) -> int | None:
    """With one known name, under a line of as many cells, a row is data, such as "article,..."."""
    scores = [
        score * (score >= 2 or filled(row) == 1 or not at or filled(rows[at - 1]) != filled(row))
        for at, (row, score) in enumerate(zip(rows, map(columns.likeness, rows), strict=True))
    ]
    return scores.index(max(scores)) if any(scores) else None


def is_a_table(top: list[str], columns: Columns) -> bool:
    """Of a text file, whose name does not say."""
    splits = [_best_split(line, columns) for line in top]
    at = header_among([row for _, row in splits], columns)
    if at is None:
        return False
    delimiter, header = splits[at]
    return filled(header) > 1 and (delimiter == "\t" or columns.likeness(header) >= 2)


def filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _find_header(top: list[str], name: str, columns: Columns) -> tuple[int, str, list[str]]:
    splits = [_best_split(line, columns) for line in top]
    if (at := header_among([row for _, row in splits], columns)) is not None:
        return at + 1, *splits[at]
    if not any(map(str.strip, top)):
        raise SwarmError(f"{name} is empty.")
    raise columns.no_text(max([row for _, row in splits if filled(row)][:3], key=filled, default=[]), name)


def _best_split(line: str, columns: Columns) -> tuple[str, list[str]]:
    splits = ((delimiter, _split(line, delimiter)) for delimiter in _DELIMITERS)
    return max(splits, key=lambda split: (columns.has_text(split[1]), len(split[1])))


def _has_swallowed_rows(lines: list[str], delimiter: str, width: int) -> bool:
    """A stray quote, closed by another rows later. Each line then has all its cells, and opens with an id or date."""
    firsts = (line.partition(delimiter)[0] for line in lines)
    has_all_cells = width > 1 and all(line.count(delimiter) >= width - 1 for line in lines)
    return has_all_cells and all(_ID_OR_DATE.fullmatch(first) for first in firsts)


def _bad(cells: list[str], problem: str, written: str) -> BadRow:
    row = BadRow(cells)
    row.problem, row.written = problem, written.strip()
    return row


def _requote(line: str) -> str:
    """Many programs write tab-separated text without any quoting, so a field may merely begin with a quotation."""
    return _OPENS_WITH_A_QUOTATION.sub(lambda field: '"' + field[0].replace('"', '""') + '"', line)


def _split(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True), [])
