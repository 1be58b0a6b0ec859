"""What changed between two runs over the same stories, why, and whether for the better."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np
import pyarrow.compute as pc

from swarm.errors import SwarmError
from swarm.records import LABEL_OF_SIGN
from swarm.store.snapshot import Snapshot
from swarm.studies.catalogue import FROM_ENTRIES, Catalogue
from swarm.studies.changes import Change, changes_between
from swarm.studies.scores import mcnemar

LEVEL = 0.05
_NO_BALLOT = 2
_MOST_NAMED = 3
_UNEXPLAINED = "no change in the roster: the dates, other news that was learned from, or the software"


@dataclass
class Group:
    causes: list[str]
    verdicts: int = 0
    ballots: int = 0
    mended: int = 0
    broken: int = 0
    items: list[int] = field(default_factory=list)
    """Places among the matched stories. Those with a changed verdict come first."""


@dataclass(frozen=True)
class Accuracy:
    labelled: int
    before: float
    after: float
    mended: int
    broken: int
    p_value: float
    """By McNemar's exact test."""
    significant: bool


class Diff:
    def __init__(self, before: Catalogue, after: Catalogue) -> None:
        self.before, self.after = before, after
        self._old, self._new = _matched(before, after)
        if not len(self._old) and (len(before) or len(after)):
            raise SwarmError("the two runs have no story in common, so there is nothing to compare.")
        self.changes = changes_between(Snapshot(before.run), Snapshot(after.run))
        self.voters = list(dict.fromkeys([*before.run.voters, *after.run.voters]))
        (self._old_votes, old_scores), (self._new_votes, new_scores) = map(
            self._votes, (before, after), (self._old, self._new), strict=True
        )
        self._turned, self._moved = self._old_votes != self._new_votes, old_scores != new_scores
        self._old_signs, self._new_signs = before.signs[self._old], after.signs[self._new]
        labels = np.where(after.labelled[self._new], after.truth[self._new], before.truth[self._old])
        self._labels, self._labelled = labels, after.labelled[self._new] | before.labelled[self._old]
        self._gain = (self._new_signs == labels).astype(int) - (self._old_signs == labels)
        self.groups = self._groups()

    @property
    def accuracy(self) -> Accuracy | None:
        if not self._labelled.any():
            return None
        old, new = (
            float((signs == self._labels)[self._labelled].mean()) for signs in (self._old_signs, self._new_signs)
        )
        mended, broken = int((self._gain > 0).sum()), int((self._gain < 0).sum())
        chance = mcnemar(mended, broken)
        return Accuracy(int(self._labelled.sum()), old, new, mended, broken, chance, chance < LEVEL)

    def to_dict(self, stories: int | None = None, groups: int | None = None) -> dict[str, Any]:
        """With at most so many groups, and stories of each."""
        accuracy = self.accuracy
        numbers = {
            "matched": len(self._old),
            "only_before": len(self.before) - len(self._old),
            "only_after": len(self.after) - len(self._new),
            "verdicts": int((self._old_signs != self._new_signs).sum()),
            "ballots": int(self._turned.sum()),
            "causes": len(self.groups),
        }
        shown = [
            vars(group) | {"items": len(group.items), "stories": self.stories(group.items[:stories])}
            for group in self.groups[:groups]
        ]
        summary = list(_in_words(numbers, len(self.changes), accuracy))
        changes = [change.description for change in self.changes]
        return numbers | {
            "accuracy": accuracy and asdict(accuracy),
            "summary": summary,
            "changes": changes,
            "groups": shown,
        }

    def stories(self, items: list[int]) -> list[dict[str, Any]]:
        def vote(sign: int) -> str:
            return LABEL_OF_SIGN.get(sign, "abstains")

        return [
            self.after.documents.slice(self._new[at], 1).to_pylist()[0]
            | {"row_before": int(self._old[at]), "label": LABEL_OF_SIGN.get(self._labels[at])}
            | {"before": vote(self._old_signs[at]), "after": vote(self._new_signs[at])}
            | {
                "ballots": {
                    self.voters[v]: [vote(self._old_votes[at, v]), vote(self._new_votes[at, v])]
                    for v in np.flatnonzero(self._turned[at])
                }
            }
            for at in items
        ]

    def _repr_html_(self) -> str:
        from swarm.report.html import for_notebook

        return for_notebook("diff", diff=self.to_dict(5, 10))

    def _votes(self, catalogue: Catalogue, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """With a column for each voter of either run: the signs, and the scores with their confidence."""
        own, seats = catalogue.ballots[rows], list(map(self.voters.index, catalogue.run.voters))
        signs, scores = (
            np.full((len(rows), len(self.voters)), _NO_BALLOT),
            np.zeros((len(rows), len(self.voters)), complex),
        )
        signs[:, seats], scores[:, seats] = np.where(own.cast, own.sign, _NO_BALLOT), own.score + 1j * own.confidence
        return signs, scores

    def _groups(self) -> list[Group]:
        is_new_verdict = self._old_signs != self._new_signs
        items = np.flatnonzero(is_new_verdict | self._turned.any(axis=1))
        items = items[np.argsort(~is_new_verdict[items], kind="stable")]
        groups: dict[tuple[str, ...], Group] = {}
        ballots = self._turned.sum(axis=1)
        for at, causes in zip(items.tolist(), self._causes(items, is_new_verdict), strict=True):
            group = groups.get(causes) or groups.setdefault(causes, Group(list(causes)))
            group.items.append(at)
            group.verdicts, group.ballots = group.verdicts + int(is_new_verdict[at]), group.ballots + int(ballots[at])
            group.mended, group.broken = group.mended + int(self._gain[at] > 0), group.broken + int(self._gain[at] < 0)
        return sorted(groups.values(), key=lambda group: (-group.verdicts, -group.ballots))

    def _causes(self, items: np.ndarray, is_new_verdict: np.ndarray) -> Iterator[tuple[str, ...]]:
        """The edits whose evidence the item has in either run, or else whose words it has; and the general ones."""
        by_entry, general = defaultdict(list), [change for change in self.changes if not change.entries]
        for change in self.changes:
            for entry in change.entries:
                by_entry[entry].append(change)
        fired = self._fired(items, list(by_entry))
        for at in items.tolist():
            voters = {self.voters[voter] for voter in np.flatnonzero(self._moved[at] | self._turned[at])}
            found = [change for entry in sorted(fired[at]) for change in by_entry[entry] if change.voters & voters]
            others = [
                change
                for change in general
                if (change.voters & voters if change.voters else is_new_verdict[at] and not self._turned[at].any())
            ]
            if voters and by_entry and not found and not any(change.voters for change in others):
                text = self.after.documents["text"][self._new[at]].as_py().lower()
                found = [change for change in self.changes if change.voters & voters and _has_words(text, change)]
            causes = list(dict.fromkeys(change.description for change in found + others))
            more = [f"and {len(causes) - _MOST_NAMED} more"] * (len(causes) > _MOST_NAMED)
            yield (*causes[:_MOST_NAMED], *more) or (_UNEXPLAINED,)

    def _fired(self, items: np.ndarray, entries: list[str]) -> dict[int, set[str]]:
        fired = defaultdict(set)
        for catalogue, rows in ((self.before, self._old), (self.after, self._new)) if entries and len(items) else ():
            places = dict(zip(rows[items].tolist(), items.tolist(), strict=True))
            wanted = pc.field("row").isin(list(places)) & pc.field("entry").isin(entries)
            own = catalogue.run.evidence_where(wanted & FROM_ENTRIES, ["row", "role", "entry"])
            for row, entry in zip(own["row"].to_pylist(), own["entry"].to_pylist(), strict=True):
                fired[places[row]].add(entry)
        return fired


def _in_words(numbers: dict[str, int], edits: int, accuracy: Accuracy | None) -> Iterator[str]:
    verdicts, matched, ballots = (f"{numbers[key]:,}" for key in ("verdicts", "matched", "ballots"))
    yield f"Edits: {edits:,}. Changed verdicts: {verdicts} of {matched}. Changed ballots: {ballots}."
    if (first := numbers["only_before"]) + (second := numbers["only_after"]):
        yield f"Not compared: {first:,} stories only in the first run, and {second:,} only in the second."
    if accuracy:
        gain, verdict = accuracy.after - accuracy.before, "significant" if accuracy.significant else "not significant"
        yield (
            f"Accuracy on {accuracy.labelled:,} labelled stories: {accuracy.before:.3f} → {accuracy.after:.3f} "
            f"({gain:+.3f}), with {accuracy.mended:,} mended and {accuracy.broken:,} broken. "
            f"That is {verdict} at {LEVEL:.0%} (McNemar, p = {accuracy.p_value:.2g})."
        )


def _has_words(text: str, change: Change) -> bool:
    """Roughly, by how they begin."""
    places = [[word[: max(len(word) - 2, 3)] for word in place if word[0] not in ".<"] for place in change.words]
    return bool(places) and all(any(stem in text for stem in place) for place in places if place)


def _matched(before: Catalogue, after: Catalogue) -> tuple[np.ndarray, np.ndarray]:
    """The rows of the same stories. Ids may be mere row numbers, so a story is its text and target."""
    one, other = (catalogue.documents.select(["text", "target"]) for catalogue in (before, after))
    if one.equals(other):
        return np.arange(len(one)), np.arange(len(one))

    def rows(catalogue: Catalogue) -> dict[tuple[Any, ...], int]:
        seen: Counter[tuple[Any, ...]] = Counter()
        found = {}
        for row, story in enumerate(
            zip(*(catalogue.documents[name].to_pylist() for name in ("text", "target")), strict=True)
        ):
            seen[story] += 1
            found[story, seen[story]] = row
        return found

    old = rows(before)
    pairs = np.array([(old[story], row) for story, row in rows(after).items() if story in old], int).reshape(-1, 2)
    return pairs[:, 0], pairs[:, 1]
