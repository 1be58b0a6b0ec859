"""What an edit changed, and what to edit next, for the terminal."""

from typing import Any

from rich.console import Group

from swarm.report.terminal import grid, one_line, safe, spaced


def diff(found: dict[str, Any]) -> Group:
    parts: list[Any] = [safe("\n".join(found["summary"]))]
    for group in found["groups"]:
        counts = f"verdicts: {group['verdicts']:,}, ballots: {group['ballots']:,}"
        counts += f", mended: {group['mended']:,}, broken: {group['broken']:,}" if found["accuracy"] else ""
        rows = [
            [
                story["id"],
                f"{story['before']} → {story['after']}" if story["before"] != story["after"] else story["after"],
                story["label"],
                "\n".join(f"{voter}: {old} → {new}" for voter, (old, new) in list(story["ballots"].items())[:4]),
                safe(one_line(story["text"], 100)),
            ]
            for story in group["stories"]
        ]
        table = [grid(["id", "verdict", "label", "ballots", "text"], rows)] if rows else []
        parts.append(Group(safe("\n".join(group["causes"]), "bold"), safe(counts), *table))
    if more := found["causes"] - len(found["groups"]):
        parts.append(safe(f"Smaller causes that are not shown: {more:,}."))
    return spaced(parts)


def health(found: dict[str, Any]) -> Group:
    titles = {
        "most_fired": "The entries that fire most",
        "opposing": "The entries that most often oppose the label",
        "unvoted_words": "Frequent words in unvoted stories",
    }
    tables = [grid(found[key][0], map(dict.values, found[key]), title) for key, title in titles.items() if found[key]]
    never = (
        [file, len(entries), one_line(", ".join(entry["entry"] for entry in entries[:9]), 80)]
        for file, entries in found["never_fired"].items()
    )
    return spaced([*tables, grid(["file", "entries", "for example"], never, "Entries that never fire (all in --json)")])
