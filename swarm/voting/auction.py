"""An auction for the right to decide."""

from typing import Literal

import numpy as np
from pydantic import Field

from swarm.voting.base import Ballots, Outcome, leader, share, total
from swarm.voting.history import NO_LABEL, LabelledRule

# Whether bids are called out in steps, and whether the runner-up sets the price.
_FORMATS = {"first-price": (False, False), "vickrey": (False, True), "english": (True, True), "dutch": (True, False)}
_SMALLEST_BUDGET = 0.01


class Auction(LabelledRule):
    """Each voter bids its confidence times its budget, and the highest bidder's ballot is the verdict."""

    initial = {"budget": 1.0}

    format: Literal["first-price", "vickrey", "english", "dutch"] = "first-price"
    increment: float = Field(0.05, gt=0, le=1)
    """The step by which the price rises in an English auction, and falls in a Dutch one."""
    stake: float = Field(0.2, ge=0, le=1)
    """The share of the price that a winner forfeits when it is wrong."""
    refill: float = Field(0.02, ge=0, le=1)
    """What a correct vote adds to a budget, which holds 1 at most."""

    def _sell(self, ballots: Ballots, budgets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Who has the highest bid on each item, and the price."""
        in_steps, second_price = _FORMATS[self.format]
        bids = (ballots.confidence * budgets).round(9)
        if in_steps:
            bids = np.floor((bids / self.increment).round(6)) * self.increment
        second, top = np.sort(np.pad(bids, ((0, 0), (1, 0))), axis=1)[:, -2:].T
        price = np.minimum(second + in_steps * self.increment, top) if second_price else top
        return ballots.cast & (bids == top[:, None]), price

    def decide(self, ballots: Ballots) -> Outcome:
        """Equal bidders share the right, and decide by plurality."""
        winners, _ = self._sell(ballots, self.state_of(ballots)[..., 0])
        sign, _, tie = leader((ballots.choices & winners[..., None]).sum(axis=1))
        speakers = winners & ((ballots.sign == sign[:, None]) | tie[:, None])
        return Outcome(sign, share(total(ballots.score * speakers), speakers.sum(axis=1)), tie)

    def describe(self, ballots: Ballots) -> str:
        budgets = self.state_of(ballots)[..., 0]
        cast = ballots.cast[0]
        bids = ", ".join(
            f"{c:.2f} × {b:.2f}" for c, b in zip(ballots.confidence[0, cast], budgets[0, cast], strict=True)
        )
        return f"{self.format} bids of confidence × budget: {bids}; sold for {self._sell(ballots, budgets)[1][0]:.2f}"

    def learn(self, ballots: Ballots, state: np.ndarray, truth: np.ndarray) -> np.ndarray:
        """Means over the period's labelled items, so that a busy week cannot empty or fill every budget."""
        winners, price = self._sell(ballots, state[None, :, 0])
        judged, right = ballots.cast & (truth != NO_LABEL)[:, None], ballots.sign == truth[:, None]
        gains = judged * np.where(right, self.refill, -self.stake * winners * price[:, None])
        change = share(total(gains.T), judged.sum(axis=0))
        return np.clip(state + change[:, None], _SMALLEST_BUDGET, 1)
