"""What passes between the stages: Document -> Evidence -> Ballot -> verdict."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np

POSITIVE, NEGATIVE, NEUTRAL = LABELS = ("positive", "negative", "neutral")
SIGNS = {POSITIVE: 1, NEGATIVE: -1, NEUTRAL: 0}
LABEL_OF_SPELLING = {spelling: label for label in LABELS for spelling in (label, label[:3])}
LABEL_OF_SIGN = {sign: label for label, sign in SIGNS.items()}


@dataclass(slots=True)
class Document:
    id: str
    text: str
    date: str | None = None
    """In ISO form, once `Inputs` has read it."""
    target: str | None = None
    extra: dict[str, str | None] = field(default_factory=dict)
    problem: str | None = None
    """Why it could not be read from its file. It is stored as far as it goes, with the status `error`."""


class Evidence(NamedTuple):
    """One report of a slave. The warehouse sees nothing else, so stored evidence recomputes every ballot."""

    slave: str
    role: str
    entry: str
    value: float | None = None
    start: int | None = None
    end: int | None = None
    frame: int | None = None
    modifies: int | None = None
    source: str | None = None
    charge: float | None = None
    note: str | None = None


class Terms(Evidence):
    """Many terms of one model, as their sum. They become rows only in the table, because they are so many."""

    entries: list[str]
    numbers: np.ndarray
    """For each: its value, charge, start and end. The last two are negative where it has no span."""


class Role:
    """The roles that enter the arithmetic in a way of their own. Any other value in a frame is a factor."""

    THEME = "theme"  # value: mentions of one sign of the voter's theme
    COUNT = "count"  # value: a count or density for the whole document
    PROMINENCE = "prominence"  # value: the frame's weight in the document's mean
    TERM = "term"  # value and charge: one term of a model's sum
    ABSENT = "absent"  # the target is not in the text
    SWAY = "sway"  # value: the share of the ballot that the frames of this slave decide


class Ballot(NamedTuple):
    """A voter's view of one item. When it abstains, only `weight` and `reason` are set."""

    weight: float
    reason: str
    polarity: str | None = None
    score: float | None = None
    confidence: float | None = None
    positive: float | None = None
    negative: float | None = None
    neutral: float | None = None


@dataclass(frozen=True)
class DataFile:
    """A lexicon or model file. `name` is its path in traces and in a run's snapshot."""

    path: Path
    name: str
