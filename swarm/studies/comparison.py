"""Several rules on the same ballots, which come from a run or from a plain table of votes."""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from datetime import date
from typing import Any

import numpy as np
import pyarrow as pa

from swarm.errors import SwarmError
from swarm.periods import day_of
from swarm.records import LABELS, SIGNS
from swarm.sources.votes import Vote
from swarm.store.folder import RunFolder
from swarm.studies.labels import Labels
from swarm.studies.recount import true_signs
from swarm.voting import Ballots, LearningRule, Rule
from swarm.voting.election import elect, outcome
from swarm.voting.history import NO_LABEL, History
from swarm.voting.power import banzhaf, tempted

MOST_CELLS = 50_000_000
"""Items times voters, in a table of votes."""
_NASH_BUDGET = 2_000_000  # items times voters squared; beyond that, a sample of the items is tried


@dataclass(frozen=True)
class Poll:
    items: list[str]
    voters: list[str]
    weights: np.ndarray
    ballots: Ballots
    days: Sequence[date | None]
    truth: np.ndarray

    @classmethod
    def of_run(cls, run: RunFolder, column: str, mapping: str | None) -> Poll:
        weights = np.array([seat.weight for seat in run.manifest.voters])
        items = run.read("verdicts", ["id"])["id"].to_pylist()
        return cls(items, run.voters, weights, run.ballots, run.days(), true_signs(run, column, mapping))

    @classmethod
    def of_votes(cls, votes: Iterable[Vote], mapping: str | None) -> Poll:
        """An empty label is an abstention. Of one voter's votes on one item, the last counts."""
        labels = Labels(mapping=mapping)
        items: dict[str, int] = {}
        voters: dict[str, int] = {}
        signs: dict[tuple[int, int], int] = {}
        golds: dict[int, int] = {}
        days: dict[int, date] = {}
        repeats = 0
        for vote in votes:
            item, voter = items.setdefault(vote.item, len(items)), voters.setdefault(vote.voter, len(voters))
            if vote.label:
                repeats += (item, voter) in signs
                signs[item, voter] = SIGNS[labels.meaning(vote.label, vote.item)]
            if vote.gold and golds.setdefault(item, gold := SIGNS[labels.meaning(vote.gold, vote.item)]) != gold:
                raise SwarmError(f"item '{vote.item}' has two different gold labels. Keep one.")
            if day := day_of(vote.date):
                days[item] = max(day, days.get(item, day))
        if not signs:
            raise SwarmError("the table holds no votes.")
        if len(items) * len(voters) > MOST_CELLS:
            raise SwarmError(f"{len(items):,} items times {len(voters):,} voters is over the limit of {MOST_CELLS:,}.")
        if repeats:
            warnings.warn(f"{repeats:,} times a voter votes again on an item. The later vote counts.", stacklevel=1)
        grid = np.full((len(items), len(voters)), NO_LABEL)
        grid[*np.array(list(signs)).T] = list(signs.values())
        truth = np.array([golds.get(item, NO_LABEL) for item in items.values()])
        ballots = Ballots.plain(grid != NO_LABEL, grid)
        return cls(list(items), list(voters), np.ones(len(voters)), ballots, list(map(days.get, items.values())), truth)

    def under(self, rule: Rule) -> Ballots:
        """With the states that the rule passes through, if it learns."""
        if not isinstance(rule, LearningRule):
            return self.ballots
        return History.of(rule, self.ballots, self.days, self.truth).informed(self.ballots)

    def accuracy(self, signs: np.ndarray) -> float | None:
        labelled = self.truth != NO_LABEL
        return float((signs == self.truth)[labelled].mean()) if labelled.any() else None


@dataclass(frozen=True)
class RuleResult:
    rule: str
    accuracy: float | None
    verdicts: dict[str, int]
    ties: float
    not_nash: float
    """The share of items on which some voter would gain by an insincere ballot."""
    power: dict[str, float]
    """Each voter's Banzhaf index: its share of all the swings."""


@dataclass(frozen=True)
class Comparison:
    items: int
    labelled: int
    one_voter: float | None
    """The mean accuracy of a ballot drawn at random from each labelled item."""
    nash_items: int
    rules: list[RuleResult]
    table: pa.Table
    """Each item's verdict under each rule."""

    @property
    def verdicts(self) -> Any:
        return self.table.to_pandas()

    def to_dict(self) -> dict[str, Any]:
        numbers = {name: value for name, value in vars(self).items() if name != "table"}
        return numbers | {"rules": list(map(asdict, self.rules))}


def compare(poll: Poll, rules: dict[str, Rule]) -> Comparison:
    if not poll.items:
        raise SwarmError("there are no items to vote on.")
    size = max(_NASH_BUDGET // len(poll.voters) ** 2, 500)
    sample = np.random.default_rng(0).permutation(len(poll.items))[:size]
    results, verdicts = [], {"item": poll.items}
    for name, rule in rules.items():
        ballots = poll.under(rule)
        signs, _, ties = outcome(rule, ballots)
        verdicts[name] = elect(rule, ballots)[0].tolist()
        latest = max(range(len(poll.days)), key=lambda item: (poll.days[item] or date.min, item))
        swings = banzhaf(rule, poll.weights, None if ballots.state is None else ballots.state[latest])
        results.append(
            RuleResult(
                name,
                poll.accuracy(signs),
                {label: int((signs == SIGNS[label]).sum()) for label in LABELS},
                float(ties.mean()),
                float(tempted(rule, ballots[sample]).any(axis=1).mean()),
                dict(zip(poll.voters, (swings / (swings.sum() or 1)).tolist(), strict=True)),
            )
        )
    judged = (poll.truth != NO_LABEL) & poll.ballots.cast.any(axis=1)
    cast, right = poll.ballots.cast[judged], (poll.ballots.sign == poll.truth[:, None])[judged]
    one_voter = float(((cast & right).sum(axis=1) / cast.sum(axis=1)).mean()) if judged.any() else None
    labelled = int((poll.truth != NO_LABEL).sum())
    return Comparison(len(poll.items), labelled, one_voter, len(sample), results, pa.table(verdicts))
