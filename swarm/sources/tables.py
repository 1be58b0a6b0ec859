"""Tables: delimited text, Excel and Parquet."""

import itertools
import re
import warnings
from collections.abc import Iterator
from typing import Any

from swarm.errors import SwarmError, suggest
from swarm.records import Document
from swarm.sources.columns import AS_WRITTEN, Layout, as_text
from swarm.sources.dates import iso_date
from swarm.sources.delimited import LINES_ABOVE_HEADER, BadRow, ShortRow, filled, header_among, read_rows
from swarm.sources.opening import File

_ROWS_AT_ONCE = 500


def read_delimited(file: File) -> Iterator[Document]:
    with file.text() as text:
        rows = read_rows(text, file.name, file.columns)
        layout = file.columns.layout(next(rows), file.name)
        yield from layout.checked((_document(row, layout) for row in rows), file.name)


def _document(row: list[str], layout: Layout) -> Document:
    document = layout.document(row)
    if isinstance(row, BadRow):
        # Its cells have slipped, so only those in front of the text can be trusted.
        kept = {name: cell for name, cell in document.extra.items() if layout.extras[name] < layout.first_text}
        document.problem, document.extra = row.problem, kept | {AS_WRITTEN: as_text(row.written)}
    elif isinstance(row, ShortRow) and document.date and " " in document.date and not iso_date(document.date):
        document.problem = "this row has too few fields, and words in place of its date."
    return document


def read_parquet(file: File) -> Iterator[Document]:
    import pyarrow.parquet as pq

    with file.decoding(), file.binary() as stream, pq.ParquetFile(stream) as table:
        names = [name for name in table.schema_arrow.names if not name.startswith("__index_level_")]
        layout = file.columns.layout(names, file.name)
        batches = table.iter_batches(_ROWS_AT_ONCE, columns=names)
        rows = (row for batch in batches for row in zip(*(column.to_pylist() for column in batch.columns), strict=True))
        yield from layout.checked(map(layout.document, rows), file.name)


def sheets_of(file: File) -> dict[str, Iterator[list[str]]]:
    import openpyxl

    with warnings.catch_warnings(action="ignore"):  # about styles and other things that are not read
        book = openpyxl.load_workbook(file.office_document(), read_only=True, data_only=True)
    return {sheet.title: _rows(sheet) for sheet in book.worksheets}


def read_excel(file: File) -> Iterator[Document]:
    with file.decoding():
        header, rows = _chosen_sheet(file, sheets_of(file))
        layout = file.columns.layout(header, file.name)
        yield from layout.checked((_of_cells(row, len(header), layout) for row in filter(filled, rows)), file.name)


def _of_cells(row: list[str], width: int, layout: Layout) -> Document:
    document = layout.document((row + [""] * width)[:width])
    document.extra |= {f"column_{at}": cell for at, cell in enumerate(row[width:], width + 1) if cell}
    return document


def _chosen_sheet(file: File, sheets: dict[str, Iterator[list[str]]]) -> tuple[list[str], Iterator[list[str]]]:
    if named := file.columns.sheet:
        chosen = {title: rows for title, rows in sheets.items() if title.lower() == named.lower()}
        if not chosen:
            raise SwarmError(f"{file.name} has no sheet '{named}'. {suggest(named, sheets)}")
        sheets = chosen
    tables, first_rows = {}, list[list[str]]()
    for title, rows in sheets.items():
        top = list(itertools.islice(rows, LINES_ABOVE_HEADER))
        first_rows += filter(filled, top)
        if (at := header_among(top, file.columns)) is not None:
            tables[title] = top[at], itertools.chain(top[at + 1 :], rows)
    if not tables:
        raise file.columns.no_text(max(first_rows[:3], key=filled, default=[]), file.name)
    if len(tables) > 1:
        raise SwarmError(f"{file.name}: the sheets {' and '.join(tables)} each have texts. Name one with --sheet.")
    return next(iter(tables.values()))


def _rows(sheet: Any) -> Iterator[list[str]]:
    from openpyxl.utils.escape import unescape

    def as_shown(cell: Any) -> str:
        if isinstance(cell.value, int) and re.fullmatch("0+", cell.number_format):  # 7, shown as 007
            return str(cell.value).zfill(len(cell.number_format))
        return "" if cell.value is None else unescape(str(cell.value)).replace("\r\n", "\n")

    sheet.reset_dimensions()  # some programs state them wrongly, and rows would be lost
    for cells in sheet.iter_rows():
        row = list(map(as_shown, cells))
        yield row[: max((at for at, cell in enumerate(row, 1) if cell), default=0)]
