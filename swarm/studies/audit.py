"""Recomputing a run from what it stored."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pyarrow as pa

from swarm.errors import SwarmError
from swarm.records import Ballot, Evidence
from swarm.roster.load import load_rule
from swarm.store.folder import RunFolder
from swarm.store.tables import records, with_verdicts
from swarm.voting import Rule
from swarm.voting.election import UNREAD, verdict_table


@dataclass(frozen=True)
class Audit:
    ballots: int
    verdicts: int
    problems: list[str]

    @property
    def ok(self) -> bool:
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok


def verify(run: RunFolder) -> Audit:
    problems: list[str] = []
    for number in run.part_numbers:
        try:
            problems += _check_part(run, number)
        except SwarmError as error:
            problems.append(str(error))
        except (KeyError, TypeError, ValueError, pa.ArrowException):
            problems.append(f"part {number}: its tables do not fit together")
    # Hashes catch what arithmetic cannot, such as an edited text or lexicon.
    problems += run.altered_files()
    present = {path.relative_to(run.path).as_posix() for path in run.path.glob("*/**/*.parquet")}
    added = sorted(present - run.manifest.hashes.keys())
    problems += [f"{name} is not part of the run" for name in added if name.partition("/")[0] in run.tables]
    items = sum(run.manifest.parts)
    return Audit(items * len(run.manifest.voters), items, problems)


def recount(run: RunFolder, number: int, rule: Rule) -> pa.Table:
    """The verdicts that one part's stored ballots give under a rule."""
    stored = run.part("verdicts", number, ["row", "status"]).to_pydict()
    unread = {row: status for row, status in zip(stored["row"], stored["status"], strict=True) if status in UNREAD}
    return verdict_table(rule, run.part("ballots", number), len(run.manifest.voters), unread)


def recount_entities(run: RunFolder, number: int, rule: Rule) -> pa.Table:
    verdicts = verdict_table(rule, run.part("entity_ballots", number), len(run.manifest.voters), {})
    return with_verdicts(run.part("entities", number), verdicts)


def _check_part(run: RunFolder, number: int) -> Iterator[str]:
    evidence, ballots, verdicts = (run.part(name, number) for name in ("evidence", "ballots", "verdicts"))
    first = sum(run.manifest.parts[:number])
    rows = list(range(first, first + run.manifest.parts[number]))
    seats = {seat.name: seat for seat in run.manifest.voters}
    keys = [(row, name) for row in rows for name in seats]
    if verdicts["row"].to_pylist() != rows or _keys(ballots) != keys:
        yield f"part {number}: rows are missing, repeated or out of order"
        return
    found: dict[tuple[int, str], list[Evidence]] = defaultdict(list)
    for key, item in zip(_keys(evidence), records(evidence, Evidence), strict=True):
        found[key].append(item)
    statuses = verdicts["status"].to_pylist()
    for (row, name), stored in zip(keys, records(ballots, Ballot), strict=True):
        unread = statuses[row - first] in UNREAD and not found[row, name]
        again = Ballot(seats[name].weight, stored.reason) if unread else seats[name].cast(found[row, name])
        if difference := _difference(stored._asdict(), again._asdict()):
            yield f"row {row}, ballot of {name}: {difference} from the evidence"
    rule = load_rule(run.manifest.voting)
    pairs = {"verdict": (verdicts, recount(run, number, rule))}
    if "entities" in run.tables:
        pairs["entity"] = run.part("entities", number), recount_entities(run, number, rule)
    for kind, (table, recounted) in pairs.items():
        for stored, again in zip(table.to_pylist(), recounted.to_pylist(), strict=True):
            if difference := _difference(stored, again):
                yield f"row {stored['row']}, {kind}: {difference} from the ballots"


def _keys(table: pa.Table) -> list[tuple[int, str]]:
    return list(zip(table["row"].to_pylist(), table["voter"].to_pylist(), strict=True))


def _difference(stored: dict[str, Any], again: dict[str, Any]) -> str | None:
    for name, value in again.items():
        kept = stored[name]
        both_numbers = isinstance(value, float) and isinstance(kept, float)
        if not (math.isclose(kept, value, abs_tol=2e-6) if both_numbers else kept == value):
            return f"{name} is stored as {kept}, but comes out as {value}"
    return None
