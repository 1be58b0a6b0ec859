"""Modals, hedges, rumours, conditions and questions."""

from pydantic import Field

from swarm.lexicon.files import Entry
from swarm.lexicon.vocabulary import Hit
from swarm.slaves.base import Slave
from swarm.slaves.reading import Frame, Reading


class Uncertainty(Slave):
    """Damps each frame by the most doubtful hedge over it."""

    purpose: float = Field(0.55, ge=0)
    """What a movement is worth that something else is done for: "lifts rates to cool inflation"."""

    def read(self, reading: Reading) -> None:
        doubts: dict[Frame, tuple[Entry, Hit]] = {}
        for section in ("hedges", "conditions"):
            for hit in reading.hits_of(section):
                entry = hit.meanings[section]
                first = _question_start(reading, hit.head) if reading.parse.pos[hit.head] == "PUNCT" else 0
                for frame in reading.frames_near(hit.head):
                    if frame.anchor < first:
                        continue
                    stronger = frame not in doubts or entry.value < doubts[frame][0].value
                    if stronger and frame.hit is not hit and (section == "conditions" or _covers(reading, hit, frame)):
                        doubts[frame] = entry, hit
        for frame in reading.frames:
            if frame not in doubts and (aim := _purpose(reading, frame)) is not None:
                frame.certainty = self.purpose
                reading.modify(frame, "hedge", "only a purpose", self.purpose, range(aim, aim + 1))
        for frame, (entry, hit) in doubts.items():
            frame.certainty = entry.value
            reading.modify(frame, "hedge", entry, entry.value, hit.span)


def _purpose(reading: Reading, frame: Frame) -> int | None:
    """The "to" before its verb."""
    parse, verb = reading.parse, frame.anchor
    if frame.kind != "movement" or parse.dep[verb] != "advcl" or parse.tag[verb - 1 : verb] != ["TO"]:
        return None
    return verb - 1 if any(other.value and other.anchor < verb for other in reading.frames_near(verb)) else None


def _question_start(reading: Reading, mark: int) -> int:
    """In "Kelmar rallies 57%, is it time to buy?", the rally is not in question."""
    parse = reading.parse
    if parse.lower[parse.sentences[parse.sentence[mark]].start] == "why":
        return mark  # it takes the news for granted
    for token in range(mark - 1, parse.sentences[parse.sentence[mark]].start, -1):
        opens = parse.pos[token - 1] == "PUNCT" and reading.segment[token - 1] != reading.segment[max(token - 2, 0)]
        if opens and (parse.pos[token] == "AUX" or parse.tag[token].startswith("W")):
            return token
    return 0


def _covers(reading: Reading, hedge: Hit, frame: Frame) -> bool:
    parse, anchor = reading.parse, frame.anchor
    if anchor < hedge.head:  # "a default is possible", but not "profit rose and may double"
        is_subject = parse.dep[anchor] in ("nsubj", "nsubjpass") and parse.head[anchor] == parse.head[hedge.head]
        return is_subject or parse.head[hedge.head] == anchor
    new_subject = any(
        parse.dep[token] in ("nsubj", "nsubjpass") and parse.dep[parse.head[token]] == "conj"
        for token in range(hedge.head + 1, anchor)
    )
    return reading.clause[anchor] == reading.clause[hedge.head] and not new_subject
