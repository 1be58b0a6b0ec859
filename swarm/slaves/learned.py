"""A sparse linear model over words and frames, kept as a table that a person can read."""

import math
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field

from swarm.errors import SwarmError
from swarm.records import DataFile, Evidence, Role
from swarm.slaves.base import FileOption, Slave, Stage
from swarm.slaves.features import Features, extract
from swarm.slaves.reading import Reading

INTERCEPT = "(intercept)"
_new, _TERM = tuple.__new__, Role.TERM
_HEADER = "feature\tlean\tcharge\tidf"


class Weight(NamedTuple):
    lean: float
    charge: float
    idf: float = 1.0


class _Row(NamedTuple):
    lean: float
    charge: float
    idf: float
    source: str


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
    def table(self) -> dict[str, _Row]:
        return _read_weights(self.weights, self.weights.path.read_text("utf-8-sig", "replace"))

    def prepare(self) -> None:
        _ = self.table

    def read(self, reading: Reading) -> None:
        table, features = self.table, self.extract(reading)
        if self.scaling == "binary":
            features = {name: (1.0, span) for name, (_, span) in features.items()}
        elif self.scaling == "tfidf":
            known = {name: (value * table[name].idf, span) for name, (value, span) in features.items() if name in table}
            length = math.hypot(*(value for value, _ in known.values())) or 1.0
            features = {name: (value / length, span) for name, (value, span) in known.items()}
        # Most of a run's evidence is made here, so this spares the calls to `reading.report` and to `Evidence`.
        slave, starts, ends, report = reading.slave, reading.parse.start, reading.parse.end, reading.evidence.append
        for name, (value, span) in ((INTERCEPT, (1.0, None)), *features.items()):
            if row := table.get(name):
                lean, charge, _, source = row
                if value != 1:
                    lean, charge = round(value * lean, 4), round(value * charge, 4)
                start, end = (starts[span[0]], ends[span[-1]]) if span else (None, None)
                report(_new(Evidence, (slave, _TERM, name, lean, start, end, None, None, source, charge, None)))


@lru_cache(8)
def _read_weights(file: DataFile, content: str) -> dict[str, _Row]:
    table, number_in = {}, cache(float)  # equal weights are one object, which the processor's cache then holds
    for number, line in enumerate(content.split("\n")[1:], 2):
        if not line.strip():
            continue
        feature, *numbers = line.split("\t")
        try:
            weight = Weight(*map(number_in, numbers))
            if not math.isfinite(sum(weight)):
                raise ValueError
        except TypeError, ValueError:
            raise SwarmError(
                f"{file.path}:{number}: expected a feature, its lean and its charge, split by tabs."
            ) from None
        table[feature] = _Row(*weight, f"{file.name}:{number}")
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
