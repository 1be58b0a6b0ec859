"""What an adaptive voter comes to believe: names that belong to its theme, and the polarity of nouns."""

import itertools
import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from swarm.lexicon.files import Entry
from swarm.lexicon.sections import ENTITIES
from swarm.lexicon.vocabulary import Hit
from swarm.parsing.parse import NOUNS
from swarm.periods import Period, later
from swarm.slaves.mentions import party_word
from swarm.slaves.reading import Reading

NAME, NOUN = "entity", "noun"
SOURCE = "beliefs"
_SMALLEST_DRIFT = 0.1
_STANDARD_ERRORS = 3  # thousands of nouns are tried in every period, so chance alone must rarely suffice
_SMALLEST_SPREAD = 0.5
_DRIFTING_SECTIONS = frozenset({"polarity", "terms", "topics", "stances", "fortunes", ENTITIES})


class Adapt(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, use_attribute_docstrings=True)

    period: Period = "week"
    """Beliefs change only between periods."""
    mentions: int = Field(5, ge=1)
    """The fewest items in one period that teach a name or move a noun."""
    forget_after: int = Field(12, ge=1)
    """A belief is dropped after this many periods without a mention."""
    drift: float = Field(0.5, ge=0, le=1)
    """The share of the way that a noun moves towards the tone around it."""


class Sighting(NamedTuple):
    kind: str
    entry: str
    row: int
    tone: float = 0.0
    listed: float = 0.0
    """The noun's value in the lexicons."""


class Change(NamedTuple):
    since: date
    kind: str
    entry: str
    change: str
    before: float
    after: float
    rows: Sequence[int]
    """The items that caused it; for what is forgotten, the last that mentioned it."""


class Beliefs:
    def __init__(self, adapt: Adapt) -> None:
        self.adapt = adapt
        self.changes: list[Change] = []
        self._history: dict[tuple[str, str], list[Change]] = defaultdict(list)
        self._last_seen: dict[tuple[str, str], tuple[date, list[int], float]] = {}

    def on(self, day: date, kind: str, entry: str) -> Change | None:
        history = self._history.get((kind, entry), [])
        done = bisect_right(history, day, key=lambda change: change.since)
        return history[done - 1] if done and history[done - 1].change != "forgotten" else None

    def learn(self, period: date, sightings: Iterable[Sighting]) -> None:
        """Periods come in order, and each one's sightings sorted."""
        self.forget(period)
        since = later(period, self.adapt.period)
        for (kind, entry), group in itertools.groupby(sightings, lambda sighting: sighting[:2]):
            seen, held = list(group), self.on(period, kind, entry)
            rows, listed = [sighting.row for sighting in seen], seen[0].listed
            before = held.after if held else listed
            after = before if len(seen) < self.adapt.mentions else 1.0 if kind == NAME else self._drift(before, seen)
            if after != before:
                change = "forgotten" if after == listed else "learned" if kind == NAME else "drifted"
                self._record(Change(since, kind, entry, change, before, after, rows))
            if after == listed:
                self._last_seen.pop((kind, entry), None)
            else:
                self._last_seen[kind, entry] = later(since, self.adapt.period, self.adapt.forget_after), rows, listed

    def forget(self, until: date) -> None:
        for (kind, entry), (expiry, rows, listed) in sorted(self._last_seen.items()):
            if expiry <= until:
                self._record(
                    Change(expiry, kind, entry, "forgotten", self._history[kind, entry][-1].after, listed, rows)
                )
                del self._last_seen[kind, entry]

    def _drift(self, before: float, seen: list[Sighting]) -> float:
        mean = math.fsum(sighting.tone for sighting in seen) / len(seen)
        spread = math.sqrt(math.fsum((sighting.tone - mean) ** 2 for sighting in seen) / len(seen))
        is_clear = abs(mean - before) > _STANDARD_ERRORS * max(spread, _SMALLEST_SPREAD) / math.sqrt(len(seen))
        listed = seen[0].listed
        if not is_clear and abs(mean - listed) < abs(before - listed):  # going back needs no proof
            mean = listed if (mean - listed) * (before - listed) < 0 else mean
        elif not is_clear:
            return before
        after = round(before + self.adapt.drift * (mean - before), 2)
        return (
            listed
            if abs(after - listed) < _SMALLEST_DRIFT
            else after
            if abs(after - before) >= _SMALLEST_DRIFT
            else before
        )

    def _record(self, change: Change) -> None:
        self.changes.append(change)
        self._history[change.kind, change.entry].append(change)

    def apply(self, reading: Reading) -> None:
        """Before the first slave works, so that each takes a belief for an entry of the lexicons."""
        if not reading.day or not self._history:
            return
        for kind, entry, span, hit in list(_candidates(reading)):
            if change := self.on(reading.day, kind, entry):
                if hit is None:
                    reading.hits.append(hit := Hit(tuple(span), {}, span[-1]))
                    reading.all_hits.append(hit)
                section, theme = (ENTITIES, reading.theme) if kind == NAME else ("polarity", None)
                source = f"{SOURCE}:{change.since}"
                hit.meanings = hit.meanings | {section: Entry(entry, section, entry, change.after, source, theme, ())}
        reading.hits.sort(key=lambda hit: hit.tokens)
        reading.all_hits.sort(key=lambda hit: hit.tokens[0])


