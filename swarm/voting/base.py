"""What a rule takes and gives."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict, Field


@dataclass(frozen=True)
class Ballots:
    """Arrays with a row for each item and a column for each voter. An abstention is zero in all of them."""

    cast: np.ndarray
    sign: np.ndarray
    """1 for positive, -1 for negative, 0 for neutral."""
    score: np.ndarray
    confidence: np.ndarray
    weight: np.ndarray

    def without(self, voter: int) -> "Ballots":
        others = np.arange(self.cast.shape[1]) != voter
        return replace(self, **{name: array * others for name, array in vars(self).items()})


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


def beyond(score: np.ndarray, epsilon: float) -> np.ndarray:
    return np.sign(score) * (np.abs(score) > epsilon)
