"""Limiting a run to some of its input."""

import heapq
import random
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from swarm.errors import SwarmError
from swarm.periods import Term
from swarm.records import Document


@dataclass(frozen=True)
class Selection:
    since: str | None = None
    until: str | None = None
    keywords: tuple[str, ...] = ()
    sample: int | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        _ = self._term
        if not all(map(str.strip, self.keywords)) or (self.sample is not None and self.sample < 1):
            raise SwarmError("a keyword cannot be empty, and a sample has one item or more.")

    @property
    def _term(self) -> Term | None:
        return Term.read({key: day for key, day in (("from", self.since), ("until", self.until)) if day})

    def of(self, documents: Iterable[Document]) -> Iterator[Document]:
        """In the order of the input."""
        chosen = self._in_term(documents) if self._term else iter(documents)
        chosen = self._with_keywords(chosen) if self.keywords else chosen
        if self.sample is None:
            return chosen
        chance = random.Random(self.seed)
        drawn = heapq.nsmallest(self.sample, enumerate(chosen), key=lambda _: chance.random())
        return (document for _, document in sorted(drawn, key=lambda pair: pair[0]))

    def _in_term(self, documents: Iterable[Document]) -> Iterator[Document]:
        """By the date as it was written, in its own zone."""
        term, undated = self._term, 0
        for document in documents:
            undated += not document.date
            if not term or str(term.first) <= (document.date or "")[:10] <= str(term.last):
                yield document
        if term and undated:
            warnings.warn(f"Items without a readable date are left out: {undated:,}.", stacklevel=1)

    def _with_keywords(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Any of them, as whole words or their plurals."""
        phrases = (r"\s+".join(map(re.escape, keyword.split())) for keyword in self.keywords)
        pattern = re.compile(rf"(?<!\w)(?:{'|'.join(phrases)})(?:e?s)?(?!\w)", re.IGNORECASE)
        return (document for document in documents if pattern.search(document.text))
