"""Turning the elements of XML and HTML into paragraphs of text."""

import re
from collections.abc import Iterable
from typing import Any

from swarm.records import Document
from swarm.sources.columns import Columns

_BLOCKS = (
    "p",
    "paragraph",
    "li",
    "tr",
    "div",
    "br",
    "pre",
    "blockquote",
    "hl2",
    *(f"h{level}" for level in range(1, 7)),
)
_UNSEEN = ("script", "style", "head", "body.head")
_FIELDS = ("id", "title", "text", "date", "source")


def story(**fields: str | None) -> Document:
    """With the columns that all the news formats share."""
    return Columns().layout(_FIELDS, "").document([fields.get(name) for name in _FIELDS])


def name_of(element: Any) -> str:
    """Without its namespace. A comment or an entity has none."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def text_of(elements: Iterable[Any]) -> str:
    pieces: list[str] = []

    def gather(element: Any) -> None:
        name = name_of(element)
        if name and name not in _UNSEEN:
            edge = "\0" if name in _BLOCKS else " " * (name in ("td", "th"))
            pieces.extend((edge, element.text or ""))
            for child in element:
                gather(child)
                pieces.append(child.tail or "")
            pieces.append(edge)

    for element in elements:
        gather(element)
        pieces.append("\0")
    return "\n\n".join(filter(None, map(_unwrapped, "".join(pieces).split("\0"))))


def _unwrapped(paragraph: str) -> str:
    """Where every line is indented, that is the file's layout. Where only some are, each begins a paragraph."""
    lines = paragraph.strip().split("\n")
    has_own_layout = any(line[:1].strip() for line in lines[1:])
    return paragraph.strip() if has_own_layout else re.sub(r"\s+", " ", paragraph).strip()
