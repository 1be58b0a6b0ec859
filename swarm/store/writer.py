"""Writing a run folder, so that a broken run never passes for a finished one."""

import itertools
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from swarm.errors import SwarmError
from swarm.store.folder import SNAPSHOT, RunFolder, part_path
from swarm.store.manifest import FILE, Manifest, sha256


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
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise SwarmError(f"{folder} exists already, and is never overwritten. Name another folder.")


def write_run(
    folder: Path,
    manifest: Manifest,
    snapshot: Callable[[Path], object],
    parts: Iterable[dict[str, pa.Table | Path]],
    amendments: Callable[[RunFolder], Iterable[dict[str, pa.Table]]] | None = None,
) -> None:
    """Each part gives its tables, or files to copy them from. `amendments` reads them all, and gives some anew."""
    require_unused(folder)
    try:
        (folder / SNAPSHOT).mkdir(parents=True)  # fails for the second of two runs that start at once
    except FileExistsError:
        raise SwarmError(f"another run is writing to {folder}. Name another folder.") from None
    manifest.write(folder)
    try:
        snapshot(folder / SNAPSHOT)
        for number, part in enumerate(parts):
            for name, table in part.items():
                _write_part(table, folder / part_path(name, number))
            manifest.parts.append(pq.read_metadata(folder / part_path("verdicts", number)).num_rows)
        for number, amended in enumerate(amendments(RunFolder(folder, manifest)) if amendments else ()):
            for name, table in amended.items():
                _write_part(table, folder / part_path(name, number))
        files = sorted(path for path in folder.glob("*/**/*") if path.is_file())
        manifest.hashes = {path.relative_to(folder).as_posix(): sha256(path) for path in files}
        manifest.state = "finished"
    except BaseException:
        manifest.state = "failed"
        raise
    finally:
        if manifest.parts:
            manifest.write(folder)
        else:  # nothing to lose, and the user can try the same folder again
            shutil.rmtree(folder / SNAPSHOT)
            (folder / FILE).unlink()


def _write_part(table: pa.Table | Path, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f".{path.stem}.draft")
    if isinstance(table, Path):
        shutil.copyfile(table, draft)
    else:
        pq.write_table(table, draft, compression="zstd")
    draft.replace(path)
