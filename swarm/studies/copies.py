"""Grouping the copies of one story, as wires and sites repeat it."""

import hashlib
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np
import pyarrow as pa

from swarm.store.folder import RunFolder
from swarm.yamlfile import read_mapping

WINDOW_DAYS = 3
"""After that, the same words are another story: markets fall again."""
_LEAD = 200  # characters of a body that, with the headline, tell a story
_LONGEST_HEADLINE = 300
_WORDS = re.compile(r"(?<![\w-])[-+](?=[$€£]?\d)|\d+(?:[.,]\d+)*|[^\W\d_]+|[%?$€£]|[\u2190-\U0001faff]")
_LINK = re.compile(r"https?://\S+")
_OUTLET = re.compile(r"(?:\s[-–—|]+\s| \()((?:(?:[A-Z][^\s\d()]*|of|the|and|&) ?){1,6})\)?$")


@cache
def _wire() -> tuple[re.Pattern[str], frozenset[str]]:
    words = read_mapping(Path(str(files("swarm.sources") / "wire.yaml")))
    revision, label = "|".join(words["revisions"]), "|".join(words["labels"])
    front = rf"(?:\(?(?:({revision})|{label})(?: ?\d+)?(?:\)| ?[-–—:]+) *|RT @\w+: *)+"
    return re.compile(front, re.IGNORECASE), frozenset(words["outlets"])


def copies(run: RunFolder) -> Iterator[pa.Table]:
    """For each part: every item's `story`, which is the row of its earliest copy, and whether it is that `new` one."""
    keys, times = np.zeros((sum(run.manifest.parts), 4), np.uint64), np.zeros(sum(run.manifest.parts))
    for part in run.parts("documents", ["row", "text", "date"]):
        for row, text, date in zip(*part.to_pydict().values(), strict=True):
            keys[row], times[row] = _keys(text), _time(date)
    keys[:, 2] *= np.isin(keys[:, 2], keys[keys[:, 3] > 0, 2])  # a headline alone joins only where one says "UPDATE"
    stories = _stories(keys[:, :3], times)
    for part in run.parts("documents", ["row", "id"]):
        rows = part["row"].to_numpy()
        yield part.append_column("story", [stories[rows]]).append_column("new", [stories[rows] == rows])


def _stories(keys: np.ndarray, times: np.ndarray) -> np.ndarray:
    stories, repeated = np.arange(len(keys)), np.zeros(len(keys), bool)
    for column in keys.T:
        _, which, counts = np.unique(column, return_inverse=True, return_counts=True)
        repeated |= (counts[which] > 1) & (column > 0)
    rows, latest = np.flatnonzero(repeated), dict[int, int]()
    for row in rows[np.argsort(times[rows], kind="stable")].tolist():
        own = [key for key in keys[row].tolist() if key]
        earlier = [latest[key] for key in own if key in latest]
        recent = [
            story for story in earlier if np.isinf(times[row]) or times[row] - times[story] <= WINDOW_DAYS * 86400
        ]
        stories[row] = min(recent, key=lambda story: (times[story], story), default=row)
        latest |= dict.fromkeys(own, int(stories[row]))
    return stories


def _keys(text: str) -> tuple[int, int, int, bool]:
    """Hashes of the headline with the lead, of the whole body and of the headline; and whether it is a revision."""
    front, outlets = _wire()
    headline, _, body = text.strip().partition("\n\n")
    headline = _LINK.sub("", headline).strip()
    label = front.match(headline)
    headline = headline[label.end() :] if label else headline
    if len(headline) < _LONGEST_HEADLINE and (outlet := _OUTLET.search(headline)):
        words = headline[: outlet.start()].split()
        is_a_name = any(word.islower() and len(word) > 3 for word in words)  # or else the capitals tell nothing
        if len(words) > 2 and (is_a_name or not outlets.isdisjoint(_plain(outlet[1]).split())):
            headline = headline[: outlet.start()]
    headline, body = _plain(headline), " ".join(body.lower().split())
    whole = f"{headline}\n{_plain(body[:_LEAD])}".strip()
    return (
        _hash("lead", whole),
        _hash("body", body * (len(body) > _LEAD)),
        _hash("head", headline),
        bool(label and label[1]),
    )


def _plain(text: str) -> str:
    return " ".join(_WORDS.findall(text.lower()))


def _hash(kind: str, text: str) -> int:
    return int.from_bytes(hashlib.blake2b(f"{kind}{text}".encode(), digest_size=8).digest()) if text else 0


def _time(date: str | None) -> float:
    """An undated item comes after all the others."""
    try:
        moment = datetime.fromisoformat(date or "")
    except ValueError:
        return np.inf
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
