"""Rules that learn, and the states that they pass through."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import ClassVar

import numpy as np

from swarm.periods import Period, start_of
from swarm.voting.base import Ballots, Rule

NO_LABEL = 2
"""In an array of true signs."""


class LearningRule(Rule):
    """Its state is a few numbers for each voter. `decide` finds it in the ballots, and so has no memory of its own."""

    initial: ClassVar[dict[str, float]]
    """The names of those numbers, and what they start at."""
    needs_labels: ClassVar[bool] = False

    period: Period = "week"
    """On dated news, an item is decided with what earlier periods taught."""

    @abstractmethod
    def learn(self, ballots: Ballots, state: np.ndarray, truth: np.ndarray) -> np.ndarray:
        """The state after one period's items, whatever their order."""

    def start(self, voters: int) -> np.ndarray:
        return np.tile(np.array(list(self.initial.values()), float), (voters, 1))

    def state_of(self, ballots: Ballots) -> np.ndarray:
        return self.start(ballots.cast.shape[1])[None] if ballots.state is None else ballots.state


class LabelledRule(LearningRule):
    needs_labels = True

    label_column: str = "label"
    labels: str | None = None
    """What other labels mean, as in 0=negative,1=positive."""


@dataclass(frozen=True)
class History:
    states: np.ndarray
    """By step, voter and number."""
    periods: list[date | None]
    """For each step, the period that it decides."""
    steps: np.ndarray
    """For each item."""

    def informed(self, ballots: Ballots) -> Ballots:
        return replace(ballots, state=self.states[self.steps])

    @classmethod
    def of(cls, rule: LearningRule, ballots: Ballots, days: Sequence[date | None], truth: np.ndarray) -> History:
        """An undated item among dated ones is decided in the first state, and teaches nothing.

        Where none is dated, a rule learns from labels item by item, and without labels from all the items at once.
        """
        states = [rule.start(ballots.cast.shape[1])]
        starts = [day and start_of(day, rule.period) for day in days]
        periods: list[date | None] = [*sorted({start for start in starts if start})]
        if periods:
            step_of = {period: step for step, period in enumerate(periods)}
            steps = np.array([step_of.get(start, 0) for start in starts])
            teachers = np.flatnonzero([start is not None for start in starts])
        elif rule.needs_labels:
            labelled = truth != NO_LABEL
            steps, teachers = np.cumsum(labelled) - labelled, np.flatnonzero(labelled)
        else:
            return cls(rule.learn(ballots, states[0], truth)[None], [None], np.zeros(len(days), int))
        teachers = teachers[np.argsort(steps[teachers], kind="stable")]
        for items in np.split(teachers, np.searchsorted(steps[teachers], np.arange(steps.max(initial=0)) + 1))[:-1]:
            states.append(rule.learn(ballots[items], states[-1], truth[items]))
        return cls(np.stack(states), periods or [None] * len(states), steps)
