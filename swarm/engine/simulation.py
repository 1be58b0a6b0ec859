"""The Mesa model. One step decides one batch of documents."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

import mesa
import pyarrow as pa

from swarm.engine.adaptation import Spool, teach
from swarm.engine.agents import Item, Swarm, VoterAgent
from swarm.engine.entities import find_entities
from swarm.lexicon.vocabulary import Vocabulary
from swarm.parsing.parser import Parser
from swarm.periods import day_of
from swarm.records import Ballot, Document
from swarm.roster.model import Roster, Voter
from swarm.slaves.topics import Topics
from swarm.store import tables
from swarm.store.sharing import SharedEvidence
from swarm.voting.election import verdict_table

BATCH_CHARACTERS = 1_000_000
BATCH_DOCUMENTS = 2000
BATCH_BALLOTS = 50_000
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
            self.swarms = {key: self._swarm(voters) for key, voters in roster.alike().items()}
        self.voters = [VoterAgent(self, voter, self.swarms[voter.way_of_reading]) for voter in roster.voters]
        self.rows_done = 0
        self.inbox: list[Document] = []
        self.outbox: dict[str, pa.Table] = {}

    def _swarm(self, voters: list[Voter]) -> Swarm:
        vocabulary = _vocabulary(voters[0].lexicons, self.parser.nlp.tokenizer)
        topics = Topics((view.topic for voter in voters for view in voter.standpoint), vocabulary, self.parser)
        return Swarm(self, voters[0], vocabulary, topics)

    def decide(self, documents: Iterable[Document]) -> Iterator[dict[str, pa.Table]]:
        """The tables for each batch. There is always one, so that no input still gives tables."""
        documents = self.taught_by(documents)
        changes = {voter.seat.name: voter.swarm.beliefs.changes for voter in self.voters if voter.swarm.beliefs}
        of_the_run = {"beliefs": tables.beliefs(changes)} if changes else {}
        for batch in batches(documents, BATCH_BALLOTS // len(self.voters)):
            self.inbox = batch
            with _no_garbage_collection():
                self.step()
            yield self.outbox | of_the_run
            of_the_run = {}

    def taught_by(self, documents: Iterable[Document]) -> Iterable[Document]:
        """The same documents, once any adaptive voters have learned from them."""
        adaptive = [swarm for swarm in self.swarms.values() if swarm.beliefs]
        if not adaptive:
            return documents
        spool = Spool()
        teach(adaptive, (replace(item, target=None) for item in self.items(spool.keep(documents))))
        return spool

    def step(self) -> None:
        rows = range(self.rows_done, self.rows_done + len(self.inbox))
        self.rows_done = rows.stop
        names = [voter.seat.name for voter in self.voters]
        votes = SharedEvidence(names, may_share=len(self.swarms) < len(names))
        entities, entity_ballots = tables.Rows("entities"), tables.Rows("ballots")
        unread = {}
        for row, document, item in zip(rows, self.inbox, self.items(self.inbox), strict=True):
            if not item.parse:
                too_long = len(document.text) > LONGEST_TEXT
                unread[row], reason = ("error", _TOO_LONG) if too_long else ("empty", "no text")
                votes.add(row, document.id, [(Ballot(voter.seat.weight, reason), [], []) for voter in self.voters])
                continue
            votes.add(row, document.id, [voter.vote(item) for voter in self.voters])
            for entity in (
                find_entities([study.reading for study in item.studies.values()]) if self.with_entities else ()
            ):
                entities.add((row, document.id), [entity])
                about_it = Item(item.parse, entity.entity, item.day)
                for voter in self.voters:
                    entity_ballots.add((row, document.id, voter.seat.name), [voter.vote(about_it).ballot])
        self.outbox = {"documents": tables.documents(rows, self.inbox), **votes.tables()}
        self.outbox["verdicts"] = verdict_table(self.roster.rule, self.outbox["ballots"], len(self.voters), unread)
        if self.with_entities:
            self.outbox["entity_ballots"] = entity_ballots.table()
            verdicts = verdict_table(self.roster.rule, self.outbox["entity_ballots"], len(self.voters), {})
            self.outbox["entities"] = tables.with_verdicts(entities.table(), verdicts)

    def items(self, documents: Iterable[Document]) -> Iterator[Item]:
        """A text that is too long gets an empty parse."""
        for batch in batches(documents):
            texts = [document.text if len(document.text) <= LONGEST_TEXT else "" for document in batch]
            for document, parse in zip(batch, self.parser.parse(texts), strict=True):
                yield Item(parse, document.target, day_of(document.date))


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


def batches(documents: Iterable[Document], most: int = BATCH_DOCUMENTS) -> Iterator[list[Document]]:
    batch: list[Document] = []
    size = 0
    for document in documents:
        if size >= BATCH_CHARACTERS or (batch and len(batch) >= min(most, BATCH_DOCUMENTS)):
            yield batch
            batch, size = [], 0
        batch.append(document)
        size += len(document.text)
    yield batch
