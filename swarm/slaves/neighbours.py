"""Nearest neighbours in feature space (Bersan and colleagues, section 2.1)."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Literal

import numpy as np
from pydantic import BaseModel, Field, ValidationError
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.pipeline import make_pipeline

from swarm.errors import SwarmError
from swarm.records import LABELS, Role
from swarm.slaves.base import FileOption
from swarm.slaves.learned import FeatureSlave
from swarm.slaves.reading import Reading
from swarm.slaves.warehouse import Opinion

NEIGHBOURS = 15
_UNANIMOUS = 4.0  # the logit of a label that all the neighbours have


class Example(BaseModel):
    id: str
    label: Literal["positive", "negative", "neutral"]
    text: str
    features: dict[str, float]


class Index:
    def __init__(self, examples: Sequence[Example]) -> None:
        self.examples = examples
        self._space = make_pipeline(DictVectorizer(), TfidfTransformer())
        self._vectors = self._space.fit_transform([example.features for example in examples]).T.tocsr()

    def nearest(self, features: Mapping[str, float], k: int) -> Iterator[tuple[int, float, Opinion]]:
        """Each neighbour's position, its cosine similarity, and its part in the opinion."""
        similarity = (self._space.transform([features]) @ self._vectors).toarray()[0]
        nearest = [at for at in np.argsort(-similarity, kind="stable")[:k].tolist() if similarity[at] > 0]
        for at in nearest:
            logit = _UNANIMOUS * float(similarity[at] / similarity[nearest].sum())
            yield at, float(similarity[at]), Opinion.of(*(logit * (self.examples[at].label == x) for x in LABELS))


class Neighbours(FeatureSlave):
    """Reports the labelled examples that are most like the document."""

    files = ("examples",)

    examples: FileOption
    """A JSON Lines file written by `swarm fit`."""
    k: int = Field(NEIGHBOURS, ge=1)

    @cached_property
    def index(self) -> Index:
        examples = []
        for number, line in enumerate(self.examples.path.read_bytes().strip().split(b"\n"), 1):
            try:
                examples.append(Example.model_validate_json(line))
            except ValidationError:
                fields = json.dumps(list(Example.model_fields))
                raise SwarmError(f"{self.examples.path}:{number}: expected a JSON object with {fields}.") from None
        return Index(examples)

    def prepare(self) -> None:
        _ = self.index

    def read(self, reading: Reading) -> None:
        features = {name: value for name, (value, _, _) in self.extract(reading).items()}
        for at, similarity, part in self.index.nearest(features, self.k):
            example = self.index.examples[at]
            note = f"{example.label}, similarity {similarity:.2f}: {example.text}"
            source = f"{self.examples.name}:{at + 1}"
            reading.report(
                Role.TERM, example.id, round(part.lean, 4), source=source, charge=round(part.charge, 4), note=note
            )
