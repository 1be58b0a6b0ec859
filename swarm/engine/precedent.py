"""After a lexicon edit, a run takes from the last one like it all the items that the edit cannot change."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from itertools import accumulate
from pathlib import Path

from swarm.engine.batching import Batch
from swarm.errors import SwarmError
from swarm.lexicon.edits import Edit
from swarm.lexicon.files import read_lexicon
from swarm.parsing.model import cache_folder
from swarm.roster.model import Roster, Voter
from swarm.store.folder import RunFolder, part_path
from swarm.store.manifest import FILE, Manifest, sha256
from swarm.store.snapshot import Snapshot

_TABLES = ("documents", "verdicts", "evidence", "ballots", "entities", "entity_ballots")


class Precedent:
    """The cache only notes where that run is. Whatever is amiss with it, the items are simply read again."""

    def __init__(self, roster: Roster, manifest: Manifest, use_cache: bool) -> None:
        self.edit: Edit | None = None
        self._note: Path | None = None
        if use_cache and all(map(_is_predictable, roster.voters)):
            self._note = cache_folder() / "runs" / f"{_all_but_the_lexicons(roster, manifest)}.json"
            with suppress(OSError, ValueError, TypeError, SwarmError):
                path, digest = json.loads(self._note.read_bytes())
                if sha256(Path(path, FILE)) == digest:
                    self._run = RunFolder(path)
                    self.edit = _edit(Snapshot(self._run), roster)

    def attach(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        """Each batch with the part of that run that begins on the same row."""
        starts = accumulate(self._run.manifest.parts[:-1], initial=0) if self.edit else ()
        numbers = {row: number for number, row in enumerate(starts)}
        for batch in batches:
            yield batch._replace(earlier=self._part(numbers[batch.first_row])) if batch.first_row in numbers else batch

    def set(self, run: RunFolder) -> None:
        if self._note and len(run.manifest.parts) > 1:  # a small run is soon read again
            with suppress(OSError):
                self._note.parent.mkdir(parents=True, exist_ok=True)
                self._note.write_text(json.dumps([str(run.path), sha256(run.path / FILE)]), "utf-8")

    def _part(self, number: int) -> dict[str, bytes] | None:
        with suppress(OSError):
            part = {
                name: self._run.part_file(name, number).read_bytes() for name in _TABLES if name in self._run.tables
            }
            hashes = {part_path(name, number): hashlib.sha256(content).hexdigest() for name, content in part.items()}
            if hashes.items() <= self._run.manifest.hashes.items():
                return part
        return None


def _is_predictable(voter: Voter) -> bool:
    """Whether its evidence follows from the item and the roster's files alone."""
    return not voter.adapt and not any(slave.is_a_plug_in or slave.folders for slave in voter.swarm)


def _all_but_the_lexicons(roster: Roster, manifest: Manifest) -> str:
    voters = [replace(voter, lexicons=()) for voter in roster.voters]
    code = sorted(Path(str(files("swarm"))).rglob("*.py"))  # a checkout changes while its version stays
    contents = [sha256(path) for path in [*code, *(file.path for voter in voters for file in voter.files())]]
    described = [(voter.describe(), [view.source for view in voter.standpoint]) for voter in voters]
    run = manifest.versions, manifest.options, [file["name"] for file in manifest.inputs], roster.model
    sharing = [[voter.seat.name for voter in group] for group in roster.alike().values()]  # it shapes the tables
    return hashlib.sha256(repr((contents, described, sharing, run)).encode()).hexdigest()[:32]


def _edit(before: Snapshot, roster: Roster) -> Edit | None:
    now = {lexicon.file.name: lexicon for voter in roster.voters for lexicon in voter.lexicons}
    then = {}
    for file in before.lexicons():
        if sha256(file.path) != before.hash_of(file.name):
            return None
        is_same = file.name in now and now[file.name].content == file.path.read_bytes()
        then[file.name] = now[file.name] if is_same else read_lexicon(file)
    if sha256(before.file("roster.yaml").path) != before.hash_of("roster.yaml"):
        return None
    edit = Edit()
    pairs = ((tuple(before.voters[voter.seat.name]["lexicons"]), voter.lexicons) for voter in roster.voters)
    for names, lexicons in dict.fromkeys(pairs):
        edit.add([then[name] for name in names], lexicons)
    return edit if edit.is_local else None
