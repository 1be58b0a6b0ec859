"""Text and Word files: one story, or an export of many from LexisNexis or Nexis Uni."""

import itertools
import re
from collections.abc import Iterator
from typing import Any

from swarm.records import Document
from swarm.sources.columns import Columns
from swarm.sources.dates import iso_date
from swarm.sources.delimited import LINES_ABOVE_HEADER, is_a_table
from swarm.sources.markup import story
from swarm.sources.opening import File
from swarm.sources.tables import read_delimited

_NEXT_DOCUMENT = re.compile(r"^ *(?:\d+ of \d+ DOCUMENTS?|Do[ck]ument \d+ (?:of|von|de) \d+) *$", re.MULTILINE)
_FIELD = re.compile(r"([A-Z][A-Z-]+):\s")
_FIELDS_BEFORE = {"BYLINE", "SECTION", "LENGTH", "DATELINE", "HIGHLIGHT", "SOURCE", "HEADLINE"}
_FIELDS_AFTER = {"LOAD-DATE", "LANGUAGE", "GRAPHIC", "PUBLICATION-TYPE", "JOURNAL-CODE", "URL", "DOCUMENT-TYPE"}
_DATE = re.compile(r"[A-Z][a-z]+\.? \d{1,2}, \d{4}|\d{1,2}\.? [A-Z][a-z]+ \d{4}")
_TIME = re.compile(r"\d{1,2}:\d\d(?: ?[AP]M)?(?: [A-Z]{3,4}\b)?")
_END = "End of Document"
_AFTER_THE_BODY = re.compile(r"Load-Date:|(Classification|Graphic|Notes)$")


def read_text(file: File) -> Iterator[Document]:
    with file.text() as text:
        top = [text.readline(10_000) for _ in range(LINES_ABOVE_HEADER)]
    if is_a_table(top, file.columns):  # Excel and R save tables under this name too
        return read_delimited(file)
    file.require_small()
    with file.text() as text:
        content = text.read()
    _, *stories = _NEXT_DOCUMENT.split(content)
    if stories:
        return map(_from_lexisnexis, stories)
    whole = Columns().layout(["text"], "").document([content])
    return iter((_END in content and _export_from_nexis_uni(content.split("\n"))) or [whole])


def read_word(file: File) -> Iterator[Document]:
    import docx

    content = file.office_document()
    with file.decoding():
        lines = list(filter(str.strip, _paragraphs(docx.Document(content))))
    return iter(_export_from_nexis_uni(lines) or [Document("", "\n\n".join(map(str.strip, lines)))])


def _paragraphs(container: Any) -> Iterator[str]:
    for block in container.iter_inner_content():
        if not hasattr(block, "rows"):
            yield block.text
            continue
        for row in block.rows:  # a merged cell comes once for each column
            yield from dict.fromkeys("\n".join(_paragraphs(cell)) for cell in row.cells)


def _export_from_nexis_uni(paragraphs: list[str]) -> list[Document]:
    lines = list(filter(None, map(str.strip, paragraphs)))
    stories = itertools.groupby(lines, _END.__eq__) if _END in lines and "Body" in lines else ()
    return [_from_nexis_uni(list(own)) for is_end, own in stories if not is_end]


def _from_lexisnexis(export: str) -> Document:
    """The source and the date are centred, then come the headline, some fields, the body, and more fields."""
    blocks = [block.strip("\n") for block in re.split(r"\n\s*\n", export) if block.strip()]
    fields = [match[1] if (match := _FIELD.match(block)) else None for block in blocks]
    dated = next((at for at, block in enumerate(blocks[:4]) if _DATE.search(block)), 0)
    title = next((at for at in range(dated + 1, len(blocks)) if not blocks[at].startswith("  ")), len(blocks))
    start = title + (title < len(blocks) and fields[title] not in _FIELDS_BEFORE)
    heading = " ".join(blocks[title:start])
    while start < len(blocks) and fields[start] in _FIELDS_BEFORE:
        start += 1
    ends = (
        at for at in range(start, len(blocks)) if fields[at] in _FIELDS_AFTER or re.match(r" {4,}Copyright", blocks[at])
    )
    text = "\n\n".join(blocks[start : next(ends, None)])
    return story(
        title=heading, text=text, date=_date_in(blocks[dated : dated + 1]), source=blocks[0].strip() if dated else None
    )


def _from_nexis_uni(lines: list[str]) -> Document:
    """Headline, source and date, some fields, and the body. The first may have a cover page in front."""
    body = lines.index("Body") if "Body" in lines else len(lines)
    dated = max((at for at in range(2, body) if _DATE.match(lines[at])), default=min(2, body))
    text = "\n\n".join(itertools.takewhile(lambda line: not _AFTER_THE_BODY.match(line), lines[body + 1 :]))
    title, source = [*lines[max(dated - 2, 0) : dated], None, None][:2]
    return story(title=title, text=text, date=_date_in(lines[dated : dated + 1]), source=source)


def _date_in(lines: list[str]) -> str | None:
    """A weekday, an edition and a time may follow it."""
    line = " ".join(lines)
    day, time = _DATE.search(line), _TIME.search(line)
    return iso_date(f"{day[0]} {time[0] if time else ''}") if day else None
