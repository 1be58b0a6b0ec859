"""The course of a run: through an input that has an end, or along a pipe."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date
from typing import Any

import numpy as np
import pyarrow as pa

from swarm.engine.adaptation import Teacher
from swarm.engine.batching import BATCH_DOCUMENTS, Batch, batches
from swarm.engine.crew import Crew
from swarm.engine.job import Job, decide, observe
from swarm.engine.precedent import Precedent
from swarm.errors import SwarmError
from swarm.periods import day_of, start_of
from swarm.records import SIGNS, Document
from swarm.store.writer import RunWriter
from swarm.studies.copies import copies
from swarm.studies.labels import Labels
from swarm.studies.recount import recount
from swarm.voting import LearningRule, Rule
from swarm.voting.election import UNREAD, as_arrays, verdict_table
from swarm.voting.history import NO_LABEL, LabelledRule

_STORE_EVERY = 10  # seconds, along a pipe


def read_through(
    documents: Iterable[Document],
    job: Job,
    crew: Crew,
    writer: RunWriter,
    progress: Callable[[], None] | None,
    precedent: Precedent,
) -> None:
    def unstored(documents: Iterable[Document]) -> Iterator[Document]:
        yield from (document for document in documents if not writer.has_stored(document))
        writer.has_stored(None)

    def with_sound_labels(documents: Iterable[Document]) -> Iterator[Document]:
        """So that one which the rule cannot read shows at once, and not when all has been read."""
        for document in documents:
            _true_sign(job.roster.rule, document)
            yield document

    teacher = Teacher(job.roster)
    documents = with_sound_labels(documents) if isinstance(job.roster.rule, LabelledRule) else documents
    taught = teacher.teach(documents, crew, job.use_cache)
    job = replace(job, beliefs=teacher.beliefs, edit=precedent.edit)
    for part in crew.map(decide, job, precedent.attach(batches(unstored(taught), len(job.roster.voters), writer.rows))):
        writer.add(part)
        if progress:
            progress()
    _conclude(job, teacher, writer)


def follow(
    bursts: Iterable[list[Document]], job: Job, writer: RunWriter, tell: Callable[[dict[str, Any]], object]
) -> None:
    """To resume, the pipe must repeat what is stored. If it brings nothing at all, the run ends as it stands."""
    clock = _Clock(job)
    waiting: list[dict[str, pa.Table]] = []
    row, stored_at = 0, -math.inf

    def store() -> None:
        # Ctrl-C may break in anywhere here, and then this runs again.
        if parts := [part for part in waiting if part["verdicts"]["row"][0].as_py() >= writer.rows]:
            writer.add(
                {name: pa.concat_tables([part[name] for part in parts], promote_options="default") for name in parts[0]}
            )
        waiting.clear()

    try:
        for burst in bursts:
            known = sum(map(writer.has_stored, burst))
            for number, tables in clock.decide(Batch(row, burst), known):
                if number >= row + known:
                    waiting.append(tables)
                    for verdict in tables["verdicts"].to_pylist():
                        tell(verdict)
            row += len(burst)
            if row - writer.rows >= BATCH_DOCUMENTS or (waiting and time.monotonic() - stored_at > _STORE_EVERY):
                store()
                stored_at = time.monotonic()
    finally:
        store()
    if row:
        writer.has_stored(None)
    elif writer.rows and clock.teacher.beliefs:
        clock.teacher.teach(writer.so_far().documents(), Crew(1), job.use_cache)
    _conclude(clock.job, clock.teacher, writer)


class _Clock:
    """Voters and rules that learn, kept up to date along news that comes in order."""

    def __init__(self, job: Job) -> None:
        self.teacher, self._rule, self._voters = Teacher(job.roster), job.roster.rule, len(job.roster.voters)
        self.job, self._pupils = replace(job, beliefs=self.teacher.beliefs), Job(self.teacher.pupils, job.use_cache)
        self._today = date.min
        self._state = self._rule.start(self._voters) if isinstance(self._rule, LearningRule) else None
        self._lessons: list[tuple[pa.Table, int]] = []
        self.job.simulation.decide(Batch(0, []))  # so that the first item does not wait for the parser

    def decide(self, batch: Batch, known: int) -> Iterator[tuple[int, dict[str, pa.Table]]]:
        """Tables, each with its first row. The first `known` items are read only if they have something to teach."""
        if self._state is None and not self.teacher.beliefs:
            for some in batches(batch.documents[known:], self._voters, batch.first_row + known):
                yield some.first_row, self.job.simulation.decide(some)
            return
        for row, document in zip(batch.rows, batch.documents, strict=True):
            day = self._advance(document)
            if self.teacher.beliefs:
                self.teacher.note(observe(self._pupils.simulation, Batch(row, [document])))
            tables = self.job.simulation.decide(Batch(row, [document]))
            if self._state is not None and day:
                unread = {row: status} if (status := tables["verdicts"]["status"][0].as_py()) in UNREAD else {}
                tables["verdicts"] = verdict_table(
                    self._rule, tables["ballots"], self._voters, unread, self._state[None]
                )
                self._lessons.append((tables["ballots"], _true_sign(self._rule, document)))
            yield row, tables

    def _advance(self, document: Document) -> date | None:
        day = day_of(document.date)
        if day is None and self._state is not None and not document.problem:
            raise SwarmError(f"along a pipe, a rule that learns needs dates, and item '{document.id}' has none.")
        if day is None:
            return None
        periods = [beliefs.adapt.period for beliefs in self.teacher.beliefs.values()]
        periods += [self._rule.period] if isinstance(self._rule, LearningRule) else []
        if any(day < start_of(self._today, period) for period in periods):
            raise SwarmError(
                f"a roster that learns needs its pipe in date order, but item '{document.id}' of {day} comes after "
                f"one of {self._today}. Sort the lines, or save them as a file, which may be in any order."
            )
        rule, self._today, before = self._rule, max(day, self._today), self._today
        self.teacher.settle(self._today, self._today)
        if (
            isinstance(rule, LearningRule)
            and self._state is not None
            and start_of(day, rule.period) > before
            and self._lessons
        ):
            ballots, truth = zip(*self._lessons, strict=True)
            self._state = rule.learn(as_arrays(pa.concat_tables(ballots), self._voters), self._state, np.array(truth))
            self._lessons = []
        return day


def _true_sign(rule: Rule, document: Document) -> int:
    label = Labels(rule.label_column, rule.labels).given_to(document) if isinstance(rule, LabelledRule) else None
    return SIGNS[label] if label else NO_LABEL


def _conclude(job: Job, teacher: Teacher, writer: RunWriter) -> None:
    """What needs every item: the beliefs, the copies, and the verdicts of a rule that learns."""
    if writer.manifest.state == "finished":
        return
    if not writer.manifest.parts:  # no input still gives tables
        writer.add(job.simulation.decide(Batch(0, [])))
    writer.amend(0, teacher.tables())
    for number, table in enumerate(copies(writer.so_far())):
        writer.amend(number, {"copies": table})
    if isinstance(job.roster.rule, LearningRule):
        for number, tables in enumerate(recount(writer.so_far(), job.roster.rule)):
            writer.amend(number, tables)
