"""JSON Lines from a pipe that may stay open for days."""

import codecs
import select
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedIOBase
from typing import Any

from swarm.errors import SwarmError
from swarm.records import Document
from swarm.sources.columns import Columns
from swarm.sources.dates import AS_TYPED, order_shown, with_iso_dates
from swarm.sources.inputs import numbered
from swarm.sources.opening import LARGEST_WHOLE_FILE, MEGABYTE
from swarm.sources.records import Records


def bursts(stream: BufferedIOBase, columns: Columns, encoding: str | None) -> Iterator[list[Document]]:
    """The items that have arrived, without waiting for more. While none does, there is an empty burst each second."""
    records, order, lines_read, items_read = Records(columns), columns.date_order, 0, 0
    for lines in _whole_lines(stream, encoding or "utf-8-sig"):
        found = [records.of_line(line, f"line {at}") for at, line in enumerate(lines, lines_read + 1) if line.strip()]
        for document in found:  # no date can wait for a later one to show which number is the day
            shown: Any = order_shown(document.date)
            order = order or (shown if shown != "either" else None)
            try:
                next(with_iso_dates([document], order, "the pipe"))
            except SwarmError as mistake:
                document.problem, document.extra[AS_TYPED], document.date = str(mistake), document.date, None
        yield list(numbered(found, items_read))
        lines_read, items_read = lines_read + len(lines), items_read + len(found)
    records.require_a_text()


def _blocks(stream: BufferedIOBase) -> Iterator[bytes]:
    """An empty one for each second in which nothing came."""
    while True:
        with suppress(OSError, ValueError):  # not every stream can be waited for
            while not select.select([stream], [], [], 1)[0]:
                yield b""
        if not (block := stream.read1(MEGABYTE)):
            return
        yield block


def _whole_lines(stream: BufferedIOBase, encoding: str) -> Iterator[list[str]]:
    decoder, unfinished = codecs.getincrementaldecoder(encoding)("surrogateescape"), list[str]()
    size = 0
    for block in _blocks(stream):
        first, *others = decoder.decode(block).split("\n")
        unfinished.append(first)
        size += len(block)
        if others:
            yield ["".join(unfinished), *others[:-1]]
            unfinished, size = others[-1:], 0
        elif not block:
            yield []
        elif size > LARGEST_WHOLE_FILE:
            raise SwarmError(f"a line in the pipe is over the limit of {LARGEST_WHOLE_FILE // MEGABYTE} MB.")
    yield ["".join(unfinished) + decoder.decode(b"", final=True)]
