"""The size of a change."""

from pydantic import Field

from swarm.slaves.amounts import amount_at, figure_word
from swarm.slaves.base import Slave
from swarm.slaves.reading import Reading

_OFFSETS = (1, 2, 3, -2, -3)


class Magnitude(Slave):
    """Scales a movement by the percentage beside it."""

    small: float = Field(1, ge=0)
    """A change below this percentage is multiplied by `small_factor`."""
    large: float = Field(10, ge=0)
    """A change of this percentage or more is multiplied by `large_factor`."""
    small_factor: float = Field(0.8, ge=0)
    large_factor: float = Field(1.25, ge=0)

    def read(self, reading: Reading) -> None:
        for frame in reading.frames:
            if frame.entry.section != "directions":
                continue
            for offset in _OFFSETS:
                token = frame.hit.tokens[-1 if offset > 0 else 0] + offset
                if not 0 <= token < len(reading.parse) or reading.segment[token] != reading.segment[frame.anchor]:
                    continue
                amount = amount_at(reading, token)
                # "rose to 5%" gives a level, not a change
                if amount and amount.is_percent and figure_word(reading, token - 1) not in ("result", "baseline"):
                    if abs(amount.number) < self.small:
                        reading.modify(frame, "size", "small change", self.small_factor, amount.span)
                    elif abs(amount.number) >= self.large:
                        reading.modify(frame, "size", "large change", self.large_factor, amount.span)
                    break
