"""The runs that the viewer serves, and what it keeps of them in memory."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from swarm.errors import SwarmError
from swarm.pages.overview import Overview
from swarm.pages.timeline import Choice, Timeline
from swarm.report.html import Links
from swarm.series.stories import Stories
from swarm.store.folder import RunFolder
from swarm.store.manifest import FILE, Manifest
from swarm.store.snapshot import Snapshot
from swarm.studies.catalogue import Catalogue
from swarm.studies.diff import Diff

_RUNS_IN_MEMORY = 3


class Addresses(Links):
    def __init__(self, name: str, run: RunFolder | None = None) -> None:
        self.home, self._run = f"/runs/{quote(name, safe='')}", run

    def page(self, path: str, **query: Any) -> str:
        given = urlencode({key: value for key, value in query.items() if value not in (None, "", False)})
        return f"{self.home}/{path}{'?' * bool(given)}{given}"

    def stories(self, **query: Any) -> str:
        return self.page("stories", **query)

    def story(self, row: int, voter: str | None = None) -> str:
        return self.page(f"stories/{row}", voter=voter)

    def source(self, source: str) -> str | None:
        file, _, line = source.rpartition(":")
        is_kept = self._run and file != "roster.yaml" and Snapshot(self._run).hash_of(file)  # that one is written anew
        return self.page("source", file=file, line=line) + "#line" if is_kept else None

    def chart(self, name: str, suffix: str, **query: Any) -> str:
        return self.page(f"charts/{name}.{suffix}", **query)


class Shelf:
    """A name from a request is only ever looked up among the folder's own, and never joined to a path."""

    def __init__(self, folder: Path, catalogue: Callable[[RunFolder], Catalogue]) -> None:
        if not folder.is_dir():
            raise SwarmError(f"there is no folder {folder}. Make a run first, or name the folder that holds your runs.")
        self.folder = folder.resolve()
        self._open = lru_cache(_RUNS_IN_MEMORY)(lambda path, _stamp: catalogue(RunFolder(path)))
        self._overview = lru_cache(_RUNS_IN_MEMORY)(lambda own, name: Overview(own, Addresses(name)))
        stories = lru_cache(1)(Stories)  # the same for every choice
        self._timeline = lru_cache(8)(lambda own, name, choice: Timeline(own, Addresses(name), choice, stories))
        self._diff = lru_cache(1)(Diff)

    def paths(self) -> dict[str, Path]:
        folders = [self.folder] if (self.folder / FILE).is_file() else self.folder.iterdir()
        return {path.name: path for path in folders if path.name.isprintable() and (path / FILE).is_file()}

    def listing(self) -> list[dict[str, Any]]:
        """The newest first."""
        runs: list[dict[str, Any]] = []
        for name, path in sorted(self.paths().items(), key=lambda run: -(run[1] / FILE).stat().st_mtime):
            try:
                runs.append({"name": name, "manifest": Manifest.read(path), "link": Addresses(name).page("")})
            except SwarmError as error:
                runs.append({"name": name, "problem": str(error)})
        return runs

    def open_the_newest(self) -> None:
        """It is mostly the one that is wanted."""
        with suppress(SwarmError, LookupError):
            _ = self.catalogue(self.listing()[0]["name"]).days

    def catalogue(self, name: str) -> Catalogue:
        if not (path := self.paths().get(name)):
            raise LookupError(f"there is no run '{name}'.")
        return self._open(path, (path / FILE).stat().st_mtime_ns)

    def overview(self, name: str) -> Overview:
        return self._overview(self.catalogue(name), name)

    def timeline(self, name: str, choice: Choice) -> Timeline:
        return self._timeline(self.catalogue(name), name, choice)

    def diff(self, before: str, after: str) -> Diff:
        return self._diff(self.catalogue(before), self.catalogue(after))
