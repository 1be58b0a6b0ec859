"""One swarm's blackboard for one document: the lexicon hits, the frames so far and the evidence."""

import itertools
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from swarm.lexicon.files import Entry
from swarm.lexicon.vocabulary import Hit, Vocabulary
from swarm.parsing.parse import Parse
from swarm.records import Evidence

_ENDS_A_CLAUSE = frozenset({";", ":", "|", "--", "—", "–"})

type Features = dict[str, tuple[float, int, int]]
"""The value of each, and the characters at which it is first found."""


@dataclass(slots=True, eq=False)
class Frame:
    """One thing said to be good or bad. Its value is the product of its parts and modifiers."""

    id: int
    kind: str
    hit: Hit
    """The direction, verb or polar word that it rests on."""
    entry: Entry
    value: float = 1.0
    certainty: float = 1.0
    unfocused: float = 0.0
    """Its value before it was weighed for a target."""
    quantity: Hit | None = None
    arguments: dict[str, range] = field(default_factory=dict)
    modifiers: list[str] = field(default_factory=list)

    @property
    def anchor(self) -> int:
        return self.hit.head


class Reading:
    def __init__(
        self,
        parse: Parse,
        vocabulary: Vocabulary,
        theme: str | None,
        target: str | None = None,
        day: date | None = None,
        unknown: Container[Entry] = (),
    ) -> None:
        self.parse = parse
        self.vocabulary = vocabulary
        self.theme = theme
        self.target = target
        self.day = day
        self.slave = ""
        self.evidence: list[Evidence] = []
        self.frames: list[Frame] = []
        self.frames_in: dict[int, list[Frame]] = defaultdict(list)
        """By sentence."""
        self.speakers: dict[int, range] = {}
        """By sentence."""
        self.prominence: dict[int, tuple[str, float]] = {}
        """The place and weight of the title and the lead, by sentence."""
        self.mentions: list[range] = []
        """Where the target is named."""
        self.about_target: set[int] = set()
        """The segments that speak of the target."""
        self.features: Features = {}
        """As the model that read last saw them."""
        self.hits, self.all_hits = vocabulary.find(parse, day, unknown)

    @cached_property
    def _by_section(self) -> dict[str, list[Hit]]:
        index: dict[str, list[Hit]] = {}
        for hit in self.hits:
            for section in hit.meanings:
                index.setdefault(section, []).append(hit)
        return index

    def hits_of(self, section: str) -> list[Hit]:
        return self._by_section.get(section, [])

    def hits_from(self, tokens: range, hidden_too: bool = False) -> list[Hit]:
        """Those that begin at one of these tokens."""
        hits = self.all_hits if hidden_too else self.hits
        start, stop = (bisect_left(hits, at, key=lambda hit: hit.tokens[0]) for at in (tokens.start, tokens.stop))
        return hits[start:stop]

    @cached_property
    def hit_at(self) -> dict[int, Hit]:
        return {token: hit for hit in self.hits for token in hit.tokens}

    def frames_near(self, token: int) -> list[Frame]:
        """The frames in this token's sentence."""
        return self.frames_in[self.parse.sentence[token]]

    @cached_property
    def clause(self) -> list[int]:
        """Each token's clause, by punctuation and connectives, which hold where the tree of a headline does not."""
        parse = self.parse
        starts = [word in _ENDS_A_CLAUSE for word in parse.lower]
        for sentence in parse.sentences:
            starts[sentence.start] = True
        for hit in self.hits_of("connectives"):
            starts[hit.tokens[0]] = True
        return list(itertools.accumulate(starts, initial=0))[1:]

    @cached_property
    def segment(self) -> list[int]:
        """Each token's stretch of a clause between commas, dashes and an "and" that joins verbs."""
        parse = self.parse
        breaks = [word == "," for word in parse.lower]
        for token, pos in enumerate(parse.pos):
            if pos == "CCONJ":
                partner = parse.child(parse.head[token], "conj")
                breaks[token] = (
                    partner is not None and parse.pos[partner] in ("VERB", "AUX") and parse.head[token] < token - 1
                )
            elif parse.lower[token] == "-":
                breaks[token] = not parse.hyphen_at(token)
        return [clause + commas for clause, commas in zip(self.clause, itertools.accumulate(breaks), strict=True)]

    @cached_property
    def boilerplate(self) -> dict[int, Hit]:
        """The sentences that are not news, each with the phrase that shows it."""
        return {self.parse.sentence[hit.tokens[0]]: hit for hit in self.all_hits if "boilerplate" in hit.meanings}

    @cached_property
    def causes(self) -> dict[int, Hit]:
        """The words that may bring in a cause, by their last token."""
        return {hit.tokens[-1]: hit for hit in self.all_hits if "causes" in hit.meanings}

    def report(
        self,
        role: str,
        entry: Entry | str,
        value: float | None = None,
        span: Sequence[int] | None = None,
        *,
        frame: int | None = None,
        modifies: int | None = None,
        source: str | None = None,
        charge: float | None = None,
        note: str | None = None,
    ) -> None:
        """Record one piece of evidence. `span` is a range of tokens, or the tokens of a hit."""
        start, end = (self.parse.start[span[0]], self.parse.end[span[-1]]) if span else (None, None)
        if not isinstance(entry, str):
            source, entry = entry.source, entry.text
        fields = self.slave, role, entry, value, start, end, frame, modifies, source, charge, note
        self.evidence.append(tuple.__new__(Evidence, fields))

    def open_frame(self, kind: str, hit: Hit, entry: Entry) -> Frame:
        frame = Frame(len(self.frames), kind, hit, entry)
        hit.used = True
        self.frames.append(frame)
        self.frames_near(hit.head).append(frame)
        return frame

    def add_part(
        self, frame: Frame, role: str, entry: Entry | str, value: float, span: range | None, note: str | None = None
    ) -> None:
        frame.value *= value
        self.report(role, entry, value, span, frame=frame.id, note=note)

    def add_argument(self, frame: Frame, role: str, span: range) -> None:
        frame.arguments[role] = span
        self.report(role, self.parse.quote(span), span=span, frame=frame.id)

    def modify(self, frame: Frame, role: str, entry: Entry | str, factor: float, span: range | None = None) -> None:
        frame.value *= factor
        frame.modifiers.append(role)
        self.report(role, entry, factor, span, frame=frame.id, modifies=frame.id)
