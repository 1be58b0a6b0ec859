"""The ballots of every distinct voter of an experiment, from one pass over the news."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from swarm.engine.adaptation import Teacher
from swarm.engine.batching import batches
from swarm.engine.crew import Crew
from swarm.engine.job import Job, poll
from swarm.errors import SwarmError
from swarm.records import Document
from swarm.roster.model import Roster, Voter
from swarm.voting import Ballots
from swarm.voting.election import of_numbers

MOST_BALLOTS = 30_000_000


def _identity(voter: Voter) -> Hashable:
    return voter.way_of_reading, voter.standpoint, voter.conviction, voter.seat.temper


class BallotBox:
    def __init__(self, crew: Crew) -> None:
        self._crew = crew
        self._columns: dict[Hashable, np.ndarray] = {}
        self.voters_read = 0

    def keep(self, voters: Sequence[Voter], ballots: Ballots) -> None:
        """Those that a stored run has already."""
        numbers = np.dstack(
            [getattr(ballots, name) for name in ("cast", "sign", "score", "confidence", "weight", "shares")]
        )
        self._columns |= {_identity(voter): numbers[:, at] for at, voter in enumerate(voters)}

    def fill(
        self,
        voters: Iterable[Voter],
        like: Roster,
        documents: list[Document],
        progress: Callable[[int, float], None] | None,
    ) -> None:
        missing = {key: voter for voter in voters if (key := _identity(voter)) not in self._columns}
        if not missing:
            return
        if len(missing) * len(documents) > MOST_BALLOTS:
            raise SwarmError(
                f"{len(missing):,} different voters on {len(documents):,} items is over the limit of {MOST_BALLOTS:,} "
                "ballots. Set 'items', or use fewer seeds."
            )

        # Copies of one voter with other faults have its name, by which beliefs are kept.
        named = (replace(v, seat=v.seat.model_copy(update={"name": str(at)})) for at, v in enumerate(missing.values()))
        roster = replace(like, voters=tuple(named))
        teacher, parts = Teacher(roster), list[np.ndarray]()
        taught = teacher.teach(documents, self._crew, use_cache=True)
        for part in self._crew.map(poll, Job(roster, beliefs=teacher.beliefs), batches(taught, len(missing))):
            parts.append(part)
            if progress:
                progress(done := sum(map(len, parts)), done / len(documents))
        numbers = np.concatenate(parts)
        self._columns |= {key: numbers[:, at] for at, key in enumerate(missing)}
        self.voters_read += len(missing)

    def of(self, voters: Sequence[Voter]) -> Ballots:
        return of_numbers(np.stack([self._columns[_identity(voter)] for voter in voters], axis=1))
