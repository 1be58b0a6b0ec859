"""Everything that a user can hand over, as one stream."""

import itertools
import os
import re
import shutil
import tempfile
import weakref
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from swarm.errors import SwarmError, Unreadable
from swarm.records import Document
from swarm.sources import formats
from swarm.sources.columns import Columns, as_text, plain
from swarm.sources.dates import with_iso_dates
from swarm.sources.fetching import Url
from swarm.sources.opening import File
from swarm.sources.records import Records

_SUFFIXES = "|".join(suffix[1:] for suffix in [*formats.READERS, ".xls", ".gz"])
_FILE_NAME = re.compile(rf"(?!.*://)(.*\.({_SUFFIXES})|\S*[/\\]\S*)", re.IGNORECASE)
Source = Any
"""A path, a feed's address, a text, a DataFrame, or an iterable of paths, texts or mappings."""


class Inputs:
    def __init__(self, source: Source, columns: Columns | None = None, encoding: str | None = None) -> None:
        try:
            "".encode(encoding or "utf-8")
        except LookupError:
            raise SwarmError(f"unknown encoding '{encoding}'. Try utf-8, cp1252 or utf-16.") from None
        self.columns, self.encoding = columns or Columns(), encoding
        if isinstance(source, str):
            source = [Url(source) if Url.is_one(source) else Path(source) if _looks_like_a_path(source) else source]
        elif hasattr(source, "to_frame"):
            source = source.to_frame("text")
        elif isinstance(source, Mapping) and source and all(isinstance(cells, list) for cells in source.values()):
            source = [dict(zip(source, cells, strict=True)) for cells in zip(*source.values(), strict=True)]
        self._source: Any = [source] if isinstance(source, os.PathLike | Mapping) else source
        if not isinstance(self._source, Iterable):
            raise SwarmError(f"expected a path, texts or a DataFrame, not {type(source).__name__}.")
        given = self._source if isinstance(self._source, list | tuple) else []
        self._members = {item: self._files_of(item) for item in given if isinstance(item, os.PathLike | Url)}
        self.files = [file for files in self._members.values() for file in files]
        self._bytes, self._bytes_read = sum(file.path.stat().st_size for file in self.files), 0
        self._current: File | None = None

    @property
    def progress(self) -> float:
        """The share of the files that has been read."""
        return (
            (self._bytes_read + (self._current.position if self._current else 0)) / self._bytes if self._bytes else 0.0
        )

    def __iter__(self) -> Iterator[Document]:
        return numbered(with_iso_dates(self._documents(), self.columns.date_order, "the input"))

    def _files_of(self, item: os.PathLike[str] | Url) -> list[File]:
        if not isinstance(item, Url):
            return [File(path, str(path), self.columns, self.encoding) for path in formats.files_of(Path(item))]
        folder = Path(tempfile.mkdtemp(prefix="swarm-"))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        item.download(folder / "feed.xml")
        return [File(folder / "feed.xml", item.shown, self.columns)]

    def _documents(self) -> Iterator[Document]:
        source, records = self._source, Records(self.columns)
        if hasattr(source, "itertuples"):
            yield from self._of_frame(source)
            return
        for number, item in enumerate(source):
            if isinstance(item, os.PathLike | Url):
                folder = Path(item) if isinstance(item, os.PathLike) and Path(item).is_dir() else None
                for file in self._members.get(item) or self._files_of(item):
                    yield from self._read(file, folder)
            else:
                yield item if isinstance(item, Document) else records.document(item, f"item {number}")
        records.require_a_text()

    def _of_frame(self, frame: Any) -> Iterator[Document]:
        if frame.index.name is not None and frame.index.name not in frame.columns:
            frame = frame.reset_index()
        elif not self.columns.id and "id" not in map(plain, map(str, frame.columns)):
            frame = frame.assign(id=list(map(str, frame.index)))
        layout = self.columns.layout([str(name) for name in frame.columns], "the DataFrame")
        rows = frame.astype(object).where(frame.notna(), None).itertuples(index=False)
        return layout.checked(map(layout.document, rows), "the DataFrame")

    def _read(self, file: File, folder: Path | None) -> Iterator[Document]:
        self._current = file
        name = (
            as_text(re.sub(r"(?i)\.\w+(\.gz)?$", "", file.path.relative_to(folder or file.path.parent).as_posix()))
            or ""
        )
        try:
            documents = with_iso_dates(formats.read(file), self.columns.date_order, file.name)
            first = list(itertools.islice(documents, 2))
            if len(first) == 1 and file.suffix in formats.ONE_STORY:
                first[0].id = first[0].id or name
            for document in itertools.chain(first, documents):
                document.problem = document.problem and document.problem.replace(file.name, file.short_name, 1)
                yield document
        except Unreadable as error:
            if not folder or file.suffix not in formats.STORY_FILES:  # a table may hide any number of items
                raise
            yield Document(name, "", problem=as_text(str(error).replace(file.name, file.short_name, 1)))
        self._bytes_read, self._current = self._bytes_read + file.path.stat().st_size, None


def numbered(documents: Iterable[Document], first: int = 0) -> Iterator[Document]:
    """An item without an id gets its position in the input."""
    for row, document in enumerate(documents, first):
        document.id = document.id or str(row)
        yield document


def _looks_like_a_path(text: str) -> bool:
    return os.path.exists(text) or (len(text) < 1000 and bool(_FILE_NAME.fullmatch(text)))  # noqa: PTH110 (never raises)
