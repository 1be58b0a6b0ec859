"""What "not", "no", "without" and "failed to" turn round."""

from swarm.lexicon.vocabulary import Hit
from swarm.parsing.parse import Parse
from swarm.slaves import syntax
from swarm.slaves.base import Slave, Stage
from swarm.slaves.reading import Frame, Reading

_WITHIN_A_CLAUSE = frozenset(
    {"dobj", "attr", "acomp", "oprd", "xcomp", "pcomp", "prep", "pobj", "amod", "advmod", "compound", "prt", "nmod"}
)
_REACH = 3


class Negation(Slave):
    """Multiplies the frame in a negator's scope by the negator's value."""

    stage = Stage.NEGATION

    def read(self, reading: Reading) -> None:
        for hit in reversed(reading.hits_of("negators")):  # inner ones first: "did not fail to"
            entry = hit.meanings["negators"]
            if entry.value == 1 or hit.used:  # 1 marks a phrase such as "not only"
                continue
            frames = _in_scope(reading, hit)
            for frame in frames:
                reading.modify(frame, "negation", entry, entry.value, hit.span)
            polar = hit.meanings.get("polarity")
            if polar and polar.value and not any(frame.value for frame in frames):  # "failed to" is bad by itself
                reading.add_part(reading.open_frame("word", hit, polar), "polarity", polar, polar.value, hit.span)


def _in_scope(reading: Reading, negator: Hit) -> list[Frame]:
    parse, token, last = reading.parse, negator.head, negator.tokens[-1]
    determines = parse.dep[token] in ("det", "amod", "preconj")
    governs = parse.pos[token] in ("VERB", "ADP", "ADJ", "NOUN", "SCONJ") and not determines
    governor = token if governs else parse.head[token]
    if determines and parse.dep[governor] in ("nsubj", "nsubjpass"):  # "no bank failed"
        governor = parse.head[governor]
    later = [
        frame
        for frame in reading.frames_near(token)
        if frame.anchor > last and reading.clause[frame.anchor] == reading.clause[last] and frame.value
    ]
    if governs and (said := parse.child(token, "ccomp")) is not None and said > token:  # "denied that it was insolvent"
        governor = said
    below = [frame for frame in later if _is_below(parse, frame.anchor, governor) or frame.anchor == parse.head[token]]
    close = [
        frame
        for frame in later
        if frame.hit.tokens[0] - last <= _REACH
        and reading.segment[frame.anchor] == reading.segment[last]
        and "CCONJ" not in parse.pos[last : frame.anchor]
    ]
    candidates = below or close
    if not candidates:
        return []
    # Only the first thing said is denied, with what belongs to it: in "did not recover from the crisis", that stands.
    first = min(candidates, key=lambda frame: frame.anchor)
    belonging = {
        first.anchor,
        parse.head[first.anchor],
        *(syntax.complement(parse, t, ("of",)) for t in first.hit.tokens),
    }
    return [frame for frame in candidates if frame.anchor in belonging or parse.dep[frame.anchor] in ("conj", "dobj")]


def _is_below(parse: Parse, token: int, governor: int) -> bool:
    while token != governor:
        listed = parse.dep[token] == "conj" and parse.child(token, "nsubj", "aux") is None
        if not (parse.dep[token] in _WITHIN_A_CLAUSE or (listed and parse.tag[token] not in ("VBD", "VBZ", "VBP"))):
            return False
        token = parse.head[token]
    return True
