"""Parses kept between runs, as offsets and tags under a hash: the cache holds none of the users' text."""

import hashlib
import sqlite3
import warnings
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np

COLUMNS = 6


class ParseCache:
    def __init__(self, folder: Path, model: str) -> None:
        self._path = folder / f"parses-{hashlib.sha256(model.encode()).hexdigest()[:16]}.sqlite"

    def get(self, texts: list[str]) -> dict[str, np.ndarray]:
        found = {}
        with self._open() as database:
            for text in texts:
                for (packed,) in database.execute("SELECT tokens FROM parses WHERE key = ?", [_key(text)]):
                    found[text] = np.frombuffer(zlib.decompress(packed), np.int16).reshape(-1, COLUMNS)
        return found

    def put(self, parses: dict[str, np.ndarray]) -> None:
        rows = [(_key(text), zlib.compress(tokens.tobytes(), 1)) for text, tokens in parses.items()]
        with self._open() as database:
            database.executemany("INSERT OR REPLACE INTO parses VALUES (?, ?)", rows)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        """A cache that fails costs time, never a run."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            database = _connect(self._path)
        except (OSError, sqlite3.Error) as error:
            self._warn(error)
            database = _connect(":memory:")
        try:
            with closing(database), database:
                yield database
        except (sqlite3.Error, zlib.error) as error:
            self._warn(error)

    def _warn(self, error: Exception) -> None:
        warnings.warn(f"The parse cache {self._path} is not usable ({error}). You may delete it.", stacklevel=1)


def _connect(path: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=30)
    database.execute("CREATE TABLE IF NOT EXISTS parses (key BLOB PRIMARY KEY, tokens BLOB)")
    return database


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=16).digest()
