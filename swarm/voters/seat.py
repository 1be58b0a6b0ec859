"""A voter's place on the committee: all that it takes to turn stored evidence into a ballot."""

from collections.abc import Sequence

from pydantic import BaseModel, ConfigDict, Field

from swarm.records import NEGATIVE, NEUTRAL, POSITIVE, Ballot, Evidence, Role
from swarm.slaves.warehouse import Warehouse

DIGITS = 6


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
        mentions, words = _survey(evidence)
        if self.theme and not mentions:
            return f"no sign of {self.theme}"
        if self.theme and (mentions < self.theme_mentions or 100 * mentions < self.theme_density * words):
            return f"too little {self.theme}: {mentions:g} in {words:g} words"
        for item in evidence:
            if item.role == Role.ABSENT:
                return f"the text does not name the target '{item.entry}'"
        return None

    def relevance(self, evidence: Sequence[Evidence]) -> float:
        """Each further sign of the theme halves the doubt that the item is this voter's business."""
        return 1 - 0.5 ** _survey(evidence)[0] if self.theme else 1.0

    def cast(self, evidence: Sequence[Evidence]) -> Ballot:
        if reason := self.objection(evidence):
            return Ballot(self.weight, reason)
        assessment = self.warehouse.assess(evidence)
        score = round(assessment.score, DIGITS) + 0.0
        polarity = POSITIVE if score > self.neutral_band else NEGATIVE if score < -self.neutral_band else NEUTRAL
        mentions, _ = _survey(evidence)
        reason = f"signs of {self.theme}: {mentions:g}" if self.theme else "votes on everything"
        numbers = (
            round(number, DIGITS) for number in (assessment.confidence * self.relevance(evidence), *assessment.shares)
        )
        return Ballot(self.weight, reason, polarity, score, *numbers)


def _survey(evidence: Sequence[Evidence]) -> tuple[float, float]:
    mentions = words = 0.0
    for item in evidence:
        if item.role == Role.THEME:
            mentions += item.value or 0
        elif item.role == Role.COUNT and item.entry == "words":
            words = item.value or 0
    return mentions, words
