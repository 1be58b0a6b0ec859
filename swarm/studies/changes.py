"""What differs between the rosters of two runs."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from swarm.lexicon.files import Entry, read_lexicon
from swarm.store.snapshot import Snapshot


@dataclass(frozen=True)
class Change:
    description: str
    voters: frozenset[str]
    """Those whose ballots it can change. It is empty for what can change only the tally."""
    entries: frozenset[str] = frozenset()
    """What its evidence is called. It is empty for what may touch any item."""
    words: tuple[tuple[str, ...], ...] = ()
    """The choices at each place of its pattern, for an entry that hides others and leaves no evidence itself."""


def changes_between(before: Snapshot, after: Snapshot) -> list[Change]:
    """One that several voters share is listed once."""
    voters: dict[tuple[Any, ...], set[str]] = defaultdict(set)
    for change in [*_of_voters(before, after), *_of_lexicons(before, after)]:
        voters[change.description, change.entries, change.words] |= change.voters
    return [Change(description, frozenset(own), *rest) for (description, *rest), own in voters.items()]


def _of_voters(before: Snapshot, after: Snapshot) -> Iterator[Change]:
    for key, old, new in _differences(before.content["voting"], after.content["voting"]):
        if key == "rule" or before.content["voting"]["rule"] == after.content["voting"]["rule"]:
            yield Change(f"voting, {key}: {old} → {new}", frozenset())
    if before.content.get("model") != after.content.get("model"):
        yield Change(f"model: {before.content.get('model')} → {after.content.get('model')}", frozenset(after.voters))
    for name in {**before.voters, **after.voters}:
        one, other, voter = before.voters.get(name), after.voters.get(name), frozenset({name})
        if not one or not other:
            yield Change(f"voter {name} {'added' if other else 'removed'}", voter)
            continue
        for key, old, new in _differences(one, other):
            if key not in ("lexicons", "swarm", "standpoint") and (key != "conviction" or "none" not in (old, new)):
                yield Change(f"{name}, {key}: {old} → {new}", frozenset() if key == "weight" else voter)
        for topic, old, new in _differences(one.get("standpoint", {}), other.get("standpoint", {})):
            yield Change(f"{name}, standpoint on '{topic}': {old} → {new}", voter, frozenset({topic}))
        slaves, others = ({slave.get("name") or slave["kind"]: slave for slave in own["swarm"]} for own in (one, other))
        for label in {**slaves, **others}:
            if label not in slaves or label not in others:
                yield Change(f"slave {label} {'added' if label in others else 'dropped'}", voter)
                continue
            for key, old, new in _differences(slaves[label], others[label]):
                yield Change(f"slave {label}, {key}: {old} → {new}", voter)
            for file in slaves[label].values():
                if isinstance(file, str) and after.hash_of(file) not in (None, before.hash_of(file)):
                    yield Change(f"{file} changed", voter)
        if [file for file in one["lexicons"] if file in other["lexicons"]] != [
            f for f in other["lexicons"] if f in one["lexicons"]
        ]:
            yield Change("the order of the lexicons changed", voter)


def _of_lexicons(before: Snapshot, after: Snapshot) -> Iterator[Change]:
    users: dict[tuple[str, bool, bool], set[str]] = defaultdict(set)
    for name in before.voters.keys() & after.voters.keys():
        old, new = (snapshot.voters[name]["lexicons"] for snapshot in (before, after))
        for file in {*old, *new}:
            if (file in old) != (file in new) or before.hash_of(file) != after.hash_of(file):
                users[str(file), file in old, file in new].add(name)
    for (file, was_there, is_there), names in sorted(users.items()):
        one, other = _entries(before, file) if was_there else {}, _entries(after, file) if is_there else {}
        for key in {**one, **other}:
            old, new = one.get(key), other.get(key)
            if old and new and old[1] == new[1]:
                continue
            entry, meaning = other.get(key) or one[key]
            what = f"{old[1]} → {meaning}" if old and new else f"{'added' if new else 'removed'} ({meaning})"
            evidence = {entry.text, *(own[0].grade for own in (old, new) if own and entry.section == "entities")}
            words = tuple(tuple(choice.word.lower() for choice in place) for place in entry.pattern)
            yield Change(f"'{entry.text}' {what} in {entry.source}", frozenset(names), frozenset(evidence), words)


def _entries(snapshot: Snapshot, name: str) -> dict[tuple[Any, ...], tuple[Entry, str]]:
    """Each with what it means, in words."""
    lexicon = read_lexicon(snapshot.file(name))
    parents: dict[str, list[str]] = defaultdict(list)
    for child, parent, _ in lexicon.parents:
        parents[child].append(parent)

    def meaning(entry: Entry) -> str:
        kinds = f", is {' and '.join(parents[entry.grade])}" if entry.grade in parents else ""
        term = "".join(f", {key} {day}" for key, day in entry.term.written().items()) if entry.term else ""
        return f"{entry.section}: {entry.grade or entry.theme}{kinds}{term}"

    return {(entry.section, entry.text, entry.term): (entry, meaning(entry)) for entry in lexicon.entries}


def _differences(one: dict[str, Any], other: dict[str, Any]) -> Iterator[tuple[str, str, str]]:
    for key in {**one, **other}:
        if (old := _in_words(one.get(key))) != (new := _in_words(other.get(key))):
            yield str(key), old, new


def _in_words(value: Any) -> str:
    """A default of 1 is saved as "1", and a 1 that was typed as "1.0"."""
    return re.sub(r'"|(?<=\d)\.0(?!\d)', "", json.dumps("none" if value is None else value, ensure_ascii=False))
