"""Everything that a user can hand over, as one stream."""

import os
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from swarm.errors import SwarmError
from swarm.records import Document
from swarm.sources.columns import Columns, as_text, plain
from swarm.sources.dates import with_iso_dates
from swarm.sources.files import READERS, open_text, read_records, read_text

_FILE_NAME = re.compile(r"(?!.*://)(.*\.(csv|tsv|jsonl?|ndjson|txt|xlsx?|parquet)|\S*[/\\]\S*)", re.IGNORECASE)
Source = Any
"""A path, a text, a DataFrame, or an iterable of paths, texts or mappings."""


class Inputs:
    def __init__(self, source: Source, columns: Columns | None = None, encoding: str = "utf-8") -> None:
        try:
            "".encode(encoding)
        except LookupError:
            raise SwarmError(f"unknown encoding '{encoding}'. Try utf-8, cp1252 or utf-16.") from None
        self.columns, self.encoding = columns or Columns(), encoding
        if isinstance(source, str):
            source = Path(source) if _looks_like_a_path(source) else [source]
        elif hasattr(source, "to_frame"):
            source = source.to_frame("text")
        elif isinstance(source, Mapping) and source and all(isinstance(cells, list) for cells in source.values()):
            source = [dict(zip(source, cells, strict=True)) for cells in zip(*source.values(), strict=True)]
        self._source: Any = [source] if isinstance(source, os.PathLike | Mapping) else source
        if not isinstance(self._source, Iterable):
            raise SwarmError(f"expected a path, texts or a DataFrame, not {type(source).__name__}.")
        given = self._source if isinstance(self._source, list | tuple) else []
        self._members = {Path(item): _files_of(Path(item)) for item in given if isinstance(item, os.PathLike)}
        self.files = [file for files in self._members.values() for file in files]
        self._bytes = sum(file.stat().st_size for file in self.files)
        self._bytes_read = 0
        self._reading = 0

    @property
    def progress(self) -> float:
        """The share of the files that has been read."""
        return (self._bytes_read + self._reading) / self._bytes if self._bytes else 0.0

    def __iter__(self) -> Iterator[Document]:
        for row, document in enumerate(self._dated(self._documents(), "the input")):
            document.id = document.id or str(row)
            yield document

    def _dated(self, documents: Iterable[Document], where: str) -> Iterator[Document]:
        return with_iso_dates(documents, self.columns.date_order, where)

    def _documents(self) -> Iterator[Document]:
        source = self._source
        if hasattr(source, "itertuples"):
            if source.index.name is not None and source.index.name not in source.columns:
                source = source.reset_index()
            elif not self.columns.id and "id" not in map(plain, map(str, source.columns)):
                source = source.assign(id=list(map(str, source.index)))
            layout = self.columns.layout([str(name) for name in source.columns], "the DataFrame")
            cells = source.astype(object).where(source.notna(), None)
            yield from map(layout.document, cells.itertuples(index=False))
            return
        for number, item in enumerate(source):
            if isinstance(item, os.PathLike):
                path = Path(item)
                for file in self._members.get(path) or _files_of(path):
                    yield from self._read(file, file.relative_to(path) if path.is_dir() else Path(file.name))
            elif isinstance(item, Mapping):
                yield from read_records([(f"item {number}", item)], self.columns)
            else:
                yield item if isinstance(item, Document) else Document("", as_text(item) or "")

    def _read(self, path: Path, name: Path) -> Iterator[Document]:
        reader = READERS[path.suffix.lower()]
        with open_text(path, self.encoding) as file:
            for document in self._dated(reader(file, str(path), self.columns), str(path)):
                if reader is read_text:
                    document.id = as_text(name.with_suffix("").as_posix()) or ""
                self._reading = file.buffer.tell()
                yield document
        self._bytes_read, self._reading = self._bytes_read + path.stat().st_size, 0


def _looks_like_a_path(text: str) -> bool:
    return os.path.exists(text) or bool(_FILE_NAME.fullmatch(text))  # noqa: PTH110 (never raises)


def _files_of(path: Path) -> list[Path]:
    kinds = ", ".join(READERS)
    if path.is_dir():
        visible = (file for file in path.rglob("*") if not any(p.startswith(".") for p in file.relative_to(path).parts))
        present = sorted(file for file in visible if file.is_file())
        if files := [file for file in present if file.suffix.lower() in READERS]:
            if others := [file.name for file in present if file.suffix.lower() not in READERS]:
                warnings.warn(
                    f"{path}: left out {len(others)} files of other kinds, such as {others[0]}.", stacklevel=1
                )
            return files
        raise SwarmError(f"the folder {path} holds no file to read ({kinds}).")
    if not path.exists():
        raise SwarmError(f"there is no file or folder {path}.")
    if path.suffix.lower() not in READERS:
        raise SwarmError(f"{path} is of no kind that can be read ({kinds}, or a folder). Save it as CSV.")
    return [path]
