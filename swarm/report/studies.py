"""Stances, coalitions and comparisons of rules, for the terminal."""

from typing import Any

from rich.console import Group

from swarm.records import LABELS
from swarm.report.terminal import grid, one_line, safe, spaced

_LARGEST_MATRIX = 12


def stances(result: dict[str, Any], sentences: int) -> Group:
    heading = f"{result['stories']:,} stories mention '{result['topic']}'. Stances: {len(result['statements']):,}."
    if not result["statements"]:
        return Group(safe(heading))
    elected = result["elected"]
    parts = [
        safe(heading),
        grid(["elected by", "pro", "contra"], ([m, *map(", ".join, s.values())] for m, s in elected.items())),
    ]
    for side in ("pro", "contra"):
        rows = []
        for holder in result["holders"]:
            if any(holder["holder"] in sides[side] for sides in elected.values()):
                own = [s for s in result["statements"] if (s["holder"], s["stance"]) == (holder["holder"], side)]
                shown = "\n".join(f"{s['id']}: {one_line(s['sentence'], 110)}" for s in own[:sentences])
                rows.append(
                    [holder["holder"], holder["pro"], holder["contra"], f"{holder['balance']:+.1f}", safe(shown)]
                )
        if rows:
            parts.append(grid(["holder", "pro", "contra", "balance", "for example"], rows, side.capitalize()))
    if result["divided"]:
        parts.append(safe(f"On both sides about equally, and so in neither group: {', '.join(result['divided'])}."))
    return spaced(parts)


def coalitions(result: dict[str, Any]) -> Group:
    def in_line(blocs: list[list[str]]) -> str:
        return " | ".join(", ".join(bloc) for bloc in blocs)

    parts: list[Any] = [
        safe(f"{result['contested']:,} items have both a positive and a negative ballot."),
        grid(["bloc", "voters"], ([number, ", ".join(bloc)] for number, bloc in enumerate(result["blocs"], 1))),
    ]
    voters = [name for bloc in result["blocs"] for name in bloc]
    if result["contested"] and len(voters) <= _LARGEST_MATRIX:
        alliance = {frozenset(pair["voters"]): f"{pair['alliance']:+.2f}" for pair in result["pairs"]}
        rows = ([one, *(alliance.get(frozenset((one, other))) for other in voters)] for one in voters)
        parts.append(grid(["", *voters], rows, "On those items: +1 is always together, and -1 always opposed"))
    if result["periods"]:
        rows = ([period["period"], period["contested"], in_line(period["blocs"])] for period in result["periods"])
        parts.append(grid(["from", "contested", "blocs"], rows, "Over time"))
    if result["divisive"]:
        rows = (
            [s["id"], one_line(s["text"], 120), ", ".join(s["positive"]), ", ".join(s["negative"])]
            for s in result["divisive"]
        )
        parts.append(grid(["id", "text", "positive", "negative"], rows, "The most divisive stories"))
    return spaced(parts)


def comparison(result: dict[str, Any]) -> Group:
    rules = result["rules"]
    heading = f"{result['items']:,} items, {result['labelled']:,} of them with a true label."
    if result["one_voter"] is not None:
        heading += f" One voter, drawn from each item's ballots, gets {result['one_voter']:.3f}."
    if result["nash_items"] < result["items"]:
        heading += f" Insincere ballots were tried on a sample of {result['nash_items']:,}."
    rows = ([own["rule"], own["accuracy"], *own["verdicts"].values(), own["ties"], own["not_nash"]] for own in rules)
    power = ([voter, *(own["power"][voter] for own in rules)] for voter in rules[0]["power"])
    return spaced(
        [
            safe(heading),
            grid(["rule", "accuracy", *LABELS, "ties", "not Nash"], rows),
            grid(["voter", *(own["rule"] for own in rules)], power, "Banzhaf power"),
        ]
    )


def sweep(result: dict[str, Any]) -> Group:
    measure = "accuracy" if result["labelled"] else "agreement"
    others = ["macro_f1", "mean_member", "best_member", "agreement"] if result["labelled"] else list(LABELS)
    heading = (
        f"{result['items']:,} items, {result['labelled']:,} of them labelled. Different voters that read them: "
        f"{result['voters_read']:,}. Agreement is with the unchanged roster; intervals are 95%."
    )
    parts: list[Any] = [safe(heading)]
    for number, axes in result["axes"].items():
        rows = (
            [
                *(f"{row[axis]:g}" if isinstance(row[axis], float) else row[axis] for axis in axes),
                "{:.4f} ({:.4f}-{:.4f})".format(*(row[measure + end] for end in ("", "_low", "_high"))),
                *map(row.get, others),
            ]
            for row in result["summary"]
            if row["grid"] == number
        )
        parts.append(grid([*axes, measure, *others], rows))
    return spaced(parts)
