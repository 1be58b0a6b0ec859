"""Working with labelled news."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from swarm.api.result import Run
from swarm.api.running import Progress, RosterLike, as_roster, run
from swarm.errors import SwarmError
from swarm.records import Document
from swarm.sources import Columns, Inputs, Source
from swarm.sources.dates import DateOrder
from swarm.store.writer import require_unused
from swarm.studies import evaluation
from swarm.studies.labels import Labels, Part, column_of

if TYPE_CHECKING:
    from swarm.learning.fit import Fitted


def evaluate(
    source: Source,
    roster: RosterLike = "default",
    *,
    against: Run | str | Path | None = None,
    label_column: str = "label",
    labels: str | None = None,
    part: Part = "all",
    errors: int = 5,
    text_column: str | None = None,
    date_order: DateOrder | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    progress: Progress | None = None,
) -> evaluation.Evaluation:
    """Score a roster on labelled news; or, with `against`, score a stored run on a labelled sample of it."""
    inputs, reader = (
        Inputs(source, Columns(text_column, None, date_order, sheet=sheet), encoding),
        Labels(label_column, labels, part),
    )
    truth: dict[int, str] = {}
    if against is None:

        def documents() -> Iterator[Document]:
            for row, (document, label) in enumerate(reader.of(inputs)):
                truth[row] = label
                yield document

        result = run(documents(), roster, progress=progress and (lambda done, _: progress(done, inputs.progress)))
    else:
        result = against if isinstance(against, Run) else Run(against)
        texts = result.folder.read("documents", ["text"])["text"]
        truth = {_row_in(texts, document): label for document, label in reader.of(inputs)}
    return evaluation.evaluate(result.folder, truth, reader.unlabelled, errors)


def _row_in(texts: pa.ChunkedArray, document: Document) -> int:
    row = (column_of(document, "input_row") or "").strip()
    if not row.isdecimal():
        raise SwarmError("the sample needs its column 'row', as `swarm sample` wrote it.")
    if int(row) >= len(texts) or _opening(texts[int(row)].as_py()) != _opening(document.text):
        raise SwarmError(f"the text of row {row} is not in this run. Is the sample from another?")
    return int(row)


def _opening(text: str) -> str:
    """What survives a spreadsheet, which may change accents and line breaks, and cuts long cells."""
    return re.sub("[^A-Za-z0-9]", "", text)[:60]


def fit(
    source: Source,
    out: str | Path,
    roster: RosterLike = "default",
    *,
    label_column: str = "label",
    labels: str | None = None,
    part: Part = "all",
    text_column: str | None = None,
    date_order: DateOrder | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    **options: Any,
) -> Fitted:
    """Learn from labelled news and write `out/roster.yaml`. `options` are the fields of `FitOptions`."""
    from swarm.learning.fit import fit_roster
    from swarm.learning.options import FitOptions
    from swarm.roster.shape import validate

    settings, committee = validate(FitOptions, options), as_roster(roster)
    require_unused(Path(out))
    labelled = list(
        Labels(label_column, labels, part).of(
            Inputs(source, Columns(text_column, None, date_order, sheet=sheet), encoding)
        )
    )
    return fit_roster(committee, labelled, settings, Path(out))
