"""The first pass of a roster that adapts: every period teaches its voters, before any item is decided.

What an item teaches comes from the lexicons alone, and never from a belief. So the items need no sorting, beliefs
cannot feed on themselves, and the second pass is an ordinary run that looks beliefs up by date.
"""

import itertools
import json
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import asdict
from datetime import date

from swarm.engine.agents import Item, Swarm
from swarm.periods import start_of
from swarm.records import Document
from swarm.voters.beliefs import Sighting, sightings


class Spool:
    """Documents on disk, to be read a second time."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115 (closed once it is read)

    def keep(self, documents: Iterable[Document]) -> Iterator[Document]:
        for document in documents:
            self._file.write(json.dumps(asdict(document)) + "\n")
            yield document

    def __iter__(self) -> Iterator[Document]:
        with self._file as file:
            file.seek(0)
            yield from (Document(**json.loads(line)) for line in file)


def teach(swarms: list[Swarm], items: Iterable[Item]) -> None:
    # A database without a name lies in a temporary file, and sorts there what memory could not hold.
    with closing(sqlite3.connect("")) as seen:
        seen.execute("CREATE TABLE seen (swarm, period, kind, entry, row, tone, listed)")
        last_day = date.min
        for row, item in enumerate(items):
            last_day = max(last_day, item.day or date.min)
            for number, swarm in enumerate(swarms):
                if item.parse and item.day and swarm.beliefs and (study := item.study(swarm)).is_on_theme:
                    key = number, start_of(item.day, swarm.beliefs.adapt.period).toordinal()
                    found = (key + sighting for sighting in sightings(study.finished, row))
                    seen.executemany("INSERT INTO seen VALUES (?, ?, ?, ?, ?, ?, ?)", found)
        for number, beliefs in enumerate(swarm.beliefs for swarm in swarms):
            rows = seen.execute(
                "SELECT * FROM seen WHERE swarm = ? ORDER BY period, kind, entry, listed, row", [number]
            )
            if beliefs:
                for period, group in itertools.groupby(rows, lambda row: row[1]):
                    beliefs.learn(date.fromordinal(period), (Sighting(*row[2:]) for row in group))
                beliefs.forget(last_day)
