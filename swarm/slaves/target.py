"""Good or bad for whom."""

from collections.abc import Iterator

from pydantic import Field

from swarm.records import Role
from swarm.slaves.base import Slave, Stage
from swarm.slaves.concern import Concerns
from swarm.slaves.mentions import find_mentions
from swarm.slaves.reading import Frame, Reading


class Target(Slave):
    """Where an item has a target, keeps the frames that concern it and silences those about others."""

    stage = Stage.TARGET

    nearby: float = Field(0.6, ge=0)
    """What a frame is worth that names nobody, in or after a sentence about the target."""

    def read(self, reading: Reading) -> None:
        if not reading.target:
            return
        reading.mentions = find_mentions(reading, reading.target)
        if not reading.mentions:
            reading.report(Role.ABSENT, reading.target)
            return
        named: dict[int, list[range]] = {}
        for mention in reading.mentions:
            reading.report("target", reading.target, span=mention)
            named.setdefault(reading.parse.sentence[mention.start], []).append(mention)
        is_topic = False
        for number in range(len(reading.parse.sentences)):
            sentence = Concerns(reading, number, named.get(number, []))
            reading.about_target |= sentence.segments
            if sentence.named or sentence.other_subjects:
                is_topic = bool(sentence.concerned)
            for frame in reading.frames_in[number]:
                why, factor = sentence.concern(frame) or (
                    ("near the target", self.nearby) if is_topic else ("about somebody else", 0.0)
                )
                frame.unfocused = frame.value
                reading.modify(frame, "concern", why, factor)


def concerns(reading: Reading, number: int, mention: range) -> Iterator[tuple[Frame, tuple[str, float] | None]]:
    """What each frame of a sentence is to a party that it names. The reading stays as it is."""
    sentence = Concerns(reading, number, [mention])
    return ((frame, sentence.concern(frame)) for frame in sentence.frames)
