"""Tables: delimited text, Excel and Parquet."""

import itertools
import re
import warnings
from collections.abc import Iterator
from typing import Any

from swarm.errors import SwarmError, suggest
from swarm.records import Document
from swarm.sources.columns import AS_WRITTEN, as_text
from swarm.sources.delimited import LINES_ABOVE_HEADER, BadRow, filled, is_header, read_rows
from swarm.sources.opening import File

_ROWS_AT_ONCE = 500


def read_delimited(file: File) -> Iterator[Document]:
    with file.text() as text:
        rows = read_rows(text, file.name, file.columns)
        layout = file.columns.layout(next(rows), file.name)
        for row in rows:
            document = layout.document(row)
            if isinstance(row, BadRow):
                # Its cells have slipped, so only those in front of the text can be trusted.
                kept = {name: cell for name, cell in document.extra.items() if layout.extras[name] < layout.first_text}
                document.problem, document.extra = row.problem, kept | {AS_WRITTEN: as_text(row.written)}
            yield document


def read_parquet(file: File) -> Iterator[Document]:
    import pyarrow.parquet as pq

    with file.decoding(), file.binary() as stream, pq.ParquetFile(stream) as table:
        names = [name for name in table.schema_arrow.names if not name.startswith("__index_level_")]
        layout = file.columns.layout(names, file.name)
        for batch in table.iter_batches(_ROWS_AT_ONCE, columns=names):
            yield from map(layout.document, zip(*(column.to_pylist() for column in batch.columns), strict=True))


def read_excel(file: File) -> Iterator[Document]:
    import openpyxl

    content = file.office_document()
    with file.decoding():
        with warnings.catch_warnings(action="ignore"):  # about styles and other things that are not read
            book = openpyxl.load_workbook(content, read_only=True, data_only=True)
        header, rows = _chosen_sheet(file, {sheet.title: _rows(sheet) for sheet in book.worksheets})
        layout = file.columns.layout(header, file.name)
        for row in filter(filled, rows):
            document = layout.document((row + [""] * len(header))[: len(header)])
            document.extra |= {
                f"column_{at}": cell for at, cell in enumerate(row[len(header) :], len(header) + 1) if cell
            }
            yield document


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
        headers = [at for at, row in enumerate(top) if is_header(row, top[at - 1] if at else [], file.columns)]
        if headers:
            at = next((at for at in headers if filled(top[at]) > 1), headers[0])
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
