"""A linear model as a table that a person can read: a line for each feature."""

import math
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from swarm.errors import SwarmError

INTERCEPT = "(intercept)"
_HEADER = "feature\tlean\tcharge\tidf"


class Weight(NamedTuple):
    lean: float
    charge: float
    idf: float = 1.0


class Weights:
    """Arrays by the features' hashes in this process. So large a dictionary would not stay in the processor's cache."""

    def __init__(self, table: dict[str, Weight]) -> None:
        hashes = _hashes(table)
        order = np.argsort(hashes)
        self._hashes, self._numbers = hashes[order], np.array(list(table.values()))[order]

    def of(self, features: Iterable[str]) -> tuple[np.ndarray, np.ndarray]:
        """Which of the features have a `Weight`, and those weights."""
        hashes = _hashes(features)
        places = np.searchsorted(self._hashes[:-1], hashes)
        known = self._hashes[places] == hashes
        return known, self._numbers[places[known]]


def read_weights(path: Path) -> Weights:
    return _parsed(path, _content(path))


def line_numbers(path: Path) -> dict[str, int]:
    return {line.partition("\t")[0]: number for number, line in _lines(_content(path))}


def write_weights(path: Path, weights: Iterable[tuple[str, Weight]]) -> None:
    rows = [
        f"{name}\t{round(weight.lean, 3) + 0:g}\t{round(weight.charge, 3) + 0:g}"
        + (f"\t{weight.idf:.3f}" if weight.idf != 1 else "")
        for name, weight in sorted(weights, key=lambda item: (item[0] != INTERCEPT, item[0]))
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join([_HEADER, *rows, ""]), "utf-8")


@lru_cache(8)
def _parsed(path: Path, content: str) -> Weights:
    table = {}
    for number, line in _lines(content):
        feature, *numbers = line.split("\t")
        try:
            table[feature] = Weight(*map(float, numbers))
            if not math.isfinite(sum(table[feature])):
                raise ValueError
        except TypeError, ValueError:
            raise SwarmError(f"{path}:{number}: expected a feature, its lean and its charge, split by tabs.") from None
    if INTERCEPT not in table:
        raise SwarmError(f"{path}:1: this is no table of weights: it lacks the row {INTERCEPT}.")
    return Weights(table)


def _content(path: Path) -> str:
    return path.read_text("utf-8-sig", "replace")


def _lines(content: str) -> list[tuple[int, str]]:
    return [(number, line) for number, line in enumerate(content.split("\n")[1:], 2) if line.strip()]


def _hashes(features: Iterable[str]) -> np.ndarray:
    return np.fromiter(map(hash, features), np.int64)
