"""Which column is the text, the id and so on."""

import itertools
import json
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, get_args

from swarm.errors import SwarmError
from swarm.records import Document
from swarm.sources.dates import DateOrder

AS_WRITTEN = "input_row_text"
"""The column that keeps a row which could not be read."""
_WHOLE = itertools.product(("full", "main", "article", "story", "news", "body"), ("text", "content", "body"))
_BODIES = ("body", "content", "maintext", "fulltext", *map(" ".join, _WHOLE))
_DAYS = (f"{word} date" for word in ("published", "publication", "publish", "pub"))
_PUBLISHED = ("published at", "created at", "date published", "date publish", *_DAYS)
# The first name wins over the others.
_NAMES = {
    "text": ("text", *_BODIES, "article", "story", "sentence", "tweet", "message", "news"),
    "title": ("title", "headline", "headlines", "article title", "news title"),
    "id": ("id", "article id", "story id", "doc id", "document id", "item id", "news id"),
    "date": ("date", "published", "datetime", "timestamp", *_PUBLISHED),
    "target": ("target",),
}
_SHORT_TEXTS = ("description", "summary", "abstract")  # read only where there is no other text
_OTHER_NAMES = ("label", "source", "url", "link", "author", "name", "item", "voter", "rater")
_PARTS = ("main", "text", "value", "rendered")  # of a text that is an object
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
            raise SwarmError(f"unknown date order '{self.date_order}'. Use dmy, mdy or ymd.")

    def as_options(self) -> dict[str, str | None]:
        named = {"text_column": self.text, "id_column": self.id, "date_column": self.date}
        return named | {"date_order": self.date_order, "sheet": self.sheet}

    def has_text(self, header: Sequence[str]) -> bool:
        wanted = [plain(self.text)] if self.text else [*_NAMES["text"], *_NAMES["title"], *_SHORT_TEXTS]
        return any(plain(name) in wanted for name in header)

    def likeness(self, row: Sequence[str]) -> float:
        """How much a row looks like the header, by its known names. A title or a story seldom has two."""
        known = {*(name for names in _NAMES.values() for name in names), *_SHORT_TEXTS, *_OTHER_NAMES}
        names = set(map(plain, row))
        return max(len(names & known), 1) + (plain(self.text or "text") in names) / 2 if self.has_text(row) else 0

    def no_text(self, header: Sequence[str], where: str) -> SwarmError:
        wanted = f"no column '{self.text}'" if self.text else "no column named text or title"
        found = ", ".join(name[:30] for name in header[:20])
        return SwarmError(f"{where}: there is {wanted}; found: {found}. {self.advice}")

    def layout(self, header: Sequence[str], where: str) -> Layout:
        if not self.has_text(header):
            raise self.no_text(header, where)
        roles: dict[str, int] = {}
        for role in _NAMES:
            free = {at: name for at, name in enumerate(header) if at not in roles.values()}
            if (at := self._find(role, free, where)) is not None:
                roles[role] = at
        extras: dict[str, int] = {}
        for at, name in enumerate(header):
            if at not in roles.values() or at == roles.get("title"):
                name = name.strip() or f"column_{at + 1}"
                while name.lower() in _RESERVED or name in extras:
                    name = f"input_{name}"
                extras[name] = at
        is_sure = bool(self.text) or any(plain(name) in ("text", *_BODIES) for name in header)
        return Layout(roles, extras, is_sure)

    def _find(self, role: str, header: dict[int, str], where: str) -> int | None:
        def called(*names: str) -> list[int]:
            return [at for at, name in header.items() if plain(name) in names]

        names = _NAMES[role]
        if given := getattr(self, role, None):
            if not (found := called(plain(given))):
                raise SwarmError(f"{where}: there is no column '{given}'; found: {', '.join(header.values())}.")
        elif role == "text":
            found = called("text", *_BODIES) or called(*names) or called(*_SHORT_TEXTS)[:1]
        else:
            found = next(filter(None, map(called, names)), [])
        if len(found) > 1 and role != "date":
            fix = "Name one with --text-column" if len({plain(header[at]) for at in found}) > 1 else "Rename one"
            raise SwarmError(f"{where}: {' and '.join(header[at] for at in found)} could each be the {role}. {fix}.")
        return found[0] if found else None


@dataclass(frozen=True)
class Layout:
    roles: Mapping[str, int]
    extras: Mapping[str, int]
    is_sure: bool = True
    """That the text is in the right column."""

    def checked(self, documents: Iterable[Document], where: str) -> Iterator[Document]:
        """Where only a title was found, or a column with a vague name, no other may hold far more prose."""
        documents = iter(documents)
        first = list(itertools.islice(documents, 0 if self.is_sure else 50))
        words = sum(len(document.text.split()) for document in first)
        for name in self.extras if first else ():
            if sum(len((item.extra.get(name) or "").split()) for item in first) > max(2 * words, 6 * len(first)):
                raise SwarmError(
                    f"{where}: the column {name} holds the longest texts. Name what to read with --text-column."
                )
        yield from itertools.chain(first, documents)

    @property
    def first_text(self) -> int:
        return min(at for role, at in self.roles.items() if role in ("text", "title"))

    def document(self, values: Sequence[Any]) -> Document:
        """The id is empty where the input has none."""
        cells = [as_text(value) for value in values]
        is_garbled = any(
            isinstance(value, str) and not value.isascii() and _UNDECODED.search(value) for value in values
        )
        found = {role: _prose(values[at]) for role, at in self.roles.items()}
        title, text = " ".join(found.get("title", "").split()), found.get("text", "")
        return Document(
            id=found.get("id", "").strip(),
            text=f"{title}\n\n{text}" if title and text.strip() else title or text,
            date=found.get("date", "").strip() or None,
            target=found.get("target", "").strip() or None,
            extra={name: cells[at] for name, at in self.extras.items()},
            problem=_UNDECODED_PROBLEM if is_garbled else None,
        )


def _prose(value: Any) -> str:
    """JSON may hold a text as a list of paragraphs, or inside an object."""
    if isinstance(value, dict):
        value = next((value[key] for key in _PARTS if key in value), value)
    is_paragraphs = isinstance(value, list) and all(isinstance(piece, str) for piece in value)
    return as_text("\n\n".join(value) if is_paragraphs else value) or ""


def as_text(value: Any) -> str | None:
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return None
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    text = json.dumps(value, ensure_ascii=False, default=str) if isinstance(value, (dict, list)) else str(value)
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)  # half an emoji, as cut-off tweets have
