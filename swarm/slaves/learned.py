"""A sparse linear model over words and frames, kept as a table that a person can read."""

import math
from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field

from swarm.errors import SwarmError
from swarm.records import DataFile, Evidence, Role
from swarm.slaves.base import FileOption, Slave, Stage
from swarm.slaves.features import Features, extract
from swarm.slaves.reading import Reading

INTERCEPT = "(intercept)"
_HEADER = "feature\tlean\tcharge\tidf"


class Weight(NamedTuple):
    lean: float
    charge: float
    idf: float = 1.0


class FeatureSlave(Slave):
    stage = Stage.MODELS

    features: tuple[Literal["words", "frames"], ...] = ("words", "frames")
    sentences: int | None = Field(None, ge=1)
    """Read only this many sentences from the top."""

    def extract(self, reading: Reading) -> Features:
        return extract(reading, self.features, self.sentences)


class Learned(FeatureSlave):
    """Reports a term for each feature that it has a weight for. With the intercept, the terms add up to its opinion."""

    files = ("weights",)

    weights: FileOption
    """A table written by `swarm fit`."""
    scaling: Literal["presence", "binary", "tfidf"] = "presence"

    @cached_property
    def table(self) -> dict[str, tuple[Weight, str]]:
        return _read_weights(self.weights, self.weights.path.read_text("utf-8-sig", "replace"))

    def prepare(self) -> None:
        _ = self.table

    def read(self, reading: Reading) -> None:
        table, parse, evidence = self.table, reading.parse, reading.evidence
        known = [(name, *found, *table[name]) for name, found in self.extract(reading).items() if name in table]
        if self.scaling == "binary":
            known = [(name, 1.0, span, weight, source) for name, _, span, weight, source in known]
        elif self.scaling == "tfidf":
            length = math.hypot(*(value * weight.idf for _, value, _, weight, _ in known)) or 1.0
            known = [
                (name, value * weight.idf / length, span, weight, source) for name, value, span, weight, source in known
            ]
        # Most of a run's evidence is made here, so this spares the calls to `reading.report`.
        for name, value, span, (lean, charge, _), source in [(INTERCEPT, 1.0, None, *table[INTERCEPT]), *known]:
            if value != 1:
                lean, charge = round(value * lean, 4), round(value * charge, 4)
            start, end = (parse.start[span.start], parse.end[span.stop - 1]) if span else (None, None)
            evidence.append(Evidence(reading.slave, Role.TERM, name, lean, start, end, None, None, source, charge))


@lru_cache(8)
def _read_weights(file: DataFile, content: str) -> dict[str, tuple[Weight, str]]:
    """Each feature's weight, and its file and line."""
    table = {}
    for number, line in enumerate(content.split("\n")[1:], 2):
        if not line.strip():
            continue
        feature, *numbers = line.split("\t")
        try:
            weight = Weight(*map(float, numbers))
            if not math.isfinite(sum(weight)):
                raise ValueError
        except (TypeError, ValueError):
            raise SwarmError(
                f"{file.path}:{number}: expected a feature, its lean and its charge, split by tabs."
            ) from None
        table[feature] = weight, f"{file.name}:{number}"
    if INTERCEPT not in table:
        raise SwarmError(f"{file.path}:1: this is no table of weights: it lacks the row {INTERCEPT}.")
    return table


def write_weights(path: Path, weights: Iterable[tuple[str, Weight]]) -> None:
    rows = [
        f"{name}\t{weight.lean:.3f}\t{weight.charge:.3f}" + (f"\t{weight.idf:.3f}" if weight.idf != 1 else "")
        for name, weight in sorted(weights, key=lambda item: (item[0] != INTERCEPT, item[0]))
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join([_HEADER, *rows, ""]), "utf-8")
