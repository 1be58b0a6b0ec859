"""Rules on the voters' rankings of the three labels. A voter may rank two labels equal."""

import numpy as np

from swarm.voting.base import Ballots, Outcome, by_points, in_words, total
from swarm.voting.counting import OneVoteEach


class _Ranked(OneVoteEach):
    def margins(self, ballots: Ballots) -> np.ndarray:
        """For each item, by how many votes the label of the row is preferred to that of the column."""
        liking, votes = ballots.preferences, self.votes(ballots)
        margins = np.zeros((len(votes), 3, 3))
        for one, other in ((0, 1), (0, 2), (1, 2)):
            margins[:, one, other] = total(votes * np.sign(liking[..., one] - liking[..., other])).round(9)
        return margins - margins.transpose(0, 2, 1)

    def points(self, ballots: Ballots) -> np.ndarray:
        raise NotImplementedError

    def decide(self, ballots: Ballots) -> Outcome:
        return by_points(self.points(ballots))

    def describe(self, ballots: Ballots) -> str:
        return f"points: {in_words(self.points(ballots)[0])}"


class Borda(_Ranked):
    """Two points for a first place and one for a second."""

    def points(self, ballots: Ballots) -> np.ndarray:
        return total(self.votes(ballots))[:, None] + self.margins(ballots).sum(axis=2) / 2


class Copeland(_Ranked):
    """A point for each label beaten head to head, and half a point for a draw."""

    def points(self, ballots: Ballots) -> np.ndarray:
        return 1 + np.sign(self.margins(ballots)).sum(axis=2) / 2


class InstantRunoff(_Ranked):
    """The label with the fewest first places drops out, and its ballots go to their next choice."""

    def points(self, ballots: Ballots) -> np.ndarray:
        votes = self.votes(ballots)
        first = np.stack([total(votes * ballots.choices[..., label]) for label in range(3)], axis=1).round(9)
        stays = first > first.min(axis=1, keepdims=True)  # labels that share the last place drop out together
        run_off = (total(votes)[:, None] + (self.margins(ballots) * stays[:, None, :]).sum(axis=2)) / 2 * stays
        return np.where(stays.sum(axis=1, keepdims=True) == 2, run_off, first)

    def describe(self, ballots: Ballots) -> str:
        return f"last round: {in_words(self.points(ballots)[0])}"
