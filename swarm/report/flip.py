"""A small set of evidence without which an item's verdict would be another."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from swarm.records import SIGNS, Evidence, Role
from swarm.report.story import DOUBTS, MAIN_ROLES, anchor_of
from swarm.report.terminal import one_line
from swarm.slaves.weights import INTERCEPT
from swarm.voting.election import elect, of_one_item

if TYPE_CHECKING:
    from swarm.report.trace import Trace

MOST_CLUES = 12


@dataclass(eq=False)
class Clue:
    """What all the voters made of the same words: a frame with the model's terms on its words, a doubt, or a term."""

    words: str
    kind: str
    lean: float = 0.0
    charge: float = 0.0
    rows: set[tuple[int, int]] = field(default_factory=set)
    """By voter, and place in its evidence."""


class Flip(NamedTuple):
    clues: list[Clue]
    polarity: str
    """What the verdict comes out as when every ballot is cast again without them."""

    def to_dict(self, trace: Trace) -> dict[str, object]:
        def rows(clue: Clue) -> list[dict[str, object]]:
            return [{"voter": trace.committee[voter].seat.name, "evidence": at} for voter, at in sorted(clue.rows)]

        without = [{"words": clue.words, "kind": clue.kind, "rows": rows(clue)} for clue in self.clues]
        return {"without": without, "polarity": self.polarity}


def smallest_flip(trace: Trace) -> Flip | None:
    """No clue of it can be spared, although a smaller set of other clues may exist."""
    actual, clues, found = trace.verdict["polarity"], list(_clues(trace)), []
    if actual is None:
        return None
    for side in [SIGNS[actual]] if SIGNS[actual] else [1, -1]:

        def support(clue: Clue, side: int = side) -> float:
            pull = side * clue.lean + clue.charge
            return pull if SIGNS[actual] else -pull

        ranked = sorted((c for c in clues if support(c) > 0), key=lambda c: (c.kind == "term", -support(c)))
        strongest = sorted(ranked, key=lambda clue: -support(clue))
        for order in (ranked[:MOST_CLUES], strongest[:MOST_CLUES]):
            tries = [[clue] for clue in order[:4]] + [order[:size] for size in range(2, len(order) + 1)]
            chosen = next((some for some in tries if _without(trace, some) != actual), [])
            for clue in reversed(chosen[:-1]):
                fewer = [other for other in chosen if other is not clue]
                chosen = fewer if _without(trace, fewer) != actual else chosen
            if chosen:
                found.append(Flip(chosen, _without(trace, chosen)))
                break
    return min(found, key=lambda flip: len(flip.clues), default=None)


def _without(trace: Trace, clues: Sequence[Clue]) -> str:
    gone = set[tuple[int, int]]().union(*(clue.rows for clue in clues))
    touched = {voter for voter, _ in gone}
    ballots = [
        own.seat.cast([item for at, item in enumerate(own.evidence) if (voter, at) not in gone])
        if voter in touched
        else own.ballot
        for voter, own in enumerate(trace.committee)
    ]
    return str(elect(trace.rule, replace(of_one_item(ballots), state=trace.state))[0][0])


def _clues(trace: Trace) -> Iterator[Clue]:
    text = trace.document["text"]
    clues: dict[tuple[str, object], Clue] = {}

    def words_of(items: list[Evidence]) -> str:
        spans = sorted({(item.start or 0, item.end or 0) for item in items})
        return " … ".join(one_line(text[start:end], 40) for start, end in spans)

    for voter, own in enumerate(trace.committee):
        if not own.assessment:
            continue
        frames: dict[int, list[int]] = defaultdict(list)
        owner: dict[int, Clue] = {}  # by character
        for at, item in enumerate(own.evidence):
            if item.frame is not None:
                frames[item.frame].append(at)
        for number, places in frames.items():
            main = [item for at in places if (item := own.evidence[at]).role in MAIN_ROLES and item.end]
            if not (anchor := anchor_of(main)) or not (frame := own.assessment.frames[number]).value:
                continue
            clue = clues.setdefault(("frame", anchor.start), Clue(words_of(main), "frame"))
            clue.rows.update((voter, at) for at in places)
            clue.lean += frame.value * frame.prominence
            clue.charge += abs(frame.value) * frame.prominence / 2
            owner |= {at: clue for item in main for at in range(item.start or 0, item.end or 0)}
            for at in places:
                if (item := own.evidence[at]).role in DOUBTS and item.value and item.end:
                    doubt = clues.setdefault((item.role, item.start), Clue(words_of([item]), item.role))
                    doubt.rows.add((voter, at))
                    doubt.lean += frame.value - frame.value / item.value
        for at, item in enumerate(own.evidence):
            if item.role == Role.TERM and item.entry != INTERCEPT:
                words = words_of([item]) if item.end else item.entry
                clue = owner.get((item.end or 0) - 1) or clues.setdefault(("term", words), Clue(words, "term"))
                clue.rows.add((voter, at))
                weight = own.seat.warehouse.weight(item.slave)
                clue.lean, clue.charge = (
                    clue.lean + weight * (item.value or 0),
                    clue.charge + weight * (item.charge or 0),
                )
    return iter(clues.values())
