"""What the matches in a parse mean to one voter, by its own lexicons."""

import itertools
import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from swarm.lexicon import sections
from swarm.lexicon.files import Entry, Lexicon
from swarm.lexicon.hierarchy import Hierarchy
from swarm.lexicon.pattern import Choice
from swarm.lexicon.trie import Ending, Node, Trie
from swarm.parsing.parse import CASHTAG, Parse

_NOT_IN_LONGER_NAMES = frozenset({*sections.GRADED, "speech"})
_NOT_IN_NAMES = _NOT_IN_LONGER_NAMES - {"quantities"}
_NOT_IN_COMPOUNDS = frozenset({*sections.MOVERS, "relations", "connectives", "negators", "hedges", "speech"})


@dataclass(slots=True, eq=False)
class Hit:
    """Tokens that matched, and what they mean in each section that lists them."""

    tokens: tuple[int, ...]
    meanings: dict[str, Entry]
    """Hits share these, so replace them and never change them."""
    head: int = -1
    used: bool = False
    """Set once a frame has taken the hit, so that it is not counted again."""

    @property
    def span(self) -> range:
        return range(self.tokens[0], self.tokens[-1] + 1)


class _Senses(NamedTuple):
    endings: list[Ending]
    """The one that wins comes first."""
    plain: dict[str, Entry] | None
    """Their meanings, if they depend on nothing."""


_UNOBTRUSIVE = frozenset(sections.UNOBTRUSIVE)


class Vocabulary:
    def __init__(self, lexicons: Sequence[Lexicon], trie: Trie) -> None:
        """The trie has these lexicons, and perhaps others."""
        self.hierarchy = Hierarchy(lexicons)
        self._trie, self._ranks = trie, {lexicon: rank for rank, lexicon in enumerate(lexicons)}
        self._senses: dict[Node, _Senses] = {}
        self.words: dict[str, dict[str, Entry]] = {section: {} for section in sections.SINGLE_WORDS}
        self._names: dict[str, dict[str, str]] = {section: {} for section in sections.HIERARCHIES}
        for entry in (entry for lexicon in lexicons for entry in lexicon.entries):
            if entry.section in self.words:
                self.words[entry.section] |= {choice.word.lower(): entry for choice in entry.pattern[0]}
            elif entry.section in sections.HIERARCHIES and not entry.term:
                for choices in itertools.product(*entry.pattern):
                    self._names[entry.section][_plain("".join(choice.word for choice in choices))] = entry.grade

    def entity_named(self, name: str, section: str = sections.ENTITIES) -> str | None:
        return self._names[section].get(_plain(name))

    def lists(self, phrase: str) -> bool:
        """Whether an entry has these very words."""
        node = self._trie.node_of(phrase.lower().split())
        return bool(node and self._sense_of(node).endings)

    def find(
        self, parse: Parse, day: date | None = None, unknown: Container[Entry] = ()
    ) -> tuple[list[Hit], list[Hit]]:
        """The hits that win their tokens, and all hits, each in the order of the text."""
        found: dict[tuple[int, ...], Hit] = {}
        senses, is_name, hyphenated = self._senses, parse.is_name, parse.hyphenated
        for tokens, node in self._trie.matches(parse):
            endings, plain = senses.get(node) or self._sense_of(node)
            if not endings:
                continue
            if plain and not (unknown or tokens in found or is_name[tokens[0]] or tokens[0] in hyphenated):
                found[tokens] = Hit(tokens, plain)
                continue
            entries = [e for _, e, asks in endings if e not in unknown and _applies(e, asks, parse, tokens, day)]
            if entries:
                hit = found.get(tokens) or found.setdefault(tokens, Hit(tokens, {}))
                hit.meanings = _meanings(entries, hit.meanings)
        hits = list(found.values())
        rivals = [hit for hit in hits if not _UNOBTRUSIVE.issuperset(hit.meanings)]
        taken: set[int] = set()
        for hit in sorted((hit for hit in rivals if len(hit.tokens) > 1), key=_precedence):
            if taken.isdisjoint(hit.tokens):
                taken.update(hit.tokens)
                hit.head = _head(parse, hit.tokens)
        for hit in rivals:
            if len(hit.tokens) == 1 and hit.tokens[0] not in taken:
                hit.head = hit.tokens[0]
        return [hit for hit in rivals if hit.head >= 0], hits

    def _sense_of(self, node: Node) -> _Senses:
        """The later entry wins, but one without dates never beats one that has them."""
        endings: list[Ending] = []
        for ending in sorted(
            (e for e in node.endings if e.lexicon in self._ranks), key=lambda e: self._ranks[e.lexicon]
        ):
            lexicon, entry, asks = ending
            if (
                entry.section == "polarity" and not asks and not entry.term
            ):  # it takes the word from earlier files' movements
                endings = [e for e in endings if e.entry.section not in sections.MOVERS or e.lexicon is lexicon]
            endings.insert(0 if entry.term else sum(bool(other.entry.term) for other in endings), ending)
        is_plain = not any(ending.asks or ending.entry.term for ending in endings)
        self._senses[node] = _Senses(endings, _meanings([ending.entry for ending in endings], {}) if is_plain else None)
        return self._senses[node]


