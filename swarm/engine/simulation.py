"""The Mesa model. One step decides one batch of documents."""

import gc
import itertools
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

import mesa
import numpy as np
import pyarrow as pa

from swarm.engine.agents import Item, Placed, Swarm, Unread, VoterAgent
from swarm.engine.batching import Batch, batches
from swarm.engine.carryover import Carryover
from swarm.engine.entities import Entity, find_entities
from swarm.lexicon.edits import Edit
from swarm.lexicon.files import Lexicon
from swarm.lexicon.spans import Spans
from swarm.lexicon.trie import Trie
from swarm.lexicon.vocabulary import Vocabulary
from swarm.parsing.parser import Parser
from swarm.periods import day_of, start_of
from swarm.records import Ballot, DataFile, Document
from swarm.roster.model import Roster, Voter
from swarm.slaves.topics import Topics
from swarm.store import tables
from swarm.store.manifest import SEED
from swarm.store.sharing import SharedEvidence
from swarm.voters.beliefs import Beliefs, sightings
from swarm.voting.election import NUMBERS, as_numbers, verdict_table

LONGEST_TEXT = 1_000_000
_STUDIES_AT_ONCE = 384
# Shared by voters with the same lexicons, and by later runs.
_spans, _vocabulary = lru_cache(2)(Spans), lru_cache(8)(Vocabulary)


