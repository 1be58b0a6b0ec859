"""Which parts of a sentence carry its message."""

from typing import Literal

from swarm.lexicon.vocabulary import Hit
from swarm.parsing.parse import NOUNS
from swarm.slaves.base import Slave, Stage
from swarm.slaves.reading import Frame, Reading


class Linguistic(Slave):
    """Damps concessions ("despite"), what "but" overrides, and causes; and applies the sentence policy."""

    stage = Stage.POLICY

    policy: Literal["all", "verb_first"] = "all"
    """`verb_first` keeps a sentence's polar verbs; without any, its nouns; then its adjectives; then its adverbs."""

    def read(self, reading: Reading) -> None:
        for hit in reading.hits_of("connectives"):
            entry = hit.meanings["connectives"]
            for frame in _damped(reading, hit, entry.grade):
                if "contrast" not in frame.modifiers:
                    reading.modify(
                        frame, "cause" if entry.grade == "explains" else "contrast", entry, entry.value, hit.span
                    )
        for hit in reading.causes.values():
            _damp_cause(reading, hit)
        if self.policy == "verb_first":
            for frames in reading.frames_in.values():
                ranks = {frame: _rank(reading, frame) for frame in frames if frame.value}
                for frame, rank in ranks.items():
                    if rank > min(ranks.values()):
                        reading.modify(frame, "policy", "verb_first", 0.0)


def _damp_cause(reading: Reading, hit: Hit) -> None:
    """In "gold rises on weak data", the rise is the news."""
    token, segment, entry = hit.tokens[0], reading.segment, hit.meanings["causes"]
    frames = [frame for frame in reading.frames_near(token) if segment[frame.anchor] == segment[token]]
    if any(frame.anchor < token and frame.kind != "word" and frame.value for frame in frames):
        for frame in frames:
            if frame.anchor > token and "cause" not in frame.modifiers:
                reading.modify(frame, "cause", entry, entry.value, hit.span)


def _damped(reading: Reading, connective: Hit, grade: str) -> list[Frame]:
    token = connective.tokens[0]
    frames = [frame for frame in reading.frames_near(token) if frame.value]
    if grade == "joins":
        return []
    if grade == "overrides":
        earlier = [frame for frame in frames if frame.anchor < token]
        return earlier if len(earlier) < len(frames) else []
    # A clause that opens the sentence ends at its comma; a later one runs on.
    opens = token == reading.parse.sentences[reading.parse.sentence[token]].start
    groups = reading.segment if opens else reading.clause
    own = [frame for frame in frames if groups[frame.anchor] == groups[token]]
    return own if len(own) < len(frames) or (grade == "concedes" and not reading.target) else []


def _rank(reading: Reading, frame: Frame) -> int:
    pos = reading.parse.pos[frame.anchor]
    return 0 if pos in ("VERB", "AUX") else 1 if pos in NOUNS else 2 if pos == "ADJ" else 3
