"""Who is for and who against a topic, from the stories of a run."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import networkx as nx
import pyarrow as pa
import pyarrow.compute as pc

from swarm.engine.job import Job
from swarm.lexicon.sections import HIERARCHIES
from swarm.periods import Period, day_of, start_of
from swarm.records import Document
from swarm.roster.load import load_roster
from swarm.roster.standpoints import read_standpoint
from swarm.slaves.holders import stances_on
from swarm.slaves.treatment import Treatments
from swarm.store.export import export
from swarm.store.folder import SNAPSHOT, RunFolder
from swarm.voting.multiwinner import approval, proportional_approval
from swarm.yamlfile import Text

PRO, CONTRA = SIDES = ("pro", "contra")
_DIVIDED = 0.1  # a holder whose balance is within this share of its stances stands on neither side
_METHODS = {"approval": approval, "proportional approval": proportional_approval}


class Statement(NamedTuple):
    row: int
    id: str
    date: str | None
    holder: str
    stance: str
    strength: float
    """Less than 1 for what is hedged, denied or only put off."""
    topic: str
    kind: str
    cue: str
    sentence: str


@dataclass(frozen=True)
class Holder:
    holder: str
    pro: int
    contra: int
    balance: float
    """The strength of its stances for the topic, less that of those against."""

    @property
    def side(self) -> str | None:
        return None if abs(self.balance) <= _DIVIDED * (self.pro + self.contra) else PRO if self.balance > 0 else CONTRA


@dataclass(frozen=True)
class Stances:
    topic: str
    stories: int
    """That mention the topic."""
    statements: list[Statement]
    holders: list[Holder]
    """The most heard first."""
    elected: dict[str, dict[str, list[str]]]
    """By method, then by side."""

    def export(self, to: str | Path) -> None:
        schema = pa.schema(
            dict.fromkeys(Statement._fields, pa.string()) | {"row": pa.int64(), "strength": pa.float64()}
        )
        export([pa.Table.from_pylist([statement._asdict() for statement in self.statements], schema)], Path(to))

    def to_dict(self) -> dict[str, Any]:
        statements, divided = [own._asdict() for own in self.statements], [h.holder for h in self.holders if not h.side]
        return asdict(self) | {"statements": statements, "divided": divided}


def stances(run: RunFolder, topic: str, seats: int, every: Period) -> Stances:
    stories = dict(_statements(run, topic))
    statements = [statement for found in stories.values() for statement in found]
    counts = Counter((statement.holder, statement.stance) for statement in statements)
    balance: dict[str, float] = defaultdict(float)
    for statement in statements:
        balance[statement.holder] += statement.strength * (1 if statement.stance == PRO else -1)
    holders = [Holder(name, counts[name, PRO], counts[name, CONTRA], round(own, 2)) for name, own in balance.items()]
    holders.sort(key=lambda holder: (-holder.pro - holder.contra, holder.holder))
    elected: dict[str, dict[str, list[str]]] = {name: {} for name in _METHODS}
    for side in SIDES:
        candidates = [holder.holder for holder in holders if holder.side == side]
        for name, method in _METHODS.items():
            elected[name][side] = method(candidates, _ballots(statements, side, every), seats)
    return Stances(topic, len(stories), statements, holders, elected)


def _ballots(statements: list[Statement], side: str, every: Period) -> list[set[str]]:
    """Each period, and each undated story, approves the holders whom it mostly shows on that side."""
    leads: dict[object, Counter[str]] = defaultdict(Counter)
    for statement in statements:
        day = day_of(statement.date)
        leads[start_of(day, every) if day else statement.row][statement.holder] += 1 if statement.stance == side else -1
    return [set(+lead) for lead in leads.values()]


def _statements(run: RunFolder, topic: str) -> Iterator[tuple[int, list[Statement]]]:
    """The stories that may name the topic are read again, with all the lexicons of the run's roster."""
    roster = load_roster(run.path / SNAPSHOT)
    reader = replace(roster.generalist("reader"), standpoint=tuple(read_standpoint({Text.nowhere(topic): 1})))
    simulation = Job(replace(roster, voters=(reader,))).simulation
    swarm = simulation.voters[0].swarm
    name, graph = swarm.topics.names[topic], swarm.vocabulary.hierarchy.graph
    names = {name, *(nx.ancestors(graph, name) if name in graph else ())}
    entries = [
        e for lexicon in reader.lexicons for e in lexicon.entries if e.section in HIERARCHIES and e.grade in names
    ]
    places = (
        max(entry.pattern, key=lambda place: min(len(c.word) for c in place))
        for entry in entries + swarm.topics.entries
    )
    pattern = "|".join({_stem(choice.word) for place in places for choice in place})
    for part in run.parts("documents", ["row", "id", "text", "date"]):
        rows = part.filter(pc.match_substring_regex(part["text"], pattern, ignore_case=True)).to_pylist()
        for row, item in zip(
            rows, simulation.items(Document("", row["text"], row["date"]) for row in rows), strict=True
        ):
            if item.unread:
                continue
            study = item.study(swarm)
            if mentions := [mention for mention in study.findings.mentions if name in mention.lineage]:
                parse, treatments = item.parse, Treatments(study.finished)
                found = {}
                for span, lineage, _ in mentions:
                    sentence = parse.quote(parse.sentences[parse.sentence[span.start]])
                    for holder, value, kind, cue in stances_on(treatments, span):
                        side = PRO if value > 0 else CONTRA
                        said = holder, side, round(min(abs(value), 1), 2), lineage[0], kind, cue, sentence
                        found[holder, side, sentence] = Statement(row["row"], row["id"], row["date"], *said)
                yield row["row"], list(found.values())


def _stem(word: str) -> str:
    """What every inflection of the word begins with. A short one may be irregular, and a placeholder is anything."""
    letters = re.match(r"[^\W_]*", word)
    return letters[0][: max(len(letters[0]) - 2, 1)] if letters else ""
