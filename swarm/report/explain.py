"""A trace for the terminal: text, evidence, arithmetic, ballots and tally."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rich.console import Console, ConsoleOptions, Group
from rich.padding import Padding
from rich.text import Text

from swarm.records import Evidence
from swarm.report.story import DOUBTS, MAIN_ROLES, Workings
from swarm.report.terminal import COLOURS, colour_of, grid, safe

if TYPE_CHECKING:
    from swarm.report.trace import Trace, VoterTrace

_NARROW = 100


def render(trace: Trace) -> Group:
    document, verdict = trace.document, trace.verdict
    about = f", about {document['target']}" if document["target"] else ""
    parts: list[Any] = [safe(f"{document['id']} (row {document['row']}){about}", "bold"), _highlighted(trace)]
    for voter in trace.voters:
        parts += ["", _ballot(voter)]
        if voter.assessment:
            parts.append(Padding(Group(*_workings(Workings(voter, document["text"]))), (0, 0, 0, 2)))
    outcome = Text("Verdict: ", "bold")
    if verdict["polarity"]:
        outcome += Text(verdict["polarity"], COLOURS.get(verdict["polarity"], "")) + f" {verdict['score']:+.3f} "
    pivots = "; ".join(f"{name} (without it: {polarity})" for name, polarity in trace.pivotal.items())
    parts += ["", safe(f"Tally by {trace.rule.rule}: {trace.tally}"), outcome + f"({verdict['status']})"]
    parts.append(safe(f"Pivotal: {pivots or 'no single voter'}"))
    if flip := trace.flip:
        clues = ", ".join(f"the {clue.kind} [{clue.words}]" for clue in flip.clues)
        parts.append(safe(f"Flips to {flip.polarity} without: {clues}"))
    elif any(voter.assessment for voter in trace.committee):
        parts.append("Flips: no small set of evidence was found")
    return Group(*parts)


def _highlighted(trace: Trace) -> Text:
    """Brackets as well as colour, so that the evidence shows in a log or a pipe too."""
    spans: dict[tuple[int, int], float] = {}
    for voter in trace.voters:
        for item in voter.evidence:
            if voter.assessment and item.frame is not None and item.start is not None and item.end is not None:
                value = voter.assessment.frames[item.frame].value
                if value and item.role in MAIN_ROLES + DOUBTS:
                    spans.setdefault((item.start, item.end), value)
    text, marked, done = trace.document["text"], Text(), 0
    for (start, end), value in sorted(spans.items()):
        if start >= done:
            marked += safe(text[done:start]) + safe(f"[{text[start:end]}]", f"bold {colour_of(value)}")
            done = end
    return marked + safe(text[done:].rstrip())


def _ballot(voter: VoterTrace) -> Text:
    ballot, line = voter.ballot, safe(voter.seat.name, "bold")
    if ballot.polarity is None:
        return line + safe(f" abstains: {ballot.reason}", "not bold")
    numbers = f" {ballot.score:+.3f}, confidence {ballot.confidence:.2f}, weight {ballot.weight:g}"
    return line + " votes " + Text(ballot.polarity, COLOURS.get(ballot.polarity, "")) + Text(numbers, "not bold")


def _workings(workings: Workings) -> Iterator[Any]:
    def row(item: Evidence, heading: Text | str = "") -> list[Any]:
        words, details = workings.describe(item)
        evidence = f"{words} ({details})" if words and details else words or details
        return [heading, item.slave, item.role, safe(evidence), workings.amount(item), item.source]

    yield from (safe(f"{name}: {facts}", "dim") for name, facts in workings.facts())
    rows = []
    for number, (first, *others) in workings.frames.items():
        value = workings.value(number)
        rows += [row(first, Text(f"#{number} = {value:+.2f}", colour_of(value))), *map(row, others)]
    rows += [row(item) for slave in workings.terms for item in workings.largest_terms(slave)]
    if rows:
        yield _EvidenceTable(rows)
    yield from (safe(f"{name}: {step}") for name, step in workings.arithmetic())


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
