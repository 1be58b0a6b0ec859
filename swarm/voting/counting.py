"""Rules that count ballots."""

from abc import abstractmethod

import numpy as np
from pydantic import Field

from swarm.voting.base import SIGNS, Ballots, Outcome, Rule, beyond, leader, share, total


class OneVoteEach(Rule):
    by_weight: bool = False
    """Count each ballot by its voter's weight, and not as one."""

    def votes(self, ballots: Ballots) -> np.ndarray:
        return ballots.cast * (ballots.weight if self.by_weight else 1.0)


class CountingRule(OneVoteEach):
    """The score is positive minus negative votes, as a share of the ballots cast."""

    def counts(self, ballots: Ballots) -> np.ndarray:
        votes = self.votes(ballots)
        return np.stack([total(votes * (ballots.sign == sign)) for sign in SIGNS], axis=1)

    def decide(self, ballots: Ballots) -> Outcome:
        counts = self.counts(ballots)
        cast = total(counts)
        score = share(counts[:, 0] - counts[:, 1], cast)
        sign, tie = self.choose(share(counts, cast[:, None]), score)
        return Outcome(sign, score, tie)

    @abstractmethod
    def choose(self, shares: np.ndarray, score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each item's sign, and whether it is a tie, from the shares of positive, negative and neutral."""

    def describe(self, ballots: Ballots) -> str:
        positive, negative, neutral = self.counts(ballots)[0]
        return f"{positive:g} positive, {negative:g} negative, {neutral:g} neutral"


class Plurality(CountingRule):
    """The label with the most ballots."""

    def choose(self, shares: np.ndarray, score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        sign, _, tie = leader(shares)
        return sign, tie


class Majority(CountingRule):
    """The label with more than half of the ballots cast, else neutral."""

    def choose(self, shares: np.ndarray, score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        sign, top, tie = leader(shares)
        return sign * (top > 0.5), tie


class Unanimity(CountingRule):
    """The label on every ballot cast, else neutral."""

    def choose(self, shares: np.ndarray, score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        sign, top, tie = leader(shares)
        return sign * (top == 1), tie


class Threshold(CountingRule):
    """Equation 1 of Bersan and colleagues, with the signed difference: the score against plus and minus epsilon."""

    epsilon: float = Field(0.1, ge=0, le=1)

    def choose(self, shares: np.ndarray, score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return beyond(score, self.epsilon), (score == 0) & (shares[:, 0] > 0)

    def describe(self, ballots: Ballots) -> str:
        return f"{super().describe(ballots)}; net share {self.decide(ballots).score[0]:+.3f} against ±{self.epsilon:g}"
