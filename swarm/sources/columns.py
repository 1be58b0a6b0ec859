"""Which column is the text, the id and so on."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from swarm.errors import SwarmError
from swarm.records import Document
from swarm.sources.dates import DateOrder

# The first name wins over the others.
_NAMES = {
    "text": ("text", "body", "content", "article", "story", "sentence", "tweet", "message"),
    "title": ("title", "headline", "headlines"),
    "id": ("id",),
    "date": ("date", "published", "datetime", "timestamp"),
    "target": ("target",),
}
_SHORT_TEXTS = ("description", "summary", "abstract")  # read only where there is no other text
_RESERVED = ("row", "id", "text", "date", "target")
_SURROGATE = re.compile("[\ud800-\udfff]")


def plain(name: str) -> str:
    return " ".join(name.lower().replace("_", " ").split())


@dataclass(frozen=True)
class Columns:
    """The columns that the user named. The others are found by their usual names."""

    text: str | None = None
    id: str | None = None
    date_order: DateOrder | None = None
    advice: str = "Name the column with --text-column."

    def __post_init__(self) -> None:
        if self.date_order not in (None, *get_args(DateOrder)):
            raise SwarmError(f"unknown date order '{self.date_order}'. Use dmy or mdy.")

    def has_text(self, header: Sequence[str]) -> bool:
        wanted = [plain(self.text)] if self.text else [*_NAMES["text"], *_NAMES["title"], *_SHORT_TEXTS]
        return any(plain(name) in wanted for name in header)

    def no_text(self, header: Sequence[str], where: str) -> SwarmError:
        wanted = f"no column '{self.text}'" if self.text else "no column named text or title"
        found = ", ".join(name[:30] for name in header[:20])
        return SwarmError(f"{where}: there is {wanted}; found: {found}. {self.advice}")

    def layout(self, header: Sequence[str], where: str) -> "Layout":
        if not self.has_text(header):
            raise self.no_text(header, where)
        roles: dict[str, int] = {}
        for role, names in _NAMES.items():
            given = getattr(self, role, None)
            free = {at: plain(name) for at, name in enumerate(header) if at not in roles.values()}
            found = [at for at, name in free.items() if name == plain(given or names[0])]
            if given and not found:
                raise SwarmError(f"{where}: there is no column '{given}'; found: {', '.join(header)}.")
            found = found or [at for at, name in free.items() if name in names]
            if role == "text" and not found:
                found = [at for at, name in free.items() if name in _SHORT_TEXTS][:1]
            if len(found) > 1 and role != "date":
                fix = (
                    f"Name one with --{role}-column"
                    if len({free[at] for at in found}) > 1 and role == "text"
                    else "Rename one"
                )
                raise SwarmError(
                    f"{where}: {' and '.join(header[at] for at in found)} could each be the {role}. {fix}."
                )
            if found:
                roles[role] = found[0]
        extras: dict[str, int] = {}
        for at, name in enumerate(header):
            if at not in roles.values() or at == roles.get("title"):
                name = name.strip() or f"column_{at + 1}"
                while name.lower() in _RESERVED or name in extras:
                    name = f"input_{name}"
                extras[name] = at
        return Layout(roles, extras)


@dataclass(frozen=True)
class Layout:
    roles: Mapping[str, int]
    extras: Mapping[str, int]

    def document(self, values: Sequence[Any]) -> Document:
        """The id is empty where the input has none."""
        cells = [as_text(value) for value in values]
        found = {role: cells[at] or "" for role, at in self.roles.items()}
        title, text = " ".join(found.get("title", "").split()), found.get("text", "")
        return Document(
            id=found.get("id", "").strip(),
            text=f"{title}\n\n{text}" if title and text.strip() else title or text,
            date=found.get("date", "").strip() or None,
            target=found.get("target", "").strip() or None,
            extra={name: cells[at] for name, at in self.extras.items()},
        )


def as_text(value: Any) -> str | None:
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return None
    text = json.dumps(value, ensure_ascii=False, default=str) if isinstance(value, dict | list) else str(value)
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)  # half an emoji, as cut-off tweets have
