"""What "not", "no", "without" and "failed to" turn round."""

from swarm.lexicon.vocabulary import Hit
from swarm.parsing.parse import NOUNS, Parse
from swarm.slaves import syntax
from swarm.slaves.base import Slave, Stage
from swarm.slaves.reading import Frame, Reading

_WITHIN_A_CLAUSE = frozenset(
    {"dobj", "attr", "acomp", "oprd", "xcomp", "pcomp", "prep", "pobj", "amod", "advmod", "compound", "prt", "nmod"}
)
_REACH = 3
_DENIED_PRAISE = 0.75


class Negation(Slave):
    """Multiplies the frame in a negator's scope by the negator's value."""

    stage = Stage.NEGATION

    def read(self, reading: Reading) -> None:
        for hit in reversed(reading.hits_of("negators")):  # inner ones first: "did not fail to"
            entry = hit.meanings["negators"]
            if entry.value == 1 or hit.used:  # 1 marks a phrase such as "not only"
                continue
            frames = _in_scope(reading, hit) or _before(reading, hit)
            for frame in frames:
                lift = _DENIED_PRAISE / frame.value if len(frames) == 1 and _is_mild_praise(reading, frame) else 1
                reading.modify(frame, "negation", entry, entry.value * lift, hit.span)
            polar = hit.meanings.get("polarity")
            if polar and polar.value and not any(frame.value for frame in frames):  # "failed to" is bad by itself
                reading.add_part(reading.open_frame("word", hit, polar), "polarity", polar, polar.value, hit.span)
        for hit in reading.hits_of("intensifiers"):
            if hit.meanings["intensifiers"].value < 0:
                _turn_surprise(reading, hit)


def _turn_surprise(reading: Reading, hit: Hit) -> None:
    """By word order, where the tree does not tie "less than feared" to its movement."""
    frames, entry = reading.frames_near(hit.head), hit.meanings["intensifiers"]
    if any("intensifier" in frame.modifiers for frame in frames):
        return
    for frame in reversed(frames):
        reach = len(reading.parse) if "JJS" in reading.parse.tag[hit.span.start : hit.span.stop] else _REACH
        if "movement" in frame.kind and 0 < hit.tokens[0] - frame.hit.tokens[-1] <= reach:
            reading.modify(frame, "intensifier", entry, entry.value, hit.span)
            return


def _is_mild_praise(reading: Reading, frame: Frame) -> bool:
    """To be "popular" is little news, but "not popular" is plain blame."""
    if not 0 < frame.value < _DENIED_PRAISE or frame.modifiers or frame.kind == "movement":
        return False
    if frame.kind == "bare movement":
        return "quantities" in frame.hit.meanings  # "no growth"
    if frame.kind == "relation":
        return not reading.target  # the target's role sets its size
    parse, subject = reading.parse, syntax.subject_of(reading.parse, frame.anchor)
    if reading.target and (subject is None or parse.pos[subject] == "PRON"):
        return False  # mostly a speaker's remark, and no news of the target
    if parse.dep[frame.anchor] == "amod" and parse.dep[parse.head[frame.anchor]] == "pobj":
        return False
    return parse.pos[frame.anchor] == "ADJ" or len(frame.hit.tokens) > 1


def _in_scope(reading: Reading, negator: Hit) -> list[Frame]:
    parse, token, last = reading.parse, negator.head, negator.tokens[-1]
    determines = parse.dep[token] in ("det", "amod", "preconj")
    governs = parse.pos[token] in ("VERB", "ADP", "ADJ", "NOUN", "SCONJ") and not determines
    governor = token if governs else parse.head[token]
    if determines and parse.dep[governor] in ("nsubj", "nsubjpass"):  # "no bank failed"
        governor = parse.head[governor]
    frames = [frame for frame in reading.frames_near(token) if frame.value]
    if around := [frame for frame in frames if frame.anchor < token < frame.hit.tokens[-1] and frame.value > 0]:
        return around  # "won no orders"
    later = [
        frame
        for frame in frames
        if frame.anchor > last and reading.clause[frame.anchor] == reading.clause[last] and not _is_given(parse, frame)
    ]
    # "denied that it was insolvent", "does not expect profit to fall"
    said = parse.child(governor, "ccomp")
    if said is not None and said > token and (governs or _is_a_view(reading, governor, said)):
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


def _is_a_view(reading: Reading, verb: int, said: int) -> bool:
    """As in "think it will fail", but not in "tell anyone it failed" or "see why it failed"."""
    parse, hit = reading.parse, reading.hit_at.get(verb)
    if hit is None or {"speech", "hedges"}.isdisjoint(hit.meanings) or parse.child(verb, "dobj") is not None:
        return False
    return not any(tag.startswith("W") for tag in parse.tag[verb:said])


def _is_given(parse: Parse, frame: Frame) -> bool:
    """In "no exposure to the failed lender", it has still failed."""
    noun = parse.head[frame.anchor]
    while parse.dep[noun] == "compound":
        noun = parse.head[noun]
    describes = parse.dep[frame.anchor] == "amod" and parse.dep[noun] == "pobj" and frame.value < 0
    return describes and any(parse.lower[t] == "the" or parse.dep[t] == "poss" for t in parse.children[noun])


def _before(reading: Reading, negator: Hit) -> list[Frame]:
    """A negator that ends its clause denies the subject: "a default is unlikely", "but it never came"."""
    parse, segment, first, after = reading.parse, reading.segment, negator.tokens[0], negator.tokens[-1] + 1
    if after < len(parse) and segment[after] == segment[first] and parse.pos[after] != "PUNCT":
        return []
    if len(negator.tokens) == 1 and parse.dep[first] not in ("acomp", "oprd"):
        return []
    earlier = [frame for frame in reading.frames_near(first) if frame.anchor < first and frame.value]
    subject = syntax.subject_of(parse, negator.head)
    if subject is not None and parse.pos[subject] not in NOUNS:
        return [frame for frame in earlier if reading.clause[frame.anchor] >= reading.clause[first] - 1]
    return [frame for frame in earlier if subject is not None and _is_below(parse, frame.anchor, subject)]


def _is_below(parse: Parse, token: int, governor: int) -> bool:
    while token != governor:
        listed = parse.dep[token] == "conj" and parse.child(token, "nsubj", "aux") is None
        if not (parse.dep[token] in _WITHIN_A_CLAUSE or (listed and parse.tag[token] not in ("VBD", "VBZ", "VBP"))):
            return False
        token = parse.head[token]
    return True
