"""A small table that is no news, such as a word list or prices, as rows of text."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from swarm.errors import SwarmError
from swarm.sources.opening import File
from swarm.sources.tables import sheets_of

Rows = list[list[str]]
_DELIMITERS = "\t;|,"  # a comma comes last, for it may be a decimal mark
_LINES_TRIED = 200
_CELL_OF_SEVERAL_LINES = re.compile(rf'(?<![^\n{_DELIMITERS}])"[^"\n{_DELIMITERS}]+\n[^"{_DELIMITERS}]*"')
_SHOWS_A_DECIMAL_COMMA = re.compile(r"\d,(\d{1,2}|\d{4,})$|\.\d{3},|^\D*0,")


def read_grid(path: Path, encoding: str | None = None) -> dict[str, Rows]:
    """By sheet, with every row as wide as the widest, and without empty rows."""
    if not path.is_file():
        raise SwarmError(f"there is no file {path}.")
    file = File(path, str(path), encoding=encoding)
    file.require_small()
    if file.suffix == ".xls":
        raise SwarmError(f"{path} is in Excel's old format. Save it as .xlsx or .csv.")
    with file.decoding():
        sheets = sheets_of(file) if file.suffix in (".xlsx", ".xlsm") else {path.stem: iter(_delimited(file))}
        grids = {name: [[cell.strip() for cell in row] for row in rows] for name, rows in sheets.items()}
    if not any(any(row) for rows in grids.values() for row in rows):
        raise SwarmError(f"{path} is empty.")
    widths = {name: max(map(len, rows)) for name, rows in grids.items() if any(map(any, rows))}
    return {
        name: [row + [""] * (width - len(row)) for row in grids[name] if any(row)] for name, width in widths.items()
    }


def _delimited(file: File) -> Rows:
    with file.text() as text:
        content = _CELL_OF_SEVERAL_LINES.sub(lambda cell: " ".join(cell[0].split()), text.read())
    lines = [line for line in content.split("\n") if line.strip()]
    rows = [line for line in lines if not line.startswith("# ")]
    tried = [re.sub('"[^"]*"', "", line) for line in rows[:: len(rows) // _LINES_TRIED + 1]]
    common = [own for own in _DELIMITERS if 2 * sum(own in line for line in tried) >= len(tried)]
    # The one that gives the most lines the same number of cells.
    delimiter = max(
        common, key=lambda own: max(Counter(line.count(own) for line in tried).values(), default=0), default=None
    )
    if delimiter == "\t":  # where a quotation mark is only text, unless it is around a whole cell
        return [[re.sub(r'^"(.*)"$', r"\1", cell) for cell in line.split("\t")] for line in lines]
    if delimiter:
        return [next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines]
    return [line.strip().rsplit(maxsplit=1) for line in lines]


def numbers(cells: Sequence[str]) -> list[float | None]:
    """Of one column, which has one decimal mark. None is for a cell that is no number."""
    bare = [re.sub(r"[\s'$€£¥]", "", cell).replace("−", "-") for cell in cells]
    bare = [re.sub(r"^\((.*)\)$|^(.*)-$", r"-\1\2", cell) for cell in bare]  # as accountants write a minus
    figures = [cell if re.fullmatch(r"[-+]?[\d.,]*\d\.?([eE][-+]?\d{1,2})?", cell) else "" for cell in bare]
    marks = str.maketrans(",", ".", ".") if any(map(_SHOWS_A_DECIMAL_COMMA.search, figures)) else {ord(","): None}
    plain = [cell.translate(marks) if "," in cell or re.search(r"\.\d{3}\b", cell) else cell for cell in figures]
    return [float(cell) if cell and cell.count(".") < 2 else None for cell in plain]
