"""Feeds and saved pages."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Any

from lxml import etree, html

from swarm.records import Document
from swarm.sources.markup import story, text_of
from swarm.sources.opening import File

_MENUS = ["//nav", "//aside", "//footer", "//*[@role='navigation']", "//body/header[not(.//h1)]"]


def read_feed(file: File, content: bytes) -> Iterator[Document]:
    import feedparser

    feed = feedparser.parse(io.BytesIO(content), resolve_relative_uris=False)  # a string could be taken for an address
    if feed.bozo and not feed.entries:
        raise file.damaged(feed.bozo_exception)
    for entry in feed.entries:
        body = max(entry.get("content", []), key=lambda own: len(own.value), default=entry.get("summary_detail"))
        document = story(
            id=entry.get("id") or entry.get("link"),
            title=_plain(entry.get("title_detail")),
            text=_plain(body),
            date=entry.get("published") or dict(entry).get("updated"),
            source=_plain(feed.feed.get("title_detail")),
        )
        document.extra["link"] = entry.get("link")
        yield document
    if feed.bozo and not re.search(rb"</(rss|feed|\w+:RDF)\s*>", content.replace(b"\0", b"")[-2000:]):
        yield Document("", "", problem=f"{file.name} breaks off, so later items are missing.")


def read_page(file: File) -> Iterator[Document]:
    with warnings.catch_warnings(action="ignore"):  # about proxies, which are never used
        import trafilatura

    page = trafilatura.load_html(file.whole())
    if page is None:
        raise file.damaged("it is no HTML page")
    if articles := page.xpath("//table[tr/td[@class='index'] or tbody/tr/td[@class='index']][.//b='AN']"):
        return map(_from_factiva, articles)
    dates = {"extensive_search": False, "original_date": True}  # only a date that the page states
    found: Any = trafilatura.bare_extraction(
        page,
        with_metadata=True,
        include_comments=False,
        favor_precision=True,
        prune_xpath=_MENUS,
        date_extraction_params=dates,
    )
    if found is None:
        return iter([story()])
    lines = [line for line in (found.text or "").split("\n") if line.strip()]
    text = "\n\n".join(lines[bool(lines) and lines[0] == found.title :])
    return iter([story(title=found.title, text=text, date=found.date, source=found.sitename)])


def _from_factiva(table: Any) -> Document:
    """Its HTML export has a row for each field, under a two-letter code."""
    cells = {text_of(row[:1]): text_of(row[1:]) for row in table.iter("tr")}
    text = "\n\n".join(filter(None, map(cells.get, ("LP", "TD"))))
    number = cells.get("AN", "").removeprefix("Document").strip()
    return story(id=number, title=cells.get("HD"), text=text, date=cells.get("PD"), source=cells.get("SN"))


def _plain(detail: Any) -> str | None:
    if not detail or "html" not in detail.type:
        return detail and detail.value
    try:
        return text_of([html.fragment_fromstring(detail.value, create_parent="div")])
    except etree.ParserError, ValueError:
        return detail.value
