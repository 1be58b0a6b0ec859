"""From the ballots table to the verdicts table, for a first run and a revote alike."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from swarm.records import LABELS, NEGATIVE, NEUTRAL, POSITIVE, SIGNS, Ballot
from swarm.voting.base import Ballots, Outcome, Rule

COLUMNS = ["polarity", "score", "confidence", "weight", *LABELS]
"""What `as_arrays` needs of the ballots."""
NUMBERS = 8
UNREAD = ("empty", "unsupported", "error")
_LABELS = np.array([NEUTRAL, POSITIVE, NEGATIVE])  # by sign


def as_arrays(table: pa.Table, voters: int) -> Ballots:
    """`table` holds each item's ballots together, one for every voter."""

    def grid(column: pa.ChunkedArray, dtype: type = float) -> np.ndarray:
        return column.cast(pa.float64()).fill_null(0).to_numpy().astype(dtype).reshape(-1, voters)

    polarity = table["polarity"]
    cast = grid(polarity.is_valid(), bool)
    sign = grid(pc.equal(polarity, POSITIVE), int) - grid(pc.equal(polarity, NEGATIVE), int)
    shares = np.stack([grid(table[label]) for label in LABELS], axis=-1)
    score, confidence, weight = (grid(table[name]) * cast for name in ("score", "confidence", "weight"))
    return Ballots(cast, sign, score, confidence, weight, shares)


def of_one_item(ballots: Sequence[Ballot]) -> Ballots:
    return of_numbers(np.array([list(map(as_numbers, ballots))], float))


def as_numbers(ballot: Ballot) -> tuple[Any, ...]:
    if not ballot.polarity:
        return (0,) * NUMBERS
    shares = ballot.positive, ballot.negative, ballot.neutral
    return 1, SIGNS[ballot.polarity], ballot.score, ballot.confidence, ballot.weight, *shares


def of_numbers(numbers: np.ndarray) -> Ballots:
    """From `as_numbers` for each item and voter."""
    cast, sign, score, confidence, weight = np.moveaxis(numbers[..., :5], -1, 0)
    return Ballots(cast.astype(bool), sign.astype(int), score, confidence, weight, numbers[..., 5:])


def outcome(rule: Rule, ballots: Ballots) -> Outcome:
    """With ties and items below the quorum made neutral."""
    sign, score, tie = rule.decide(ballots)
    quorate = ballots.cast.sum(axis=1) >= rule.quorum
    return Outcome(np.where(quorate & ~tie, sign, 0).astype(int), np.where(quorate, score, 0.0) + 0.0, tie & quorate)


def elect(rule: Rule, ballots: Ballots) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each item's polarity, score and status."""
    sign, score, tie = outcome(rule, ballots)
    quorate = ballots.cast.sum(axis=1) >= rule.quorum
    return _LABELS[sign], score, np.select([~quorate, tie], ["no_votes", "tie"], "decided")


def verdict_table(
    rule: Rule, ballots: pa.Table, voters: int, unread: dict[int, str], state: np.ndarray | None = None
) -> pa.Table:
    """`unread` gives the status of the rows that no voter could read."""
    polarity, score, status = elect(rule, replace(as_arrays(ballots, voters), state=state))
    items = ballots.select(["row", "id"]).take(np.arange(0, len(ballots), voters))
    rows = items["row"].to_pylist()
    blank = np.array([row in unread for row in rows], bool)
    statuses = [unread.get(row, decided) for row, decided in zip(rows, status.tolist(), strict=True)]
    return (
        items.append_column("polarity", pa.array(polarity, pa.string(), mask=blank))
        .append_column("score", pa.array(score, pa.float64(), mask=blank))
        .append_column("status", pa.array(statuses, pa.string()))
    )


def pivotal(rule: Rule, ballots: Ballots) -> dict[int, str]:
    """For one item: the voters whose abstention would change its polarity, and to what."""
    actual = elect(rule, ballots)[0][0]
    without = {voter: elect(rule, ballots.without(voter))[0][0] for voter in np.flatnonzero(ballots.cast[0]).tolist()}
    return {voter: str(polarity) for voter, polarity in without.items() if polarity != actual}
