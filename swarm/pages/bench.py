"""Trying sentences against a roster as it is on disk."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from weakref import WeakSet

from swarm.errors import SwarmError
from swarm.report.trace import Trace
from swarm.roster.lookup import find_roster
from swarm.store.folder import SNAPSHOT, RunFolder


class Bench:
    def __init__(self, explain: Callable[..., Trace], roster: str | None) -> None:
        """`roster` takes the place of each run's own."""
        self._explain, self._roster = explain, roster and find_roster(roster).resolve()
        self._reading = threading.Lock()  # the parser is not made for threads
        self._warm: WeakSet[RunFolder] = WeakSet()

    def roster_of(self, run: RunFolder) -> Path | None:
        with suppress(SwarmError):
            return self._roster or (find_roster(run.manifest.roster) if run.manifest.roster else None)
        return None

    def read(self, run: RunFolder, **item: str | None) -> Trace:
        with self._reading:
            return self._explain(roster=self.roster_of(run) or run.path / SNAPSHOT, **item)

    def warm_up(self, run: RunFolder, first: Callable[[], object]) -> None:
        """Once for each run, in the background, since the parser takes seconds to load."""

        def load() -> None:
            with suppress(SwarmError):
                first()
                self.read(run, text="Warm Kelmar.")  # the strange word loads the identifier of languages

        if run not in self._warm:
            self._warm.add(run)
            threading.Thread(target=load, daemon=True).start()
