"""A local grammar, after Ahmad (2005): sentiment words count only inside the patterns of a domain."""

from collections import Counter
from collections.abc import Iterable, Iterator

from pydantic import Field

from swarm.lexicon.vocabulary import Hit
from swarm.records import Role
from swarm.slaves.base import Slave
from swarm.slaves.reading import Reading

COUNTS = ("raw words", "raw positive", "raw negative", "filtered positive", "filtered negative")


class Grammar(Slave):
    """Counts sentiment words, in all and inside accepted patterns, and damps the frames outside them."""

    outside: float = Field(0, ge=0, le=1)
    """A factor on the frames outside every accepted pattern. With 1, the slave only counts."""

    def read(self, reading: Reading) -> None:
        inside: set[int] = set()
        for hit in _accepted(reading):
            inside.update(hit.tokens)
            reading.report("pattern", hit.meanings["grammar"], span=hit.span)
        counts = Counter({"raw words": reading.parse.word_count})
        for hit, value in sentiment_words(reading.hits):
            side = "positive" if value > 0 else "negative"
            counts[f"raw {side}"] += 1
            counts[f"filtered {side}"] += not inside.isdisjoint(hit.tokens)
        for name in filter(counts.get, COUNTS):
            reading.report(Role.COUNT, name, counts[name])
        for frame in reading.frames if self.outside < 1 else ():
            if inside.isdisjoint(frame.hit.tokens):
                reading.modify(frame, "filter", "outside the grammar", self.outside)


def sentiment_words(hits: Iterable[Hit]) -> Iterator[tuple[Hit, float]]:
    """As in the paper, up counts as positive and down as negative, whatever it is that moves."""
    for hit in hits:
        entry = hit.meanings.get("polarity") or hit.meanings.get("directions") or hit.meanings.get("judgements")
        if entry and entry.value:
            yield hit, entry.value


def _accepted(reading: Reading) -> Iterator[Hit]:
    """The longest matches, so that a rejected pattern is an exception to the shorter ones in it."""
    covered = 0
    matches = (hit for hit in reading.all_hits if "grammar" in hit.meanings)
    for hit in sorted(matches, key=lambda hit: (hit.span.start, -hit.span.stop)):
        if hit.span.stop > covered:
            covered = hit.span.stop
            if hit.meanings["grammar"].value:
                yield hit
