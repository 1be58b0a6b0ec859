"""Rules that learn how far each voter can be trusted."""

import numpy as np
from pydantic import Field

from swarm.records import LABELS
from swarm.voting.base import Ballots, Outcome, by_points, in_words, leader, total
from swarm.voting.history import NO_LABEL, LabelledRule, LearningRule

_ROUNDS = 200
_SETTLED = 1e-7


class Online(LabelledRule):
    """Plurality, with each ballot weighted by the log odds of its voter's record against the labels so far."""

    initial = {"right": 3.0, "wrong": 1.0}

    memory: float = Field(1, gt=0, le=1)
    """The share of a record that is kept from one period to the next."""

    def weights(self, ballots: Ballots) -> np.ndarray:
        right, wrong = np.moveaxis(self.state_of(ballots), -1, 0)
        # A guess is right once for every two times wrong. A voter who is no better still counts when it is alone.
        return ballots.weight * np.maximum(np.log(2 * right / wrong), 0.01)

    def _points(self, ballots: Ballots) -> np.ndarray:
        weights = self.weights(ballots)
        return np.stack([total(weights * ballots.choices[..., label]) for label in range(3)], axis=1)

    def decide(self, ballots: Ballots) -> Outcome:
        return by_points(self._points(ballots))

    def describe(self, ballots: Ballots) -> str:
        weights = ", ".join(f"{weight:.3g}" for weight in self.weights(ballots)[0, ballots.cast[0]])
        return f"learned weights {weights}: {in_words(self._points(ballots)[0])}"

    def learn(self, ballots: Ballots, state: np.ndarray, truth: np.ndarray) -> np.ndarray:
        judged, right = ballots.cast & (truth != NO_LABEL)[:, None], ballots.sign == truth[:, None]
        start = self.start(len(state))
        return (
            start + self.memory * (state - start) + np.c_[(judged & right).sum(axis=0), (judged & ~right).sum(axis=0)]
        )


class DawidSkene(LearningRule):
    """The likeliest label, given each voter's table of confusions, which is estimated without labels."""

    initial = {f"{vote}_when_{true}": 3.0 if vote == true else 0.5 for true in LABELS for vote in LABELS}

    def _chances(self, ballots: Ballots, state: np.ndarray) -> np.ndarray:
        counts = state.reshape(*state.shape[:2], 3, 3)  # by item, voter, true label and vote
        seen = counts.sum(axis=-1)
        logs = (np.log(counts / seen[..., None]) * ballots.choices[:, :, None, :]).sum(axis=(1, 3))
        logs = logs + np.log(seen.sum(axis=1))
        odds = np.exp(logs - logs.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)

    def decide(self, ballots: Ballots) -> Outcome:
        chances = self._chances(ballots, self.state_of(ballots)).round(9)
        sign, _, tie = leader(chances)
        return Outcome(sign, chances[:, 0] - chances[:, 1], tie)

    def describe(self, ballots: Ballots) -> str:
        return f"chances: {in_words(self._chances(ballots, self.state_of(ballots))[0])}"

    def learn(self, ballots: Ballots, state: np.ndarray, truth: np.ndarray) -> np.ndarray:
        """By expectation maximisation, from what was learned before. A lone ballot shows nothing about its voter."""
        shared = ballots[ballots.cast.sum(axis=1) > 1]
        _, first, times = np.unique(shared.sign + 3 * ~shared.cast, axis=0, return_index=True, return_counts=True)
        patterns, learned = shared[first], state
        for _ in range(_ROUNDS):
            chances = self._chances(patterns, learned[None]) * times[:, None]
            before, learned = learned, state + np.einsum("it,ivl->vtl", chances, patterns.choices).reshape(state.shape)
            if np.allclose(before, learned, rtol=_SETTLED):
                break
        return learned
