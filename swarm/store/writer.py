"""Writing a run folder, so that a broken run never passes for a finished one, and can be taken up again."""

import hashlib
import itertools
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from types import TracebackType
from typing import Self

import filelock
import pyarrow as pa
import pyarrow.parquet as pq

from swarm.errors import SwarmError
from swarm.records import Document
from swarm.store.folder import SNAPSHOT, RunFolder, part_path
from swarm.store.manifest import FILE, Manifest, sha256
from swarm.store.tables import TABLES, encoded

Part = Mapping[str, pa.Table | Path | bytes]
"""By table: its rows, a file to copy, or Parquet."""
_LOCK = ".lock"
_LEFT_BY_A_START = (_LOCK, f".{FILE}")


@contextmanager
def fresh_folder(parent: Path, chosen: Path | None) -> Iterator[Path]:
    """The chosen folder, or else one that is named after the time and given up if it stays empty."""
    if chosen:
        yield chosen
        return
    parent.mkdir(parents=True, exist_ok=True)
    stamp = datetime.now(UTC).strftime("%Y%m%d-%H%M%S")
    for number in itertools.count(1):
        folder = parent / (stamp if number == 1 else f"{stamp}-{number}")
        with suppress(FileExistsError):
            folder.mkdir()
            break
    try:
        yield folder
    finally:
        with suppress(OSError):
            folder.rmdir()


def require_unused(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(path.name not in _LEFT_BY_A_START for path in folder.iterdir())):
        is_broken = (folder / FILE).is_file() and Manifest.read(folder).state != "finished"
        advice = "Go on with it by --resume, or name another folder." if is_broken else "Name another folder."
        raise SwarmError(f"{folder} exists already, and is never overwritten. {advice}")


class RunWriter:
    """The manifest is written after the files that it names, so whatever it names is whole."""

    def __init__(
        self, folder: Path, manifest: Manifest, snapshot: Callable[[Path], object], resume: bool = False
    ) -> None:
        self.folder, self.manifest, self._snapshot, self._resume = folder, manifest, snapshot, resume
        self._lock = filelock.FileLock(folder / _LOCK, blocking=False)
        self._stored: Iterator[Document] = iter(())

    def __enter__(self) -> Self:
        if not (self._resume and (self.folder / FILE).is_file()):
            require_unused(self.folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except filelock.Timeout:
            raise SwarmError(f"another run is writing to {self.folder}.") from None
        try:
            self._take_up() if self._resume and (self.folder / FILE).is_file() else require_unused(self.folder)
        except BaseException:
            self._unlock()
            raise
        try:
            if not self.manifest.parts:
                self.manifest.write(self.folder)
                self._snapshot(self.folder / SNAPSHOT)
                files = sorted(path for path in (self.folder / SNAPSHOT).rglob("*") if path.is_file())
                self.manifest.hashes = {path.relative_to(self.folder).as_posix(): sha256(path) for path in files}
        except BaseException as error:
            self.__exit__(type(error), error, None)
            raise
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        try:
            if not error:
                self.manifest.state = "finished"
                self.manifest.write(self.folder)
            elif not self.manifest.parts:  # nothing to lose, and the user can try the same folder again
                self._clear()
                (self.folder / FILE).unlink(missing_ok=True)
            elif self.manifest.state != "finished":
                error.add_note(
                    f"{self.rows:,} items are stored. To go on, run the same with --out {self.folder} --resume."
                )
                self.manifest.state = "failed"
                with suppress(OSError):  # on a full disk, it stays "running"
                    self.manifest.write(self.folder)
        finally:
            self._unlock()

    @property
    def rows(self) -> int:
        return sum(self.manifest.parts)

    def so_far(self) -> RunFolder:
        return RunFolder(self.folder, self.manifest)

    def has_stored(self, document: Document | None) -> bool:
        """Asked of each item of the input in turn, then of None. What is stored must come first, and be the same."""
        stored = next(self._stored, None)
        if stored and (document is None or _comparable(stored) != _comparable(document)):
            raise SwarmError(
                f"the run in {self.folder} cannot be resumed: the input has changed at item '{stored.id}'."
            )
        if document and not stored and self.manifest.state == "finished":
            raise SwarmError(f"the run in {self.folder} is finished, and its input did not have item '{document.id}'.")
        return stored is not None

    def add(self, part: Part) -> None:
        number = len(self.manifest.parts)
        self._write(number, part)
        self.manifest.parts.append(pq.read_metadata(self.folder / part_path("verdicts", number)).num_rows)
        self.manifest.write(self.folder)

    def amend(self, number: int, part: Part) -> None:
        is_rewritten = any(part_path(name, number) in self.manifest.hashes for name in part)
        self._write(number, part)
        if is_rewritten:
            self.manifest.write(self.folder)

    def _write(self, number: int, part: Part) -> None:
        for name, table in part.items():
            content = (
                table.read_bytes() if isinstance(table, Path) else table if isinstance(table, bytes) else encoded(table)
            )
            path, draft = self.folder / part_path(name, number), self.folder / name / ".draft"
            path.parent.mkdir(exist_ok=True)
            try:
                draft.write_bytes(content)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
            self.manifest.hashes[part_path(name, number)] = hashlib.sha256(content).hexdigest()

    def _take_up(self) -> None:
        """Keeps the parts up to the first that is not as it was written."""
        old = Manifest.read(self.folder)
        if cause := self.manifest.differs_from(old):
            raise SwarmError(f"the run in {self.folder} cannot be resumed: {cause}.")
        altered = RunFolder(self.folder, old).altered()
        numbers = [
            0 if name.startswith(SNAPSHOT) else int(name.rpartition("-")[2].partition(".")[0]) for name in altered
        ]
        kept = min(numbers, default=len(old.parts))
        names = {part_path(table, number) for table in TABLES for number in range(kept)}
        old.hashes = {name: digest for name, digest in old.hashes.items() if name in names or name.startswith(SNAPSHOT)}
        old.parts, old.state = old.parts[:kept], "finished" if old.state == "finished" and not altered else "running"
        self.manifest = old
        old.write(self.folder)
        for path in (path for table in TABLES for path in (self.folder / table).glob("*")):
            if path.relative_to(self.folder).as_posix() not in old.hashes:
                path.unlink()
        if kept:
            self._stored = RunFolder(self.folder, old.model_copy(deep=True)).documents()

    def _clear(self) -> None:
        for name in (SNAPSHOT, *TABLES):
            shutil.rmtree(self.folder / name, ignore_errors=True)

    def _unlock(self) -> None:
        self._lock.release()
        with suppress(OSError):
            (self.folder / _LOCK).unlink()


def _comparable(document: Document) -> Document:
    extra: dict[str, str | None] = {name: cell for name, cell in document.extra.items() if cell is not None}
    return replace(document, extra=extra, problem=None)
