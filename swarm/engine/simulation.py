"""The Mesa model. One step decides one batch of documents."""

from collections.abc import Iterable, Iterator
from functools import cache

import mesa
import pyarrow as pa

from swarm.engine.agents import VoterAgent
from swarm.engine.entities import find_entities
from swarm.lexicon.files import Lexicon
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


class Simulation(mesa.Model):
    def __init__(self, roster: Roster, use_cache: bool = True, entities: bool = False) -> None:
        super().__init__(rng=SEED)
        self.roster = roster
        self.parser = Parser(roster.model, use_cache)
        self.with_entities = entities

        @cache
        def vocabulary(lexicons: tuple[Lexicon, ...]) -> Vocabulary:
            return Vocabulary(lexicons, self.parser.tokenise)

        self.voters = [VoterAgent(self, voter, vocabulary(voter.lexicons)) for voter in roster.voters]
        self.rows_done = 0
        self.inbox: list[Document] = []
        self.outbox: dict[str, pa.Table] = {}

    def decide(self, documents: Iterable[Document]) -> Iterator[dict[str, pa.Table]]:
        """The tables for each batch. There is always one, so that no input still gives tables."""
        for self.inbox in batches(documents):
            self.step()
            yield self.outbox

    def step(self) -> None:
        rows = range(self.rows_done, self.rows_done + len(self.inbox))
        self.rows_done = rows.stop
        evidence, ballots = tables.Rows("evidence"), tables.Rows("ballots")
        entities, entity_ballots = tables.Rows("entities"), tables.Rows("ballots")
        unread = {}
        texts = [document.text if len(document.text) <= LONGEST_TEXT else "" for document in self.inbox]
        for row, document, parse in zip(rows, self.inbox, self.parser.parse(texts), strict=True):
            if not parse:
                unread[row] = "error" if len(document.text) > LONGEST_TEXT else "empty"
                reason = f"longer than {LONGEST_TEXT:,} characters" if unread[row] == "error" else "no text"
            for voter in self.voters:
                found = voter.read(parse, document.target).evidence if parse else []
                ballot = voter.seat.cast(found) if parse else Ballot(voter.seat.weight, reason)
                evidence.add((row, document.id, voter.seat.name), found)
                ballots.add((row, document.id, voter.seat.name), [ballot])
            if self.with_entities and parse:
                self._vote_on_entities(row, document, parse, entities, entity_ballots)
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

    def _vote_on_entities(
        self, row: int, document: Document, parse: Parse, entities: tables.Rows, ballots: tables.Rows
    ) -> None:
        for entity in find_entities(parse, [voter.vocabulary for voter in self.voters]):
            entities.add((row, document.id), [entity])
            for voter in self.voters:
                ballot = voter.seat.cast(voter.read(parse, entity.entity).evidence)
                ballots.add((row, document.id, voter.seat.name), [ballot])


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
