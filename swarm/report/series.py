"""An index and a market study, for the terminal."""

from typing import Any

from rich.console import Group

from swarm.report.terminal import figure, grid, one_line, safe, short_entry, spaced

_LONGEST_TABLE = 12


def index(rows: list[dict[str, Any]], size: int, turns: list[dict[str, Any]], all_turns: int) -> Group:
    names = ["series", "period", "tone", "tone_low", "tone_high", "volume", "disagreement", "uncertainty"]
    parts: list[Any] = [grid(names, ([row[name] for name in names] for row in rows))]
    parts += [safe(f"These are {len(rows)} of {size:,} rows. --to FILE writes them all.")] * (size > len(rows))

    def causes(found: dict[str, Any]) -> Any:
        entries = one_line(", ".join(short_entry(own["entry"]) for own in found["entries"]), 60)
        return safe(
            "\n".join([entries, *(f"{own['id']}: {one_line(own['text'], 80)}" for own in found["stories"][:2])])
        )

    cells = (
        [safe(f"{own['turn']} of {own['series']}\n{own['period']}, tone {own['tone']:+.2f}\nknown {own['confirmed']}")]
        + [causes(own[part]) for part in ("behind", "ended_by")]
        for own in turns
    )
    title = "Turning points" + f": the {len(turns)} of {all_turns:,} after the widest swings" * (all_turns > len(turns))
    parts += [grid(["", "the news behind it", "the news that ended it"], cells, title)] if turns else []
    return spaced(parts if all_turns else [*parts, safe("The tone has no turning point beyond noise.")])


def study(found: dict[str, Any]) -> Group:
    parts: list[Any] = [safe(found["about"])]
    for finding in found["findings"]:
        rows = finding["table"]
        text = Group(safe(finding["title"], "bold"), safe(finding["sentence"]))
        is_shown = rows and (len(rows) <= _LONGEST_TABLE or finding["name"] == "forecast")
        parts += [text, *([grid(rows[0], (map(figure, row.values()) for row in rows))] if is_shown else [])]
    return spaced(parts)
