"""Finding what a direction moves: on the tree first, and by word order where that fails."""

import itertools

from swarm.lexicon.sections import MOVERS
from swarm.lexicon.vocabulary import Hit
from swarm.parsing.parse import MINUS, NOUNS, PLUS
from swarm.slaves import syntax
from swarm.slaves.amounts import figure_word
from swarm.slaves.reading import Reading

_OF = ("of", "in")
_ABOUT = ("of", "for", "over", "about")
_FURTHEST_OBJECT = 5
_FURTHEST_SUBJECT = 30
_FAINT = -0.25


def is_mover(hit: Hit) -> bool:
    meanings = hit.meanings
    return "directions" in meanings or "influences" in meanings or "judgements" in meanings


def sections_of(hit: Hit) -> list[str]:
    return [section for section in MOVERS if section in hit.meanings]


class Operands:
    """The search on behalf of one mover."""

    def __init__(self, reading: Reading, mover: Hit) -> None:
        self.reading = reading
        self.parse = reading.parse
        self.mover = mover
        self.has_other_object = False
        # In "results disappoint, stock down", the mover has a subject of its own, whatever the tree says.
        before = mover.tokens[0] - 1
        follows_a_noun = before >= 0 and self.parse.pos[before] in NOUNS and self.parse.dep[mover.head] != "ROOT"
        self._group = reading.segment if follows_a_noun else reading.clause

    def find(self) -> list[Hit]:
        """One operand, or several that are joined by "and"."""
        if feeling := self._opening_feeling():
            return [feeling]
        if self._is_a_signed_figure(self.mover):  # it follows what it measures
            return [nearest] if (nearest := self._to_the_left()) else []
        if measured := self._behind_a_level():
            return [measured]
        for noun in self._nouns_on_tree():
            first, *others = syntax.with_conjuncts(self.parse, noun)
            found = [self._in_phrase(token) for token in (first, *itertools.takewhile(self._has_no_mover, others))]
            if found[0]:
                return list(dict.fromkeys(self._with_its_trend(hit) for hit in found if hit))
        nearest = self._to_the_right() or (self._moving_subject() if self.has_other_object else self._to_the_left())
        return [nearest] if nearest else []

    def _opening_feeling(self) -> Hit | None:
        """In "hopes for a deal fade", the hopes fade, whatever the tree says, and the deal is no news of its own."""
        parse, reading, last = self.parse, self.reading, self.mover.tokens[-1]
        start = parse.sentences[parse.sentence[last]].start
        ends = last + 1 == len(parse) or parse.pos[last + 1] in ("PUNCT", "SCONJ")
        hit = self._at(start) if ends and "directions" in self.mover.meanings else None
        if hit is None or parse.tag[start] != "NNS" or "polarity" not in hit.meanings or is_mover(hit):
            return None
        between = range(hit.tokens[-1] + 1, self.mover.tokens[0])
        if len(between) < 2 or parse.lower[between[0]] not in _ABOUT or reading.segment[start] != reading.segment[last]:
            return None
        if any(parse.tag[token] in ("VBD", "VBZ", "VBP", "VB") for token in between if parse.pos[token] != "AUX"):
            return None
        for token in between:
            if (thing := reading.hit_at.get(token)) and "polarity" in thing.meanings:
                thing.used = True
        return hit

    def _is_a_signed_figure(self, hit: Hit) -> bool:
        return len(hit.tokens) == 2 and not {PLUS, MINUS}.isdisjoint(self.parse.forms[hit.tokens[0]])

    def _behind_a_level(self) -> Hit | None:
        """In "inflation reached 9%, its highest rate in years", it is inflation that is highest."""
        parse, reading, first = self.parse, self.reading, self.mover.tokens[0]
        if parse.tag[first] != "JJS":
            return None
        level = first + 1 + (parse.pos[first + 1 : first + 2] == ["ADJ"])
        if figure_word(reading, level) != "level" or parse.lower[level + 1 : level + 2] == ["of"]:
            return None
        before = reading.hits_from(range(parse.sentences[parse.sentence[first]].start, first))
        earlier = [hit for hit in before if reading.clause[hit.head] == reading.clause[first] and hit.head < first]
        if any("directions" in hit.meanings and "quantities" not in hit.meanings for hit in earlier):
            return None  # that is the news already
        things = [hit for hit in earlier if "quantities" in hit.meanings and parse.pos[hit.head] in NOUNS]
        return next((hit for hit in reversed(things) if parse.dep[hit.head] not in ("pobj", "compound")), None)

    def _with_its_trend(self, thing: Hit) -> Hit:
        """In "halts falling sales", it is the fall that is halted."""
        parse, mover = self.parse, self.mover
        undoes = sections_of(mover) == ["influences"] and mover.meanings["influences"].value < 0
        if undoes and parse.pos[mover.head] == "VERB" and "quantities" in thing.meanings:
            for child in parse.children[thing.head]:
                trend = self.reading.hit_at.get(child) if parse.dep[child] == "amod" else None
                if trend and trend not in (mover, thing) and is_mover(trend) and "judgements" not in trend.meanings:
                    return trend
        return thing

    def _moving_subject(self) -> Hit | None:
        """In "demand picked up speed", the object is no thing that is moved; in "inflation drags lenders", it is."""
        subject = syntax.subject_of(self.parse, self.mover.head)
        hit = None if subject is None or sections_of(self.mover) != ["directions"] else self._in_phrase(subject)
        quantity = hit.meanings.get("quantities") if hit else None
        return hit if quantity and (quantity.value > 0 or len(self.mover.tokens) > 1) else None

    def _has_no_mover(self, noun: int) -> bool:
        """In "lower prices and higher costs", the costs have a direction of their own."""
        hits = (
            self.reading.hit_at.get(child) for child in self.parse.children[noun] if self.parse.dep[child] == "amod"
        )
        return not any(hit and is_mover(hit) for hit in hits)

    def _at(self, token: int) -> Hit | None:
        hit = self.reading.hit_at.get(token)
        if hit is None or hit is self.mover or self._group[token] != self._group[self.mover.head]:
            return None
        pos = self.parse.pos
        if token < self.mover.head and self._needs_a_polar_subject() and not _can_end(hit):
            return None
        if is_mover(hit):
            if self.reading.segment[token] != self.reading.segment[self.mover.head] or self._is_a_signed_figure(hit):
                return None
            # "halts slide" moves a movement; in "slides to a low", both move the same thing.
            takes_movements = "influences" in self.mover.meanings and pos[self.mover.head] != "ADJ"
            is_noun = pos[hit.head] in NOUNS or (not token and self.parse.lower[1] in _OF)  # "Slump in sales slows"
            return hit if is_noun and ("quantities" in hit.meanings or takes_movements) else None
        if "quantities" in hit.meanings:
            if len(hit.tokens) == 1 and self.parse.tag[token] in ("VBD", "VBN") and not self._says_how_much(token):
                return None
            is_a_unit = token > 0 and pos[token - 1] == "NUM" and not self._is_counted(token)  # "200 euros lower"
            return None if is_a_unit else hit
        polar = hit.meanings.get("polarity")
        if (
            token == self.mover.tokens[-1] + 1
            and self.parse.tag[self.mover.head] == "NN"
            and "polarity" in self.mover.meanings
        ):
            return None  # in "slowdown fears", the fears do not slow
        is_beside = (
            self.reading.segment[token] == self.reading.segment[self.mover.head] or self.parse.dep[hit.head] == "nsubj"
        )
        return hit if polar and polar.value and pos[hit.head] in NOUNS and is_beside else None

    def _says_how_much(self, verb: int) -> bool:
        """A verb is moved in "earned 5% less", and not in "sold a unit to cut back"."""
        parse, first = self.parse, self.mover.tokens[0]
        is_next = verb < first and all(
            parse.pos[t] in ("NUM", "ADV") or parse.lower[t] == "%" for t in range(verb + 1, first)
        )
        return is_next and parse.pos[first] != "VERB" and parse.dep[self.mover.head] not in ("dobj", "prt")

    def _needs_a_polar_subject(self) -> bool:
        """There is news in "the strike ended", and none in "stocks ended"."""
        parse, head = self.parse, self.mover.head
        only_influences = sections_of(self.mover) == ["influences"]
        is_active = parse.tag[head] in ("VB", "VBZ", "VBP", "VBG", "NNS", "VBD") and not syntax.is_passive(parse, head)
        return only_influences and is_active

    def _nouns_on_tree(self) -> list[int]:
        parse, token = self.parse, self.mover.head
        dep, pos, head = parse.dep[token], parse.pos[token], parse.head[token]
        nouns: list[int | None]
        if dep == "amod":
            nouns = [head]
        elif pos in NOUNS:
            before = [child for child in parse.children[token] if parse.dep[child] in ("compound", "nmod", "poss")]
            nouns = [syntax.complement(parse, token, _OF), *reversed(before)]
        elif pos != "VERB":
            sent = syntax.object_of(parse, head) if dep in ("oprd", "prt", "advmod") else None  # "sends oil lower"
            is_sent = sent is not None and sent < token and not self._is_measure(sent)
            nouns = [sent if is_sent else syntax.subject_of(parse, token)]
        elif (thing := syntax.object_of(parse, token)) is not None and not self._is_measure(thing):
            nouns = [thing]
            self.has_other_object = self.reading.segment[thing] == self.reading.segment[token]
        else:
            after_particle = parse.child(self.mover.tokens[-1], "pobj") if len(self.mover.tokens) > 1 else None
            of_measure = None if thing is None else syntax.complement(parse, thing, ("of",))
            counted = thing if thing is not None and self._is_counted(thing) else None
            expects = "directions" in self.mover.meanings and len(self.mover.tokens) > 1
            nouns = [counted, of_measure, None if expects else after_particle, syntax.subject_of(parse, token)]
        return [noun for noun in nouns if noun is not None]

    def _is_measure(self, token: int) -> bool:
        """In "rose 5 percent", the object says how much, not what."""
        parse = self.parse
        if token in self.mover.tokens or parse.is_number(token) or parse.child(token, "nummod") is not None:
            return True
        hit = self.reading.hit_at.get(token)
        is_level = hit is not None and is_mover(hit) and not self._at(token)
        return is_level or not self._is_counted(token)

    def _is_counted(self, token: int) -> bool:
        """In "cut 900 jobs" it says both."""
        words = self.reading.vocabulary.words
        return not any(self.parse.lower[token] in words[section] for section in ("units", "figures"))

    def _in_phrase(self, noun: int, depth: int = 2) -> Hit | None:
        """The noun itself, or else what it is about: "the inflation rate", "the number of bankruptcies"."""
        parse = self.parse
        hit = self._at(noun)
        if hit and not _is_neutral(hit):
            about = syntax.complement(parse, noun, ("of",))
            feared = self._at(about) if about is not None and _is_faintly_bad(hit) else None
            polar = feared.meanings.get("polarity") if feared else None
            return feared if polar and polar.value < 0 else hit  # "the risk of recession" weighs as the recession
        for child in reversed(parse.children[noun]):
            if parse.dep[child] in ("compound", "nmod", "amod") and (inner := self._at(child)) and not hit:
                return inner
        about = syntax.complement(parse, noun, ("of",))
        return (self._in_phrase(about, depth - 1) if about is not None and depth else None) or hit

    def _to_the_right(self) -> Hit | None:
        parse, segment = self.parse, self.reading.segment
        last = self.mover.tokens[-1]
        is_noun = parse.pos[self.mover.head] in NOUNS or parse.sentences[parse.sentence[last]].start == last
        found = None
        for token in range(last + 1, min(last + 1 + _FURTHEST_OBJECT, len(parse))):
            hit = self._at(token)
            links = is_noun and token == last + 1 and parse.lower[token] in _OF
            stops = parse.pos[token] in ("ADP", "CCONJ", "SCONJ", "AUX", "VERB", "PART") and parse.tag[token] != "POS"
            if segment[token] != segment[last] or (not hit and (found or (stops and not links))):
                break
            if not hit and parse.is_number(token) and not self._is_counted(min(token + 1, len(parse) - 1)):
                break
            found = hit or found
        return found

    def _to_the_left(self) -> Hit | None:
        parse, reading, first = self.parse, self.reading, self.mover.tokens[0]
        if parse.dep[self.mover.head] in ("amod", "compound") and parse.pos[self.mover.head] == "ADJ":
            return None
        passed_a_subject = passed_and = False
        in_phrase = None
        is_a_noun = parse.pos[self.mover.head] == "NOUN" and parse.dep[self.mover.head] in ("pobj", "dobj", "appos")
        # In "no relief for the factory slump", the relief does not slump.
        is_in_a_phrase = parse.dep[self.mover.head] == "pobj" and parse.child(self.mover.head, "compound") is not None
        for token in range(first - 1, max(first - _FURTHEST_SUBJECT, -1), -1):
            left_segment = reading.segment[token] != reading.segment[first]
            if reading.clause[token] != reading.clause[first] or (
                left_segment and (passed_a_subject or in_phrase or is_a_noun)
            ):
                break
            hit = self._at(token)
            if hit and is_in_a_phrase and "quantities" not in hit.meanings:
                break
            # In "erased its losses and closed higher", the losses are not higher.
            if hit and not (
                left_segment and (passed_and or parse.pos[first] == "VERB") and parse.dep[hit.head] == "dobj"
            ):
                if parse.dep[hit.head] != "pobj":
                    return hit
                in_phrase = in_phrase or hit  # in "losses from sales rose", keep looking
            passed_a_subject |= not left_segment and (parse.is_name[token] or parse.dep[token] == "nsubj")
            passed_and |= parse.pos[token] == "CCONJ"
        return in_phrase


def _can_end(hit: Hit) -> bool:
    quantity = hit.meanings.get("quantities")
    return quantity is None or quantity.value < 0 or is_mover(hit)


def _is_faintly_bad(hit: Hit) -> bool:
    entry = hit.meanings.get("quantities") or hit.meanings.get("polarity")
    return entry is not None and _FAINT <= entry.value < 0


def _is_neutral(hit: Hit) -> bool:
    quantity = hit.meanings.get("quantities")
    return quantity is not None and not quantity.value
