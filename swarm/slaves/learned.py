"""A sparse linear model over words and frames."""

from functools import cached_property
from itertools import chain, compress
from typing import Literal

import numpy as np
from pydantic import Field

from swarm.records import Role, Terms
from swarm.slaves.base import FileOption, Slave, Stage
from swarm.slaves.features import NO_SPAN, Kind, extract
from swarm.slaves.reading import Features, Reading
from swarm.slaves.weights import INTERCEPT, Weights, read_weights


class FeatureSlave(Slave):
    stage = Stage.MODELS

    features: tuple[Kind, ...] = ("words", "frames")
    """`words` are the `lemmas`, their forms as written, and pairs of them."""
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
    def table(self) -> Weights:
        return read_weights(self.weights.path)

    def prepare(self) -> None:
        _ = self.table

    def read(self, reading: Reading) -> None:
        reading.features = {INTERCEPT: (1.0, *NO_SPAN)} | self.extract(reading)

    def conclude(self, readings: list[Reading]) -> None:
        features = [reading.features for reading in readings]
        names = list(chain.from_iterable(features))
        known, weights = self.table.of(names)
        chosen = known.tolist()
        names, places = list(compress(names, chosen)), compress(chain.from_iterable(map(dict.values, features)), chosen)
        found = np.fromiter(chain.from_iterable(places), float, 3 * len(names)).reshape(-1, 3)
        owners = np.repeat(np.arange(len(readings)), list(map(len, features)))[known]
        firsts = np.searchsorted(owners, np.arange(len(readings)))
        values = self._scaled(found[:, 0], weights[:, 2], owners, firsts)[:, None]
        parts = np.where(values == 1, weights[:, :2], (values * weights[:, :2]).round(4))
        numbers, sums = np.hstack([parts, found[:, 1:]]), np.add.reduceat(parts, firsts).tolist()
        starts, source = firsts.tolist(), self.weights.name
        for reading, first, stop, (lean, charge) in zip(readings, starts, [*starts[1:], None], sums, strict=True):
            terms = Terms(reading.slave, Role.TERM, "", lean, source=source, charge=charge)
            terms.entries, terms.numbers = names[first:stop], numbers[first:stop]
            reading.evidence.append(terms)

    def _scaled(self, values: np.ndarray, idf: np.ndarray, owners: np.ndarray, intercepts: np.ndarray) -> np.ndarray:
        if self.scaling != "tfidf":
            return values if self.scaling == "presence" else np.ones_like(values)
        values = values * idf
        values[intercepts] = 0
        lengths = np.sqrt(np.bincount(owners, values**2))
        values /= np.where(lengths, lengths, 1)[owners]
        values[intercepts] = 1
        return values
