"""A voter's own signs for topics and parties, laid over a reading that it may share with other voters."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from swarm.parsing.parse import NOUNS
from swarm.periods import Term
from swarm.records import Evidence, Role
from swarm.slaves.reading import Frame, Reading
from swarm.slaves.target import Target, concerns
from swarm.slaves.topics import Mention, Topics
from swarm.slaves.treatment import Part, Treatments

SLAVE = "standpoint"
_BARE_MENTION = 0.5
_QUIET_SENTENCE = 0.25  # what a sentence weighs for the general reading, whatever it holds
_NEARBY = Target(kind="target").nearby


@dataclass(frozen=True, eq=False)
class View:
    """One line of a standpoint."""

    topic: str
    value: float
    term: Term | None
    source: str


Held = tuple[tuple[int, View], ...]
"""The mentions, by their number, on which a voter has a view."""


class Finding(NamedTuple):
    """Something that happens to a topic or party. It is the same for every voter."""

    parts: list[Part]
    value: float
    sentence: int
    frames: list[Frame]
    is_bare: bool = False


class Findings:
    """What happens to each mention in one reading, worked out when the first voter asks."""

    def __init__(self, reading: Reading, topics: Topics) -> None:
        self.reading = reading
        self.mentions = topics.mentions(reading)
        self.names = {name for mention in self.mentions for name in mention.lineage}
        self._found: dict[int, list[Finding]] = {}

    @cached_property
    def _treatments(self) -> Treatments:
        return Treatments(self.reading)

    @cached_property
    def masses(self) -> dict[int, float]:
        """How much each frame of the general reading weighs."""
        sentence = self.reading.parse.sentence
        return {frame.id: abs(frame.value) * self.prominence(sentence[frame.anchor]) for frame in self.reading.frames}

    def prominence(self, sentence: int) -> float:
        return self.reading.prominence.get(sentence, ("", 1.0))[1]

    def of(self, number: int) -> list[Finding]:
        if number not in self._found:
            reading, mention = self.reading, self.mentions[number]
            sentence = reading.parse.sentence[mention.span.start]
            found = self._to_a_party(mention, sentence) if mention.is_party else self._to_a_topic(mention, sentence)
            self._found[number] = [] if sentence in reading.boilerplate else list(found)
        return self._found[number]

    def describes(self, number: int, other: int) -> bool:
        """Whether a mention stands in the noun phrase of a later one: a topic to which something is done."""
        topic, pos = self.mentions[other], self.reading.parse.pos
        between = pos[self.mentions[number].span.stop : topic.span.start]
        is_one_phrase = len(between) < 4 and {"ADJ", "PART", "NUM", *NOUNS}.issuperset(between)
        return is_one_phrase and not topic.is_party and any(not finding.is_bare for finding in self.of(other))

    def _to_a_party(self, mention: Mention, sentence: int) -> Iterator[Finding]:
        for frame, concern in concerns(self.reading, sentence, mention.span):
            why, factor = concern or ("near the target", _NEARBY)
            if factor and frame.value:
                parts = [part for part in self._treatments.factors[frame.id] if part.role != "concern"]
                parts.append(Part("concern", why.replace("the target", mention.lineage[0]), factor))
                yield Finding(parts, _product(parts), sentence, [frame])

    def _to_a_topic(self, mention: Mention, sentence: int) -> Iterator[Finding]:
        reading, treatments = self.reading, self._treatments
        if reading.target and reading.segment[mention.span.start] not in reading.about_target:
            return
        if treatment := treatments.of(mention.span):
            yield Finding(treatment.parts, treatment.value, sentence, treatment.frames)
        elif (found := treatments.cues.phrase(mention.span)) and not treatments.cues.ending(found[0][-1], "quantities"):
            own = [frame for frame in treatments.frames_on(set(found[0])) if frame.anchor in found[0]]
            yield Finding([Part("stance", "a mere mention", _BARE_MENTION)], _BARE_MENTION, sentence, own, True)


class Standpoint:
    def __init__(self, views: Sequence[View], topics: Topics, conviction: float) -> None:
        self.conviction = conviction
        self._views: dict[str, list[View]] = defaultdict(list)
        for view in sorted(views, key=lambda view: view.term is not None):  # a dated one wins, and else the last
            self._views[topics.names[view.topic]].insert(0, view)
        self._names = frozenset(self._views)

    def held(self, findings: Findings) -> Held:
        if self._names.isdisjoint(findings.names):
            return ()
        held, covered = [], 0
        for number, mention in enumerate(findings.mentions):
            if mention.span.stop > covered and (view := self._view(mention.lineage, findings.reading.day)):
                held.append((number, view))
                covered = mention.span.stop
        return tuple(held)

    def _view(self, lineage: tuple[str, ...], day: date | None) -> View | None:
        for name in lineage:
            for view in self._views.get(name, ()):
                if not view.term or view.term.holds(day):
                    return view
        return None

    def signs_of_theme(self, findings: Findings, held: Held) -> list[Evidence]:
        """One for each view, except for a view of zero, which says that the voter does not care."""
        spans: dict[View, list[range]] = defaultdict(list)
        for number, view in held:
            if view.value:
                spans[view].append(findings.mentions[number].span)
        parse = findings.reading.parse
        return [
            Evidence(
                SLAVE,
                Role.THEME,
                view.topic,
                len(own),
                parse.start[own[0][0]],
                parse.end[own[0][-1]],
                source=view.source,
            )
            for view, own in spans.items()
        ]

    def frames(self, findings: Findings, held: Held) -> list[Evidence]:
        """The voter's own frames, which take the place of the general ones on the same words, and their sway."""
        reading, parse = findings.reading, findings.reading.parse
        evidence: list[Evidence] = []
        replaced: dict[int, View] = {}
        told: set[tuple[View, int]] = set()
        frame, mass = len(reading.frames), 0.0
        for place, (number, view) in enumerate(held):
            span, lineage, is_party = findings.mentions[number]
            if is_party and any(findings.describes(number, other) for other, _ in held[place + 1 : place + 3]):
                continue  # to avert "US tariffs" does nothing to the US
            for finding in findings.of(number):
                if is_party and (view, finding.frames[0].id) in told:  # as with "Germany's Berlin"
                    continue
                told.update((view, other.id) for other in finding.frames)
                replaced |= {other.id: view for other in finding.frames}
                note = " > ".join(lineage) if len(lineage) > 1 else None
                start, end = parse.start[span[0]], parse.end[span[-1]]
                evidence.append(
                    Evidence(SLAVE, SLAVE, view.topic, view.value, start, end, frame, None, view.source, None, note)
                )
                evidence += _rows(finding.parts, frame)
                if prominence := reading.prominence.get(finding.sentence):
                    evidence.append(Evidence(SLAVE, Role.PROMINENCE, *prominence, frame=frame, modifies=frame))
                weight = 1 if finding.is_bare else self.conviction
                frame, mass = frame + 1, mass + weight * abs(finding.value) * findings.prominence(finding.sentence)
        if not mass:
            return []
        evidence += [
            Evidence(SLAVE, "replaced", view.topic, 0.0, frame=other, modifies=other)
            for other, view in replaced.items()
        ]
        rest = sum(size for other, size in findings.masses.items() if other not in replaced)
        rest += _QUIET_SENTENCE * (len(parse.sentences) - 1)
        note = f"{mass:.2f} for the standpoint's news, against {rest:.2f} for the rest"
        return [*evidence, Evidence(SLAVE, Role.SWAY, "sway", round(mass / (mass + rest), 4), note=note)]


def _rows(parts: Iterable[Part], frame: int) -> list[Evidence]:
    return [
        Evidence(SLAVE, role, entry, value, start, end, frame, None, source)
        for role, entry, value, start, end, source in parts
    ]


def _product(parts: Iterable[Part]) -> float:
    return math.prod(part.value for part in parts)
