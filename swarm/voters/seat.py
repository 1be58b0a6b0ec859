"""A voter's place on the committee: all that it takes to turn stored evidence into a ballot."""

from collections.abc import Sequence

from pydantic import BaseModel, ConfigDict, Field

from swarm.records import NEGATIVE, NEUTRAL, POSITIVE, Ballot, Evidence, Role
from swarm.slaves.warehouse import Warehouse

_SCALE = 10**6
_SURVEYED = frozenset({Role.THEME, Role.COUNT, Role.ABSENT})


class SeatOptions(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, use_attribute_docstrings=True)

    theme: str | None = None
    """The voter abstains unless it meets entries from lexicons of this theme. With none, it always votes."""
    weight: float = Field(1, gt=0)
    neutral_band: float = Field(0.25, ge=0, lt=1)
    """A score within this distance of zero makes a neutral ballot."""
    theme_mentions: int = Field(1, ge=1)
    """The fewest signs of its theme that the voter needs."""
    theme_density: float = Field(2, ge=0)
    """The fewest signs per hundred words, so that a stray word in a long article does not count."""


class Seat(SeatOptions):
    name: str
    warehouse: Warehouse = Warehouse()

    @property
    def temper(self) -> str:
        """Equal for seats that make the same ballot of the same evidence."""
        return self.model_dump_json(exclude={"name"})

    def objection(self, evidence: Sequence[Evidence]) -> str | None:
        """Why the voter abstains, if it does."""
        return self._objection(*_survey(evidence))

    def _objection(self, mentions: float, words: float, absent: str | None) -> str | None:
        if self.theme and not mentions:
            return f"no sign of {self.theme}"
        if self.theme and (mentions < self.theme_mentions or 100 * mentions < self.theme_density * words):
            return f"too little {self.theme}: {mentions:g} in {words:g} words"
        return None if absent is None else f"the text does not name the target '{absent}'"

    def relevance(self, evidence: Sequence[Evidence]) -> float:
        return self._relevance(_survey(evidence)[0])

    def _relevance(self, mentions: float) -> float:
        """Each further sign of the theme halves the doubt that the item is this voter's business."""
        return 1 - 0.5**mentions if self.theme else 1.0

    def cast(self, evidence: Sequence[Evidence]) -> Ballot:
        mentions, words, absent = _survey(evidence)
        if reason := self._objection(mentions, words, absent):
            return Ballot(self.weight, reason)
        assessment = self.warehouse.assess(evidence)
        score = _rounded(assessment.score)
        polarity = POSITIVE if score > self.neutral_band else NEGATIVE if score < -self.neutral_band else NEUTRAL
        reason = f"signs of {self.theme}: {mentions:g}" if self.theme else "votes on everything"
        numbers = assessment.confidence * self._relevance(mentions), *assessment.shares
        return Ballot(self.weight, reason, polarity, score, *map(_rounded, numbers))


def _rounded(number: float) -> float:
    """To six places. `round` with digits is slower."""
    return round(number * _SCALE) / _SCALE


def _survey(evidence: Sequence[Evidence]) -> tuple[float, float, str | None]:
    """The signs of the theme, the words, and a target that the text does not name."""
    mentions, words, absent = 0.0, 0.0, None
    for item in evidence:
        if (role := item.role) not in _SURVEYED:
            continue
        if role == Role.THEME:
            mentions += item.value or 0
        elif role == Role.ABSENT:
            absent = item.entry
        elif item.entry == "words":
            words = item.value or 0
    return mentions, words, absent
