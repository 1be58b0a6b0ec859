"""A reader for each kind of file."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from swarm.errors import SwarmError
from swarm.records import Document
from swarm.sources.columns import Columns, Layout
from swarm.sources.delimited import read_rows


@contextmanager
def open_text(path: Path, encoding: str) -> Iterator[TextIO]:
    try:
        with path.open(encoding="utf-8-sig" if encoding.lower() in ("utf-8", "utf8") else encoding) as file:
            yield file
    except UnicodeError:
        raise SwarmError(
            f"{path} is not {encoding} text. Save it as UTF-8, or name its encoding, as in --encoding cp1252 or utf-16."
        ) from None


def read_table(file: TextIO, name: str, columns: Columns) -> Iterator[Document]:
    rows = read_rows(file, name, columns)
    return map(columns.layout(next(rows), name).document, rows)


def read_json_lines(file: TextIO, name: str, columns: Columns) -> Iterator[Document]:
    def objects() -> Iterator[tuple[str, Mapping[str, Any]]]:
        for number, line in enumerate(file, 1):
            if line.strip():
                try:
                    record = json.loads(line, parse_float=str)
                except (ValueError, RecursionError):
                    record = None
                if not isinstance(record, dict):
                    raise SwarmError(
                        f'{name}:{number}: expected one JSON object on each line, such as {{"text": "..."}}.'
                    )
                yield f"{name}:{number}", record

    return read_records(objects(), columns)


def read_records(records: Iterable[tuple[str, Mapping[str, Any]]], columns: Columns) -> Iterator[Document]:
    layouts: dict[tuple[str, ...], Layout] = {}
    for where, record in records:
        if layouts and not columns.has_text(list(record)):  # an item without text, among others that have one
            record = {**record, columns.text or "text": None}
        header = tuple(map(str, record))
        if header not in layouts:
            layouts[header] = columns.layout(header, where)
        yield layouts[header].document(list(record.values()))


def read_text(file: TextIO, name: str, columns: Columns) -> Iterator[Document]:
    yield Document("", file.read())


READERS: dict[str, Callable[[TextIO, str, Columns], Iterator[Document]]] = {
    ".csv": read_table,
    ".tsv": read_table,
    ".jsonl": read_json_lines,
    ".ndjson": read_json_lines,
    ".txt": read_text,
}
