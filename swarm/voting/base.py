"""What a rule takes and gives."""

from abc import abstractmethod
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

SIGNS = np.array([1, -1, 0])
"""The order of the labels wherever they are an axis."""


@dataclass(frozen=True)
class Ballots:
    """Arrays with a row for each item and a column for each voter. An abstention is zero in all of them."""

    cast: np.ndarray
    sign: np.ndarray
    """1 for positive, -1 for negative, 0 for neutral."""
    score: np.ndarray
    confidence: np.ndarray
    weight: np.ndarray
    shares: np.ndarray | None = None
    """With a third axis: how much the voter makes of positive, negative and neutral."""
    state: np.ndarray | None = None
    """With a third axis: what a rule that learns knew of the voter before the item."""

    @classmethod
    def plain(cls, cast: np.ndarray, sign: np.ndarray, weight: np.ndarray | float = 1.0) -> Ballots:
        """From labels alone, each given with full confidence."""
        return cls(cast, sign * cast, 1.0 * sign * cast, 1.0 * cast, weight * cast)

    @cached_property
    def choices(self) -> np.ndarray:
        """With a third axis: whether the ballot is for positive, negative or neutral."""
        return (self.sign[..., None] == SIGNS) & self.cast[..., None]

    @cached_property
    def dissent(self) -> np.ndarray:
        """For each item, the share of the ballots cast that are not for the leading label."""
        counts = self.choices.sum(axis=1)
        return (counts.sum(axis=1) - counts.max(axis=1)) / np.maximum(counts.sum(axis=1), 1)

    @cached_property
    def preferences(self) -> np.ndarray:
        """With a third axis, to rank the labels by: the ballot's own first, then by shares or else by nearness."""
        return 2 * self.choices + (-abs(self.score[..., None] - SIGNS) / 2 if self.shares is None else self.shares)

    def __getitem__(self, index: Any) -> Ballots:
        """Some items, or with a second index some voters."""
        arrays = {field.name: getattr(self, field.name) for field in fields(self)}
        return Ballots(**{name: array[index] for name, array in arrays.items() if array is not None})

    def instead(self, voter: int, **values: Any) -> Ballots:
        """As if the voter had cast something else."""
        arrays = {name: getattr(self, name).copy() for name in values}
        for name, array in arrays.items():
            array[:, voter] = values[name]
        return replace(self, **arrays)

    def without(self, voter: int) -> Ballots:
        return self.instead(voter, cast=False, sign=0, score=0, confidence=0, weight=0)


class Outcome(NamedTuple):
    """Arrays with a value for each item."""

    sign: np.ndarray
    score: np.ndarray
    tie: np.ndarray


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, use_attribute_docstrings=True)

    rule: str
    quorum: int = Field(1, ge=1)
    """With fewer ballots cast than this, the status is `no_votes`."""

    @abstractmethod
    def decide(self, ballots: Ballots) -> Outcome:
        """Items below the quorum are dealt with by the caller, and so is making a tie neutral."""

    def describe(self, ballots: Ballots) -> str:
        """The tally of one item in words, for its trace."""
        return f"score {self.decide(ballots).score[0]:+.3f}"


def total(values: np.ndarray) -> np.ndarray:
    """Row sums that depend neither on the voters' order nor on which side is called positive, to the last bit."""
    gains, losses = (np.sort(np.maximum(side, 0), axis=1).sum(axis=1) for side in (values, -values))
    return gains - losses


def share(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return np.round(part / np.where(whole > 0, whole, 1), 9)


def leader(points: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each item's leading sign, its points, and whether another label has as many."""
    top = points.max(axis=1)
    return SIGNS[points.argmax(axis=1)], top, (points == top[:, None]).sum(axis=1) > 1


def by_points(points: np.ndarray) -> Outcome:
    """The score is the lead of positive over negative, as a share of the winner's points."""
    points = points.round(9)
    sign, top, tie = leader(points)
    return Outcome(sign, share(points[:, 0] - points[:, 1], top), tie)


def in_words(points: np.ndarray) -> str:
    return "{:.3g} positive, {:.3g} negative, {:.3g} neutral".format(*points)


def beyond(score: np.ndarray, epsilon: float) -> np.ndarray:
    return np.sign(score) * (np.abs(score) > epsilon)
