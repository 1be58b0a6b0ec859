"""Summaries and scores for the terminal."""

from typing import Any

from rich.console import Group

from swarm.records import LABELS
from swarm.report.terminal import grid, one_line, safe, spaced


def summary(numbers: dict[str, Any]) -> Group:
    rows = [[name, *counts.values()] for name, counts in numbers["voters"].items()]
    rows.append([safe("verdicts", "bold"), *numbers["polarity"].values(), None])
    parts: list[Any] = [safe(headline(numbers)), grid(["", *LABELS, "abstained"], rows)]
    return Group(*parts, *(["", _grammar(numbers["grammar"])] if numbers["grammar"] else []))


def _grammar(voters: dict[str, dict[str, int]]) -> Any:
    rows = []
    for voter, counts in voters.items():
        for kind in ("raw", "filtered"):
            sides = [counts[f"{kind} {side}"] for side in LABELS[:2]]
            read = [voter, f"{counts['items']:,}", f"{counts['raw words']:,}"] if kind == "raw" else [None] * 3
            rows.append([*read, kind, *(f"{count:,}" for count in (sum(sides), *sides))])
    headers = ["", "items", "words", "", "sentiment", *LABELS[:2]]
    return grid(headers, rows, "Sentiment words: all, and inside the grammar")


def headline(numbers: dict[str, Any]) -> str:
    statuses = ", ".join(f"{count:,} {status}" for status, count in numbers["status"].items())
    line = f"{numbers['items']:,} items by the rule {numbers['voting']['rule']}{': ' if statuses else ''}{statuses}"
    if 0 < numbers["undated"] < numbers["items"]:
        line += f"; {numbers['undated']:,} undated"
    if numbers["copies"]:
        line += f"; {numbers['copies']:,} of them copies of an earlier story"
    if dates := numbers["unread_dates"]:
        line += f"\nDates that could not be read: {dates['items']:,}, such as '{one_line(dates['first'], 40)}'."
    for status, first in numbers["unread"].items():
        line += f"\nThe first {status} item is '{one_line(first['id'], 40)}', on row {first['row']}: {first['reason']}"
    return line


def verdicts(items: list[dict[str, Any]]) -> Any:
    def text(item: dict[str, Any]) -> str:
        return (f"(about {item['target']}) " if item["target"] else "") + one_line(item["text"], 90)

    rows = ([item["id"], item["polarity"], item["score"], item["status"], safe(text(item))] for item in items)
    table = grid(["id", "polarity", "score", "status", "text"], rows)
    for column in table.columns[1:4]:
        column.no_wrap = True
    return table


def evaluation(result: dict[str, Any]) -> Group:
    def scores(name: str, own: dict[str, Any], coverage: float) -> list[Any]:
        measures = ("{:.3f} ({:.3f}-{:.3f})".format(own[m], *own[f"{m}_interval"]) for m in ("accuracy", "macro_f1"))
        return [name, *measures, own["kappa"], coverage]

    voters = result["voters"].items()
    overall = [scores("committee", result, result["coverage"])]
    overall += [scores(name, own["overall"], own["coverage"]) for name, own in voters]
    skipped = f", and {result['unlabelled']:,} without a label" if result["unlabelled"] else ""
    parts: list[Any] = [
        safe(f"{result['items']:,} labelled items{skipped}. Unvoted counts as neutral; intervals are 95% bootstrap."),
        grid(["", "accuracy", "macro F1", "kappa", "coverage"], overall),
        grid(["label \\ verdict", *LABELS], ([label, *row.values()] for label, row in result["confusion"].items())),
        grid(
            ["where it votes", "its accuracy", "the committee's"],
            ([name, own["accuracy_where_voting"], own["committee_accuracy_there"]] for name, own in voters),
        ),
        grid(
            ["voters", "overlap", "conflict"],
            ([" + ".join(p["voters"]), p["overlap"], p["conflict"]] for p in result["pairs"]),
        ),
        safe(f"Two or more voters vote on {result['two_or_more_voters']:.0%} of the items."),
    ]
    return spaced(parts)
