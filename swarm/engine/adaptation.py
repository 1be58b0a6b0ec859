"""The first pass of a roster that adapts: every period teaches its voters, before any item is decided.

What an item teaches comes from the lexicons alone, and never from a belief. So the items need no sorting, beliefs
cannot feed on themselves, and the second pass is an ordinary run that looks beliefs up by date.
"""

import itertools
import json
import sqlite3
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from datetime import date

import pyarrow as pa

from swarm.engine.batching import batches
from swarm.engine.crew import Crew
from swarm.engine.job import Job, observe
from swarm.periods import day_of, start_of
from swarm.records import Document
from swarm.roster.model import Roster
from swarm.store import tables
from swarm.voters.beliefs import Beliefs, Sighting


class Teacher:
    def __init__(self, roster: Roster) -> None:
        groups = [(voters, adapt) for voters in roster.alike().values() if (adapt := voters[0].adapt)]
        self.beliefs = {voters[0].seat.name: Beliefs(adapt) for voters, adapt in groups}
        """By the first of the voters who hold them."""
        self.pupils = replace(roster, voters=tuple(voters[0] for voters, _ in groups))
        self._holders = {voter.seat.name: voters[0].seat.name for voters, _ in groups for voter in voters}
        # A database without a name lies in a temporary file, and sorts there what memory could not hold.
        self._seen = sqlite3.connect("", check_same_thread=False)
        self._seen.execute("CREATE TABLE seen (voter, period, kind, entry, row, tone, listed)")
        self._current: dict[str, date] = {}
        weakref.finalize(self, self._seen.close)

    def teach(self, documents: Iterable[Document], crew: Crew, use_cache: bool) -> Iterable[Document]:
        """The same documents, once any adaptive voters have learned from them."""
        if not self.beliefs:
            return documents
        spool = _Spool()
        for sightings in crew.map(observe, Job(self.pupils, use_cache), batches(spool.keep(documents))):
            self.note(sightings)
        self.settle(date.max, spool.last_day)
        return spool

    def note(self, sightings: Iterable[tuple[object, ...]]) -> None:
        self._seen.executemany("INSERT INTO seen VALUES (?, ?, ?, ?, ?, ?, ?)", sightings)

    def settle(self, day: date, forget_until: date) -> None:
        """Learn from the periods that ended before the day."""
        for voter, beliefs in self.beliefs.items():
            current = start_of(day, beliefs.adapt.period)
            if self._current.get(voter) != current:
                self._current[voter], key = current, (voter, current.toordinal())
                ended = "FROM seen WHERE voter = ? AND period < ?"
                rows = self._seen.execute(f"SELECT * {ended} ORDER BY period, kind, entry, listed, row", key)
                for period, group in itertools.groupby(rows, lambda row: row[1]):
                    beliefs.learn(date.fromordinal(period), (Sighting(*row[2:]) for row in group))
                self._seen.execute(f"DELETE {ended}", key)
                beliefs.forget(forget_until)

    def tables(self) -> dict[str, pa.Table]:
        changes = {name: self.beliefs[first].changes for name, first in self._holders.items()}
        return {"beliefs": tables.beliefs(changes)} if changes else {}


class _Spool:
    """Documents on disk, to be read a second time."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115 (closed once it is read)
        self.last_day = date.min

    def keep(self, documents: Iterable[Document]) -> Iterator[Document]:
        for document in documents:
            self._file.write(json.dumps(asdict(document)) + "\n")
            self.last_day = max(self.last_day, day_of(document.date) or date.min)
            yield document

    def __iter__(self) -> Iterator[Document]:
        with self._file as file:
            file.seek(0)
            yield from (Document(**json.loads(line)) for line in file)
