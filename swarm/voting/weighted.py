"""The rule that averages scores."""

import numpy as np
from pydantic import Field

from swarm.voting.base import Ballots, Outcome, Rule, beyond, share, total


class Weighted(Rule):
    """The weighted mean of the ballots' scores, against plus and minus epsilon."""

    epsilon: float = Field(0.25, ge=0, le=1)
    confidence: bool = False
    """Multiply each voter's weight by its ballot's confidence."""

    def weights(self, ballots: Ballots) -> np.ndarray:
        return ballots.weight * (ballots.confidence if self.confidence else 1)

    def decide(self, ballots: Ballots) -> Outcome:
        weights = self.weights(ballots)
        score = share(total(weights * ballots.score), total(weights))
        opposed = (ballots.sign > 0).any(axis=1) & (ballots.sign < 0).any(axis=1)
        return Outcome(beyond(score, self.epsilon), score, opposed & (score == 0))

    def describe(self, ballots: Ballots) -> str:
        cast = ballots.cast[0]
        weights = self.weights(ballots)[0, cast]
        terms = " + ".join(f"{w:.3g} × {score:+.3f}" for w, score in zip(weights, ballots.score[0, cast], strict=True))
        return f"({terms}) / {weights.sum():.3g} = {self.decide(ballots).score[0]:+.3f} against ±{self.epsilon:g}"