class Simulation(mesa.Model):
    def __init__(
        self,
        roster: Roster,
        use_cache: bool = True,
        entities: bool = False,
        beliefs: Mapping[str, Beliefs] = {},
        edit: Edit | None = None,
    ) -> None:
        """`beliefs` are by the first of the voters who hold them."""
        super().__init__(rng=SEED)
        self.roster = roster
        self.parser = Parser(roster.model, use_cache)
        self.with_entities = entities
        with _no_garbage_collection():
            lexicons = dict.fromkeys(lexicon for voter in roster.voters for lexicon in voter.lexicons)
            self._spans = _spans(tuple(lexicons), self.parser.nlp.tokenizer)
            self.swarms = {key: self._swarm(voters, beliefs) for key, voters in roster.alike().items()}
        self.voters = [VoterAgent(self, voter, self.swarms[voter.way_of_reading]) for voter in roster.voters]
        self._edit = edit or Edit()
        self._edited = Trie([Lexicon(DataFile(Path(), ""), entries=self._edit.entries)], self.parser.nlp.tokenizer)
        topics = (view.topic for voter in roster.voters for view in voter.standpoint)
        self._a_topic_is_edited = any(self._edited.node_of(topic.lower().split()) for topic in topics)
        self.inbox = Batch(0, [])
        self.outbox: dict[str, pa.Table] = {}

    def _swarm(self, voters: list[Voter], beliefs: Mapping[str, Beliefs]) -> Swarm:
        vocabulary = _vocabulary(voters[0].lexicons, self._spans)
        topics = Topics((view.topic for voter in voters for view in voter.standpoint), vocabulary, self.parser)
        return Swarm(self, voters[0], vocabulary, topics, beliefs.get(voters[0].seat.name))

    def decide(self, batch: Batch) -> dict[str, pa.Table]:
        self.inbox = batch
        with _no_garbage_collection():
            self.step()
        decided, self.outbox = self.outbox, {}
        return decided

    def step(self) -> None:
        rows, documents, earlier = self.inbox.rows, self.inbox.documents, self.inbox.earlier
        carried = Carryover(earlier, self._edit.sources) if earlier and not self._a_topic_is_edited else None
        names = [voter.seat.name for voter in self.voters]
        votes = SharedEvidence(names, may_share=len(self.swarms) < len(names))
        entities, entity_ballots = tables.Rows("entities"), tables.Rows("ballots")
        unread = {}
        items: Iterable[Placed] = zip(
            rows, documents, self.items(documents, carried.texts if carried else ()), strict=True
        )
        for row, document, item in self._studied(carried.others(items, self._edited) if carried else items):
            try:
                cast = [voter.vote(item) for voter in self.voters]
                judged = self._judge_entities(item) if self.with_entities else []
            except Unread as cause:
                unread[row], judged = cause.status, []
                cast = [voter.abstain(cause.reason) for voter in self.voters]
            votes.add(row, document.id, cast)
            for entity, ballots in judged:
                entities.add((row, document.id), [entity])
                for name, ballot in zip(names, ballots, strict=True):
                    entity_ballots.add((row, document.id, name), [ballot])
        found = votes.tables()
        if self.with_entities:
            found |= {"entity_ballots": entity_ballots.table(), "entities": entities.table()}
        if carried:
            found = {name: carried.joined(name, table) for name, table in found.items()}
        self.outbox = {"documents": tables.documents(rows, documents), **found}
        self.outbox["verdicts"] = verdict_table(self.roster.rule, found["ballots"], len(names), unread)
        if self.with_entities:
            verdicts = verdict_table(self.roster.rule, found["entity_ballots"], len(names), {})
            self.outbox["entities"] = tables.with_verdicts(found["entities"], verdicts)

    def observe(self, batch: Batch) -> list[tuple[object, ...]]:
        """What the batch has to teach each adaptive voter, by its name and the period."""
        seen: list[tuple[object, ...]] = []
        for row, item in zip(batch.rows, self.items(batch.documents), strict=True):
            item.target = None
            for voter, agent in zip(self.roster.voters, self.voters, strict=True):
                with suppress(Unread):
                    if voter.adapt and item.day and (study := item.study(agent.swarm)).is_on_theme:
                        key = voter.seat.name, start_of(item.day, voter.adapt.period).toordinal()
                        seen += [key + sighting for sighting in sightings(study.finished, row, self.parser.is_common)]
        return seen

    def poll(self, batch: Batch) -> np.ndarray:
        """The ballots alone, as numbers."""
        numbers = np.zeros((len(batch.documents), len(self.voters), NUMBERS))
        for at, _, item in self._studied(zip(itertools.count(), batch.documents, self.items(batch.documents))):
            with suppress(Unread):
                numbers[at] = [as_numbers(voter.vote(item).ballot) for voter in self.voters]
        return numbers

    def items(self, documents: Iterable[Document], known_as_english: Container[str] = ()) -> Iterator[Item]:
        for _, batch, _ in batches(documents):
            causes = [self._why_unread(document, document.text in known_as_english) for document in batch]
            parses = self.parser.parse(["" if cause else item.text for item, cause in zip(batch, causes, strict=True)])
            for document, cause, parse in zip(batch, causes, parses, strict=True):
                cause = cause or (None if parse else ("empty", "no text"))
                yield Item(parse, document.target, day_of(document.date), cause)

    def _studied(self, items: Iterable[Placed]) -> Iterator[Placed]:
        for some in itertools.batched(items, max(_STUDIES_AT_ONCE // len(self.swarms), 1), strict=False):
            for swarm in self.swarms.values():
                swarm.study([item for _, _, item in some])
            yield from some

    def _why_unread(self, document: Document, is_english: bool) -> tuple[str, str] | None:
        if document.problem or len(document.text) > LONGEST_TEXT:
            return "error", document.problem or f"longer than the limit of {LONGEST_TEXT:,} characters"
        language = None if is_english else self.parser.foreign_language(document.text)
        return ("unsupported", f"not in English, but probably in '{language}'") if language else None

    def _judge_entities(self, item: Item) -> list[tuple[Entity, list[Ballot]]]:
        found = find_entities([study.reading for study in item.studies.values()])
        items = (Item(item.parse, entity.entity, item.day) for entity in found)
        return [
            (entity, [voter.vote(own).ballot for voter in self.voters])
            for entity, own in zip(found, items, strict=True)
        ]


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
