"""From a swarm's evidence to a score for each label. The warehouse reads no text and casts no vote."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pydantic import Field, NonNegativeFloat

from swarm.records import Evidence, Role
from swarm.slaves.base import Slave
from swarm.slaves.reading import Reading

FRAMES = "frames"
_UNFRAMED = frozenset({Role.TERM, Role.COUNT, Role.SWAY})


@dataclass(slots=True)
class FrameSum:
    slave: str
    value: float = 1.0
    prominence: float = 1.0


class Tone(NamedTuple):
    """Means over frames, so that length alone adds nothing."""

    net: float
    """Of their values."""
    force: float
    """Of their sizes. Strong news that cancels out has force, but no net tone."""
    mass: float
    """The sum of the weights."""


@dataclass(slots=True)
class Opinion:
    """`lean` speaks for positive over negative, and `charge` for either of them over neutral."""

    lean: float = 0.0
    charge: float = 0.0

    @classmethod
    def of(cls, positive: Any, negative: Any, neutral: Any) -> Opinion:
        """From the logits of the three labels: numbers, or arrays of them."""
        return cls((positive - negative) / 2, (positive + negative) / 2 - neutral)

    def shares(self) -> tuple[float, float, float]:
        """Positive, negative and neutral: a softmax of charge + lean, charge - lean and 0."""
        lean, charge = self.lean, self.charge
        top = max(charge + abs(lean), 0.0)
        positive, negative, neutral = math.exp(charge + lean - top), math.exp(charge - lean - top), math.exp(-top)
        total = positive + negative + neutral
        return positive / total, negative / total, neutral / total


@dataclass(slots=True)
class Assessment:
    frames: dict[int, FrameSum]
    tone: Tone
    opinions: dict[str, Opinion]
    shares: tuple[float, float, float]
    sway: float = 0.0
    own: Assessment | None = None
    """Of the standpoint's frames alone. They decide the share `sway` of `shares`, and the other fields the rest."""

    @property
    def score(self) -> float:
        return self.shares[0] - self.shares[1]

    @property
    def confidence(self) -> float:
        return max(self.shares)


class Warehouse(Slave):
    """Joins the evidence into a score and a confidence."""

    kind: str = "warehouse"
    combine: Literal["sum", "majority"] = "sum"
    """A weighted sum of the slaves' opinions, or one vote for each slave that has one."""
    weights: dict[str, NonNegativeFloat] = {}
    """Of a model slave's opinion, of the frames that a slave opens, or of `frames` together. The default is 1."""
    gain: float = Field(1.8, gt=0)
    """Turns the frames' net tone into a lean, and their force into a charge."""
    reserve: float = 0.95
    """How much charge the frames need before they outweigh neutral."""
    bad_news: float = Field(1.5, gt=0)
    """The weight of a negative frame in the mean, against 1 for a positive one."""
    inertia: float = Field(0.05, ge=0)
    """The weight of a sentence without a frame, which draws the tone to zero."""

    def read(self, reading: Reading) -> None:
        """It works from evidence alone, in `assess`, so that a stored run can be recomputed."""

    def weight(self, slave: str) -> float:
        return self.weights.get(slave, 1.0)

    def assess(self, evidence: Iterable[Evidence]) -> Assessment:
        frames, models, sentences, swaying = gather(evidence)
        if not swaying:
            return self._join(frames, models, sentences)
        sway = swaying.value or 0.0
        rest = self._join(
            {at: frame for at, frame in frames.items() if frame.slave != swaying.slave}, models, sentences
        )
        tone = self.tone([frame for frame in frames.values() if frame.slave == swaying.slave], 0)
        own = Assessment({}, tone, {FRAMES: self._opinion(tone)}, self._opinion(tone).shares())
        positive, negative, neutral = (sway * a + (1 - sway) * b for a, b in zip(own.shares, rest.shares, strict=True))
        return Assessment(frames, rest.tone, rest.opinions, (positive, negative, neutral), sway, own)

    def _join(self, frames: dict[int, FrameSum], models: dict[str, Opinion], sentences: float) -> Assessment:
        tone = self.tone(frames.values(), sentences)
        if self.combine == "majority":
            by_slave = defaultdict(list)
            for frame in frames.values():
                by_slave[frame.slave].append(frame)
            opinions = {slave: self._opinion(self.tone(own, sentences)) for slave, own in by_slave.items()} | models
            return Assessment(frames, tone, opinions, _majority(opinions.values()))
        opinions = {FRAMES: self._opinion(tone)} | models
        total = Opinion()
        for slave, opinion in opinions.items():
            weight = self.weight(slave)
            total.lean += weight * opinion.lean
            total.charge += weight * opinion.charge
        return Assessment(frames, tone, opinions, total.shares())

    def tone(self, frames: Collection[FrameSum], sentences: float) -> Tone:
        """A frame weighs as much as it is strong, so that faint frames do not dilute clear ones."""
        net = force = 0.0
        mass = self.inertia * max(sentences - len(frames), 0)
        for frame in frames:
            weight = abs(frame.value) * frame.prominence * self.weight(frame.slave)
            weight *= self.bad_news if frame.value < 0 else 1
            net += weight * frame.value
            force += weight * abs(frame.value)
            mass += weight
        return Tone(net / mass, force / mass, mass) if mass else Tone(0.0, 0.0, 0.0)

    def _opinion(self, tone: Tone) -> Opinion:
        return Opinion(self.gain * tone.net, self.gain * tone.force - self.reserve)


def gather(evidence: Iterable[Evidence]) -> tuple[dict[int, FrameSum], dict[str, Opinion], float, Evidence | None]:
    """The frames' products, the models' sums, the number of sentences, and the row that gives the sway."""
    frames: dict[int, FrameSum] = {}
    models: dict[str, Opinion] = {}
    sentences, swaying = 0.0, None
    for item in evidence:
        role, value, number = item.role, item.value, item.frame
        if value is None or (number is None and role not in _UNFRAMED):
            continue
        if role == Role.TERM:
            opinion = models.get(item.slave) or models.setdefault(item.slave, Opinion())
            opinion.lean += value
            opinion.charge += item.charge or 0.0
        elif number is not None:
            frame = frames.get(number) or frames.setdefault(number, FrameSum(item.slave))
            if role == Role.PROMINENCE:
                frame.prominence *= value
            else:
                frame.value *= value
        elif role == Role.SWAY:
            swaying = item
        elif item.entry == "sentences":
            sentences = value
    return frames, models, sentences, swaying


def _majority(opinions: Iterable[Opinion]) -> tuple[float, float, float]:
    votes = Counter(
        shares.index(max(shares)) if shares[0] != shares[1] else 2 for shares in (o.shares() for o in opinions)
    )
    total = votes.total()
    return (votes[0] / total, votes[1] / total, votes[2] / total) if total else (0.0, 0.0, 1.0)
