"""XML from news agencies and archives: NewsML 1.2 and G2, RCV1 and Factiva. Feeds are passed on."""

import io
from collections.abc import Iterator
from typing import Any

from lxml import etree

from swarm.errors import Unreadable
from swarm.records import Document
from swarm.sources.markup import name_of, story, text_of
from swarm.sources.opening import File
from swarm.sources.web import read_feed, read_page

# Nothing is fetched, and no entity of a document's own is expanded. libxml2 stops at a depth of 256.
_CLOSED: dict[str, Any] = {"resolve_entities": False, "no_network": True, "load_dtd": False}


def read_xml(file: File) -> Iterator[Document]:
    content = file.whole()
    try:
        starts = etree.iterparse(io.BytesIO(content.lstrip()), ("start",), recover=True, **_CLOSED)
        kind = next((name_of(element) for _, element in starts), "")
        if kind in ("rss", "feed", "RDF"):
            return read_feed(file, content)
        if kind.lower() == "html":
            return read_page(file)
        root = etree.fromstring(content.lstrip(), etree.XMLParser(**_CLOSED))
    except etree.XMLSyntaxError as error:
        raise Unreadable(f"{file.name} is not well-formed XML, or is past a limit: {error.msg}") from None
    items = [(name, element) for element in root.iter() if (name := name_of(element)) in _ITEMS]
    if not items and kind not in ("NewsML", "newsMessage", "PPSResponse"):
        raise Unreadable(
            f"{file.name} is XML of an unknown kind, <{kind}>. Known are RSS, Atom, NewsML, RCV1 and Factiva."
        )
    return (_ITEMS[name](element) for name, element in items)


def _all(item: Any, path: str) -> list[Any]:
    return item.findall(".//" + "/".join(f"{{*}}{step}" for step in path.split("/")))


def _first(item: Any, *paths: str) -> str | None:
    return next(filter(None, (text_of([element]) for path in paths for element in _all(item, path))), None)


def _attribute(item: Any, path: str, *names: str) -> str | None:
    return next(filter(None, (element.get(name) for element in _all(item, path) for name in names)), None)


def _newsml_1(item: Any) -> Document:
    """The captions of its pictures are components of their own."""
    contents = [element for element in _all(item, "DataContent") if _all(element, "p")] or _all(item, "DataContent")
    return story(
        id=_first(item, "PublicIdentifier", "NewsItemId"),
        title=_first(item, "HeadLine", "hl1"),
        text=text_of(contents[:1]),
        date=_first(item, "ThisRevisionCreated", "FirstCreated", "DateId"),
        source=_attribute(item, "Provider/Party", "FormalName") or _first(item, "ProviderId"),
    )


def _newsml_g2(item: Any) -> Document:
    return story(
        id=item.get("guid"),
        title=_first(item, "headline", "hl1"),
        text=_first(item, "inlineXML", "inlineData", "description"),
        date=_first(item, "versionCreated", "contentCreated", "firstCreated"),
        source=_first(item, "creditline", "provider/name") or _attribute(item, "provider", "literal", "qcode"),
    )


def _rcv1(item: Any) -> Document:
    document = story(
        id=item.get("itemid"), title=_first(item, "headline", "title"), text=_first(item, "text"), date=item.get("date")
    )
    document.extra["codes"] = " ".join(code.get("code", "") for code in _all(item, "code"))
    return document


def _factiva(item: Any) -> Document:
    return story(
        id=_first(item, "accessionNo"),
        title=_first(item, "headline"),
        text=text_of(_all(item, "leadParagraph") + _all(item, "tailParagraphs")),
        date=_first(item, "publicationDate"),
        source=_first(item, "sourceName"),
    )


_ITEMS = {"NewsItem": _newsml_1, "newsItem": _newsml_g2, "newsitem": _rcv1, "ppsarticle": _factiva}
