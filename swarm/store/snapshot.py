"""The copy of its roster that a run keeps, read as data and without checking it again."""

from functools import cached_property
from typing import Any

from swarm.errors import SwarmError
from swarm.records import DataFile
from swarm.store.folder import SNAPSHOT, RunFolder
from swarm.yamlfile import read_mapping


class Snapshot:
    def __init__(self, run: RunFolder) -> None:
        self._run, self.path = run, run.path / SNAPSHOT

    @cached_property
    def content(self) -> dict[str, Any]:
        return read_mapping(self.file("roster.yaml").path)

    @cached_property
    def voters(self) -> dict[str, dict[str, Any]]:
        return {str(voter["name"]): voter for voter in self.content["voters"]}

    def lexicons(self) -> list[DataFile]:
        return list(map(self.file, dict.fromkeys(name for voter in self.voters.values() for name in voter["lexicons"])))

    def hash_of(self, name: str) -> str | None:
        return self._run.manifest.hashes.get(f"{SNAPSHOT}/{name}")

    def file(self, name: str) -> DataFile:
        path = self._run.roster_file(name) if self.hash_of(name) else None
        if path is None:
            raise SwarmError(f"the run has no file '{name}' in its roster.")
        return DataFile(path, str(name))
