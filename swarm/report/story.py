"""One voter's evidence, arranged for showing: in frames and terms, and as marks on the text."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from swarm.records import Evidence, Role
from swarm.report.terminal import one_line
from swarm.slaves.warehouse import FRAMES

if TYPE_CHECKING:
    from swarm.report.trace import VoterTrace

LARGEST_TERMS = 6
MAIN_ROLES = ("direction", "quantity", "polarity", "action", "standpoint", "stance")
DOUBTS = ("negation", "hedge")
_MODIFIERS = (*DOUBTS, "intensifier", "size", "contrast", "cause")
_MOST_FACTS = 12


class Piece(NamedTuple):
    """A stretch of the text over which the same evidence lies."""

    text: str
    kind: str = ""
    """`part` of a frame, a `modifier` of one, a model's `term`, or nothing."""
    value: float = 0.0
    frames: tuple[int, ...] = ()
    anchors: tuple[int, ...] = ()
    """The frames whose direction, verb or polar word ends here."""
    note: str = ""


@dataclass
class Workings:
    voter: VoterTrace
    text: str

    def __post_init__(self) -> None:
        self.loose: dict[tuple[str, str], list[Evidence]] = defaultdict(list)
        self.frames: dict[int, list[Evidence]] = defaultdict(list)
        self.terms: dict[str, list[Evidence]] = defaultdict(list)
        """By slave, the largest first."""
        for item in self.voter.evidence:
            if item.role == Role.TERM:
                self.terms[item.slave].append(item)
            else:
                (self.loose[item.slave, item.role] if item.frame is None else self.frames[item.frame]).append(item)
        for items in self.terms.values():
            items.sort(key=lambda item: -abs(item.value or 0) - abs(item.charge or 0))

    def value(self, frame: int) -> float:
        frames = self.voter.assessment.frames if self.voter.assessment else {}
        return frames[frame].value + 0.0 if frame in frames else 0.0

    def facts(self) -> Iterator[tuple[str, str]]:
        for (slave, role), items in self.loose.items():
            more = f", and {len(items) - _MOST_FACTS} more" if len(items) > _MOST_FACTS else ""
            yield f"{slave}, {role}", ", ".join(map(self._fact, items[:_MOST_FACTS])) + more

    def _fact(self, item: Evidence) -> str:
        name = item.note or (item.entry if item.start is None else one_line(self.text[item.start : item.end]))
        if item.role == Role.COUNT:
            return f"{item.value:g} {name}"
        return name if item.value in (None, 1) else f"{name} ({item.value:g})"

    def largest_terms(self, slave: str) -> list[Evidence]:
        """And one row for the rest, so that they still add up."""
        largest, rest = self.terms[slave][:LARGEST_TERMS], self.terms[slave][LARGEST_TERMS:]
        lean, charge = sum(item.value or 0 for item in rest), sum(item.charge or 0 for item in rest)
        return largest + [Evidence(slave, Role.TERM, f"{len(rest)} smaller terms", lean, charge=charge)] * bool(rest)

    def describe(self, item: Evidence) -> tuple[str, str]:
        """Its words in the text, and what else there is to say of it."""
        words = "" if item.start is None else one_line(self.text[item.start : item.end], 50)
        entry = item.entry if len(item.entry) < 40 or not item.source or item.role == Role.TERM else ""
        return words, "; ".join(part for part in (entry if entry.lower() != words.lower() else "", item.note) if part)

    @staticmethod
    def amount(item: Evidence) -> str:
        if item.value is None:
            return ""
        if item.role == Role.TERM:
            return f"{item.value:+.2f} / {item.charge or 0:+.2f}"
        return f"{item.value:+g}" if item.modifies is None else f"× {item.value:g}"

    def arithmetic(self) -> Iterator[tuple[str, str]]:
        """The steps from evidence to the score, each with its name."""
        warehouse, assessment = self.voter.seat.warehouse, self.voter.assessment
        if not assessment:
            return
        if (tone := assessment.tone).force:
            yield (
                "tone",
                f"{tone.net * tone.mass:+.2f} / {tone.mass:.2f} = {tone.net:+.2f}, and force {tone.force:.2f}: "
                "the frames' mean value and size, weighted by size × prominence "
                f"(× {warehouse.bad_news:g} if negative)",
            )
        for slave, opinion in assessment.opinions.items():
            gain = f"{warehouse.gain:g}"
            how = f"({gain} × tone; {gain} × force - {warehouse.reserve:g})" if slave == FRAMES else "(sums)"
            weight = f", weight {warehouse.weight(slave):g}" if warehouse.combine == "sum" else ", one vote"
            yield slave, f"lean {opinion.lean:+.2f}, charge {opinion.charge:+.2f} {how}{weight}"
        if own := assessment.own:
            yield (
                "standpoint",
                f"its frames have tone {own.tone.net:+.2f} and force {own.tone.force:.2f}, so a score of "
                f"{own.score:+.3f}, which makes {assessment.sway:.0%} of the ballot; the lines above make the rest",
            )
        positive, negative, neutral = assessment.shares
        yield (
            "warehouse",
            f"positive {positive:.3f} - negative {negative:.3f} = {assessment.score:+.3f} "
            f"(neutral {neutral:.3f}); the neutral band is ±{self.voter.seat.neutral_band:g}",
        )

    def pieces(self) -> Iterator[Piece]:
        marked = [item for items in self.frames.values() for item in items if item.role in MAIN_ROLES + _MODIFIERS]
        marked += [item for items in self.terms.values() for item in items[:LARGEST_TERMS]]
        starting: dict[int, list[Evidence]] = defaultdict(list)
        for item in marked:
            if item.start is not None and item.end:
                starting[item.start].append(item)
        anchors = {number: _anchor(items) for number, items in self.frames.items()}
        cuts = sorted({0, len(self.text), *starting, *(item.end for item in marked if item.end)})
        over: list[Evidence] = []
        for start, end in itertools.pairwise(cuts):
            over = [item for item in over if (item.end or 0) > start] + starting.get(start, [])
            ending = tuple(dict.fromkeys(i.frame for i in over if i.frame is not None and anchors[i.frame] == end))
            yield self._piece(self.text[start:end], over)._replace(anchors=ending)

    def _piece(self, text: str, over: list[Evidence]) -> Piece:
        note = "\n".join(f"{item.slave}, {item.role}: {item.entry} {self.amount(item)}" for item in over)
        for kind, roles in (("modifier", _MODIFIERS), ("part", MAIN_ROLES)):
            if frames := tuple(dict.fromkeys(i.frame for i in over if i.role in roles and i.frame is not None)):
                return Piece(text, kind, max(map(self.value, frames), key=abs), frames, note=note)
        return Piece(text, "term" * bool(over), sum(item.value or 0 for item in over), note=note)


def anchor_of(frame: list[Evidence]) -> Evidence | None:
    """The direction, verb or polar word of a frame, or else its topic."""
    main = [item for item in frame if item.role in MAIN_ROLES and item.end]
    return max(main, key=lambda item: item.role not in ("quantity", "standpoint"), default=None)


def _anchor(frame: list[Evidence]) -> int | None:
    anchor = anchor_of(frame)
    return anchor.end if anchor else None
