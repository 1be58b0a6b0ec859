"""The whole audit trail of one item."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache, cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from swarm.errors import SwarmError, suggest
from swarm.records import Ballot, Evidence
from swarm.report.flip import Flip, smallest_flip
from swarm.roster.load import load_rule
from swarm.slaves.warehouse import Assessment
from swarm.store.folder import RunFolder
from swarm.store.tables import records
from swarm.store.terms import TermLines
from swarm.voters.seat import Seat
from swarm.voting import LearningRule, Rule
from swarm.voting.election import of_one_item, pivotal


@dataclass(frozen=True)
class VoterTrace:
    seat: Seat
    evidence: list[Evidence]
    ballot: Ballot
    assessment: Assessment | None
    """None where the voter abstained."""


@dataclass(frozen=True, repr=False)
class Trace:
    document: dict[str, Any]
    verdict: dict[str, Any]
    committee: list[VoterTrace]
    rule: Rule
    tally: str
    pivotal: dict[str, str]
    """The polarity that the item would have if that voter had abstained."""
    state: np.ndarray | None = None
    """Of a rule that learns."""
    chosen: str | None = None

    @property
    def voters(self) -> list[VoterTrace]:
        """Those to show."""
        return [voter for voter in self.committee if self.chosen in (None, voter.seat.name)]

    @property
    def leading(self) -> str:
        """The voter to show first: a pivotal one, or else the weightiest that agrees with the verdict."""

        def claim(voter: VoterTrace) -> tuple[bool, bool, float]:
            ballot = voter.ballot
            agrees = ballot.polarity == self.verdict["polarity"]
            return voter.seat.name in self.pivotal, agrees, ballot.weight * (ballot.confidence or 0)

        return max(self.committee, key=claim).seat.name

    @cached_property
    def flip(self) -> Flip | None:
        return smallest_flip(self)

    @classmethod
    def of_row(cls, run: RunFolder, row: int) -> Trace:
        table, rule, state = cache(lambda name: run.of_row(name, row)), load_rule(run.manifest.voting), None
        if isinstance(rule, LearningRule):
            states = run.read("rule_state")
            states = states.filter(pc.equal(states["step"], table("verdicts")["step"][0]))
            state = np.array([states[name].to_pylist() for name in rule.initial]).T[None]
        return cls.of_item(table, run.manifest.voters, rule, run.term_lines, state)

    @classmethod
    def of_item(
        cls,
        table: Callable[[str], pa.Table],
        seats: Sequence[Seat],
        rule: Rule,
        lines: TermLines,
        state: np.ndarray | None = None,
    ) -> Trace:
        """`table` gives the item's rows of a table, by name."""
        evidence, ballots = table("evidence"), table("ballots")
        by_voter = defaultdict(list)
        for name, item in zip(evidence["voter"].to_pylist(), records(evidence, Evidence), strict=True):
            by_voter[name].append(item._replace(source=lines.source(item.source, item.entry)))
        voters = []
        for seat, ballot in zip(seats, records(ballots, Ballot), strict=True):
            own = by_voter[seat.name]
            voters.append(VoterTrace(seat, own, ballot, seat.warehouse.assess(own) if ballot.polarity else None))
        arrays = replace(of_one_item([voter.ballot for voter in voters]), state=state)
        cast = int(arrays.cast.sum())
        tally = (
            rule.describe(arrays) if cast >= rule.quorum else f"{cast} ballots cast, and the quorum is {rule.quorum}"
        )
        pivots = {seats[voter].name: polarity for voter, polarity in pivotal(rule, arrays).items()}
        return cls(
            table("documents").to_pylist()[0], table("verdicts").to_pylist()[0], voters, rule, tally, pivots, state
        )

    def only(self, voter: str | None) -> Trace:
        if voter is None:
            return self
        names = [trace.seat.name for trace in self.committee]
        if voter not in names:
            raise SwarmError(f"there is no voter '{voter}'. {suggest(voter, names)}")
        return replace(self, chosen=voter)

    def to_dict(self) -> dict[str, Any]:
        voters = [
            {
                "voter": trace.seat.name,
                "ballot": trace.ballot._asdict(),
                "arithmetic": _arithmetic(trace.assessment),
                "evidence": [item._asdict() for item in trace.evidence],
            }
            for trace in self.voters
        ]
        return {
            "document": self.document,
            "voters": voters,
            "voting": self.rule.model_dump(mode="json"),
            "tally": self.tally,
            "verdict": self.verdict,
            "pivotal": self.pivotal,
            "flip": self.flip and self.flip.to_dict(self),
        }

    def __rich__(self) -> Any:
        from swarm.report.explain import render

        return render(self)

    def _repr_html_(self) -> str:
        from swarm.report.html import for_notebook

        return for_notebook("trace", trace=self)

    def __repr__(self) -> str:
        from swarm.report.terminal import as_plain_text

        return as_plain_text(self)


def _arithmetic(assessment: Assessment | None) -> dict[str, Any] | None:
    if assessment is None:
        return None
    return asdict(assessment) | {"tone": assessment.tone._asdict(), "own": _arithmetic(assessment.own)}
