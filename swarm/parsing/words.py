"""Lemmas and parts of speech, worked out by spaCy once per word and tag."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple, cast

from spacy.language import Language
from spacy.pipeline import Lemmatizer
from spacy.tokens import Doc

from swarm.parsing.parse import MINUS, NUMBER, PLUS

_FIGURE = re.compile(r"(?:[a-z]{1,3}\$?)?(?P<sign>[-+]?)[$€£]?\.?\d[\d,.]*[a-z]{0,4}")
CACHED_WORDS = 200_000


class Word(NamedTuple):
    lower: str
    lemma: str
    forms: tuple[str, ...]
    pos: str
    tag: str


class _Morphology(NamedTuple):
    key: int
    to_dict: Callable[[], dict[str, str]]


class _Token(NamedTuple):
    """What spaCy's lemmatizer asks of a token."""

    pos: int
    pos_: str
    morph: _Morphology
    text: str = ""
    orth: int = 0


class Words:
    def __init__(self, nlp: Language) -> None:
        self._nlp = nlp
        self._ruler, self._lemmatizer = nlp.get_pipe("attribute_ruler"), nlp.get_pipe("lemmatizer")
        index = self._lemmatizer.lookups.get_table("lemma_index")  # type: ignore[attr-defined]
        for pos in ("noun", "verb", "adj", "adv"):
            index[pos] = frozenset(index[pos])  # they come as lists, which the lemmatizer searches from end to end
        self._verbs = index["verb"]
        self._dictionary = self._verbs.union(index["noun"], index["adj"], index["adv"], nlp.Defaults.stop_words)
        self._special = set(re.findall(r"[^\W\d_]+", str(self._ruler.patterns).lower()))  # type: ignore[attr-defined]
        self._by_tag = cache(self._rule_on)
        self.describe = lru_cache(CACHED_WORDS)(self._describe)
        self.is_common = lru_cache(CACHED_WORDS)(self._is_common)
        self._analyse = lru_cache(CACHED_WORDS)(self._analyse_once)

    def _describe(self, word: str, tag: str) -> Word:
        lower = word.lower()
        if (figure := _FIGURE.fullmatch(lower)) and not (lower[0].isalpha() and len(lower) < 4):  # not "Q3"
            signed = {"+": (PLUS,), "-": (MINUS,), "": ()}[figure["sign"]]
            return Word(lower, NUMBER, (lower, *signed, NUMBER), "NUM", tag)
        lemma, pos = self._analyse(lower, tag)
        forms = [lower, lemma]
        if lower.isalpha() and pos in ("NOUN", "PROPN", "ADJ", "VERB"):  # the tagger confuses these in headlines
            forms += self._other_lemmas(lower)
        if tag == "CD":
            forms.append(NUMBER)
        return Word(lower, lemma, tuple(dict.fromkeys(forms)), pos, tag)

    def _other_lemmas(self, lower: str) -> list[str]:
        lemmas = [self._analyse(lower, "NNS")[0]] if lower.endswith("s") and not lower.endswith("ss") else []
        verb = self._analyse(lower, "VBD")[0]
        return [*lemmas, verb] if verb in self._verbs else lemmas

    def _is_common(self, lower: str) -> bool:
        if lower in self._dictionary:
            return True
        return any(lemma in self._dictionary for lemma in self._other_lemmas(lower))

    def _analyse_once(self, lower: str, tag: str) -> tuple[str, str]:
        if lower in self._special or not lower.isalpha():
            token = self._lemmatizer(self._ruled(lower, tag))[0]
            return token.lemma_.lower(), token.pos_
        # For any other word the ruler goes by the tag alone, and making a Doc would take most of the time.
        plain, lemmatizer = self._by_tag(tag), cast(Lemmatizer, self._lemmatizer)
        lemma = lemmatizer.lemmatize(plain._replace(text=lower))[0]  # type: ignore[arg-type]
        lemmatizer.cache.clear()  # it goes by `orth`, and has no bound
        return lemma.lower(), plain.pos_

    def _rule_on(self, tag: str) -> _Token:
        token = self._ruled("zzz", tag)[0]
        return _Token(token.pos, token.pos_, _Morphology(hash(token.morph), token.morph.to_dict().copy))

    def _ruled(self, lower: str, tag: str) -> Doc:
        return self._ruler(Doc(self._nlp.vocab, words=[lower], tags=[tag]))
