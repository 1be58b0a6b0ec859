"""A user's file as bytes or as text, within limits."""

import gzip
import io
import itertools
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, TextIO, cast

from swarm.errors import SwarmError, Unreadable
from swarm.sources.columns import Columns, as_text

MEGABYTE = 2**20
LARGEST_WHOLE_FILE = 256 * MEGABYTE
"""For formats that cannot be read as a stream."""
MOST_INFLATION, ANY_INFLATION = 100, 64 * MEGABYTE
"""A packed file may unpack to so many times its size, or to so many bytes."""


@dataclass
class File:
    path: Path
    name: str
    """For messages."""
    columns: Columns = field(default_factory=Columns)
    encoding: str | None = None
    _raw: BinaryIO | None = None

    @property
    def position(self) -> int:
        """How much of it has been read."""
        return self._raw.tell() if self._raw and not self._raw.closed else 0

    @property
    def short_name(self) -> str:
        """For what is stored, which should not depend on where the file lay."""
        return as_text(self.path.name if self.name == str(self.path) else self.name) or ""

    @property
    def is_packed(self) -> bool:
        return self.path.suffix.lower() == ".gz"

    @property
    def suffix(self) -> str:
        return suffix_of(self.path)

    @contextmanager
    def binary(self) -> Iterator[BinaryIO]:
        with self.path.open("rb") as raw:
            self._raw = raw
            try:
                yield cast(BinaryIO, gzip.GzipFile(fileobj=raw)) if self.is_packed else raw
            except (gzip.BadGzipFile, EOFError, zlib.error) as error:
                raise self.damaged(error) from None

    @contextmanager
    def text(self) -> Iterator[TextIO]:
        """A byte that the encoding lacks comes through as a lone surrogate, and marks its item."""
        encoding = self.encoding or self._encoding()
        with self.binary() as stream:
            text = io.TextIOWrapper(stream, encoding, errors="surrogateescape")
            try:
                if text.read(1) != "\ufeff":
                    text.seek(0)
                yield text
            except UnicodeError:
                raise Unreadable(f"{self.name} is not {encoding} text. Name its encoding with --encoding.") from None

    def _encoding(self) -> str:
        """Whatever Excel saves: it shows in the first lines that are not plain ASCII."""
        with self.binary() as stream:
            blocks = (block + stream.readline(MEGABYTE) for block in iter(lambda: stream.read(MEGABYTE), b""))
            lines = (line for block in blocks if not block.isascii() for line in block.split(b"\n"))
            telling = list(itertools.islice((line for line in lines if not line.isascii()), 50))
        if not telling:
            return "utf-8"
        from bs4.dammit import UnicodeDammit

        whole = (line + b"\n" * (len(line) % 2) for line in telling)  # in UTF-16, a line ends in half a character
        found = (
            UnicodeDammit(line, user_encodings=["utf-8", "windows-1252"]).original_encoding or "" for line in whole
        )
        return next((name for name in found if name.startswith("utf")), "windows-1252")  # no text is UTF by chance

    def whole(self) -> bytes:
        self.require_small()
        with self.binary() as stream:
            return stream.read()

    def require_small(self) -> None:
        if self.size() > LARGEST_WHOLE_FILE:
            raise Unreadable(
                f"{self.name} is over the limit of {LARGEST_WHOLE_FILE // MEGABYTE} MB for its format. "
                "Split it, or save it as CSV, JSON Lines or Parquet, which have no limit."
            )

    def size(self) -> int:
        """Unpacked. That is checked here, so that a bomb is refused before any of it is read as news."""
        if not self.is_packed:
            return self.path.stat().st_size
        size = 0
        with self.binary() as stream:
            while block := stream.read(MEGABYTE):
                self._require_modest(size := size + len(block))
        return size

    def office_document(self) -> io.BytesIO:
        content = io.BytesIO(self.whole())
        with self.decoding():
            self._require_modest(sum(member.file_size for member in zipfile.ZipFile(content).infolist()))
        return content

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Around a library's reader, which fails on a damaged file in more ways than it documents."""
        try:
            yield
        except SwarmError, MemoryError:
            raise
        except Exception as error:
            raise self.damaged(error) from None

    def damaged(self, cause: object) -> Unreadable:
        return Unreadable(f"{self.name} is damaged, or is not what its name says: {cause}")

    def _require_modest(self, unpacked: int) -> None:
        if unpacked > max(ANY_INFLATION, MOST_INFLATION * self.path.stat().st_size):
            raise Unreadable(f"{self.name} unpacks to more than {MOST_INFLATION} times its size, which is the limit.")


def suffix_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix
