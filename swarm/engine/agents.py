"""The Mesa agents. They are made once for a run, not for each document."""

import mesa
from mesa.agent import AgentSet

from swarm.lexicon.vocabulary import Vocabulary
from swarm.parsing.parse import Parse
from swarm.roster.model import Voter
from swarm.slaves import Reading, Slave, Stage


class SlaveAgent(mesa.Agent):
    def __init__(self, model: mesa.Model, slave: Slave) -> None:
        super().__init__(model)
        slave.prepare()
        self.slave = slave

    def work(self, reading: Reading) -> None:
        reading.slave = self.slave.label
        self.slave.read(reading)


class VoterAgent(mesa.Agent):
    """Reads through its own swarm, and never sees another voter's ballot."""

    def __init__(self, model: mesa.Model, voter: Voter, vocabulary: Vocabulary) -> None:
        super().__init__(model)
        self.seat = voter.seat
        self.vocabulary = vocabulary
        slaves = sorted(voter.swarm, key=lambda slave: slave.stage)
        self.swarm = AgentSet([SlaveAgent(model, slave) for slave in slaves], random=model.random)
        self._surveyors = [agent for agent in self.swarm if agent.slave.stage == Stage.SURVEY]
        self._readers = [agent for agent in self.swarm if agent.slave.stage != Stage.SURVEY]

    def read(self, parse: Parse, target: str | None, even_off_theme: bool = False) -> Reading:
        reading = Reading(parse, self.vocabulary, self.seat.theme, target)
        for agent in self._surveyors:
            agent.work(reading)
        if even_off_theme or not self.seat.objection(reading.evidence):
            for agent in self._readers:
                agent.work(reading)
        return reading
