"""A voter's lexicons as one trie, and the search for their entries in a parse."""

import itertools
import re
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from swarm.lexicon import sections
from swarm.lexicon.files import Entry, Lexicon
from swarm.lexicon.hierarchy import Hierarchy
from swarm.lexicon.pattern import GAP, Choice
from swarm.parsing.parse import CASHTAG, PLACEHOLDERS, Parse

LONGEST_GAP = 4
_ENDS_A_GAP = frozenset({",", ";", ":", "|", "--"})
_SKIPPED = ("-", "'", '"', "''")
_LONGEST_GAP_WITH_FIGURES = 16
_NOT_IN_LONGER_NAMES = frozenset({*sections.GRADED, "speech"})
_NOT_IN_NAMES = _NOT_IN_LONGER_NAMES - {"quantities"}
_NOT_IN_COMPOUNDS = frozenset({*sections.MOVERS, "relations", "connectives", "negators", "hedges", "speech"})


@dataclass(slots=True, eq=False)
class Hit:
    """Tokens that matched, and what they mean in each section that lists them."""

    tokens: tuple[int, ...]
    meanings: dict[str, Entry]
    head: int = -1
    used: bool = False
    """Set once a frame has taken the hit, so that it is not counted again."""

    @property
    def span(self) -> range:
        return range(self.tokens[0], self.tokens[-1] + 1)


class _Node:
    __slots__ = ("endings", "following", "gap")

    def __init__(self) -> None:
        self.following: dict[str, _Node] = {}
        self.gap: _Node | None = None
        # Each with the part of speech, form and capitals that it asks of its tokens, if any.
        self.endings: list[tuple[Entry, tuple[Choice, ...] | None]] = []


class _Found(dict[tuple[int, ...], Hit]):
    """The hits so far, by their tokens, with what decides whether an entry applies."""

    def __init__(self, day: date | None, unknown: Container[Entry]) -> None:
        self.day, self.unknown = day, unknown


class Vocabulary:
    def __init__(self, lexicons: Sequence[Lexicon], tokenise: Callable[[str], Iterable[object]]) -> None:
        self.hierarchy = Hierarchy(lexicons)
        self._tokenise = tokenise
        self.words: dict[str, dict[str, Entry]] = {section: {} for section in sections.SINGLE_WORDS}
        self._names: dict[str, dict[str, str]] = {section: {} for section in sections.HIERARCHIES}
        self._root = _Node()
        self._pieces: dict[Choice, tuple[Choice, ...]] = {}
        for lexicon in lexicons:
            for entry in lexicon.entries:
                if entry.section in self.words:
                    self.words[entry.section] |= {choice.word.lower(): entry for choice in entry.pattern[0]}
                    continue
                if entry.section in sections.HIERARCHIES and not entry.term:
                    self._names[entry.section][_plain(entry.text)] = entry.grade
                for variant in itertools.product(*([self._split(c) for c in place] for place in entry.pattern)):
                    self._insert(entry, sum(variant, ()))

    def entity_named(self, name: str, section: str = sections.ENTITIES) -> str | None:
        return self._names[section].get(_plain(name))

    def lists(self, phrase: str) -> bool:
        """Whether an entry has these very words."""
        node: _Node | None = self._root
        for word in phrase.lower().split():
            node = node and node.following.get(word)
        return bool(node and node.endings)

    def _split(self, choice: Choice) -> tuple[Choice, ...]:
        if choice not in self._pieces:
            whole = choice.word.isalpha() or choice.word == GAP or choice.word in PLACEHOLDERS
            words: Iterable[object] = (
                [choice.word] if whole else self._tokenise(re.sub(r"(?<=\w)-(?=\w)", " ", choice.word))
            )
            self._pieces[choice] = tuple(choice._replace(word=str(word)) for word in words)
        return self._pieces[choice]

    def _insert(self, entry: Entry, choices: tuple[Choice, ...]) -> None:
        node = self._root
        for choice in choices:
            if choice.word == GAP:
                node.gap = node.gap or _Node()
                node = node.gap
            else:
                key = choice.word.lower()
                node = node.following.get(key) or node.following.setdefault(key, _Node())
        has_capitals = entry.section in sections.CASED and not entry.text.islower()
        asks = None
        if has_capitals or "/" in entry.text or "=" in entry.text:
            asks = tuple(c if has_capitals else c._replace(word=c.word.lower()) for c in choices if c.word != GAP)
        if entry.section == "polarity" and node.endings and not asks and not entry.term:
            file = entry.source.rpartition(":")[0]
            node.endings = [
                (earlier, asked)
                for earlier, asked in node.endings
                if earlier.section not in sections.MOVERS or earlier.source.startswith(file)
            ]
        # The later entry wins, but one without dates never beats one that has them.
        node.endings.insert(0 if entry.term else sum(bool(other.term) for other, _ in node.endings), (entry, asks))

    def find(
        self, parse: Parse, day: date | None = None, unknown: Container[Entry] = ()
    ) -> tuple[list[Hit], list[Hit]]:
        """The hits that win their tokens, and all hits, each in the order of the text."""
        found = _Found(day, unknown)
        first = self._root.following
        for token, forms in enumerate(parse.forms):
            for form in forms:
                if form in first:
                    _walk(parse, first[form], (token,), found)
        taken: set[int] = set()
        winners = []
        for hit in sorted(found.values(), key=_precedence):
            if taken.isdisjoint(hit.tokens) and any(name not in sections.UNOBTRUSIVE for name in hit.meanings):
                taken.update(hit.tokens)
                hit.head = _head(parse, hit.tokens)
                winners.append(hit)
        return sorted(winners, key=lambda hit: hit.tokens), list(found.values())


