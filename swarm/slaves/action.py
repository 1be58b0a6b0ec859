"""Verbs and their arguments: rises(X), supports(X, Y), gives(X, Y, Z)."""

import itertools

from pydantic import Field

from swarm.lexicon.files import Entry
from swarm.lexicon.vocabulary import Hit
from swarm.parsing.parse import NOUNS, Parse
from swarm.slaves import syntax
from swarm.slaves.amounts import figure_word
from swarm.slaves.base import Slave, Stage
from swarm.slaves.operands import Operands, is_mover, sections_of
from swarm.slaves.reading import Frame, Reading

_REACH = 6
_HEADLINE = 16  # tokens
_LONGEST_CHAIN = 3


class Action(Slave):
    """Opens a frame for each quantity that moves, and for each thing that one party does to another."""

    stage = Stage.ACTIONS

    bare_verb: float = Field(0.7, ge=0)
    """What a direction is worth when it moves no known quantity: "Kelmar slides"."""
    bare_other: float = Field(0.25, ge=0)
    """The same for a noun, an adjective, or a verb with an unknown object."""

    def read(self, reading: Reading) -> None:
        searches = {
            hit: Operands(reading, hit)
            for hit in reading.hits
            if is_mover(hit) and not hit.used and not _means_become(reading.parse, hit)
        }
        operands = {mover: search.find() for mover, search in searches.items()}
        moved: set[Hit] = set()
        for outer, inner in itertools.pairwise(list(operands)):
            if _acts_on(reading.parse, outer, inner) and any(hit.head > inner.head for hit in operands[inner]):
                # "curbs soaring inflation" curbs the soaring, but "boosts falling sales" boosts the sales.
                operands[outer] = [inner] if outer.meanings["influences"].value < 0 else operands[inner]
                moved.add(inner)
        for mover in sorted(operands, key=lambda hit: "quantities" in hit.meanings or "influences" not in hit.meanings):
            if mover in moved:  # of two movements that each found the other, the first is the outer one
                operands[mover] = [hit for hit in operands[mover] if mover not in operands.get(hit, ())]
            moved.update(operands[mover])
        for mover, found in operands.items():
            if mover in moved:
                continue
            for operand in found:
                self._move(reading, mover, operand, operands)
            if not found:
                self._move_nothing(reading, mover, searches[mover].has_other_object)
        for hit in reading.hits_of("relations"):
            if not hit.used and (hit.meanings["relations"].value or "polarity" not in hit.meanings):
                self._relate(reading, hit)

    def _move(self, reading: Reading, mover: Hit, operand: Hit, operands: dict[Hit, list[Hit]]) -> None:
        entry = mover.meanings[sections_of(mover)[0]]
        frame = reading.open_frame("movement", mover, entry)
        reading.add_part(frame, "direction", entry, entry.value, mover.span)
        parts = []
        for _ in range(_LONGEST_CHAIN):  # "growth in debt slowed" is slowed x growth x debt
            side = operand.head > mover.head  # in "risk slows growth", the growth is not that of the risk
            inner = [
                hit
                for hit in operands.get(operand, ())
                if (hit.head > mover.head) == side or "quantities" not in operand.meanings
            ]
            parts.append((operand, _as_operand(operand, moves=bool(inner))))
            if not inner:
                break
            operand = inner[0]
        for hit, part in parts:
            hit.used = True
            if entry.section == "judgements":
                reading.add_part(frame, "quantity", part, 1.0, hit.span, note="better or worse, whatever its own sign")
            else:
                reading.add_part(frame, "quantity", part, part.value, hit.span)
        frame.quantity = parts[-1][0]
        _absorb_description(reading, frame.quantity)

    def _move_nothing(self, reading: Reading, mover: Hit, has_other_object: bool) -> None:
        entry = mover.meanings.get("directions") or mover.meanings.get("judgements")
        if entry is None or "polarity" in mover.meanings:
            return
        parse = reading.parse
        subject = _subject(reading, mover)
        share = self.bare_verb if _reads_as_a_price(parse, mover, subject, has_other_object) else self.bare_other
        frame = reading.open_frame("bare movement", mover, entry)
        reading.add_part(frame, "direction", entry, entry.value, mover.span)
        span = None if subject is None else parse.noun_phrase(subject)
        reading.add_part(frame, "quantity", "no known quantity", share, span)

    def _relate(self, reading: Reading, hit: Hit) -> None:
        parse, verb, entry = reading.parse, hit.head, hit.meanings["relations"]
        last = hit.tokens[-1]
        following = syntax.nearest_noun(parse, range(last + 1, last + _REACH), reading.segment, reading.segment[last])
        named = next((token for token in hit.tokens[1:] if parse.is_name[token]), None)
        undergoer: int | None
        if named is not None:  # "beat <name>"
            doer, undergoer = _subject(reading, hit), named
        elif parse.pos[verb] == "VERB" and (syntax.is_passive(parse, verb) or _reads_as_passive(reading, hit)):
            doer = _first(syntax.complement(parse, verb, ("by",)), following if last != verb else None)
            undergoer = _subject(reading, hit)
        elif parse.pos[verb] in NOUNS and parse.tag[verb] != "NNS":
            doer, undergoer = parse.child(verb, "poss", "compound"), _first(syntax.complement(parse, verb), following)
        else:
            own_object = syntax.object_of(parse, verb) if last == verb else None
            doer, undergoer = _subject(reading, hit), _first(own_object, following)
        recipient = None
        if entry.grade == "gives":
            indirect = parse.child(verb, "dative")
            is_noun = indirect is not None and parse.pos[indirect] != "ADP"
            recipient = indirect if is_noun else syntax.complement(parse, verb, ("to",))
            if recipient is None and undergoer is not None:
                recipient = syntax.complement(parse, undergoer, ("to",))
        things: list[int | None] = [*syntax.with_conjuncts(parse, undergoer)] if undergoer is not None else [None]
        for thing in things:
            frame = reading.open_frame("relation", hit, entry)
            for role, token in (("subject", doer), ("object", thing), ("recipient", recipient)):
                if token is not None:
                    reading.add_argument(frame, role, parse.noun_phrase(token))
            _weigh_relation(reading, frame, None if thing is None else reading.hit_at.get(thing))


