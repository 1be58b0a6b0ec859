"""JSON Lines from a pipe that may stay open for days."""

import codecs
from collections.abc import Iterator
from io import BufferedIOBase

from swarm.errors import SwarmError
from swarm.records import Document
from swarm.sources.columns import Columns
from swarm.sources.dates import with_iso_dates
from swarm.sources.inputs import numbered
from swarm.sources.opening import LARGEST_WHOLE_FILE, MEGABYTE
from swarm.sources.records import Records


def bursts(stream: BufferedIOBase, columns: Columns, encoding: str | None) -> Iterator[list[Document]]:
    """The items that have arrived, without waiting for more."""
    records, lines_read, items_read = Records(columns), 0, 0
    for lines in _whole_lines(stream, encoding or "utf-8-sig"):
        found = [records.of_line(line, f"line {at}") for at, line in enumerate(lines, lines_read + 1) if line.strip()]
        # Each date stands alone, or its reading would depend on what happened to arrive with it.
        dated = (item for document in found for item in with_iso_dates([document], columns.date_order, "the pipe"))
        yield list(numbered(dated, items_read))
        lines_read, items_read = lines_read + len(lines), items_read + len(found)


def _whole_lines(stream: BufferedIOBase, encoding: str) -> Iterator[list[str]]:
    decoder, unfinished = codecs.getincrementaldecoder(encoding)("surrogateescape"), list[str]()
    size = 0
    while block := stream.read1(MEGABYTE):
        first, *others = decoder.decode(block).split("\n")
        unfinished.append(first)
        size += len(block)
        if others:
            yield ["".join(unfinished), *others[:-1]]
            unfinished, size = others[-1:], 0
        elif size > LARGEST_WHOLE_FILE:
            raise SwarmError(f"a line in the pipe is over the limit of {LARGEST_WHOLE_FILE // MEGABYTE} MB.")
    yield ["".join(unfinished) + decoder.decode(b"", final=True)]
