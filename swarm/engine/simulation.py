"""The Mesa model. One step decides one batch of documents."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

import mesa
import pyarrow as pa

from swarm.engine.agents import VoterAgent
from swarm.engine.entities import find_entities
from swarm.lexicon.vocabulary import Vocabulary
from swarm.parsing.parse import Parse
from swarm.parsing.parser import Parser
from swarm.records import Ballot, Document
from swarm.roster.model import Roster
from swarm.store import tables
from swarm.voting.election import verdict_table

BATCH_CHARACTERS = 1_000_000
BATCH_DOCUMENTS = 2000
LONGEST_TEXT = 1_000_000
SEED = 0
_TOO_LONG = f"longer than {LONGEST_TEXT:,} characters"


_vocabulary = lru_cache(16)(Vocabulary)  # shared by voters with the same lexicons, and by later runs


class Simulation(mesa.Model):
    def __init__(self, roster: Roster, use_cache: bool = True, entities: bool = False) -> None:
        super().__init__(rng=SEED)
        self.roster = roster
        self.parser = Parser(roster.model, use_cache)
        self.with_entities = entities

        with _no_garbage_collection():
            self.voters = [
                VoterAgent(self, voter, _vocabulary(voter.lexicons, self.parser.nlp.tokenizer))
                for voter in roster.voters
            ]
        self.rows_done = 0
        self.inbox: list[Document] = []
        self.outbox: dict[str, pa.Table] = {}

    def decide(self, documents: Iterable[Document]) -> Iterator[dict[str, pa.Table]]:
        """The tables for each batch. There is always one, so that no input still gives tables."""
        for self.inbox in batches(documents):
            with _no_garbage_collection():
                self.step()
            yield self.outbox

    def step(self) -> None:
        rows = range(self.rows_done, self.rows_done + len(self.inbox))
        self.rows_done = rows.stop
        evidence, ballots = tables.Rows("evidence"), tables.Rows("ballots")
        entities, entity_ballots = tables.Rows("entities"), tables.Rows("ballots")
        unread = {}
        for row, document, parse in zip(rows, self.inbox, self.parse(self.inbox), strict=True):
            keys = [(row, document.id, voter.seat.name) for voter in self.voters]
            if not parse:
                too_long = len(document.text) > LONGEST_TEXT
                unread[row], reason = ("error", _TOO_LONG) if too_long else ("empty", "no text")
                for key, voter in zip(keys, self.voters, strict=True):
                    ballots.add(key, [Ballot(voter.seat.weight, reason)])
                continue
            readings = [voter.read(parse, document.target) for voter in self.voters]
            for key, voter, reading in zip(keys, self.voters, readings, strict=True):
                evidence.add(key, reading.evidence)
                ballots.add(key, [voter.seat.cast(reading.evidence)])
            for entity in find_entities(readings) if self.with_entities else ():
                entities.add((row, document.id), [entity])
                for key, voter in zip(keys, self.voters, strict=True):
                    entity_ballots.add(key, [voter.seat.cast(voter.read(parse, entity.entity).evidence)])
        self.outbox = {
            "documents": tables.documents(rows, self.inbox),
            "evidence": evidence.table(),
            "ballots": ballots.table(),
        }
        self.outbox["verdicts"] = verdict_table(self.roster.rule, self.outbox["ballots"], len(self.voters), unread)
        if self.with_entities:
            self.outbox["entity_ballots"] = entity_ballots.table()
            verdicts = verdict_table(self.roster.rule, self.outbox["entity_ballots"], len(self.voters), {})
            self.outbox["entities"] = tables.with_verdicts(entities.table(), verdicts)

    def parse(self, documents: list[Document]) -> Iterator[Parse]:
        """A text that is too long gets an empty parse."""
        return self.parser.parse(
            [document.text if len(document.text) <= LONGEST_TEXT else "" for document in documents]
        )


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """A batch makes a million small objects and no cycles, and the collector would walk them again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    batch: list[Document] = []
    size = 0
    for document in documents:
        if size >= BATCH_CHARACTERS or len(batch) >= BATCH_DOCUMENTS:
            yield batch
            batch, size = [], 0
        batch.append(document)
        size += len(document.text)
    yield batch