def _means_become(parse: Parse, mover: Hit) -> bool:
    """As in "the outlook grows cloudier"."""
    after = mover.tokens[-1] + 1
    return parse.lemma[mover.head] == "grow" and parse.dep[after : after + 1] == ["acomp"]


def _acts_on(parse: Parse, outer: Hit, inner: Hit) -> bool:
    is_next = outer.tokens[-1] + 1 == inner.tokens[0] and parse.tag[inner.head] == "VBG"
    return is_next and "influences" in outer.meanings and parse.pos[outer.head] != "ADJ"


def _reads_as_a_price(parse: Parse, mover: Hit, subject: int | None, has_other_object: bool) -> bool:
    """A name or a headline's subject that simply moves, or moves by a figure."""
    first, last = mover.tokens[0], mover.tokens[-1]
    is_noun = parse.tag[mover.head] == "NN" and not parse.may_be(mover.head, "VERB")
    if first and parse.is_name[first - 1] and parse.pos[mover.head] != "ADJ" and not is_noun and not has_other_object:
        return True
    if parse.dep[mover.head] in ("amod", "compound", "nsubj") or has_other_object:
        return False
    if last > first or "NUM" in parse.pos[last + 1 : last + 3]:
        return True
    is_headline = len(parse.sentences[parse.sentence[first]]) <= _HEADLINE
    return (
        not is_noun
        and parse.dep[mover.head] not in ("pobj", "dobj", "prt")
        and (is_headline or bool(subject and parse.is_name[subject]))
    )


def _absorb_description(reading: Reading, quantity: Hit) -> None:
    """In "fears of a recession eased", the recession is what is feared, and no news of its own."""
    parse = reading.parse
    about = syntax.complement(parse, quantity.head, ("of", "about", "over"))
    for token in [*parse.noun_phrase(quantity.head), *(() if about is None else parse.noun_phrase(about))]:
        if (hit := reading.hit_at.get(token)) and "polarity" in hit.meanings and not is_mover(hit):
            hit.used = True


def _weigh_relation(reading: Reading, frame: Frame, thing: Hit | None) -> None:
    """A stance on something polar takes that polarity, or its reverse: to oppose the war is good."""
    entry = frame.entry
    polar = thing.meanings.get("polarity") if thing and not thing.used else None
    if thing and polar and polar.value and entry.grade in ("supports", "opposes"):
        thing.used, frame.quantity = True, thing
        reading.add_part(frame, "action", entry, 2 * entry.value, frame.hit.span, note=entry.grade)
        reading.add_part(frame, "quantity", polar, polar.value, thing.span)
    else:
        reading.add_part(frame, "action", entry, entry.value, frame.hit.span, note=entry.grade)


def _as_operand(hit: Hit, moves: bool) -> Entry:
    movements, things = sections_of(hit), ["quantities", "polarity"]
    return next(hit.meanings[name] for name in (movements if moves else things + movements) if name in hit.meanings)


def _reads_as_passive(reading: Reading, hit: Hit) -> bool:
    """A headline leaves out "is": "Kelmar sued over leak"."""
    parse, after = reading.parse, hit.tokens[-1] + 1
    has_no_object = (
        after == len(parse)
        or parse.pos[after] in ("ADP", "PUNCT", "SCONJ", "SYM")
        or figure_word(reading, after) == "currency"
    )
    return parse.tag[hit.head] in ("VBN", "VBD") and len(hit.tokens) == 1 and has_no_object


def _subject(reading: Reading, hit: Hit) -> int | None:
    first = hit.tokens[0]
    before = syntax.nearest_noun(
        reading.parse, range(first - 1, first - _REACH, -1), reading.segment, reading.segment[first]
    )
    return _first(syntax.subject_of(reading.parse, hit.head), before)


def _first(*tokens: int | None) -> int | None:
    return next((token for token in tokens if token is not None), None)
