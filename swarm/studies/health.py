"""How the lexicons fared in a run: what fires, what never does, what misleads, and what is missing."""

import re
from collections import Counter
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from swarm.lexicon import sections
from swarm.lexicon.files import Entry, read_lexicon
from swarm.records import Role
from swarm.report.story import MAIN_ROLES
from swarm.store.snapshot import Snapshot
from swarm.studies.catalogue import Catalogue, Query
from swarm.voting.history import NO_LABEL

_LEAVE_EVIDENCE = ("polarity", "quantities", *sections.MOVERS, "relations", "intensifiers", "negators", "hedges")
_WORD = re.compile(r"[^\W\d_]{4,}")
_SAMPLE = 3000
_KEY = ["entry", "source"]


def most_fired(catalogue: Catalogue, limit: int) -> list[dict[str, Any]]:
    """In frames, by the number of stories."""
    fired = catalogue.fired.filter(pc.field("source").is_valid() & pc.field("role").isin(MAIN_ROLES))
    return _top(fired.group_by(_KEY).aggregate([("row", "count_distinct")]), {"row_count_distinct": "stories"}, limit)


def never_fired(catalogue: Catalogue) -> dict[str, list[Entry]]:
    """By file. Only entries that can be part of a frame are judged: masks, units and the like leave no evidence."""
    seen = catalogue.fired.group_by(_KEY).aggregate([]).to_pydict()
    fired = set(zip(seen["entry"], seen["source"], strict=True))
    return {
        file.name: [
            entry
            for entry in read_lexicon(file).entries
            if _can_fire(entry) and (entry.text, entry.source) not in fired
        ]
        for file in Snapshot(catalogue.run).lexicons()
    }


def opposing(catalogue: Catalogue, limit: int) -> list[dict[str, Any]]:
    """By the stories in which an entry is part of a frame whose sign is the opposite of the label's."""
    fired = catalogue.fired.filter(catalogue.labelled[catalogue.fired["row"].to_numpy()])
    factors = fired.filter(pc.field("frame").is_valid() & (pc.field("role") != Role.PROMINENCE))
    frame = _numbers(factors, ["row", "voter", "frame"])
    signs = np.ones(len(factors))
    np.multiply.at(signs, frame, np.sign(factors["value"].fill_null(1).to_numpy()))
    sign, truth = signs[frame], catalogue.truth[factors["row"].to_numpy()]
    sides = {"against": sign * truth < 0, "with": sign * truth > 0, "neutral": (truth == 0) & (sign != 0)}
    for name, side in sides.items():
        factors = factors.append_column(name, pc.if_else(side & (truth != NO_LABEL), factors["row"], None))
    parts = factors.filter(pc.field("source").is_valid() & pc.field("role").isin(MAIN_ROLES))
    counts = parts.group_by(_KEY).aggregate([(name, "count_distinct") for name in sides])
    counts = counts.filter(pc.field("against_count_distinct") > 0)
    return _top(counts, {f"{name}_count_distinct": name for name in sides}, limit)


def unvoted_words(catalogue: Catalogue, limit: int) -> list[dict[str, Any]]:
    """Those that are at least three times as common in unvoted stories as in the others, which leaves out "the"."""
    unvoted = catalogue.find(Query(status="no_votes"))
    rng = np.random.default_rng(0)
    here = rng.permutation(unvoted)[: 10 * _SAMPLE]
    there = rng.permutation(np.setdiff1d(np.arange(len(catalogue)), unvoted))[:_SAMPLE]
    texts = (
        pc.utf8_slice_codeunits(catalogue.documents["text"].take(rows), 0, 600).to_pylist() for rows in (here, there)
    )
    found, usual = (Counter(word for text in own for word in set(_WORD.findall(text.lower()))) for own in texts)
    telling = [(word, count) for word, count in found.items() if count * len(there) >= 3 * usual[word] * len(here)]
    return [
        {"word": word, "stories": count}
        for word, count in sorted(telling, key=lambda pair: (-pair[1], pair[0]))[:limit]
    ]


def health(catalogue: Catalogue, limit: int) -> dict[str, Any]:
    never = {
        file: [{"entry": e.text, "source": e.source} for e in own]
        for file, own in never_fired(catalogue).items()
        if own
    }
    return {
        "most_fired": most_fired(catalogue, limit),
        "opposing": opposing(catalogue, limit),
        "unvoted_words": unvoted_words(catalogue, limit),
        "never_fired": never,
    }


def _can_fire(entry: Entry) -> bool:
    is_mask = entry.value == (1 if entry.section == "negators" else 0) and entry.section in ("polarity", "negators")
    return entry.section in _LEAVE_EVIDENCE and not is_mask


def _numbers(table: pa.Table, keys: list[str]) -> np.ndarray:
    """A number for each distinct key."""
    row, voter, frame = (table[key].combine_chunks() for key in keys)
    columns = [row.to_numpy(), voter.indices.to_numpy(), frame.to_numpy()]
    return np.unique(np.ravel_multi_index(columns, [own.max(initial=0) + 1 for own in columns]), return_inverse=True)[1]


def _top(counts: pa.Table, names: dict[str, str], limit: int) -> list[dict[str, Any]]:
    table = pa.table(
        {key: counts[key].cast(pa.string()) for key in _KEY} | {new: counts[old] for old, new in names.items()}
    )
    return (
        table.sort_by([(next(iter(names.values())), "descending"), ("entry", "ascending")]).slice(0, limit).to_pylist()
    )