def _plain(name: str) -> str:
    return re.sub(r"\W", "", name.lower())


def _precedence(hit: Hit) -> tuple[int, int, int]:
    """The longest, then the first, then the one with the shortest gap."""
    return -len(hit.tokens), hit.tokens[0], hit.tokens[-1]


def _head(parse: Parse, tokens: tuple[int, ...]) -> int:
    if len(tokens) == 1:
        return tokens[0]
    tops = [token for token in tokens if parse.head[token] not in tokens or parse.head[token] == token]
    return tops[0] if parse.pos[tops[0]] == "VERB" else tops[-1]


def _walk(parse: Parse, node: _Node, tokens: tuple[int, ...], found: _Found) -> None:
    if node.endings:
        _record(parse, node, tokens, found)
    if not node.following and not node.gap:
        return
    stop = parse.sentences[parse.sentence[tokens[0]]].stop
    at = tokens[-1] + 1
    if at + 1 < stop and parse.lower[at] in _SKIPPED and (parse.lower[at] != "-" or parse.hyphen_at(at)):
        at += 1
    if at < stop:
        for form in parse.forms[at]:
            if form in node.following:
                _walk(parse, node.following[form], (*tokens, at), found)
    if node.gap:
        words = 0
        for later in range(at, min(at + _LONGEST_GAP_WITH_FIGURES, stop)):
            in_noun_phrase = (
                parse.lower[later] == "," and parse.pos[parse.head[later]] == "NOUN" and parse.head[later] > later
            )
            if words > LONGEST_GAP or (parse.lower[later] in _ENDS_A_GAP and not in_noun_phrase):
                break
            for form in parse.forms[later]:
                if form in node.gap.following:
                    _walk(parse, node.gap.following[form], (*tokens, later), found)
            beside_a_figure = "NUM" in parse.pos[later - 1 : later + 2]
            words += parse.lower[later].isalpha() and not beside_a_figure


def _record(parse: Parse, node: _Node, tokens: tuple[int, ...], found: _Found) -> None:
    barred = _barred(parse, tokens)
    is_cashtag = CASHTAG in parse.forms[tokens[0]]  # $SPY is no spy
    hit = found.get(tokens)
    for entry, asks in node.endings:
        if entry.section in barred or (is_cashtag and entry.section == "terms" and CASHTAG not in entry.text):
            continue
        if entry in found.unknown or (entry.term and not entry.term.holds(found.day)):
            continue
        if asks is None or all(
            _fits(parse, token, ask, len(tokens) == 1) for token, ask in zip(tokens, asks, strict=True)
        ):
            if hit is None:
                hit = found[tokens] = Hit(tokens, {})
            if not (entry.section in sections.MOVERS and (polar := hit.meanings.get("polarity")) and polar.term):
                winner = hit.meanings.setdefault(entry.section, entry)
                if entry.theme and not winner.theme and winner.value:  # a new value leaves it a sign of its theme
                    hit.meanings.setdefault("terms", entry)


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
