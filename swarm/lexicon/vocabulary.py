"""What the matches in a parse mean to one voter, by its own lexicons."""

import itertools
import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache

from swarm.lexicon import sections
from swarm.lexicon.files import Entry, Lexicon
from swarm.lexicon.hierarchy import Hierarchy
from swarm.lexicon.spans import Fits, Spans
from swarm.lexicon.trie import Ending, Node
from swarm.parsing.parse import Parse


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


_UNOBTRUSIVE = frozenset(sections.UNOBTRUSIVE)


class Vocabulary:
    def __init__(self, lexicons: Sequence[Lexicon], spans: Spans) -> None:
        """`spans` come from these lexicons, and perhaps others."""
        self.hierarchy = Hierarchy(lexicons)
        self._spans, self._ranks = spans, {lexicon: rank for rank, lexicon in enumerate(lexicons)}
        self._senses: dict[Fits, tuple[dict[str, Entry], bool]] = {}
        self._ranked = cache(self._rank)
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
        node = self._spans.trie.node_of(phrase.lower().split())
        return bool(node and self._ranked(node))

    def find(
        self, parse: Parse, day: date | None = None, unknown: Container[Entry] = ()
    ) -> tuple[list[Hit], list[Hit]]:
        """The hits that win their tokens, and all hits, each in the order of the text."""
        senses = {} if unknown else self._senses
        hits, rivals, phrases = [], [], []
        for tokens, head, fits in self._spans.of(parse, day):
            meanings, is_a_rival = senses.get(fits) or senses.setdefault(fits, self._sense(fits, unknown))
            if is_a_rival:
                hits.append(hit := Hit(tokens, meanings, head))
                rivals.append(hit)
                if len(tokens) > 1:
                    phrases.append(hit)
            elif meanings:
                hits.append(Hit(tokens, meanings))
        return _winners(rivals, phrases) if phrases else rivals, hits

    def _sense(self, fits: Fits, unknown: Container[Entry]) -> tuple[dict[str, Entry], bool]:
        """The meanings, and whether they compete with others for their tokens."""
        meanings: dict[str, Entry] = {}
        for node, misfits in fits:
            for number, (_, entry, _) in self._ranked(node):
                if number not in misfits and entry not in unknown:
                    _add_meaning(meanings, entry)
        return meanings, not _UNOBTRUSIVE.issuperset(meanings)

    def _rank(self, node: Node) -> list[tuple[int, Ending]]:
        """This voter's endings, the winner first: the later entry, but never one without dates over one with them."""
        own = [(number, ending) for number, ending in enumerate(node.endings) if ending.lexicon in self._ranks]
        ranked: list[tuple[int, Ending]] = []
        for number, ending in sorted(own, key=lambda pair: self._ranks[pair[1].lexicon]):
            lexicon, entry, asks = ending
            if entry.section == "polarity" and not asks and not entry.term:
                # It takes the word from the movements of earlier files.
                ranked = [(n, e) for n, e in ranked if e.entry.section not in sections.MOVERS or e.lexicon is lexicon]
            ranked.insert(0 if entry.term else sum(bool(other.entry.term) for _, other in ranked), (number, ending))
        return ranked


def _add_meaning(meanings: dict[str, Entry], entry: Entry) -> None:
    if not (entry.section in sections.MOVERS and (polar := meanings.get("polarity")) and polar.term):
        winner = meanings.setdefault(entry.section, entry)
        if entry.theme and not winner.theme and winner.value:  # a new value leaves it a sign of its theme
            meanings.setdefault("terms", entry)


def _winners(rivals: list[Hit], phrases: list[Hit]) -> list[Hit]:
    """A hit that loses its tokens to a phrase also loses its head."""
    taken: set[int] = set()
    for hit in sorted(phrases, key=_precedence):
        if taken.isdisjoint(hit.tokens):
            taken.update(hit.tokens)
        else:
            hit.head = -1
    for hit in rivals:
        if hit.head in taken and len(hit.tokens) == 1:
            hit.head = -1
    return [hit for hit in rivals if hit.head >= 0]


def _plain(name: str) -> str:
    return re.sub(r"\W", "", name.lower())


def _precedence(hit: Hit) -> tuple[int, int, int]:
    """The longest, then the first, then the one with the shortest gap."""
    return -len(hit.tokens), hit.tokens[0], hit.tokens[-1]
