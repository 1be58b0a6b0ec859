"""A corpus as arrays with an item for each token."""

import difflib
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from swarm.engine.batching import Batch, batches
from swarm.engine.crew import Crew
from swarm.engine.job import Job
from swarm.errors import SwarmError
from swarm.parsing.parse import NUMBER
from swarm.records import Document
from swarm.slaves.grammar import sentiment_words

if TYPE_CHECKING:
    from swarm.engine.simulation import Simulation

MOST_CHARACTERS = 300_000_000
_AROUND, _EXAMPLES_TRIED, _GOOD_LENGTH = 70, 200, 18


class Columns(NamedTuple):
    """The first four are places in a list of strings."""

    word: np.ndarray
    """In lower case, with every figure as one word."""
    lemma: np.ndarray
    pos: np.ndarray
    dep: np.ndarray
    head: np.ndarray
    """The distance to it."""
    start: np.ndarray
    is_name: np.ndarray
    opens: np.ndarray
    """1 at the start of a sentence, and 2 at that of a text."""
    sign: np.ndarray
    """Of a sentiment word that the roster knows."""
    is_known: np.ndarray
    """Whether an entry of the roster has taken it."""


class Tokens:
    def __init__(self, documents: Iterable[Document], job: Job, crew: Crew, progress: Callable[[int], None]) -> None:
        self.documents: list[Document] = []
        self.ids: dict[str, int] = {}
        parts, rows = [], []
        for strings, part, own_rows in crew.map(_read, job, batches(self._kept(documents))):
            ids = np.array([self.ids.setdefault(string, len(self.ids)) for string in strings], np.int32)
            parts.append([ids[column] for column in part[:4]] + list(part[4:]))
            rows += own_rows
            progress(len(rows))
        if not rows:
            raise SwarmError("the corpus has no English text.")
        self.of = Columns(*map(np.concatenate, zip(*parts, strict=True)))
        self.strings = list(self.ids)
        self.sentence = np.cumsum(self.of.opens > 0, dtype=np.int32) - 1
        self.row = np.array(rows, np.int32)[np.cumsum(self.of.opens == 2, dtype=np.int32) - 1]

    def _kept(self, documents: Iterable[Document]) -> Iterable[Document]:
        size = 0
        for document in documents:
            if (size := size + len(document.text)) > MOST_CHARACTERS:
                raise SwarmError(f"the corpus is over the limit of {MOST_CHARACTERS:,} characters. Draw a --sample.")
            self.documents.append(document)
            yield document

    def __len__(self) -> int:
        return len(self.sentence)

    def __str__(self) -> str:
        return f"{len(self.documents):,} texts of {self.words:,} words"

    @cached_property
    def is_word(self) -> np.ndarray:
        """By string: letters, a figure or a per cent sign, and no punctuation."""
        return np.array([text.replace(".", "").isalpha() or text in (NUMBER, "%") for text in self.strings])

    @cached_property
    def counts(self) -> np.ndarray:
        """By string."""
        return np.bincount(self.of.word, minlength=len(self.strings)) * self.is_word

    @cached_property
    def words(self) -> int:
        return int(self.counts.sum())

    @cached_property
    def is_plain_word(self) -> np.ndarray:
        """By token: made of letters, and no name."""
        is_plain = np.array([text.isalpha() and len(text) > 1 for text in self.strings])
        return is_plain[self.of.lemma] & is_plain[self.of.word] & ~self.of.is_name

    @cached_property
    def is_content(self) -> np.ndarray:
        """By token."""
        return self.is_plain_word & self.among(self.of.pos, "NOUN", "VERB", "ADJ", "ADV")

    @cached_property
    def is_small_word(self) -> np.ndarray:
        """By token: "the", "was", "of"."""
        return self.among(self.of.pos, "ADP", "DET", "CCONJ", "SCONJ", "AUX", "PRON", "PART")

    def count_of(self, word: str) -> int:
        return int(self.counts[self.ids[word]]) if word in self.ids else 0

    def words_of(self, phrase: str) -> list[str]:
        """Of a phrase that the user has typed."""
        words = [NUMBER if word[0].isdigit() else word for word in phrase.lower().replace("%", " %").split()]
        for word in (word for word in words or [""] if not self.count_of(word)):
            common = [self.strings[at] for at in np.argsort(-self.counts)[:5000] if self.counts[at]]
            close = difflib.get_close_matches(word, common, n=1)
            raise SwarmError(f"the corpus lacks the word '{word}'." + (f" Did you mean '{close[0]}'?" if close else ""))
        if not len(self.places_of(words)):
            raise SwarmError(f"the corpus lacks the phrase '{phrase}'.")
        return words

    def places_of(self, words: list[str]) -> np.ndarray:
        places = np.flatnonzero(self.of.word == self.ids[words[0]])
        for distance, word in enumerate(words[1:], 1):
            places = places[self.beside(places, distance) == self.ids[word]]
        return places

    def among(self, column: np.ndarray, *strings: str) -> np.ndarray:
        return np.isin(column, [self.ids[string] for string in strings if string in self.ids])

    def beside(self, places: np.ndarray, distance: int) -> np.ndarray:
        """The word so far from each place, or -1 for punctuation and beyond the sentence."""
        other = np.clip(places + distance, 0, len(self) - 1)
        is_there = (other == places + distance) & (self.sentence[other] == self.sentence[places])
        return np.where(is_there & self.is_word[self.of.word[other]], self.of.word[other], -1)

    @cached_property
    def _starts(self) -> np.ndarray:
        return np.append(np.flatnonzero(self.of.opens), len(self))

    def examples(self, places: np.ndarray, most: int = 2) -> list[str]:
        """Different sentences of a readable length."""
        places = places[:: len(places) // _EXAMPLES_TRIED + 1]
        lengths = self._starts[self.sentence[places] + 1] - self._starts[self.sentence[places]]
        found: dict[str, None] = {}
        for place in places[np.argsort(abs(lengths - _GOOD_LENGTH), kind="stable")].tolist():
            found[self._around(place)] = None
            if len(found) == most:
                break
        return list(found)

    def _around(self, place: int) -> str:
        text, at = self.documents[self.row[place]].text, self.of.start[place]
        first, stop = self._starts[self.sentence[place] :][:2]
        start = self.of.start[first]
        end = self.of.start[stop] if stop < len(self) and self.of.opens[stop] == 1 else len(text)
        words = text[max(start, at - _AROUND) : min(end, at + _AROUND)].split()
        if at - _AROUND > start and len(words) > 2:
            words[0] = "…"
        if at + _AROUND < end and len(words) > 2:
            words[-1] = "…"
        return " ".join(words)


def _read(simulation: Simulation, batch: Batch) -> tuple[list[str], Columns, list[int]]:
    vocabulary, rows = simulation.voters[0].swarm.vocabulary, []
    lists: list[list[Any]] = [[] for _ in Columns._fields]
    for row, item in zip(batch.rows, simulation.items(batch.documents), strict=True):
        if item.unread:
            continue
        parse, size = item.parse, len(item.parse)
        opens, signs, known = [0] * size, [0] * size, [False] * size
        for sentence in parse.sentences:
            opens[sentence.start] = 1 + (sentence.start == 0)
        hits = vocabulary.find(parse, item.day)[0]
        for token in (token for hit in hits for token in hit.tokens):
            known[token] = True
        for hit, value in sentiment_words(hits):
            signs[hit.head] = 1 if value > 0 else -1
        words = [NUMBER if NUMBER in forms else forms[0] for forms in parse.forms]
        heads = [head - token for token, head in enumerate(parse.head)]
        found: list[Any] = [words, parse.lemma, parse.pos, parse.dep, heads, parse.start, parse.is_name]
        found += [opens, signs, known]
        for at, column in enumerate(lists):
            column += found[at]
        rows.append(row)
    ids: dict[str, int] = {}
    coded = [[ids.setdefault(string, len(ids)) for string in column] for column in lists[:4]]
    kinds = (np.int32,) * 4 + (np.int16, np.int32, bool, np.int8, np.int8, bool)
    return list(ids), Columns(*map(np.array, coded + lists[4:], kinds, strict=True)), rows
