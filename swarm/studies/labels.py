"""Labels that people gave, and the part of a set that is kept for testing."""

import hashlib
import math
from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from swarm.errors import SwarmError, suggest
from swarm.records import LABEL_OF_SPELLING, Document
from swarm.sources.columns import plain

Part = Literal["all", "training", "held-out"]


def is_held_out(text: str) -> bool:
    """By the text alone, so that all the targets of one text stay together."""
    return int(hashlib.sha256(text.encode()).hexdigest(), 16) % 5 == 0


def column_of(document: Document, column: str) -> str | None:
    """The value in one of the input's other columns, whatever the letter case of its name."""
    return next((value or "" for name, value in document.extra.items() if plain(name) == plain(column)), None)


class Labels:
    """Reads a label column. `mapping` is like "0=negative,1=positive" or "1..4=negative,5=neutral,6..9=positive"."""

    def __init__(
        self, column: str = "label", mapping: str | dict[object, str] | None = None, part: Part = "all"
    ) -> None:
        if part not in get_args(Part):
            raise SwarmError(f"unknown part '{part}'. {suggest(part, get_args(Part))}")
        if isinstance(mapping, dict):
            mapping = ",".join(f"{written}={label}" for written, label in mapping.items())
        self.column, self.part = column, part
        self.unlabelled = 0
        self._names = dict(LABEL_OF_SPELLING)
        self._ranges: list[tuple[float, float, str]] = []
        for rule in mapping.lower().split(",") if mapping else []:
            written, _, label = (piece.strip() for piece in rule.rpartition("="))
            if not written or label not in LABEL_OF_SPELLING:
                raise SwarmError(
                    f"cannot read '{rule}' in the label mapping. Write it like 0=negative,1=positive,2=neutral."
                )
            low, _, high = written.partition("..")
            if math.isnan(_number(low) + _number(high or low)):
                self._names[written] = LABEL_OF_SPELLING[label]
            else:
                self._ranges.append((_number(low), _number(high or low), LABEL_OF_SPELLING[label]))

    def of(self, documents: Iterable[Document]) -> Iterator[tuple[Document, str]]:
        """The labelled documents of the chosen part. Those with an empty label are counted in `unlabelled`."""
        others: dict[str, None] = {}
        found = has_column = False
        for document in documents:
            written = column_of(document, self.column)
            has_column |= written is not None
            others |= dict.fromkeys(document.extra)
            if not written or not written.strip():
                self.unlabelled += 1
            elif self.takes(document):
                found = True
                yield document, self.meaning(written, document.id)
        if self.unlabelled and not has_column:
            raise SwarmError(
                f"there is no column '{self.column}'. Name it with --label-column. {suggest(self.column, others)}"
            )
        if not found:
            raise SwarmError(f"no row has a label in the column '{self.column}'.")

    def takes(self, document: Document) -> bool:
        return self.part == "all" or is_held_out(document.text) == (self.part == "held-out")

    def given_to(self, document: Document) -> str | None:
        written = (column_of(document, self.column) or "").strip()
        return self.meaning(written, document.id) if written else None

    def meaning(self, written: str, item: str) -> str:
        written = written.strip().lower()
        if written in self._names:
            return self._names[written]
        number = _number(written)
        for low, high, label in self._ranges:
            if low <= number <= high:
                return label
        example = (
            f"{written}=positive"
            if math.isnan(number)
            else "0=negative,1=positive,2=neutral or 1..4=negative,5=neutral,6..9=positive"
        )
        raise SwarmError(f"item '{item}' has the label '{written}'. Say what it means with --labels, as in {example}.")


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
