"""The words around a topic that say what is done to it: "rejects a plan to introduce Eurobonds".

Headlines defeat the tree, so this walks outwards from the topic by word order. It also sees hidden matches.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from swarm.lexicon.files import Entry
from swarm.lexicon.vocabulary import Hit
from swarm.parsing.parse import NOUNS
from swarm.slaves.reading import Reading

BEFORE_VERBS = ("AUX", "ADV", "PART")
_SIDE_OF_RELATION = {"supports": 1.0, "helps": 1.0, "opposes": -1.0, "harms": -1.0}
_MODIFIERS = ("negators", "hedges")
_BEFORE = ("stances", *_MODIFIERS, "relations", "influences", "directions")  # of one hit's meanings, the first wins
_IN_NOUN_PHRASES = ("DET", "ADJ", "NUM", "SYM", "ADV", *NOUNS)
_FINITE = ("VBZ", "VBD", "VBP", "MD")
_REACH = 14


class Cue(NamedTuple):
    tokens: tuple[int, ...]
    entry: Entry
    value: float

    @property
    def is_modifier(self) -> bool:
        return self.entry.section in _MODIFIERS

    @property
    def only_passes_on(self) -> bool:
        return self.entry.grade == "same"


class Cues:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.parse = reading, reading.parse
        self._ending: dict[int, list[Hit]] = defaultdict(list)
        self._starting: dict[int, list[Hit]] = defaultdict(list)
        for hit in sorted(reading.all_hits, key=lambda hit: (-len(hit.tokens), len(hit.span))):
            self._ending[hit.tokens[-1]].append(hit)
            self._starting[hit.tokens[0]].append(hit)

    def ending(self, token: int, *sections: str) -> Cue | None:
        return _first(self._ending[token], sections)

    def starting(self, token: int, *sections: str) -> Cue | None:
        return _first(self._starting[token], sections)

    def condition(self, token: int) -> Cue | None:
        sentence = self.parse.sentences[self.parse.sentence[token]]
        return _first((hit for at in sentence for hit in self._starting.get(at, ())), ("conditions",))

    def phrase(self, mention: range) -> tuple[range, list[Cue]] | None:
        """With the nouns that follow, as in "tariff hike". None where it describes another thing: "oil tanker"."""
        parse, stop = self.parse, mention.stop
        cues: list[Cue] = []
        while stop < parse.sentences[parse.sentence[mention.start]].stop:
            token, is_plural = stop + parse.hyphen_at(stop), parse.lower[stop - 1].endswith("s")
            cue = self.starting(token, "fortunes", "stances", "influences", "directions")
            is_fortune = cue is not None and cue.entry.section == "fortunes"
            is_verb = parse.lower[token].endswith("s") != is_plural and parse.may_be(token, "VERB")
            if is_plural:  # "tariffs exemption" is rare, and "prices surge" is not
                goes_on = cue is not None and cue.entry.section == "stances" and parse.tag[token] == "NN"
            else:
                goes_on = cue.only_passes_on if cue and is_fortune else parse.pos[token] in NOUNS and not is_verb
            if not goes_on:
                return (range(mention.start, stop), cues) if token == stop else None
            if not cue or not cue.value:
                return None
            stop, cues = token + 1, [*cues, cue._replace(tokens=(token,))]
        return range(mention.start, stop), cues

    def before(self, phrase: range) -> list[Cue]:
        """The nearest first."""
        parse, clause = self.parse, self.reading.clause
        first = max(parse.sentences[parse.sentence[phrase.start]].start, phrase.start - _REACH)
        cues: list[Cue] = []
        token, in_noun_phrase = phrase.start - 1, True
        while token >= first and clause[token] == clause[phrase.start]:
            if cue := self._around(token, phrase) or self.ending(token, *_BEFORE):
                is_a_noun = len(cue.tokens) == 1 and parse.pos[token] in NOUNS
                if is_a_noun and not in_noun_phrase and parse.tag[token + 1] in _FINITE:
                    break  # the subject, whatever else it may mean: "the protest ends tariffs"
                cues.append(cue)
                token, in_noun_phrase = cue.tokens[0], self._is_in_a_noun_phrase(cue, in_noun_phrase)
            elif parse.lower[token] in ("of", "in") and in_noun_phrase:
                if not self.ending(token - 1, *_BEFORE) and not parse.is_number(token - 1):
                    break
            elif not (self._continues_a_noun_phrase(token) if in_noun_phrase else parse.pos[token] in BEFORE_VERBS):
                break
            token -= 1
        return cues + ([] if in_noun_phrase else self._denied_subject(token, first))

    def _around(self, token: int, phrase: range) -> Cue | None:
        """As in "rolls the tariffs back"."""
        return _first((hit for hit in self._starting[token] if hit.tokens[1:] == (phrase.stop,)), ("stances",))

    def _denied_subject(self, token: int, first: int) -> list[Cue]:
        """As in "few countries support it"."""
        while (
            token >= first and not (cue := self.ending(token, "negators")) and self.parse.pos[token] in ("ADJ", *NOUNS)
        ):
            token -= 1
        return [cue] if token >= first and cue and self.parse.pos[token] in ("DET", "CCONJ", "ADJ") else []

    def after(self, phrase: range, *also: str) -> list[Cue]:
        """What is said of it as a subject: "the tariffs on steel were not lifted", "the plan collapses"."""
        parse, segment = self.parse, self.reading.segment
        modifiers: list[Cue] = []
        token, stop = phrase.stop, min(phrase.stop + _REACH, len(parse))
        while token < stop and segment[token] == segment[phrase.start]:
            cue = self.starting(token, "fortunes", *also)
            if cue := cue if cue and not cue.only_passes_on else self.passive(token):
                return [*modifiers, cue] if cue.value else []
            if modifier := self.starting(token, *_MODIFIERS):
                modifiers.append(modifier)
                last = modifier.tokens[-1]
                token = max(token, last - bool(self.starting(last, "fortunes")))  # "never happen"
            elif parse.pos[token] == "VERB":
                break
            token += 1
        return []

    def passive(self, token: int) -> Cue | None:
        cue = self.starting(token, "stances", "relations", "influences")
        if not cue or self.parse.tag[token] not in ("VBN", "VBD"):
            return None
        following = self.parse.pos[cue.tokens[-1] + 1 : cue.tokens[-1] + 2]
        return None if {"DET", "ADJ", "NUM", *NOUNS}.intersection(following) else cue

    def is_an_act(self, cue: Cue) -> bool:
        """And no description, as "higher" is, or "proposed" in "scraps proposed tariffs"."""
        parse, token = self.parse, cue.tokens[0]
        follows_a_verb = token > 0 and parse.pos[token - 1] == "VERB" and parse.tag[token] in ("VBN", "VBD")
        is_attribute = parse.dep[token] == "amod" and parse.pos[token] in ("ADJ", "VERB") and parse.tag[token] != "VBZ"
        describes = len(cue.tokens) == 1 and (follows_a_verb or is_attribute)
        return not (cue.is_modifier or cue.only_passes_on or describes)

    def is_a_subject(self, cue: Cue) -> bool:
        """As in "support for Eurobonds fades"."""
        token, segment = cue.tokens[0], self.reading.segment
        opens = not token or segment[token - 1] != segment[token] or self.parse.pos[token - 1] == "DET"
        is_a_noun = len(cue.tokens) > 1 and self.parse.tag[token] not in _FINITE
        return opens and is_a_noun and not self.is_an_object(range(token, token + 1))

    def is_an_object(self, phrase: range) -> bool:
        token = phrase.start - 1
        while token >= 0 and self.reading.segment[token] == self.reading.segment[phrase.start]:
            if not self._continues_a_noun_phrase(token):
                opens_a_clause = self.ending(token, "connectives", "speech", "conditions")
                is_subject = self.parse.dep[phrase[-1]] in ("nsubj", "nsubjpass") and self.parse.pos[token] != "ADP"
                return self.parse.pos[token] in ("ADP", "VERB") and not opens_a_clause and not is_subject
            token -= 1
        return False

    def _is_in_a_noun_phrase(self, cue: Cue, so_far: bool) -> bool:
        pos, token = self.parse.pos, cue.tokens[0]
        if cue.is_modifier and pos[token] not in ("VERB", *NOUNS):
            return so_far and pos[token] in ("DET", "ADJ")
        if pos[token] in NOUNS:  # a noun leads on through a preposition; without one, it is a headline's verb
            return len(cue.tokens) > 1 or pos[token + 1] in ("ADP", "PART")
        return not (self.is_an_act(cue) or cue.is_modifier or cue.only_passes_on)

    def _continues_a_noun_phrase(self, token: int) -> bool:
        parse = self.parse
        if parse.lower[token] in (",", "and"):  # "steel, aluminium tariffs"
            return token > 1 and parse.tag[token - 1] == parse.tag[token + 1] == "NN" and parse.pos[token - 2] != "DET"
        is_mark = parse.tag[token] in ("POS", "PRP$") or parse.lower[token] in "'\"" or token in parse.hyphenated
        is_participle = parse.tag[token] in ("VBN", "VBG") and parse.dep[token] == "amod"
        return parse.pos[token] in _IN_NOUN_PHRASES or is_mark or is_participle or parse.hyphen_at(token)


def _first(hits: Iterable[Hit], sections: tuple[str, ...]) -> Cue | None:
    for hit in hits:
        for entry in filter(None, map(hit.meanings.get, sections)):
            value = _SIDE_OF_RELATION.get(entry.grade) if entry.section == "relations" else entry.value
            if value is not None:
                return Cue(hit.tokens, entry, value)
    return None
