"""JSON, JSON Lines, and Python's own mappings."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from swarm.errors import SwarmError, Unreadable
from swarm.records import Document
from swarm.sources.columns import AS_WRITTEN, Columns, Layout, as_text
from swarm.sources.opening import File

DEEPEST = 100
_PATIENCE = 20


class Records:
    """Each may have other keys. An odd one is an error of its own, unless none of the first has a text."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self._layouts: dict[tuple[str, ...], Layout] = {}
        self._mistakes: list[SwarmError] = []

    def document(self, record: Any, where: str) -> Document:
        if isinstance(record, list | tuple):
            record = {f"column {at}": cell for at, cell in enumerate(record, 1)}
        if not isinstance(record, Mapping):
            return Document("", as_text(record) or "")
        header = tuple(map(str, record))
        if self._layouts and header not in self._layouts and not self._columns.has_text(header):
            return self.document({**record, self._columns.text or "text": None}, where)
        try:
            layout = self._layouts.get(header) or self._layouts.setdefault(header, self._columns.layout(header, where))
        except SwarmError as mistake:
            self._mistakes = [*self._mistakes[:_PATIENCE], mistake]
            if len(self._mistakes) > _PATIENCE:
                self.require_a_text()
            return Document("", "", extra={AS_WRITTEN: as_text(dict(record))}, problem=as_text(mistake))
        return layout.document(list(record.values()))

    def require_a_text(self) -> None:
        if self._mistakes and not self._layouts:
            raise self._mistakes[0]

    def of_line(self, line: str, where: str) -> Document:
        try:
            record = _loads(line)
            if isinstance(record, dict):
                return self.document(record, where)
            cause = "it is no object"
        except ValueError as error:
            cause = getattr(error, "msg", str(error))
        problem = f'{where}: expected one JSON object on each line, such as {{"text": "..."}} ({cause}).'
        return Document("", "", extra={AS_WRITTEN: as_text(line.strip())}, problem=problem)


def read_json_lines(file: File) -> Iterator[Document]:
    records = Records(file.columns)
    with file.text() as lines:
        for number, line in enumerate(lines, 1):
            if number == 1 and line.strip() in ("[", "{"):
                raise SwarmError(f"{file.name} holds one JSON value over many lines. End its name with .json.")
            if line.strip():
                yield records.of_line(line, f"{file.name}:{number}")
    records.require_a_text()


def read_json(file: File) -> Iterator[Document]:
    file.require_small()
    with file.text() as text:
        content = text.read()
    try:
        items = _items(_loads(content), file)
    except ValueError as error:
        if getattr(error, "msg", "") == "Extra data" and "\n" not in content[: getattr(error, "pos", 0)].strip():
            yield from read_json_lines(file)
            return
        raise Unreadable(f"{file.name} is not valid JSON: {error}.") from None
    records = Records(file.columns)
    yield from (records.document(item, f"{file.name}, item {number}") for number, item in enumerate(items, 1))
    records.require_a_text()


def _items(content: Any, file: File) -> list[Any]:
    """From a list, one item, a table by columns as pandas writes it, or the one list of items inside an answer."""
    if not isinstance(content, dict):
        return content if isinstance(content, list) else [content]
    if all(isinstance(content.get(key), list) for key in ("columns", "data")):
        return [dict(zip(content["columns"], row, strict=False)) for row in content["data"] if isinstance(row, list)]
    lists = dict(_lists_of_items(content, file.columns, ""))
    if len(lists) > 1:
        raise SwarmError(f"{file.name}: {' and '.join(lists)} each hold items. Keep one of them in the file.")
    if lists:
        return next(iter(lists.values()))
    columns = {name: dict(enumerate(cells)) if isinstance(cells, list) else cells for name, cells in content.items()}
    if not content or not all(isinstance(cells, dict) for cells in columns.values()):
        return [] if [] in content.values() and not file.columns.has_text(list(content)) else [content]
    if not file.columns.has_text(list(content)):  # items by their ids
        return [{"id": key} | item for key, item in columns.items()]
    rows = dict.fromkeys(row for cells in columns.values() for row in cells)
    return [{name: cells.get(row) for name, cells in columns.items()} for row in rows]


def _lists_of_items(content: dict[str, Any], columns: Columns, path: str) -> Iterator[tuple[str, list[Any]]]:
    for key, value in content.items():
        if isinstance(value, dict):
            yield from _lists_of_items(value, columns, f"{path}{key}.")
        elif isinstance(value, list) and value and isinstance(value[0], dict) and columns.has_text(list(value[0])):
            is_part_of_a_story = any(
                isinstance(cell, str) and len(cell.split()) > 3 and columns.has_text([name])
                for name, cell in content.items()
            )
            yield from [] if is_part_of_a_story else [(path + key, value)]


def _loads(text: str) -> Any:
    """Numbers stay as they were typed."""
    try:
        content = json.loads(text, parse_float=str)
        level = [content] * (text.count("[") + text.count("{") > DEEPEST)
        for _ in range(DEEPEST):
            if not level:
                return content
            inner = (value for own in level for value in (own.values() if isinstance(own, dict) else own))
            level = [value for value in inner if isinstance(value, dict | list)] if not isinstance(content, str) else []
    except RecursionError:
        pass
    raise ValueError(f"it is nested more than {DEEPEST} deep")