def sightings(reading: Reading, row: int, is_common: Callable[[str], bool]) -> Iterator[Sighting]:
    """One for each name and noun of a finished reading. A noun's tone is that of the other frames in its sentence."""
    tones: dict[tuple[str, str, float], list[float]] = defaultdict(list)
    for kind, entry, span, hit in _candidates(reading):
        if kind == NAME and len(span) == 1 and (is_common(entry.lower()) or party_word(reading, span.start)):
            continue  # "Money" and "CEO" are nobody's names
        listed = hit.meanings["polarity"].value if hit and "polarity" in hit.meanings else 0.0
        frames = reading.frames_near(span.start) if kind == NOUN else []
        others = [frame.value for frame in frames if frame.value and not (hit and hit in (frame.hit, frame.quantity))]
        if others or not listed:  # "a recession looms" does not show that recessions are harmless
            tones[kind, entry, listed].append(max(-1.0, min(sum(others), 1.0)))
    for (kind, entry, listed), found in tones.items():
        yield Sighting(kind, entry, row, sum(found) / len(found), listed)


def _candidates(reading: Reading) -> Iterator[tuple[str, str, range, Hit | None]]:
    """The names that no lexicon has, and the nouns that are free to drift."""
    parse, words = reading.parse, reading.vocabulary.words
    hit_at = {token: hit for hit in reading.hits for token in hit.tokens}
    fixed = {token for hit in reading.all_hits if "fixed" in hit.meanings for token in hit.tokens}

    def is_free(token: int) -> bool:
        word = parse.lower[token]
        return len(word) > 2 and word.isalpha() and word not in words["figures"] and word not in words["units"]

    def sentence_of_name(token: int) -> int | None:
        is_new = parse.is_name[token] and token not in hit_at and is_free(token)
        return parse.sentence[token] if is_new and party_word(reading, token) != "suffix" else None

    for sentence, run in itertools.groupby(range(len(parse)), sentence_of_name):
        if sentence is not None:
            tokens = list(run)
            yield (
                NAME,
                " ".join(parse.lower[token].capitalize() for token in tokens),
                range(tokens[0], tokens[-1] + 1),
                None,
            )
    for token, pos in enumerate(parse.pos):
        hit = hit_at.get(token)
        if pos not in NOUNS or token in fixed or not is_free(token):
            continue
        if hit is None:
            if not parse.is_name[token]:
                yield NOUN, parse.lemma[token], range(token, token + 1), None
        elif token == hit.head and _DRIFTING_SECTIONS.issuperset(hit.meanings):
            entity, polar = hit.meanings.get(ENTITIES), hit.meanings.get("polarity")
            if entity and {"topic", "event"} & {*reading.vocabulary.hierarchy.lineage(entity.grade)}:
                yield NOUN, entity.grade, hit.span, hit
            elif not entity and polar and 0 < abs(polar.value) <= 1 and len(hit.tokens) == 1:
                yield NOUN, parse.lemma[token], hit.span, hit
