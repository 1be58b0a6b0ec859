"""A run's stories in memory, to be searched, filtered and sorted."""

from datetime import date
from functools import cached_property
from typing import Any, Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pydantic import BaseModel, ConfigDict, Field

from swarm.errors import SwarmError, suggest
from swarm.records import LABEL_OF_SIGN, SIGNS, Role
from swarm.store.folder import RunFolder
from swarm.studies.coalitions import division
from swarm.studies.recount import true_signs
from swarm.voting.history import NO_LABEL

Label = Literal["positive", "negative", "neutral"]
Order = Literal["row", "id", "date", "score", "disagreement", "error"]
FROM_ENTRIES = ~pc.field("role").isin([Role.TERM, Role.COUNT])


class Query(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    q: str = ""
    """Words that the text, the id or the target must all have, in any letter case. Double quotes hold a phrase."""
    verdict: Label | None = None
    status: str | None = None
    voter: str | None = None
    vote: Label | Literal["abstains"] | None = None
    """Of `voter`, or else of anybody. With none, `voter` must cast some ballot."""
    differs: str | None = None
    """Another voter, who casts another ballot than `voter`."""
    entity: str | None = None
    entry: str | None = None
    since: date | None = None
    until: date | None = None
    disagreement: bool = False
    label: Label | None = None
    wrong: bool = False
    sort: Order = "row"
    descending: bool = False
    page: int = Field(1, ge=1)


class Catalogue:
    def __init__(self, run: RunFolder, label_column: str = "label", labels: str | None = None) -> None:
        self.run, self.ballots = run, run.ballots
        self.verdicts = run.read("verdicts", ["polarity", "score", "status"])
        self.signs = _where(self.verdicts["polarity"], "positive").astype(int) - _where(
            self.verdicts["polarity"], "negative"
        )
        self.scores = self.verdicts["score"].fill_null(0).to_numpy()
        self.label_problem = None
        try:
            self.truth = true_signs(run, label_column, labels)
        except SwarmError as error:  # a column called "label" may hold anything, and the rest can still be shown
            self.truth, self.label_problem = np.full(len(self.signs), NO_LABEL), str(error)
        self.labelled = self.truth != NO_LABEL
        self.wrong = self.labelled & (self.signs != self.truth)

    def __len__(self) -> int:
        return len(self.signs)

    @cached_property
    def documents(self) -> pa.Table:
        return self.run.read("documents", ["row", "id", "date", "target", "text"])

    @cached_property
    def days(self) -> np.ndarray:
        ordinals = np.array([day.toordinal() if day else 0 for day in self.run.days()], int)
        return np.where(ordinals > 0, np.datetime64("0000-12-31") + ordinals.astype("m8[D]"), np.datetime64("NaT", "D"))

    @cached_property
    def fired(self) -> pa.Table:
        """The stored evidence that comes from lexicons, rosters and beliefs."""
        columns = ["row", "voter", "role", "entry", "source", "frame", "value"]
        return self.run.evidence_where(FROM_ENTRIES, columns)

    def find(self, query: Query) -> np.ndarray:
        """The rows that match, in order."""
        found = np.ones(len(self), bool)
        for words in _phrases(query.q):
            columns = (self.documents[name] for name in ("text", "id", "target"))
            found &= np.any([_matches(column, words) for column in columns], axis=0)
        for column, wanted in (("polarity", query.verdict), ("status", query.status)):
            found &= _where(self.verdicts[column], wanted) if wanted else True
        found &= self._by_ballots(query)
        if query.entity:
            found &= self._naming(query.entity)
        if query.entry:
            found &= self._rows(self.fired.filter(pc.field("entry") == query.entry))
        found &= self.days >= np.datetime64(query.since) if query.since else True
        found &= self.days <= np.datetime64(query.until) if query.until else True
        found &= self.ballots.dissent > 0 if query.disagreement else True
        found &= self.truth == SIGNS[query.label] if query.label else True
        found &= self.wrong if query.wrong else True
        rows = np.flatnonzero(found)
        order = [("key", "descending" if query.descending else "ascending")]
        return rows[pc.sort_indices(pa.table({"key": self._key(query.sort).take(rows)}), order).to_numpy()]

    def stories(self, rows: np.ndarray) -> list[dict[str, Any]]:
        stories = []
        for row in rows.tolist():
            document, verdict = (table.slice(row, 1).to_pylist()[0] for table in (self.documents, self.verdicts))
            votes = dict(zip(SIGNS, self.ballots.choices[row].sum(axis=0).tolist(), strict=True))
            stories.append(
                document | verdict | {"votes": votes, "label": self.label_of(row), "wrong": bool(self.wrong[row])}
            )
        return stories

    def label_of(self, row: int) -> str | None:
        return LABEL_OF_SIGN.get(int(self.truth[row]))

    def _key(self, order: Order) -> Any:
        if order in ("row", "id"):
            return self.documents[order]
        if order == "date":
            return pa.array(self.days, from_pandas=True)
        if order == "disagreement":
            return pa.array(self.ballots.dissent + division(self.ballots))
        return (
            self.verdicts["score"] if order == "score" else pa.array(abs(self.scores - self.truth), mask=~self.labelled)
        )

    def _by_ballots(self, query: Query) -> np.ndarray:
        own = self.ballots[:, [self._seat(query.voter)]] if query.voter else self.ballots
        if query.vote == "abstains":
            return np.asarray((~own.cast).any(axis=1))
        fits = own.cast & (own.sign == SIGNS[query.vote] if query.vote else True)
        if query.differs:
            other = self.ballots[:, [self._seat(query.differs)]]
            fits = fits & other.cast & (other.sign != own.sign)
        return fits.any(axis=1) | (not (query.voter or query.vote or query.differs))

    def _seat(self, voter: str) -> int:
        if voter not in self.run.voters:
            raise SwarmError(f"there is no voter '{voter}'. {suggest(voter, self.run.voters)}")
        return self.run.voters.index(voter)

    def _naming(self, entity: str) -> np.ndarray:
        """By its name in the lexicons or in the table of entities, or as the target, or else in so many words."""
        named = (
            self.fired.filter(pc.field("role") == "entity").select(["row", "entry"]).rename_columns(["row", "entity"])
        )
        tables = [named, *([self.run.read("entities", ["row", "entity"])] if "entities" in self.run.tables else [])]
        found = _matches(self.documents["text"], entity, whole=True) | _matches(
            self.documents["target"], entity, whole=True
        )
        for table in tables:
            found |= self._rows(
                table.filter(pc.equal(pc.utf8_lower(table["entity"].cast(pa.string())), entity.lower()))
            )
        return found

    def _rows(self, table: pa.Table) -> np.ndarray:
        return np.bincount(table["row"].to_numpy(), minlength=len(self)) > 0


def _where(column: pa.ChunkedArray, value: str) -> np.ndarray:
    return pc.equal(column, value).fill_null(False).to_numpy()


def _phrases(search: str) -> list[str]:
    outside, inside = search.split('"')[::2], search.split('"')[1::2]
    return [*" ".join(outside).split(), *filter(str.strip, inside)]


def _matches(column: pa.ChunkedArray, words: str, whole: bool = False) -> np.ndarray:
    """A space stands for any, since lines may be wrapped."""

    def spelt(letter: str) -> str:
        code = f"\\x{{{ord(letter):x}}}"
        return code if letter.isalnum() else f" ?{code} ?"  # as in "U . S ."

    pattern = r"\s+".join("".join(map(spelt, word)).removesuffix(" ?") for word in words[:200].split())
    pattern = rf"(^|[^\pL\pN]){pattern}($|[^\pL\pN])" if whole else pattern
    return pc.match_substring_regex(column, pattern, ignore_case=True).fill_null(False).to_numpy()
