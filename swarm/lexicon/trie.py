"""The patterns of a whole committee's lexicons as one trie, so that a parse is searched once for all its voters."""

import itertools
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from swarm.lexicon import sections
from swarm.lexicon.files import Entry, Lexicon
from swarm.lexicon.pattern import GAP, Choice
from swarm.parsing.parse import PLACEHOLDERS, Parse

LONGEST_GAP = 4
_ENDS_A_GAP = frozenset({",", ";", ":", "|", "--"})
_SKIPPED = frozenset({"-", "'", '"', "''"})
_LONGEST_GAP_WITH_FIGURES = 16


class Ending(NamedTuple):
    lexicon: Lexicon
    entry: Entry
    asks: tuple[Choice, ...] | None
    """The part of speech, form and capitals that it asks of its tokens, if any."""


class Node:
    __slots__ = ("endings", "following", "gap", "is_choosy")

    def __init__(self) -> None:
        self.following: dict[str, Node] = {}
        self.gap: Node | None = None
        self.endings: tuple[Ending, ...] = ()
        self.is_choosy = False
        """Whether one of its endings asks something of its tokens, or of the date."""


Match = tuple[tuple[int, ...], Node]


class Trie:
    def __init__(self, lexicons: Iterable[Lexicon], tokenise: Callable[[str], Iterable[object]]) -> None:
        self._root, self._tokenise = Node(), tokenise
        self._pieces: dict[Choice, tuple[Choice, ...]] = {}
        for lexicon in lexicons:
            for entry in lexicon.entries:
                if entry.section not in sections.SINGLE_WORDS:
                    self._insert(lexicon, entry)

    def node_of(self, words: Iterable[str]) -> Node | None:
        node: Node | None = self._root
        for word in words:
            node = node and node.following.get(word)
        return node

    def matches(self, parse: Parse) -> list[Match]:
        matches: list[Match] = []
        for sentence in parse.sentences:
            _Search(parse, sentence, matches).run(self._root.following)
        return matches

    def _split(self, choice: Choice) -> tuple[Choice, ...]:
        if choice not in self._pieces:
            whole = choice.word.isalpha() or choice.word == GAP or choice.word in PLACEHOLDERS
            words: Iterable[object] = (
                [choice.word] if whole else self._tokenise(re.sub(r"(?<=\w)-(?=\w)", " ", choice.word))
            )
            self._pieces[choice] = tuple(choice._replace(word=str(word)) for word in words)
        return self._pieces[choice]

    def _insert(self, lexicon: Lexicon, entry: Entry) -> None:
        has_capitals = entry.section in sections.CASED and not entry.text.islower()
        is_choosy = has_capitals or "/" in entry.text or "=" in entry.text
        plain = (Ending(lexicon, entry, None),)
        for variant in itertools.product(*([self._split(choice) for choice in place] for place in entry.pattern)):
            node, choices = self._root, sum(variant, ())
            for choice in choices:
                if choice.word == GAP:
                    node.gap = node.gap or Node()
                    node = node.gap
                else:
                    key = choice.word.lower()
                    node = node.following.get(key) or node.following.setdefault(key, Node())
            node.is_choosy |= is_choosy or bool(entry.term)
            if is_choosy:
                asks = tuple(
                    c if has_capitals else Choice(c.word.lower(), c.pos, c.exact) for c in choices if c.word != GAP
                )
                node.endings += (Ending(lexicon, entry, asks),)
            else:
                node.endings += plain


class _Search:
    """Of one sentence. Most of a run's matching time is spent here, so calls are made only where they can succeed."""

    def __init__(self, parse: Parse, sentence: range, matches: list[Match]) -> None:
        self.parse, self.sentence, self.matches = parse, sentence, matches
        self._words: set[str] | None = None

    def run(self, first: dict[str, Node]) -> None:
        forms, lower, last = self.parse.forms, self.parse.lower, self.sentence.stop - 1
        for token in self.sentence:
            for form in forms[token]:
                if node := first.get(form):
                    if node.endings:
                        self.matches.append(((token,), node))
                    if token < last and (
                        node.gap
                        or not node.following.keys().isdisjoint(forms[token + 1])
                        or lower[token + 1] in _SKIPPED
                    ):
                        self._go_on(node, (token,))

    def _go_on(self, node: Node, tokens: tuple[int, ...]) -> None:
        parse, stop, at = self.parse, self.sentence.stop, tokens[-1] + 1
        if at + 1 < stop and parse.lower[at] in _SKIPPED and (parse.lower[at] != "-" or parse.hyphen_at(at)):
            at += 1
        if at < stop:
            for form in parse.forms[at]:
                if form in node.following:
                    self._arrive(node.following[form], (*tokens, at))
        if node.gap:
            if self._words is None:
                self._words = set().union(*parse.forms[tokens[0] : stop])  # no later match starts earlier
            if not node.gap.following.keys().isdisjoint(self._words):
                self._cross(node.gap, tokens, at)

    def _arrive(self, node: Node, tokens: tuple[int, ...]) -> None:
        if node.endings:
            self.matches.append((tokens, node))
        if node.following or node.gap:
            self._go_on(node, tokens)

    def _cross(self, gap: Node, tokens: tuple[int, ...], at: int) -> None:
        parse, words = self.parse, 0
        for later in range(at, min(at + _LONGEST_GAP_WITH_FIGURES, self.sentence.stop)):
            word = parse.lower[later]
            if words > LONGEST_GAP or (word in _ENDS_A_GAP and not self._is_in_a_noun_phrase(later)):
                break
            for form in parse.forms[later]:
                if form in gap.following:
                    self._arrive(gap.following[form], (*tokens, later))
            if parse.pos[later] == "SCONJ" or parse.dep[later] == "mark":
                break
            words += word.isalpha() and "NUM" not in parse.pos[later - 1 : later + 2]

    def _is_in_a_noun_phrase(self, token: int) -> bool:
        head = self.parse.head[token]
        return self.parse.lower[token] == "," and self.parse.pos[head] == "NOUN" and head > token
