"""Recomputing a run from what it stored."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from swarm.errors import SwarmError
from swarm.records import Ballot, Evidence
from swarm.roster.load import load_rule
from swarm.store.folder import RunFolder
from swarm.store.sharing import links_of
from swarm.store.tables import records
from swarm.studies.recount import recount
from swarm.voters.beliefs import SOURCE
from swarm.voting.election import UNREAD

_NOUNS = {"verdicts": "verdict", "entities": "entity", "rule_state": "the rule's state"}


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
    checks = {f"part {number}": _check_ballots(run, number) for number in run.part_numbers}
    for name, check in (checks | {"the verdicts": _check_verdicts(run), "the beliefs": _check_beliefs(run)}).items():
        try:
            problems += check
        except SwarmError as error:
            problems += [str(error)] * (str(error) not in problems)
        except LookupError, TypeError, ValueError, pa.ArrowException:
            problems.append(f"{name}: the tables do not fit together")
    # Hashes catch what arithmetic cannot, such as an edited text or lexicon.
    problems += run.altered_files()
    present = {path.relative_to(run.path).as_posix() for path in run.path.glob("*/**/*.parquet")}
    added = sorted(present - run.manifest.hashes.keys())
    problems += [f"{name} is not part of the run" for name in added if name.partition("/")[0] in run.tables]
    items = sum(run.manifest.parts)
    return Audit(items * len(run.manifest.voters), items, problems)


def _check_ballots(run: RunFolder, number: int) -> Iterator[str]:
    evidence, ballots, verdicts = (run.stored(name, number) for name in ("evidence", "ballots", "verdicts"))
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
    tempers = {name: seat.temper for name, seat in seats.items()}
    known: dict[tuple[Any, ...], Ballot] = {}
    for (row, name), stored, (lender, lent) in zip(keys, records(ballots, Ballot), links_of(ballots), strict=True):
        own = found[row, name]
        case = row, tempers[name], lender, lent, name if own else None
        if case not in known:
            unread = statuses[row - first] in UNREAD and not own and not lent
            known[case] = (
                Ballot(seats[name].weight, stored.reason)
                if unread
                else seats[name].cast(found[row, lender][:lent] + own)
            )
        if stored != known[case] and (difference := _difference(stored._asdict(), known[case]._asdict())):
            yield f"row {row}, ballot of {name}: {difference} from the evidence"


def _check_verdicts(run: RunFolder) -> Iterator[str]:
    for number, tables in enumerate(recount(run, load_rule(run.manifest.voting))):
        for name, recounted in tables.items():
            for stored, again in zip(run.part(name, number).to_pylist(), recounted.to_pylist(), strict=True):
                if stored != again and (difference := _difference(stored, again)):
                    place = f"step {again['step']}" if name == "rule_state" else f"row {again['row']}"
                    yield f"{place}, {_NOUNS[name]}: {difference} from the ballots"


def _check_beliefs(run: RunFolder) -> Iterator[str]:
    """That each belief came from earlier news, and was used only on later news."""
    if "beliefs" not in run.tables:
        return
    days, changes = run.days(), run.read("beliefs").to_pylist()
    for change in changes:
        if any(str(days[row] or date.max) >= change["since"] for row in change["rows"]):
            yield f"the belief of {change['voter']} in '{change['entry']}' since {change['since']} rests on later news"
    values = {(change["voter"], change["entry"], change["since"]): change["after"] for change in changes}
    for number in run.part_numbers:
        evidence = run.stored("evidence", number)
        for item in evidence.filter(pc.starts_with(evidence["source"], f"{SOURCE}:")).to_pylist():
            since = item["source"].partition(":")[2]
            value = values.get((item["voter"], item["entry"], since))
            if (
                value is None
                or since > str(days[item["row"]] or "")
                or (item["role"] == "polarity" and item["value"] != value)
            ):
                yield f"row {item['row']}: {item['voter']} did not hold that belief in '{item['entry']}' at the time"


def _keys(table: pa.Table) -> list[tuple[int, str]]:
    return list(zip(table["row"].to_pylist(), table["voter"].to_pylist(), strict=True))


def _difference(stored: dict[str, Any], again: dict[str, Any]) -> str | None:
    for name, value in again.items():
        kept = stored[name]
        both_numbers = isinstance(value, float) and isinstance(kept, float)
        if not (math.isclose(kept, value, abs_tol=2e-6) if both_numbers else kept == value):
            return f"{name} is stored as {kept}, but comes out as {value}"
    return None
