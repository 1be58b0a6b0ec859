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
_LONGEST_HEADLINE, _LONGEST_NOTICE = 300, 600  # a shorter body may be the same paywall notice under every story
_WORDS = re.compile(
    r"(?<![\w-])[-+](?=[$€£]?\d)|(?<=[a-z])[-+](?!\S)|\d+(?:[.,]\d+)*|[^\W\d_]+|[%?$€£]|[\u2190-\U0001faff]"
)
_LINK = re.compile(r"https?://\S+")
_ENDING = re.compile(r"(?:\s[-–—|]+\s| \()((?:(?:\d?[A-Z][^\s\d()]*+|\w+\.com|of|the|and|&) ?){1,6})\)?$")


@cache
def _wire() -> tuple[re.Pattern[str], frozenset[str]]:
    words = read_mapping(Path(str(files("swarm.sources") / "wire.yaml")))
    revision, label, outlet = ("|".join(words[key]) for key in ("revisions", "labels", "outlets"))
    front = rf"(?:\(?(?:({revision})|{label})(?: ?\d+)?(?:\)| ?[-–—:]+) *|RT @\w+: *|\((?:{outlet})\) *[-–—] *)+"
    return re.compile(front, re.IGNORECASE), frozenset(words["outlets"])


def copies(run: RunFolder) -> Iterator[pa.Table]:
    """For each part: every item's `story`, which is the row of its earliest copy, and whether it is that `new` one."""
    keys, times = np.zeros((sum(run.manifest.parts), 5), np.uint64), np.zeros(sum(run.manifest.parts))
    for part in run.parts("documents", ["row", "text", "date"]):
        for row, text, date in zip(*part.to_pydict().values(), strict=True):
            keys[row], times[row] = _keys(text), _time(date)
    stories = _stories(keys, times)
    for part in run.parts("documents", ["row", "id"]):
        rows = part["row"].to_numpy()
        yield part.append_column("story", [stories[rows]]).append_column("new", [stories[rows] == rows])


def _stories(keys: np.ndarray, times: np.ndarray) -> np.ndarray:
    """No item's story depends on a later item."""
    hashes = keys[:, :4]
    found, counts = np.unique(hashes[hashes > 0], return_counts=True)
    stories, repeated = np.arange(len(keys)), np.isin(hashes, found[counts > 1]).any(axis=1)
    rows, latest = np.flatnonzero(repeated), dict[tuple[str, int], int]()
    for row in rows[np.argsort(times[rows], kind="stable")].tolist():
        whole, cut, body, head, is_revision = keys[row].tolist()
        # "- Germany" is an outlet only if the headline also stands without it. A headline alone joins only an update.
        own = {"whole": whole, "cut": cut, "body": body, "head": head, "revised": head * is_revision}
        sought = [("whole", whole), ("whole", cut), ("cut", whole), ("body", body)]
        sought += [("revised", head), ("head", head * is_revision)]
        earlier = [latest[key] for key in sought if key[1] and key in latest]
        recent = [
            story for story in earlier if np.isinf(times[row]) or times[row] - times[story] <= WINDOW_DAYS * 86400
        ]
        stories[row] = min(recent, key=lambda story: (times[story], story), default=row)
        latest |= dict.fromkeys(own.items(), int(stories[row]))
    return stories


def _keys(text: str) -> tuple[int, int, int, int, bool]:
    """Hashes of the headline with the lead, of the same without an ending that may be an outlet, of the body and of
    the headline; and whether it is marked as a revision.
    """
    front, outlets = _wire()
    headline, _, body = text.strip().partition("\n\n")
    headline, body = _LINK.sub("", headline).strip(), " ".join(body.lower().split())
    label = front.match(headline)
    headline = bare = headline[label.end() :] if label else headline
    ending = _ENDING.search(headline) if len(headline) < _LONGEST_HEADLINE else None
    if ending and len(headline[: ending.start()].split()) > 2:
        bare = headline[: ending.start()]
        headline = headline if outlets.isdisjoint(_plain(ending[1]).split()) else bare
    lead, words = _plain(body[:_LEAD]), _plain(headline)
    whole, cut = f"{words} {lead}".strip(), "" if bare is headline else f"{_plain(bare)} {lead}".strip()
    long_body = body * (len(body) > _LONGEST_NOTICE)
    return (
        _hash("lead", whole),
        _hash("lead", cut),
        _hash("body", long_body),
        _hash("head", words),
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
