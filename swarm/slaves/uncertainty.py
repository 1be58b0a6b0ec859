"""Modals, hedges, rumours, conditions and questions."""

from swarm.lexicon.files import Entry
from swarm.lexicon.vocabulary import Hit
from swarm.slaves.base import Slave
from swarm.slaves.reading import Frame, Reading


class Uncertainty(Slave):
    """Damps each frame by the most doubtful hedge over it."""

    def read(self, reading: Reading) -> None:
        doubts: dict[Frame, tuple[Entry, Hit]] = {}
        for section in ("hedges", "conditions"):
            for hit in reading.hits_of(section):
                entry = hit.meanings[section]
                for frame in reading.frames_near(hit.head):
                    stronger = frame not in doubts or entry.value < doubts[frame][0].value
                    if stronger and frame.hit is not hit and (section == "conditions" or _covers(reading, hit, frame)):
                        doubts[frame] = entry, hit
        for frame, (entry, hit) in doubts.items():
            reading.modify(frame, "hedge", entry, entry.value, hit.span)


def _covers(reading: Reading, hedge: Hit, frame: Frame) -> bool:
    parse, anchor = reading.parse, frame.anchor
    if anchor < hedge.head:  # "a default is possible", but not "profit rose and may double"
        is_subject = parse.dep[anchor] in ("nsubj", "nsubjpass") and parse.head[anchor] == parse.head[hedge.head]
        return is_subject or parse.head[hedge.head] == anchor
    new_subject = any(
        parse.dep[token] == "conj" and parse.child(token, "nsubj", "nsubjpass") is not None
        for token in range(hedge.head + 1, anchor + 1)
    )
    return reading.clause[anchor] == reading.clause[hedge.head] and not new_subject