def _meanings(entries: list[Entry], earlier: dict[str, Entry]) -> dict[str, Entry]:
    meanings = earlier.copy()
    for entry in entries:
        if not (entry.section in sections.MOVERS and (polar := meanings.get("polarity")) and polar.term):
            winner = meanings.setdefault(entry.section, entry)
            if entry.theme and not winner.theme and winner.value:  # a new value leaves it a sign of its theme
                meanings.setdefault("terms", entry)
    return meanings


def _applies(
    entry: Entry, asks: tuple[Choice, ...] | None, parse: Parse, tokens: tuple[int, ...], day: date | None
) -> bool:
    if entry.section in _barred(parse, tokens) or (entry.term and not entry.term.holds(day)):
        return False
    if entry.section == "terms" and CASHTAG in parse.forms[tokens[0]] and CASHTAG not in entry.text:  # $SPY is no spy
        return False
    if asks and len(tokens) == 1:
        return _fits(parse, tokens[0], asks[0], alone=True)
    return not asks or all(_fits(parse, token, ask, alone=False) for token, ask in zip(tokens, asks, strict=True))


def _plain(name: str) -> str:
    return re.sub(r"\W", "", name.lower())


def _precedence(hit: Hit) -> tuple[int, int, int]:
    """The longest, then the first, then the one with the shortest gap."""
    return -len(hit.tokens), hit.tokens[0], hit.tokens[-1]


def _head(parse: Parse, tokens: tuple[int, ...]) -> int:
    tops = [token for token in tokens if parse.head[token] not in tokens or parse.head[token] == token]
    return tops[0] if parse.pos[tops[0]] == "VERB" else tops[-1]


def _barred(parse: Parse, tokens: tuple[int, ...]) -> Container[str]:
    """The sections that cannot apply, because the words are part of a name or of a hyphenated word."""
    first, is_name = tokens[0], parse.is_name
    if is_name[first] and all(is_name[token] for token in tokens):
        in_longer_name = len(tokens) == 1 and first and is_name[first - 1] and not parse.word[first].isupper()
        return _NOT_IN_LONGER_NAMES if in_longer_name else _NOT_IN_NAMES
    if len(tokens) == 1 and first in parse.hyphenated:
        return _NOT_IN_COMPOUNDS
    return ()


def _fits(parse: Parse, token: int, ask: Choice, alone: bool) -> bool:
    if ask.pos and not parse.may_be(token, ask.pos):
        return False
    if ask.exact and parse.lower[token] != ask.word.lower():
        return False
    if not ask.word[:1].isupper():
        return True
    written = parse.text[parse.start[token] : parse.end[token]]
    if not ask.word.isupper():
        return written[0].isupper()
    # The tickers ON and A are not the words of a headline in capitals, nor "Class A".
    is_marked = parse.text[parse.start[token] - 1 : parse.start[token]] in ("$", "(", "<", ":", "&")
    return written.isupper() and (is_marked or not alone or (parse.is_name[token] and len(written) > 1))
