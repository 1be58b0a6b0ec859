"""A parsed document as plain lists, one item per token: far quicker to visit than spaCy's Token objects."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

PLACEHOLDERS = ("<number>", "<name>", "<cashtag>", "<plus>", "<minus>")
NUMBER, NAME, CASHTAG, PLUS, MINUS = PLACEHOLDERS
NOUNS = ("NOUN", "PROPN")


@dataclass
class Parse:
    text: str
    """The original text, to which `start` and `end` point."""
    word: list[str] = field(default_factory=list)
    lower: list[str] = field(default_factory=list)
    lemma: list[str] = field(default_factory=list)
    forms: list[tuple[str, ...]] = field(default_factory=list)
    """What a lexicon may know the token as, the most exact first."""
    pos: list[str] = field(default_factory=list)
    tag: list[str] = field(default_factory=list)
    dep: list[str] = field(default_factory=list)
    head: list[int] = field(default_factory=list)
    start: list[int] = field(default_factory=list)
    end: list[int] = field(default_factory=list)
    is_name: list[bool] = field(default_factory=list)
    sentence: list[int] = field(default_factory=list)
    sentences: list[range] = field(default_factory=list)
    paragraph_of_sentence: list[int] = field(default_factory=list)
    found: dict[Hashable, Any] = field(default_factory=dict, compare=False, repr=False)
    """The results of searches, which all the voters share."""

    def __len__(self) -> int:
        return len(self.word)

    @cached_property
    def children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in self.head]
        for token, head in enumerate(self.head):
            if head != token:
                children[head].append(token)
        return children

    @cached_property
    def word_count(self) -> int:
        return len(self.pos) - self.pos.count("PUNCT")

    @cached_property
    def hyphenated(self) -> set[int]:
        """The tokens on either side of a hyphen."""
        hyphens = [token for token, word in enumerate(self.word) if word == "-" and self.hyphen_at(token)]
        return {hyphen + side for hyphen in hyphens for side in (-1, 1)}

    def child(self, token: int, *deps: str) -> int | None:
        for child in self.children[token]:
            if self.dep[child] in deps:
                return child
        return None

    def is_number(self, token: int) -> bool:
        return NUMBER in self.forms[token]

    def may_be(self, token: int, pos: str) -> bool:
        """By its tag; or, where the tagger found no verb in a headline, by its place."""
        if self.pos[token] == pos or (pos, self.pos[token]) == ("NOUN", "PROPN"):
            return True
        sentence = self.sentences[self.sentence[token]]
        if pos != "VERB" or token == sentence.start:
            return False
        if self.pos[token - 1] not in NOUNS:  # "did not narrow"
            helper = max(token - 1 - (self.dep[token - 1] == "neg"), 0)
            return self.pos[token] == "ADJ" and (self.tag[helper] == "MD" or self.lemma[helper] == "do")
        agrees = self.lower[token - 1].endswith("s") != self.lower[token].endswith("s")
        return agrees and {"VBZ", "VBP", "VBD", "MD"}.isdisjoint(self.tag[sentence.start : sentence.stop])

    def hyphen_at(self, token: int) -> bool:
        """A hyphen inside a word, and not a dash."""
        if not 0 < token < len(self.word) - 1 or self.word[token] != "-":
            return False
        return self.end[token - 1] == self.start[token] and self.end[token] == self.start[token + 1]

    def noun_phrase(self, token: int) -> range:
        """The noun with the compounds and numbers that lead up to it."""
        first = token
        while first and self.dep[first - 1] in ("compound", "nummod") and first <= self.head[first - 1] <= token:
            first -= 1
        return range(first, token + 1)

    def tokens_between(self, start: int, end: int) -> range:
        """The tokens that touch these characters of the text."""
        return range(bisect_right(self.end, start), bisect_left(self.start, end))

    def quote(self, tokens: range) -> str:
        return " ".join(self.text[self.start[tokens[0]] : self.end[tokens[-1]]].split())
