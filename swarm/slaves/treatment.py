"""Whether a topic gains or loses in a sentence, as a product of parts that can be shown."""

import math
from collections import defaultdict
from typing import NamedTuple

from swarm.records import Role
from swarm.slaves.cues import Cue, Cues
from swarm.slaves.reading import Frame, Reading

_ROLES = {"negators": "negation", "hedges": "hedge", "conditions": "hedge", "quantities": "quantity"}
_ROLES |= dict.fromkeys(["influences", "directions"], "direction")
_MOVEMENTS = ("movement", "bare movement", "figures")


class Part(NamedTuple):
    role: str
    entry: str
    value: float
    start: int | None = None
    end: int | None = None
    source: str | None = None


class Treatment(NamedTuple):
    parts: list[Part]
    frames: list[Frame]
    """Those that read the same words in the general way."""
    deed: int | None = None
    """The first token of what somebody does to the topic."""

    @property
    def value(self) -> float:
        return math.prod(part.value for part in self.parts)


class Treatments:
    """For one finished reading, which it leaves as it is."""

    def __init__(self, reading: Reading) -> None:
        self.reading, self.parse, self.cues = reading, reading.parse, Cues(reading)
        self.factors: dict[int, list[Part]] = defaultdict(list)
        """Of each frame."""
        for item in reading.evidence:
            if item.frame is not None and item.value is not None and item.role != Role.PROMINENCE:
                part = Part(item.role, item.entry, item.value, item.start, item.end, item.source)
                self.factors[item.frame].append(part)

    def of(self, mention: range) -> Treatment | None:
        if not (found := self.cues.phrase(mention)):
            return None
        phrase, inner = found
        before = self.cues.before(phrase)
        if any(not cue.value for cue in before):  # "offsets tariffs" does nothing to them
            return None
        acts = list(filter(self.cues.is_an_act, before))
        deeds = [cue.tokens[0] for cue in before if cue in acts or (acts and cue.only_passes_on)]
        deed = min(deeds, default=None)
        # A frame has the size of a movement and the rest of its sentence, but knows no chain of acts.
        moved = self._movement(phrase)
        cues = [*reversed(before), *inner, *self._after(phrase, acts)]
        is_told = any(cue.entry.section in ("stances", "fortunes") and not cue.only_passes_on for cue in cues)
        if moved and (acts or not is_told) and all(cue.entry is moved.frames[0].entry for cue in acts):
            return moved._replace(deed=deed)
        telling = [cue for cue in cues if not cue.only_passes_on]
        if all(cue.entry.section == "hedges" for cue in telling):
            return self._verdict(phrase)
        parts = [self._part(cue) for cue in [*telling, self.cues.condition(phrase.start)] if cue]
        return Treatment(parts, self.frames_on({*phrase, *(token for cue in cues for token in cue.tokens)}), deed)

    def frames_on(self, tokens: set[int]) -> list[Frame]:
        frames = self.reading.frames_near(min(tokens))
        return [f for f in frames if any(hit and not tokens.isdisjoint(hit.tokens) for hit in (f.hit, f.quantity))]

    def _after(self, phrase: range, acts: list[Cue]) -> list[Cue]:
        if not acts:
            return [] if self.cues.is_an_object(phrase) else self.cues.after(phrase)
        if self.cues.is_a_subject(acts[-1]):
            return self.cues.after(phrase, "directions")
        undone = self.cues.passive(phrase.stop)  # "wants the tariffs lifted"
        return [undone] if undone and undone.value < 0 < acts[0].value else []

    def _part(self, cue: Cue) -> Part:
        start, end = self.parse.start[cue.tokens[0]], self.parse.end[cue.tokens[-1]]
        return Part(_ROLES.get(cue.entry.section, "stance"), cue.entry.text, cue.value, start, end, cue.entry.source)

    def _movement(self, phrase: range) -> Treatment | None:
        start, end = self.parse.start[phrase.start], self.parse.end[phrase[-1]]
        for frame in self.reading.frames_near(phrase.start):
            moved = [part for part in self.factors[frame.id] if part.role == "quantity"]
            is_description = frame.kind == "bare movement" and frame.anchor < phrase.start
            if frame.kind in _MOVEMENTS and moved and start < (moved[-1].end or 0) <= end and not is_description:
                parts = [part for part in self.factors[frame.id] if part is not moved[-1]]
                own = self.cues.ending(phrase[-1], "quantities")
                if frame.entry.section == "judgements" and own and own.value < 0:  # inflation that worsens grows
                    parts.append(self._part(own._replace(value=-1.0)))
                return Treatment(parts, [frame])
        return None

    def _verdict(self, phrase: range) -> Treatment | None:
        """As in "Eurobonds are a disaster". To call inflation or war terrible does not lessen them."""
        parse, segment = self.parse, self.reading.segment
        said = [
            frame
            for frame in self.reading.frames_near(phrase.start)
            if frame.kind == "word"
            and parse.pos[frame.anchor] != "VERB"
            and segment[frame.anchor] == segment[phrase.start]
            and {"AUX", "VERB"}.intersection(parse.pos[phrase.stop : frame.hit.tokens[0]]) == {"AUX"}
        ]
        if not said or self.cues.is_an_object(phrase):
            return None
        strongest = max(said, key=lambda frame: abs(frame.value))
        own = self.cues.ending(phrase[-1], "quantities", "polarity")
        if own and own.value < 0 and strongest.value < 0:
            return None
        return Treatment(self.factors[strongest.id], [*said, *self.frames_on(set(phrase))])
