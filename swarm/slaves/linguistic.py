"""Which parts of a sentence carry its message."""

from typing import Literal

from swarm.lexicon.sections import GRADED
from swarm.lexicon.vocabulary import Hit
from swarm.parsing.parse import NOUNS
from swarm.slaves import syntax
from swarm.slaves.base import Slave, Stage
from swarm.slaves.reading import Frame, Reading

_CLEAR = 0.45  # the least that counts as news by itself
_AGENT = 0.4


class Linguistic(Slave):
    """Damps concessions ("despite"), what "but" overrides, and causes; and applies the sentence policy."""

    stage = Stage.POLICY

    policy: Literal["all", "verb_first"] = "all"
    """`verb_first` keeps a sentence's polar verbs; without any, its nouns; then its adjectives; then its adverbs."""

    def read(self, reading: Reading) -> None:
        for hit in reading.hits_of("connectives"):
            entry = hit.meanings["connectives"]
            grade = _grade_in_place(reading, hit)
            factor = entry.value if grade == entry.grade else GRADED["connectives"][grade]
            damped = _damped(reading, hit, grade)
            if grade == "overrides" and damped:
                factor = round(factor * _outweighed(reading, hit, damped), 2)
            for frame in damped:
                if "contrast" not in frame.modifiers:
                    reading.modify(frame, "cause" if grade == "explains" else "contrast", entry, factor, hit.span)
        for hit in reading.causes.values():
            _damp_cause(reading, hit)
        for frame in reading.frames:
            _damp_agent(reading, frame)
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


def _damp_agent(reading: Reading, effect: Frame) -> None:
    """In "falling oil lifts airline profits", the subject is a cause."""
    parse, verb = reading.parse, effect.anchor
    if effect.kind != "movement" or not effect.quantity or effect.quantity.head < verb or parse.pos[verb] != "VERB":
        return
    subject = syntax.subject_of(parse, verb)
    if subject is None or reading.segment[subject] != reading.segment[verb] or abs(effect.value) < _CLEAR:
        return
    for frame in reading.frames_near(verb):
        is_in_subject = subject in (frame.anchor, parse.head[frame.anchor]) and frame.anchor < verb
        if is_in_subject and frame.value * effect.value < 0 and "cause" not in frame.modifiers:
            reading.modify(frame, "cause", "subject of the movement", _AGENT, effect.hit.span)


def _outweighed(reading: Reading, connective: Hit, earlier: list[Frame]) -> float:
    """Clear news after "but" wins even where the words before it are stronger."""
    before = sum(frame.value for frame in earlier)
    after = sum(frame.value for frame in reading.frames_near(connective.head) if frame not in earlier)
    return min(1.0, (after / before) ** 2) if before * after < 0 and abs(after) >= _CLEAR else 1.0


def _grade_in_place(reading: Reading, connective: Hit) -> str:
    """A closing "though" is a "but", and an opening "while" concedes where the rest goes the other way."""
    parse, token, grade = reading.parse, connective.tokens[0], connective.meanings["connectives"].grade
    if grade == "concedes" and _is_parenthetic(reading, connective):
        return "overrides"
    opens = token == parse.sentences[parse.sentence[token]].start
    if grade == "joins" and opens and parse.dep[token] == "mark" and not reading.target:
        own = sum(f.value for f in reading.frames_near(token) if reading.segment[f.anchor] == reading.segment[token])
        if own * (sum(frame.value for frame in reading.frames_near(token)) - own) < 0:
            return "concedes"
    return grade


def _is_parenthetic(reading: Reading, connective: Hit) -> bool:
    after = connective.tokens[-1] + 1
    return after == len(reading.parse) or reading.parse.lower[after] in (",", ".", "!", ";")


def _overridden(reading: Reading, connective: Hit, frames: list[Frame]) -> list[Frame]:
    """What comes before the connective's clause; where that opens the sentence, the sentence before."""
    parse, token = reading.parse, connective.tokens[0]
    number = parse.sentence[token]
    if _is_parenthetic(reading, connective) and all(frame.anchor < token for frame in frames):
        # In "margins fell, though", the clause has gone before.
        token = next((t for t in parse.sentences[number] if reading.clause[t] >= reading.clause[token] - 1), token)
    earlier = [frame for frame in frames if frame.anchor < token]
    if len(earlier) == len(frames):
        return []
    if earlier or not number or parse.paragraph_of_sentence[number - 1] != parse.paragraph_of_sentence[number]:
        return earlier
    opens = token == parse.sentences[number].start or _is_parenthetic(reading, connective)
    return [frame for frame in reading.frames_in[number - 1] if frame.value] if opens else []


def _damped(reading: Reading, connective: Hit, grade: str) -> list[Frame]:
    token = connective.tokens[0]
    frames = [frame for frame in reading.frames_near(token) if frame.value]
    if grade == "joins":
        return []
    if grade == "overrides":
        return _overridden(reading, connective, frames)
    # A clause that opens the sentence ends at its comma; a later one runs on.
    opens = token == reading.parse.sentences[reading.parse.sentence[token]].start
    groups = reading.segment if opens else reading.clause
    own = [frame for frame in frames if groups[frame.anchor] == groups[token]]
    return own if len(own) < len(frames) or (grade == "concedes" and not reading.target) else []


def _rank(reading: Reading, frame: Frame) -> int:
    pos = reading.parse.pos[frame.anchor]
    return 0 if pos in ("VERB", "AUX") else 1 if pos in NOUNS else 2 if pos == "ADJ" else 3
