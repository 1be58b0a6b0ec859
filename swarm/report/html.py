"""The templates that the viewer, the report and notebooks share. Whatever they print is escaped."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from swarm.records import LABELS
from swarm.report.story import Workings
from swarm.report.terminal import figure, one_line, short_entry

TEMPLATES = Path(__file__).with_name("templates")


class Links:
    """Where things lead. Outside the viewer, most lead nowhere."""

    def stories(self, **query: Any) -> str | None:
        return None

    def story(self, row: int, voter: str | None = None) -> str | None:
        return None

    def source(self, source: str) -> str | None:
        return None

    def chart(self, name: str, suffix: str, **query: Any) -> str | None:
        return None


@cache
def asset(name: str) -> Markup:
    return Markup((TEMPLATES / name).read_text("utf-8"))


@cache
def environment() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    templates.globals |= {"asset": asset, "Workings": Workings, "LABELS": LABELS, "links": Links(), "nowhere": Links()}
    templates.filters |= {
        "one_line": one_line,
        "short_entry": short_entry,
        "figure": "{:,}".format,
        "side": _side,
        "cell": figure,
    }
    templates.filters["paragraphs"] = re.compile(r"\n\s*\n|\n(?=[ \t])").split
    return templates


def render(template: str, **context: Any) -> str:
    return environment().get_template(f"{template}.html").render(context)


def for_notebook(part: str, **context: Any) -> str:
    return render("notebook", part=part, **context)


def _side(value: float) -> str:
    return "positive" if value > 0 else "negative" if value < 0 else "neutral"
