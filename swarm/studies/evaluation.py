"""A run against labels: the committee, each voter, and the worst errors."""

import itertools
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from swarm.records import NEUTRAL, SIGNS
from swarm.report.trace import Trace
from swarm.store.folder import RunFolder
from swarm.studies.scores import Scores, score
from swarm.voting.election import as_arrays


@dataclass(frozen=True)
class VoterScores:
    coverage: float
    overall: Scores
    """An abstention counts as neutral."""
    accuracy_where_voting: float | None
    committee_accuracy_there: float | None


@dataclass(frozen=True)
class Pair:
    voters: tuple[str, str]
    overlap: float
    """The share of all items on which both vote."""
    conflict: float | None
    """The share of those on which their polarities differ."""


@dataclass(frozen=True)
class Evaluation:
    committee: Scores
    coverage: float
    two_or_more_voters: float
    unlabelled: int
    voters: dict[str, VoterScores]
    pairs: list[Pair]
    errors: list[tuple[str, Trace]]
    """The worst ones, each with its true label."""

    def to_dict(self) -> dict[str, Any]:
        return {
            **asdict(self.committee),
            "coverage": self.coverage,
            "two_or_more_voters": self.two_or_more_voters,
            "unlabelled": self.unlabelled,
            "voters": {name: asdict(scores) for name, scores in self.voters.items()},
            "pairs": list(map(asdict, self.pairs)),
            "errors": [{"label": label, **trace.to_dict()} for label, trace in self.errors],
        }


def evaluate(run: RunFolder, labels: dict[int, str], unlabelled: int, worst: int) -> Evaluation:
    """`labels` is by row. An item without a verdict counts as neutral."""
    rows, truth = np.array(list(labels)), np.array(list(labels.values()))
    names = [seat.name for seat in run.manifest.voters]
    verdicts, ballots = run.read("verdicts").take(rows), run.read("ballots")
    predicted = np.array(verdicts["polarity"].fill_null(NEUTRAL).to_pylist())
    votes = np.array(ballots["polarity"].fill_null(NEUTRAL).to_pylist()).reshape(-1, len(names))[rows]
    cast = as_arrays(ballots, len(names)).cast[rows]
    voters = {
        name: VoterScores(
            float(votes_here.mean()),
            score(truth, own),
            _mean((own == truth)[votes_here]),
            _mean((predicted == truth)[votes_here]),
        )
        for name, own, votes_here in zip(names, votes.T, cast.T, strict=True)
    }
    pairs = []
    for one, other in itertools.combinations(range(len(names)), 2):
        both = cast[:, one] & cast[:, other]
        pairs.append(
            Pair((names[one], names[other]), float(both.mean()), _mean((votes[:, one] != votes[:, other])[both]))
        )
    distance = np.abs(verdicts["score"].fill_null(0).to_numpy() - [SIGNS[label] for label in truth])
    wrong = sorted(np.flatnonzero(predicted != truth), key=lambda at: -distance[at])[:worst]
    errors = [(str(truth[at]), Trace.of_row(run, int(rows[at]))) for at in wrong]
    voting = cast.sum(axis=1)
    return Evaluation(
        score(truth, predicted),
        float((voting > 0).mean()),
        float((voting > 1).mean()),
        unlabelled,
        voters,
        pairs,
        errors,
    )


def _mean(values: np.ndarray) -> float | None:
    return float(values.mean()) if len(values) else None
