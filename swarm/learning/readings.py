"""Labelled documents as each voter sees them, read once for all the folds."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from swarm.engine.simulation import Simulation
from swarm.records import Document, Role
from swarm.roster.model import Roster
from swarm.slaves.features import extract
from swarm.slaves.learned import FeatureSlave


@dataclass
class Readings:
    features: list[dict[str, float]] = field(default_factory=list)
    opinions: dict[str, np.ndarray] = field(default_factory=dict)
    """For each slave with an opinion, every item's lean and charge."""
    votes: list[bool] = field(default_factory=list)
    could_vote: list[bool] = field(default_factory=list)
    """If the voter had no theme."""
    relevance: list[float] = field(default_factory=list)


def read_all(roster: Roster, documents: Sequence[Document], slaves: Sequence[FeatureSlave] = ()) -> list[Readings]:
    """`slaves` say which features to take for each voter, where not all."""
    simulation = Simulation(roster)
    seen = [Readings(opinions=defaultdict(lambda: np.zeros((len(documents), 2)))) for _ in simulation.voters]
    for item in simulation.items(documents):
        item.unread = None  # it has an empty parse, on which nobody could vote
        for at, (voter, own) in enumerate(zip(simulation.voters, seen, strict=True)):
            reading = item.study(voter.swarm).finished
            evidence = reading.evidence
            for slave, opinion in voter.seat.warehouse.assess(evidence).opinions.items():
                own.opinions[slave][len(own.features)] = opinion.lean, opinion.charge
            found = slaves[at].extract(reading) if slaves else extract(reading, ("words", "frames"), None)
            own.features.append({name: value for name, (value, _, _) in found.items()})
            own.votes.append(not voter.seat.objection(evidence))
            own.could_vote.append(bool(item.parse) and all(row.role != Role.ABSENT for row in evidence))
            own.relevance.append(voter.seat.relevance(evidence))
    return seen
