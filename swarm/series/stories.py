"""A run as one row for each story and series: what an index averages."""

from datetime import datetime
from functools import cached_property
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from swarm.errors import SwarmError, suggest
from swarm.records import SIGNS
from swarm.report.story import MAIN_ROLES
from swarm.sources.columns import AS_WRITTEN, plain
from swarm.sources.dates import AS_TYPED
from swarm.store.folder import RunFolder
from swarm.voting import Ballots
from swarm.voting.election import COLUMNS, as_arrays

COMMITTEE = "committee"
KINDS = (COMMITTEE, "voter", "theme", "entity")
_YEARS = range(1700, 2200)  # outside them a date is a slip of the pen


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except ValueError, LookupError, OSError:
        raise SwarmError(f"unknown time zone '{name}'. Write it like UTC or America/New_York.") from None


def other_columns(run: RunFolder) -> list[str]:
    """Those that may name a series."""
    parts = (run.stored("documents", number, rows=False) for number in run.part_numbers)
    names = dict.fromkeys(name for part in parts for name in part.column_names)
    return [name for name in names if name not in ("row", "id", "text", "date", AS_TYPED, AS_WRITTEN)]


class Stories:
    def __init__(self, run: RunFolder, zone: str = "UTC") -> None:
        self.run, self.zone = run, zone_named(zone)
        self.when = self._when()
        """By row: `local` is the time in the zone; `day`, as written, is for those whose time is just midnight."""
        if self.when["local"].isna().all():
            raise SwarmError("no item of the run has a readable date. Run it again with --date-column.")

    def by(self, kind: str) -> pd.DataFrame:
        """With `row`, `series`, `score`, `sign`, `disagreement` and `uncertainty`. Copies count once."""
        makers = {COMMITTEE: lambda: self._of_committee, "voter": self._of_voters, "theme": self._of_themes}
        found = (makers | {"entity": self._of_entities}).get(kind.lower(), lambda: self._of_column(kind))()
        rows = found["row"].to_numpy()
        story = self.run.read("copies", ["story"])["story"].to_numpy() if "copies" in self.run.tables else None
        found = found.assign(
            local=self.when["local"].to_numpy()[rows],
            story=rows if story is None else story[rows],
            target="" if kind.lower() == "entity" else self._cells("target").to_numpy()[rows],
            uncertainty=np.isin(rows, self.fired.filter(pc.field("role") == "hedge")["row"].to_numpy()),
        ).dropna(subset=["local", "series", "score"])
        found = found.sort_values(["local", "row"], kind="stable").drop_duplicates(["story", "target", "series"])
        return found.drop(columns=["local", "story", "target"]).reset_index(drop=True)

    @cached_property
    def fired(self) -> pa.Table:
        """The hedges, and the entries that frames rest on."""
        wanted = pc.field("role").isin([*MAIN_ROLES, "hedge"]) & pc.field("source").is_valid()
        return self.run.evidence_where(wanted, ["row", "role", "entry"], "source")

    @cached_property
    def texts(self) -> pa.Table:
        return self.run.read("documents", ["row", "id", "text"])

    @cached_property
    def _of_committee(self) -> pd.DataFrame:
        return _of_verdicts(self.run.read("verdicts"), self.run.ballots).assign(series=COMMITTEE)

    def _of_column(self, name: str) -> pd.DataFrame:
        others = {plain(own): own for own in other_columns(self.run)}
        if plain(name) not in others:
            raise SwarmError(f"there are no series by '{name}'. {suggest(name, [*KINDS, *others])}")
        cells = self._cells(others[plain(name)]).str.strip()
        return self._of_committee.assign(series=cells.mask(cells == ""))

    def _of_entities(self) -> pd.DataFrame:
        if "entities" not in self.run.tables and self._cells("target").notna().any():
            return self._of_column("target")
        entities, ballots = self.run.read("entities"), self.run.read("entity_ballots", COLUMNS)
        found = _of_verdicts(entities, as_arrays(ballots, len(self.run.voters)))
        return found.assign(series=entities["entity"].to_pandas())

    def _of_voters(self) -> pd.DataFrame:
        return self._of_groups({name: [at] for at, name in enumerate(self.run.voters)})

    def _of_themes(self) -> pd.DataFrame:
        themes = [seat.theme for seat in self.run.manifest.voters]
        if not any(themes):
            raise SwarmError("no voter of this run has a theme. Try --by voter.")
        return self._of_groups({name: [at for at, own in enumerate(themes) if own == name] for name in themes if name})

    def _of_groups(self, groups: dict[str, list[int]]) -> pd.DataFrame:
        """A group's news is what one of its voters votes on, and its disagreement is with the verdict."""
        ballots, verdicts, parts = self.run.ballots, self._of_committee["sign"].to_numpy(), []
        for name, seats in groups.items():
            rows = np.flatnonzero(ballots.cast[:, seats].any(axis=1))
            cast, signs, scores = (own[rows][:, seats] for own in (ballots.cast, ballots.sign, ballots.score))
            numbers = {"score": scores, "disagreement": cast & (signs != verdicts[rows, None])}
            means = {measure: own.sum(axis=1) / cast.sum(axis=1) for measure, own in numbers.items()}
            parts.append(pd.DataFrame({"row": rows, "series": name, "sign": np.sign(signs.sum(axis=1))} | means))
        return pd.concat(parts, ignore_index=True)

    def _cells(self, name: str) -> pd.Series:
        parts: list[pa.Array] = []
        for number, size in enumerate(self.run.manifest.parts):
            part = self.run.stored("documents", number, [name])
            parts += part[name].chunks if name in part.column_names else [pa.nulls(size, "string")]
        return pa.chunked_array(parts, pa.string()).to_pandas()

    def _when(self) -> pd.DataFrame:
        written = self._cells("date").fillna("")
        codes, dates = pd.factorize(written)
        moments = [_moment(date) for date in dates]
        local = [m.astimezone(self.zone).replace(tzinfo=None) if m and m.tzinfo else m for m in moments]
        days = [m.replace(tzinfo=None) if m and m.time() == datetime.min.time() else None for m in moments]
        when = pd.DataFrame({"local": local, "day": days}, dtype="datetime64[us]").iloc[codes].reset_index(drop=True)
        typed = self._cells(AS_TYPED).fillna("") + written
        return when.assign(has_time=typed.str.contains(":"))


def _moment(date: str) -> datetime | None:
    try:
        moment = datetime.fromisoformat(date)
    except ValueError:
        return None
    return moment if moment.year in _YEARS else None


def _of_verdicts(verdicts: pa.Table, ballots: Ballots) -> pd.DataFrame:
    """What nobody votes on is neutral. What nobody could read has no score."""
    signs = verdicts["polarity"].to_pandas().map(SIGNS)
    scores = verdicts["score"].to_pandas().fillna(0).where(signs.notna())
    return pd.DataFrame(
        {"row": verdicts["row"].to_numpy(), "score": scores, "sign": signs, "disagreement": ballots.dissent}
    )
