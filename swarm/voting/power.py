"""What a rule lets each voter do: its power, and whether it could gain by voting insincerely."""

import itertools
from dataclasses import replace
from typing import Any

import numpy as np

from swarm.voting.base import SIGNS, Ballots, Rule
from swarm.voting.election import outcome

EXACT_UP_TO = 13
"""Voters. For more, power is estimated from `PROFILES` random ones."""
PROFILES = 4000
_SCORES = {1: (1.0, 0.5), -1: (-1.0, -0.5), 0: (0.0,)}


def banzhaf(rule: Rule, weights: np.ndarray, state: np.ndarray | None = None) -> np.ndarray:
    """Each voter's chance of changing the verdict by changing sides, where the others toss coins."""
    voters = len(weights)
    if voters <= EXACT_UP_TO:
        signs = np.array(list(itertools.product((1, -1), repeat=voters)))
    else:
        signs = np.random.default_rng(0).choice((1, -1), (PROFILES, voters))
    profiles = Ballots.plain(np.ones(signs.shape, bool), signs, weights)
    profiles = replace(profiles, state=None if state is None else state[None])
    verdicts = outcome(rule, profiles).sign
    turned = (profiles.instead(voter, sign=-signs[:, voter], score=-signs[:, voter]) for voter in range(voters))
    return np.array([(outcome(rule, other).sign != verdicts).mean() for other in turned])


def tempted(rule: Rule, ballots: Ballots) -> np.ndarray:
    """For each item and voter, whether another ballot, or none, would bring a verdict that the voter ranks higher.

    Sincere voting is a Nash equilibrium on the items where nobody is. The other ballots tried are every ranking at full
    confidence, and at full and half strength.
    """
    liking = ballots.preferences
    ballots = replace(ballots, shares=liking - 2 * ballots.choices)
    verdicts = outcome(rule, ballots).sign
    found: np.ndarray = np.zeros(ballots.cast.shape, bool)
    for voter in range(found.shape[1]):
        items = np.flatnonzero(ballots.cast[:, voter] & (ballots.sign[:, voter] != verdicts))
        some = ballots[items]
        sincere = liking[items, voter, _place(verdicts[items])]
        for other in (some.without(voter), *(some.instead(voter, **ballot) for ballot in _other_ballots())):
            found[items, voter] |= liking[items, voter, _place(outcome(rule, other).sign)] > sincere
    return found


def _place(signs: np.ndarray) -> np.ndarray:
    return (signs[:, None] == SIGNS).argmax(axis=1)


def _other_ballots() -> list[dict[str, Any]]:
    return [
        {"sign": SIGNS[np.argmax(shares)], "score": score, "confidence": 1.0, "shares": shares}
        for shares in itertools.permutations((0.7, 0.3, 0.0))
        for score in _SCORES[int(SIGNS[np.argmax(shares)])]
    ]
