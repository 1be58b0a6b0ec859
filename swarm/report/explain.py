"""A trace for the terminal: text, evidence, arithmetic, ballots and tally."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rich.console import Console, ConsoleOptions, Group
from rich.padding import Padding
from rich.text import Text

from swarm.records import Evidence, Role
from swarm.report.terminal import COLOURS, colour_of, grid, one_line, safe
from swarm.slaves.warehouse import FRAMES, Assessment

if TYPE_CHECKING:
    from swarm.report.trace import Trace, VoterTrace

LARGEST_TERMS = 6
_MOST_FACTS = 12
_NARROW = 100
_HIGHLIGHTED = ("direction", "quantity", "polarity", "action", "standpoint", "stance")


def render(trace: "Trace") -> Group:
    document, verdict = trace.document, trace.verdict
    about = f", about {document['target']}" if document["target"] else ""
    parts: list[Any] = [safe(f"{document['id']} (row {document['row']}){about}", "bold"), _highlighted(trace)]
    for voter in trace.voters:
        parts += ["", _ballot(voter)]
        if voter.assessment:
            parts.append(Padding(Group(*_workings(voter, voter.assessment, document["text"])), (0, 0, 0, 2)))
    outcome = Text("Verdict: ", "bold")
    if verdict["polarity"]:
        outcome += Text(verdict["polarity"], COLOURS.get(verdict["polarity"], "")) + f" {verdict['score']:+.3f} "
    pivots = "; ".join(f"{name} (without it: {polarity})" for name, polarity in trace.pivotal.items())
    tally = safe(f"Tally by {trace.rule.rule}: {trace.tally}")
    return Group(*parts, "", tally, outcome + f"({verdict['status']})", safe(f"Pivotal: {pivots or 'no single voter'}"))


def _highlighted(trace: "Trace") -> Text:
    """Brackets as well as colour, so that the evidence shows in a log or a pipe too."""
    spans: dict[tuple[int, int], float] = {}
    for voter in trace.voters:
        for item in voter.evidence:
            if voter.assessment and item.frame is not None and item.start is not None and item.end is not None:
                value = voter.assessment.frames[item.frame].value
                if value and (item.role in _HIGHLIGHTED or item.role in ("negation", "hedge")):
                    spans.setdefault((item.start, item.end), value)
    text, marked, done = trace.document["text"], Text(), 0
    for (start, end), value in sorted(spans.items()):
        if start >= done:
            marked += safe(text[done:start]) + safe(f"[{text[start:end]}]", f"bold {colour_of(value)}")
            done = end
    return marked + safe(text[done:].rstrip())


def _ballot(voter: "VoterTrace") -> Text:
    ballot, line = voter.ballot, safe(voter.seat.name, "bold")
    if ballot.polarity is None:
        return line + safe(f" abstains: {ballot.reason}", "not bold")
    numbers = f" {ballot.score:+.3f}, confidence {ballot.confidence:.2f}, weight {ballot.weight:g}"
    return line + " votes " + Text(ballot.polarity, COLOURS.get(ballot.polarity, "")) + Text(numbers, "not bold")


def _workings(voter: "VoterTrace", assessment: Assessment, text: str) -> Iterator[Any]:
    loose: dict[tuple[str, str], list[Evidence]] = defaultdict(list)
    frames: dict[int, list[Evidence]] = defaultdict(list)
    terms: dict[str, list[Evidence]] = defaultdict(list)
    for item in voter.evidence:
        group = (
            terms[item.slave]
            if item.role == Role.TERM
            else loose[item.slave, item.role]
            if item.frame is None
            else frames[item.frame]
        )
        group.append(item)
    for (slave, role), items in loose.items():
        more = f", and {len(items) - _MOST_FACTS} more" if len(items) > _MOST_FACTS else ""
        yield safe(f"{slave}, {role}: " + ", ".join(_fact(item, text) for item in items[:_MOST_FACTS]) + more, "dim")
    rows = []
    for number, items in frames.items():
        value = assessment.frames[number].value
        heading = Text(f"#{number} = {value:+.2f}", colour_of(value))
        rows += [_row(item, text, heading if at == 0 else "") for at, item in enumerate(items)]
    for items in terms.values():
        ranked = sorted(items, key=lambda item: -abs(item.value or 0) - abs(item.charge or 0))
        rows += [_row(item, text, "") for item in ranked[:LARGEST_TERMS]]
        if rest := ranked[LARGEST_TERMS:]:
            sums = sum(item.value or 0 for item in rest), sum(item.charge or 0 for item in rest)
            rows.append(
                _row(
                    Evidence(rest[0].slave, Role.TERM, f"{len(rest)} smaller terms", sums[0], charge=sums[1]), text, ""
                )
            )
    if rows:
        yield _EvidenceTable(rows)
    yield from map(safe, _arithmetic(voter, assessment))


@dataclass
class _EvidenceTable:
    rows: list[list[Any]]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Any]:
        if options.max_width >= _NARROW:
            table = grid(("frame", "slave", "role", "evidence", "value", "source"), self.rows)
            for at in (0, 1, 2, 4):
                table.columns[at].no_wrap = True
            yield table
            return
        for heading, slave, role, evidence, value, source in self.rows:
            if heading:
                yield heading
            yield safe(f"  {slave} {role}: ") + evidence + f" {value} " + safe(source or "", "dim")


def _fact(item: Evidence, text: str) -> str:
    name = item.note or (item.entry if item.start is None else one_line(text[item.start : item.end]))
    if item.role == Role.COUNT:
        return f"{item.value:g} {name}"
    return name if item.value in (None, 1) else f"{name} ({item.value:g})"


def _row(item: Evidence, text: str, heading: Text | str) -> list[Any]:
    words = "" if item.start is None else one_line(text[item.start : item.end], 50)
    entry = item.entry if len(item.entry) < 40 or not item.source or item.role == Role.TERM else ""
    details = [part for part in (entry if entry.lower() != words.lower() else "", item.note) if part]
    evidence = f"{words} ({'; '.join(details)})" if words and details else words or "; ".join(details)
    if item.value is None:
        value = ""
    elif item.role == Role.TERM:
        value = f"{item.value:+.2f} / {item.charge or 0:+.2f}"
    else:
        value = f"{item.value:+g}" if item.modifies is None else f"× {item.value:g}"
    return [heading, item.slave, item.role, safe(evidence), value, item.source]


def _arithmetic(voter: "VoterTrace", assessment: Assessment) -> Iterator[str]:
    warehouse, tone = voter.seat.warehouse, assessment.tone
    if tone.force:
        yield (
            f"tone = {tone.net * tone.mass:+.2f} / {tone.mass:.2f} = {tone.net:+.2f} and force = {tone.force:.2f}: "
            f"the frames' mean value and size, weighted by size × prominence (× {warehouse.bad_news:g} if negative)"
        )
    for slave, opinion in assessment.opinions.items():
        how = (
            f"({warehouse.gain:g} × tone; {warehouse.gain:g} × force - {warehouse.reserve:g})"
            if slave == FRAMES
            else "(sums)"
        )
        weight = f", weight {warehouse.weight(slave):g}" if warehouse.combine == "sum" else ", one vote"
        yield f"{slave}: lean {opinion.lean:+.2f}, charge {opinion.charge:+.2f} {how}{weight}"
    if own := assessment.own:
        yield (
            f"standpoint: its frames have tone {own.tone.net:+.2f} and force {own.tone.force:.2f}, so a score of "
            f"{own.score:+.3f}, which makes {assessment.sway:.0%} of the ballot; the lines above make the rest"
        )
    positive, negative, neutral = assessment.shares
    yield (
        f"warehouse: positive {positive:.3f} - negative {negative:.3f} = {assessment.score:+.3f} "
        f"(neutral {neutral:.3f}); the neutral band is ±{voter.seat.neutral_band:g}"
    )
