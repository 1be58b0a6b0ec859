"""How well predictions match labels."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from swarm.records import LABELS

RESAMPLES = 2000


@dataclass(frozen=True)
class Scores:
    items: int
    accuracy: float
    accuracy_interval: tuple[float, float]
    macro_f1: float
    macro_f1_interval: tuple[float, float]
    kappa: float
    confusion: dict[str, dict[str, int]]
    """By true label, then by prediction."""


def confusion(truth: np.ndarray, predicted: np.ndarray, labels: Sequence[object] = LABELS) -> np.ndarray:
    return np.array([[np.sum((truth == row) & (predicted == column)) for column in labels] for row in labels])


def accuracy(table: np.ndarray) -> np.ndarray:
    """Of one confusion table, or of a stack of them; and so is `macro_f1`."""
    return np.trace(table, axis1=-2, axis2=-1) / table.sum(axis=(-2, -1))


def macro_f1(table: np.ndarray) -> np.ndarray:
    """Over the labels that the truth has."""
    actual = table.sum(axis=-1)
    f1 = 2 * np.diagonal(table, axis1=-2, axis2=-1) / np.maximum(actual + table.sum(axis=-2), 1)
    return f1.sum(axis=-1) / (actual > 0).sum(axis=-1)


def score(truth: np.ndarray, predicted: np.ndarray) -> Scores:
    """With 95% percentile bootstrap intervals. Resampling the items is drawing the table's cells."""
    table, items = confusion(truth, predicted), len(truth)
    resampled = np.random.default_rng(0).multinomial(items, table.ravel() / items, RESAMPLES).reshape(-1, 3, 3)
    chance = table.sum(axis=0) @ table.sum(axis=1) / items**2
    return Scores(
        items,
        float(accuracy(table)),
        tuple(np.percentile(accuracy(resampled), [2.5, 97.5]).tolist()),
        float(macro_f1(table)),
        tuple(np.percentile(macro_f1(resampled), [2.5, 97.5]).tolist()),
        float((accuracy(table) - chance) / (1 - chance)) if chance < 1 else 0.0,
        {label: dict(zip(LABELS, row, strict=True)) for label, row in zip(LABELS, table.tolist(), strict=True)},
    )


def mcnemar(gained: int, lost: int) -> float:
    """The chance of a split at least this uneven, if gains and losses were equally likely."""
    from scipy.special import bdtr

    return min(1.0, 2 * float(bdtr(min(gained, lost), gained + lost, 0.5))) if gained + lost else 1.0
