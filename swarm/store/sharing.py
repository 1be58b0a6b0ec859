"""Evidence that several voters share is stored once.

Two more columns of the stored ballots then say that a voter's evidence begins with the first `evidence_rows` rows
that the voter `evidence_from` has on the same item.
"""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from swarm.records import Ballot, Evidence
from swarm.store.tables import Rows, columns_of
from swarm.store.terms import row_count

LINKS = ("evidence_from", "evidence_rows")


class SharedEvidence:
    """Collects the evidence and the ballots of one part."""

    def __init__(self, voters: list[str], may_share: bool) -> None:
        self._voters, self._may_share = voters, may_share
        self._evidence = Rows("evidence")
        self._rows: list[int] = []
        self._ids: list[str] = []
        self._ballots: dict[Ballot, int] = {}
        self._cast: list[int] = []
        self._lenders: list[int] = []
        self._lent: list[int] = []

    def add(self, row: int, item_id: str, votes: Sequence[tuple[Ballot, list[Evidence], list[Evidence]]]) -> None:
        """Each vote is a ballot, a list of evidence that may be the very list of an earlier vote, and more evidence."""
        self._rows.append(row)
        self._ids.append(item_id)
        first_with: dict[int, int] = {}
        lent: dict[int, int] = {}
        for voter, (ballot, shared, own) in enumerate(votes):
            lender = first_with.setdefault(id(shared), voter)
            self._cast.append(self._ballots.setdefault(ballot, len(self._ballots)))
            self._lenders.append(lender)
            self._lent.append(0 if lender == voter else lent.get(lender) or lent.setdefault(lender, row_count(shared)))
            if stored := shared + own if lender == voter else own:
                self._evidence.add((row, item_id, self._voters[voter]), stored)

    def tables(self) -> dict[str, pa.Table]:
        item, voter = np.divmod(np.arange(len(self._cast)), len(self._voters))
        names, lent = pa.array(self._voters, pa.string()), np.array(self._lent, np.int32)
        columns = {
            "row": pa.array(self._rows, pa.int64()).take(item),
            "id": pa.array(self._ids, pa.string()).take(item),
            "voter": names.take(voter),
        }
        cast = np.array(self._cast, int)
        columns |= {name: column.take(cast) for name, column in columns_of("ballots", list(self._ballots)).items()}
        if self._may_share:
            columns |= dict(
                zip(LINKS, (names.take(pa.array(self._lenders, pa.int32(), mask=lent == 0)), lent), strict=True)
            )
        return {"evidence": self._evidence.table(), "ballots": pa.table(columns)}


def links_of(ballots: pa.Table) -> list[tuple[str, int]]:
    if LINKS[0] not in ballots.column_names:
        return [("", 0)] * len(ballots)
    return list(zip(*(ballots[name].to_pylist() for name in LINKS), strict=True))


def without_links(ballots: pa.Table) -> pa.Table:
    return ballots.drop_columns([name for name in LINKS if name in ballots.column_names])


def spread(evidence: pa.Table, ballots: pa.Table) -> pa.Table:
    """Every voter's whole evidence, from the stored tables of some items in a row."""
    if LINKS[0] not in ballots.column_names or not len(ballots):
        return evidence
    names = pc.unique(ballots["voter"])

    def ballot_of(table: pa.Table, voter: str) -> np.ndarray:
        item = table["row"].to_numpy() - ballots["row"][0].as_py()
        return item * len(names) + pc.index_in(table[voter], names).fill_null(0).to_numpy()

    own = np.bincount(ballot_of(evidence, "voter"), minlength=len(ballots))
    starts = np.cumsum(own) - own
    firsts = np.c_[starts[ballot_of(ballots, LINKS[0])], starts].ravel()
    sizes = np.c_[ballots[LINKS[1]].to_numpy(), own].ravel()
    whole = evidence.take(np.repeat(firsts - (np.cumsum(sizes) - sizes), sizes) + np.arange(sizes.sum()))
    voters = ballots["voter"].take(np.repeat(np.arange(len(sizes)) // 2, sizes))
    return whole.set_column(whole.column_names.index("voter"), "voter", voters)
