"""Which column is the text, the id and so on."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, get_args

from swarm.errors import SwarmError
from swarm.records import Document
from swarm.sources.dates import DateOrder

AS_WRITTEN = "input_row_text"
"""The column that keeps a row which could not be read."""
_LONG_NAMES = ("full text", "article text", "body text", "story text", "news text", "article body", "news")
_PUBLISHED = (
    "published at",
    "published date",
    "publication date",
    "publish date",
    "pub date",
    "date published",
    "created at",
)
# The first name wins over the others.
_NAMES = {
    "text": ("text", "body", "content", "article", "story", "sentence", "tweet", "message", *_LONG_NAMES),
    "title": ("title", "headline", "headlines", "article title", "news title"),
    "id": ("id", "article id", "story id", "doc id", "document id", "item id", "news id"),
    "date": ("date", "published", "datetime", "timestamp", *_PUBLISHED),
    "target": ("target",),
}
_SHORT_TEXTS = ("description", "summary", "abstract")  # read only where there is no other text
_RESERVED = ("row", "id", "text", "date", "target")
_UNDECODED = re.compile("[\udc80-\udcff]")
_UNDECODED_PROBLEM = "it has bytes that are not in the encoding of the file's other text. Name that with --encoding."
_SURROGATE = re.compile("[\ud800-\udfff]")


@lru_cache(1000)
def plain(name: str) -> str:
    """As in "Published_At" and "publishedAt"."""
    return " ".join(re.sub(r"[_-]|(?<=[a-z])(?=[A-Z])", " ", name).lower().split())


@dataclass(frozen=True)
class Columns:
    """The columns that the user named. The others are found by their usual names."""

    text: str | None = None
    id: str | None = None
    date_order: DateOrder | None = None
    date: str | None = None
    sheet: str | None = None
    advice: str = "Name the column with --text-column."

    def __post_init__(self) -> None:
        if self.date_order not in (None, *get_args(DateOrder)):
            raise SwarmError(f"unknown date order '{self.date_order}'. Use dmy or mdy.")

    def as_options(self) -> dict[str, str | None]:
        named = {"text_column": self.text, "id_column": self.id, "date_column": self.date}
        return named | {"date_order": self.date_order, "sheet": self.sheet}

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
            if len(found) > 1 and (role in ("date", "id") and not given and free[found[0]] != names[0]):
                found = [min(found, key=lambda at: names.index(free[at]))]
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

    @property
    def first_text(self) -> int:
        return min(at for role, at in self.roles.items() if role in ("text", "title"))

    def document(self, values: Sequence[Any]) -> Document:
        """The id is empty where the input has none."""
        cells = [as_text(value) for value in values]
        is_garbled = any(
            isinstance(value, str) and not value.isascii() and _UNDECODED.search(value) for value in values
        )
        found = {role: cells[at] or "" for role, at in self.roles.items()}
        title, text = " ".join(found.get("title", "").split()), found.get("text", "")
        return Document(
            id=found.get("id", "").strip(),
            text=f"{title}\n\n{text}" if title and text.strip() else title or text,
            date=found.get("date", "").strip() or None,
            target=found.get("target", "").strip() or None,
            extra={name: cells[at] for name, at in self.extras.items()},
            problem=_UNDECODED_PROBLEM if is_garbled else None,
        )


def as_text(value: Any) -> str | None:
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return None
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    text = json.dumps(value, ensure_ascii=False, default=str) if isinstance(value, dict | list) else str(value)
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)  # half an emoji, as cut-off tweets have
