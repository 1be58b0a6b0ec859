"""Parses kept between runs, as offsets and tags under a hash: the cache holds none of the users' text."""

import hashlib
import sqlite3
import warnings
import zlib
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import numpy as np

COLUMNS = 6
_AT_ONCE = 900
_CHECK = 4  # bytes of its key that an entry begins with
_SHORT = 300  # bytes, which are not worth compressing, and only get a checksum
_PATIENCE = 20  # seconds, while another process writes


class ParseCache:
    """A cache that fails costs time, never a run. Several processes may share it."""

    def __init__(self, folder: Path, model: str) -> None:
        self._path = folder / f"parses-{hashlib.sha256(model.encode()).hexdigest()[:16]}.sqlite"
        self._is_usable = True

    def get(self, texts: list[str]) -> dict[str, np.ndarray]:
        """A damaged entry is left out, and so is made again."""
        keys, found = {_key(text): text for text in texts}, {}
        wanted = list(keys)
        for first in range(0, len(wanted), _AT_ONCE):
            some = wanted[first : first + _AT_ONCE]
            for key, packed in self._execute(
                f"SELECT * FROM tokens WHERE key IN ({','.join('?' * len(some))})", [some]
            ):
                with suppress(zlib.error, TypeError, ValueError):
                    content = zlib.decompress(packed)
                    if content.startswith(key[:_CHECK]):
                        found[keys[key]] = np.frombuffer(content, np.int16, offset=_CHECK).reshape(-1, COLUMNS)
        return found

    def put(self, parses: dict[str, np.ndarray]) -> None:
        keyed = ((_key(text), tokens.tobytes()) for text, tokens in parses.items())
        rows = [(key, zlib.compress(key[:_CHECK] + content, int(len(content) > _SHORT))) for key, content in keyed]
        self._execute("INSERT OR REPLACE INTO tokens VALUES (?, ?)", sorted(rows))

    def _execute(self, statement: str, arguments: Sequence[Sequence[bytes]]) -> list[Any]:
        if not self._is_usable:
            return []
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, timeout=_PATIENCE)) as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS tokens (key BLOB PRIMARY KEY, tokens BLOB)")
                return [row for own in arguments for row in database.execute(statement, own)]
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                with suppress(OSError):
                    self._path.unlink()
                    return []
            self._is_usable = False
            warnings.warn(f"The parse cache {self._path} is not usable ({error}), and is left alone.", stacklevel=1)
            return []


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=16).digest()
