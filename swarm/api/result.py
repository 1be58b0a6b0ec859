"""A stored run."""

import shutil
import tempfile
import warnings
import weakref
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from swarm.errors import SwarmError
from swarm.periods import Every, Period, checked_period
from swarm.report.trace import Trace
from swarm.roster.load import load_rule
from swarm.sources.dates import DateOrder
from swarm.store.export import export
from swarm.store.folder import RunFolder
from swarm.studies.audit import Audit, verify
from swarm.studies.revote import revote
from swarm.studies.sampling import stratified_sample
from swarm.studies.summary import summarise

if TYPE_CHECKING:
    from pandas import DataFrame

    from swarm.market.study import Market
    from swarm.series.index import Index
    from swarm.studies.catalogue import Catalogue
    from swarm.studies.coalitions import Coalitions
    from swarm.studies.diff import Diff
    from swarm.studies.stances import Stances

_STORIES_IN_A_NOTEBOOK = 10


class Run:
    """A finished run folder. Its tables come as DataFrames, which join on `row`."""

    def __init__(self, path: str | Path, label_column: str = "label", labels: str | None = None) -> None:
        """The labels are for `diff`, `health` and `report`."""
        self._labels = label_column, labels
        self.folder = RunFolder(path)
        self.path = self.folder.path

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"

    def _repr_html_(self) -> str:
        from swarm.pages.overview import Overview
        from swarm.report.html import Links, for_notebook

        stories = self._catalogue.stories(np.arange(min(len(self._catalogue), _STORIES_IN_A_NOTEBOOK)))
        return for_notebook("run", overview=Overview(self._catalogue, Links()), stories=stories)

    @cached_property
    def _catalogue(self) -> Catalogue:
        from swarm.studies.catalogue import Catalogue

        catalogue = Catalogue(self.folder, *self._labels)
        if catalogue.label_problem:
            warnings.warn(f"The labels are left out: {catalogue.label_problem}", stacklevel=1)
        return catalogue

    def table(self, name: str) -> DataFrame:
        return self.folder.read(name).to_pandas()

    documents = property(lambda self: self.table("documents"))
    evidence = property(lambda self: self.table("evidence"))
    ballots = property(lambda self: self.table("ballots"))
    verdicts = property(lambda self: self.table("verdicts"))
    entities = property(lambda self: self.table("entities"))
    copies = property(lambda self: self.table("copies"))
    beliefs = property(lambda self: self.table("beliefs"))
    rule_state = property(lambda self: self.table("rule_state"))

    def summary(self) -> dict[str, Any]:
        return summarise(self.folder)

    def explain(self, id: str | int | None = None, *, row: int | None = None, voter: str | None = None) -> Trace:
        return Trace.of_row(self.folder, self.row_of(id, row)).only(voter)

    def row_of(self, id: str | int | None, row: int | None = None) -> int:
        if id is None:
            if row is None:
                raise SwarmError("name an item by its id, or by its row with --row.")
            return row
        rows = [found for found in self.folder.rows_with_id(str(id)) if row in (None, found)]
        if not rows:
            raise SwarmError(f"no item has the id '{id}'. `swarm show` lists the ids.")
        if len(rows) > 1:
            raise SwarmError(f"the id '{id}' is on rows {', '.join(map(str, rows[:10]))}. Choose one with --row.")
        return rows[0]

    def verify(self) -> Audit:
        return verify(self.folder)

    def revote(self, rule: str, out: str | Path | None = None, **options: Any) -> Run:
        """Under the run's own rule, options that are not given stay as they were."""
        manifest = self.folder.manifest
        kept = manifest.voting if manifest.voting["rule"] == rule else {"rule": rule}
        chosen = load_rule(kept | options, len(manifest.voters))
        if out is not None and Path(out).resolve().is_relative_to(self.path):
            raise SwarmError(f"{out} lies inside the run. Name a folder beside it.")
        return written(out, lambda folder: revote(self.folder, chosen, folder))

    def export(self, table: str, to: str | Path) -> None:
        export(self.folder.parts(table), Path(to))

    def stances(self, topic: str, seats: int = 5, every: Period = "week") -> Stances:
        from swarm.studies.stances import stances  # it reads text again, and so imports spaCy

        return stances(self.folder, topic.strip(), seats, checked_period(every))

    def coalitions(self, every: Period = "quarter", stories: int = 10) -> Coalitions:
        from swarm.studies.coalitions import coalitions

        return coalitions(self.folder, checked_period(every), stories)

    def index(
        self, every: Every = "day", by: str = "committee", decay: float | None = None, zone: str = "UTC"
    ) -> Index:
        """`by` is committee, voter, theme, entity or a column of the input. `decay` is a half-life in periods."""
        from swarm.series.index import Index
        from swarm.series.stories import Stories

        index = Index(Stories(self.folder, zone), every, by, decay)
        index.warn_of_undated()
        return index

    def market(
        self,
        prices: Any,
        by: str = "committee",
        series: str | Iterable[str] = (),
        lags: int = 5,
        *,
        close: str = "16:00",
        zone: str = "America/New_York",
        column: str | None = None,
        date_order: DateOrder | None = None,
        encoding: str | None = None,
    ) -> Market:
        """`prices` is a file, a DataFrame or a Series. The study is stored with the run, for the viewer and reports."""
        from swarm.api.market import study_market

        return study_market(self.folder, prices, by, series, lags, close, zone, column, date_order, encoding)

    def diff(self, after: Run | str | Path) -> Diff:
        from swarm.studies.diff import Diff

        return Diff(self._catalogue, (after if isinstance(after, Run) else Run(after, *self._labels))._catalogue)

    def health(self, limit: int = 15) -> dict[str, Any]:
        from swarm.studies.health import health

        return health(self._catalogue, limit)

    def report(self, to: str | Path, stories: int = 100, charts: str | Path | None = None) -> None:
        """`charts` is a folder for them as SVG and PNG."""
        from swarm.pages.offline import write_charts, write_report

        shown = write_report(self._catalogue, Path(to), stories)
        if charts is not None:
            write_charts(shown, Path(charts))

    def sample(self, size: int = 200, seed: int = 0) -> DataFrame:
        return stratified_sample(self.folder, size, seed).to_pandas()


def written(out: str | Path | None, write: Callable[[Path], None]) -> Run:
    """Without `out`, the run lies in a temporary folder for as long as it, or a study of it, is in use."""
    if out is not None:
        write(Path(out))
        return Run(out)
    folder = Path(tempfile.mkdtemp(prefix="swarm-"))
    try:
        write(folder)
        run = Run(folder)
    except BaseException:
        shutil.rmtree(folder)
        raise
    weakref.finalize(run.folder, shutil.rmtree, folder, ignore_errors=True)
    return run
