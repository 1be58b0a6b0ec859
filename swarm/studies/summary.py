"""A run in a few numbers."""

from collections import Counter, defaultdict
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from swarm.records import LABEL_OF_SIGN, Role
from swarm.slaves.grammar import COUNTS
from swarm.sources.dates import AS_TYPED
from swarm.store.folder import SNAPSHOT, RunFolder


def summarise(run: RunFolder) -> dict[str, Any]:
    verdicts = run.read("verdicts", ["polarity", "status"])
    seats = run.manifest.voters
    ballots = run.ballots
    voters = {
        seat.name: {label: int((cast & (signs == sign)).sum()) for sign, label in LABEL_OF_SIGN.items()}
        | {"abstained": int((~cast).sum())}
        for seat, cast, signs in zip(seats, ballots.cast.T, ballots.sign.T, strict=True)
    }
    return {
        "items": len(verdicts),
        "polarity": dict.fromkeys(LABEL_OF_SIGN.values(), 0) | _counts(verdicts["polarity"]),
        "status": _counts(verdicts["status"]),
        "undated": run.days().count(None),
        "unread_dates": _unread_dates(run),
        "copies": run.read("copies", ["new"])["new"].to_pylist().count(False) if "copies" in run.tables else None,
        "unread": _first_reasons(run, verdicts["status"]),
        "voters": voters,
        "two_or_more_voters": int((ballots.cast.sum(axis=1) > 1).sum()),
        "voting": run.manifest.voting,
        "grammar": _grammar_counts(run),
    }


def _grammar_counts(run: RunFolder) -> dict[str, dict[str, int]]:
    """For each voter with a grammar slave, over the items that it read."""
    roster = run.path / SNAPSHOT / "roster.yaml"
    if not roster.is_file() or b"kind: grammar" not in roster.read_bytes():  # to spare the reading of all evidence
        return {}
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for part in run.parts("evidence", ["voter", "role", "entry", "value"]):
        counts = part.filter((pc.field("role") == Role.COUNT) & pc.field("entry").isin(COUNTS))
        for own in counts.group_by(["voter", "entry"]).aggregate([("value", "sum"), ("value", "count")]).to_pylist():
            totals[own["voter"]][own["entry"]] += round(own["value_sum"])
            totals[own["voter"]]["items"] += own["value_count"] * (own["entry"] == COUNTS[0])
    return {
        voter: {name: totals[voter][name] for name in ("items", *COUNTS)} for voter in run.voters if voter in totals
    }


def _unread_dates(run: RunFolder) -> dict[str, Any] | None:
    """Those that were given, and are no date."""
    numbers = (
        number for number in run.part_numbers if AS_TYPED in run.stored("documents", number, rows=False).column_names
    )
    parts = (run.stored("documents", number, ["date", AS_TYPED]) for number in numbers)
    typed = [cell for part in parts for cell in part.filter(part["date"].is_null())[AS_TYPED].drop_null().to_pylist()]
    return {"items": len(typed), "first": typed[0]} if typed else None


def _first_reasons(run: RunFolder, statuses: pa.ChunkedArray) -> dict[str, dict[str, Any]]:
    rows = {status: statuses.index(status).as_py() for status in ("error", "unsupported")}
    ballots = {status: run.of_row("ballots", row) for status, row in rows.items() if row >= 0}
    return {status: own.select(["row", "id", "reason"]).to_pylist()[0] for status, own in ballots.items()}


def _counts(column: pa.ChunkedArray) -> dict[str, int]:
    return dict(Counter(column.drop_null().to_pylist()).most_common())
