"""Putting text on a terminal safely, and the colours of polarity."""

import io
import re
from collections.abc import Iterable
from typing import Any

from rich import box
from rich.console import Console, Group
from rich.table import Table
from rich.text import Text

# Blue and orange, which colour-blind readers can tell apart.
COLOURS = {"positive": "dodger_blue1", "negative": "dark_orange"}
_CONTROLS = [*range(10), *range(11, 32), *range(127, 160), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_HARMLESS = dict.fromkeys(_CONTROLS, "\ufffd") | {9: " ", 13: " "}


def safe(text: object, style: str = "") -> Text:
    """Users' text as text, of the same length: neither markup nor escape codes take effect."""
    return Text(str(text).translate(_HARMLESS), style)


def short_entry(entry: str) -> str:
    """With only the first of each set of alternatives."""
    return re.sub(r"\|\S+", "|…", entry)


def one_line(text: str, longest: int = 200) -> str:
    line = " ".join(text[: 4 * longest].split())
    return line if len(line) <= longest else line[: longest - 1] + "…"


def figure(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)


def colour_of(value: float) -> str:
    return COLOURS["positive"] if value > 0 else COLOURS["negative"] if value < 0 else ""


def grid(headers: Iterable[str], rows: Iterable[Iterable[Any]], title: str | None = None) -> Table:
    table = Table(
        box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, title=title and safe(title, "bold"), title_justify="left"
    )
    for header in headers:
        table.add_column(safe(header), overflow="fold")
    for row in rows:
        table.add_row(*map(_cell, row))
    return table


def _cell(value: Any) -> Text:
    if isinstance(value, Text):
        return value
    if isinstance(value, float):
        return Text(f"{value:.3f}")
    return safe("" if value is None else value, COLOURS.get(str(value), ""))


def spaced(parts: Iterable[Any]) -> Group:
    return Group(*(piece for part in parts for piece in (part, "")))


def as_plain_text(renderable: Any) -> str:
    output = io.StringIO()
    Console(file=output, width=120, force_jupyter=False, color_system=None).print(renderable)
    return "\n".join(line.rstrip() for line in output.getvalue().splitlines())
