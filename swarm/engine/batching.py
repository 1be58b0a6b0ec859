"""Cutting a stream of documents into tasks."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from swarm.records import Document

BATCH_CHARACTERS = 400_000
BATCH_DOCUMENTS = 2000
BATCH_BALLOTS = 50_000


class Batch(NamedTuple):
    first_row: int
    documents: list[Document]
    earlier: dict[str, bytes] | None = None
    """The same rows in an earlier run, as Parquet by table."""

    @property
    def rows(self) -> range:
        return range(self.first_row, self.first_row + len(self.documents))


def batches(documents: Iterable[Document], voters: int = 1, first_row: int = 0) -> Iterator[Batch]:
    most, batch, size = min(BATCH_DOCUMENTS, BATCH_BALLOTS // voters), Batch(first_row, []), 0
    for document in documents:
        batch.documents.append(document)
        size += len(document.text)
        if size >= BATCH_CHARACTERS or len(batch.documents) >= most:
            yield batch
            batch, size = Batch(batch.rows.stop, []), 0
    if batch.documents:
        yield batch
