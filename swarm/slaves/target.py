"""Good or bad for whom."""

from pydantic import Field

from swarm.records import Role
from swarm.slaves.base import Slave, Stage
from swarm.slaves.mentions import find_mentions
from swarm.slaves.reading import Frame, Reading

# What each kind of relation is worth to its subject and to its object, as a factor on its own value.
_RELATIONS = {
    "helps": (0.5, 2.0),
    "harms": (0.5, 2.0),
    "defeats": (2.0, -2.0),
    "supports": (0.5, 3.0),
    "opposes": (0.5, 3.0),
    "gives": (1.0, 1.0),
}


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
        parse = reading.parse
        named: dict[int, list[range]] = {}
        for mention in reading.mentions:
            reading.report("target", reading.target, span=mention)
            named.setdefault(parse.sentence[mention.start], []).append(mention)
        is_topic = False
        for sentence, tokens in enumerate(parse.sentences):
            mentions, frames = named.get(sentence, []), reading.frames_in[sentence]
            own = {token for mention in mentions for token in mention}
            speaker = reading.speakers.get(sentence, range(0))
            others = {reading.segment[t] for t in tokens if t not in own and t not in speaker and _is_party(reading, t)}
            is_source = bool(speaker) and (bool(others) or parse.word[speaker.start - 1] == ":")
            concerned = [mention for mention in mentions if not (is_source and _overlap(mention, speaker))]
            for mention in concerned:
                reading.about_target |= _segments_about(reading, mention, tokens)
            is_topic = bool(concerned) if mentions or others else is_topic
            for frame in frames:
                if not own.isdisjoint(frame.hit.tokens):
                    why, factor = "part of the target's name", 0.0
                elif mentions and not concerned:
                    why, factor = "the target is only the source", 0.0
                else:
                    why, factor = self._concern(reading, frame, concerned, others, is_topic)
                frame.unfocused = frame.value
                reading.modify(frame, "concern", why, factor)

    def _concern(
        self, reading: Reading, frame: Frame, mentions: list[range], others: set[int], is_topic: bool
    ) -> tuple[str, float]:
        segment = reading.segment[frame.anchor]
        if frame.kind == "relation":
            for role, factor in zip(("subject", "object"), _RELATIONS[frame.entry.grade], strict=True):
                if any(_overlap(mention, frame.arguments.get(role, range(0))) for mention in mentions):
                    return f"the target is its {role}", factor
        if segment in reading.about_target:
            if frame.anchor < mentions[0].start and all(_is_a_cause(reading, mention) for mention in mentions):
                return "the target is only the cause", 0.0
            if frame.value > 0 and all(_is_rival(reading, mention, frame) for mention in mentions):
                return "the target is the rival", -1.0
            return "about the target", 1.0
        if segment in others or not is_topic:
            return "about somebody else", 0.0
        return "near the target", self.nearby


def _overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop


def _grade(reading: Reading, token: int) -> str | None:
    entry = reading.vocabulary.words["parties"].get(reading.parse.lower[token])
    return entry.grade if entry else None


def _is_party(reading: Reading, token: int) -> bool:
    parse, words = reading.parse, reading.vocabulary.words
    if parse.is_name[token]:
        hit = reading.hit_at.get(token)
        is_measure = hit is not None and "quantities" in hit.meanings and parse.word[token].isupper()  # "EPS"
        return parse.word[token].isalpha() and parse.lower[token] not in words["figures"] and not is_measure
    hit = reading.hit_at.get(token)
    return hit is not None and "entities" in hit.meanings and parse.text[parse.start[token]].isupper()


def _is_a_cause(reading: Reading, mention: range) -> bool:
    """As in "Kelmar shares fall on Orvane's downgrade"."""
    moved = any(
        "movement" in frame.kind and frame.anchor < mention.start for frame in reading.frames_near(mention.start)
    )
    return moved and mention.start - 1 in reading.causes


def _is_rival(reading: Reading, mention: range, frame: Frame) -> bool:
    before = range(max(mention.start - 2, frame.hit.tokens[0]), mention.start)
    return any(_grade(reading, token) == "rival" for token in before)


def _segments_about(reading: Reading, mention: range, sentence: range) -> set[int]:
    """The mention's segment and, where that only lists names ("Kelmar, Orvane and Tessel fall"), on to the verb."""
    with_frames = {reading.segment[frame.anchor] for frame in reading.frames_near(mention.start) if frame.value}
    segments = {reading.segment[mention.start]}
    for token in range(mention.start, sentence.stop):
        if reading.segment[token] not in segments:
            if not segments.isdisjoint(with_frames) or reading.clause[token] != reading.clause[mention[-1]]:
                break
            segments.add(reading.segment[token])
    return segments
