"""The Mesa agents. They are made once for a run, not for each document."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import NamedTuple

import mesa
from mesa.agent import AgentSet

from swarm.lexicon.vocabulary import Vocabulary
from swarm.parsing.parse import Parse
from swarm.records import Ballot, Document, Evidence
from swarm.roster.model import Voter
from swarm.slaves import Reading, Slave, Stage
from swarm.slaves.topics import Topics
from swarm.voters.beliefs import Beliefs
from swarm.voters.standpoint import Findings, Standpoint


class Unread(Exception):
    """An item on which nobody can vote."""

    def __init__(self, status: str, reason: str) -> None:
        self.status, self.reason = status, reason


class SlaveAgent(mesa.Agent):
    def __init__(self, model: mesa.Model, slave: Slave) -> None:
        super().__init__(model)
        slave.prepare()
        self.slave = slave

    def work(self, studies: list[Study]) -> None:
        read, label, is_a_plug_in = self.slave.read, self.slave.label, self.slave.is_a_plug_in
        for study in studies:
            if study.failure:
                continue
            reading = study.reading
            reading.slave, reported = label, len(reading.evidence)
            try:
                read(reading)
                if is_a_plug_in:
                    for item in reading.evidence[reported:]:
                        _require_sound(item)
            except Exception as error:  # one item is lost, and not the run
                cause = f"{type(error).__name__}: {error}".encode(errors="replace").decode()
                study.failure = f"the slave '{label}' failed with {cause[:300]}"
        if readings := [study.reading for study in studies if not study.failure]:
            self.slave.conclude(readings)


class Swarm:
    """The slaves of all the voters who would read every item alike."""

    def __init__(
        self, model: mesa.Model, voter: Voter, vocabulary: Vocabulary, topics: Topics, beliefs: Beliefs | None
    ) -> None:
        self.seat, self.vocabulary, self.topics = voter.seat, vocabulary, topics
        self.unknown = voter.unknown_entries()
        self.beliefs = beliefs
        slaves = sorted(voter.swarm, key=lambda slave: slave.stage)
        self.agents = AgentSet([SlaveAgent(model, slave) for slave in slaves], random=model.random)
        self._surveyors = [agent for agent in self.agents if agent.slave.stage == Stage.SURVEY]
        self._readers = [agent for agent in self.agents if agent.slave.stage != Stage.SURVEY]

    def study(self, items: list[Item]) -> None:
        """Each slave takes all the items in turn, which is quicker: its code stays in the processor's cache."""
        studies = [item.studies.setdefault(self, Study(self, item)) for item in items if not item.unread]
        for agent in self._surveyors:
            agent.work(studies)
        for study in studies:
            study.survey = study.reading.evidence.copy()
            study.is_on_theme = not self.seat.objection(study.survey)
        self.finish([study for study in studies if study.is_on_theme])

    def finish(self, studies: list[Study]) -> None:
        for agent in self._readers:
            agent.work(studies)
        for study in studies:
            study.is_finished = True


@dataclass
class Item:
    """A document while it is being decided."""

    parse: Parse
    target: str | None = None
    day: date | None = None
    unread: tuple[str, str] | None = None
    """A status and a reason."""
    studies: dict[Swarm, Study] = field(default_factory=dict)

    def study(self, swarm: Swarm) -> Study:
        if self.unread:
            raise Unread(*self.unread)
        if swarm not in self.studies:
            swarm.study([self])
        return self.studies[swarm].unless_failed()


type Placed = tuple[int, Document, Item]
"""With its row and its document."""


class Study:
    """One swarm's work on one item. It goes beyond the survey only if a voter finds its theme there."""

    def __init__(self, swarm: Swarm, item: Item) -> None:
        self._swarm = swarm
        self.reading = Reading(item.parse, swarm.vocabulary, swarm.seat.theme, item.target, item.day, swarm.unknown)
        if swarm.beliefs:
            swarm.beliefs.apply(self.reading)
        self.survey: list[Evidence] = []
        self.is_on_theme = self.is_finished = False
        self.failure: str | None = None
        self.ballots: dict[Hashable, Ballot] = {}

    def unless_failed(self) -> Study:
        if self.failure:
            raise Unread("error", self.failure)
        return self

    @property
    def finished(self) -> Reading:
        if not self.is_finished:
            self._swarm.finish([self])
        return self.unless_failed().reading

    @cached_property
    def findings(self) -> Findings:
        return Findings(self.reading, self._swarm.topics)


class Vote(NamedTuple):
    ballot: Ballot
    shared: list[Evidence]
    """The swarm's evidence, which is one and the same list for the voters who share it."""
    own: list[Evidence]


class VoterAgent(mesa.Agent):
    """Reads through its swarm, from its own standpoint, and never sees another voter's ballot."""

    def __init__(self, model: mesa.Model, voter: Voter, swarm: Swarm) -> None:
        super().__init__(model)
        self.seat, self.swarm = voter.seat, swarm
        self.standpoint = Standpoint(voter.standpoint, swarm.topics, voter.conviction) if voter.standpoint else None
        self._temper = f"{voter.conviction} {voter.seat.temper}"

    def abstain(self, reason: str) -> Vote:
        return Vote(Ballot(self.seat.weight, reason), [], [])

    def vote(self, item: Item) -> Vote:
        study = item.study(self.swarm)
        held = self.standpoint.held(study.findings) if self.standpoint else ()
        own = self.standpoint.signs_of_theme(study.findings, held) if self.standpoint and held else []
        if study.is_on_theme or (own and not self.seat.objection(study.survey + own)):
            shared = study.finished.evidence
            if self.standpoint and held:
                own += self.standpoint.frames(study.findings, held)
        else:
            shared = study.survey
        # Voters of one temper, who hold the same views on what is mentioned, would all cast the same ballot.
        key = (self._temper, *((number, view.topic, view.value) for number, view in held)) if held else self._temper
        if key not in study.ballots:
            study.ballots[key] = self.seat.cast(shared + own)
        return Vote(study.ballots[key], shared, own)


def _require_sound(item: Evidence) -> None:
    """Or it would fail when its whole batch is stored, or spoil the arithmetic."""
    if not all(math.isfinite(number) for number in (item.value, item.charge) if number is not None):
        raise ValueError(f"its evidence '{item.entry}' has no finite value")
    if not all(isinstance(text, str | None) for text in (item.role, item.entry, item.source, item.note)):
        raise TypeError("the role, entry, source and note of evidence are text")
