"""A roster with every name looked up and every `extends` applied."""

import hashlib
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from swarm.lexicon.files import Entry, Lexicon, variants
from swarm.parsing.model import DEFAULT_MODEL
from swarm.records import DataFile
from swarm.roster.standpoints import CONVICTION, write_standpoint
from swarm.slaves import Slave, Stage
from swarm.voters.beliefs import Adapt
from swarm.voters.seat import Seat
from swarm.voters.standpoint import View
from swarm.voting import Rule

_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def draw(*seed: object) -> float:
    """A number in [0, 1) that depends on nothing else."""
    return int.from_bytes(hashlib.blake2b(repr(seed).encode(), digest_size=6).digest()) / 256**6


@dataclass(frozen=True)
class Voter:
    seat: Seat
    lexicons: tuple[Lexicon, ...]
    swarm: tuple[Slave, ...]
    """Without the warehouse, which belongs to the seat."""
    standpoint: tuple[View, ...] = ()
    conviction: float = CONVICTION
    adapt: Adapt | None = None
    knows: float = 1.0
    seed: int = 0

    @cached_property
    def way_of_reading(self) -> Hashable:
        """Equal for voters whose swarms would report the same about every item."""
        seat, slaves = self.seat, tuple(slave.model_dump_json() for slave in self.swarm)
        knowledge = self.lexicons, tuple(self.files()), self.adapt, self.knows, self.seed * (self.knows < 1)
        return seat.theme, seat.theme_mentions, seat.theme_density, slaves, knowledge

    def unknown_entries(self) -> frozenset[Entry]:
        """Drawn by a hash, so that an edit to a lexicon leaves the rest of the draw as it was."""
        entries = (entry for lexicon in self.lexicons for entry in lexicon.entries) if self.knows < 1 else ()
        return frozenset(entry for entry in entries if draw(self.seed, entry.section, entry.text) >= self.knows)

    def unlisted_views(self) -> list[View]:
        """They may be meant as phrases, or be misspelt."""
        entries = (entry for lexicon in self.lexicons for entry in lexicon.entries) if self.standpoint else ()
        listed = {words.removesuffix("s") for entry in entries for words in variants(entry.pattern)}
        return [view for view in self.standpoint if view.topic.lower().removesuffix("s") not in listed]

    def files(self) -> list[DataFile]:
        of_slaves = [getattr(slave, option) for slave in self.swarm for option in slave.files]
        return [lexicon.file for lexicon in self.lexicons] + of_slaves

    def describe(self) -> dict[str, Any]:
        slaves = (*self.swarm, self.seat.warehouse)
        return {
            "name": self.seat.name,
            **self.seat.model_dump(exclude={"name", "warehouse"}, exclude_none=True),
            **(
                {"standpoint": write_standpoint(self.standpoint), "conviction": self.conviction}
                if self.standpoint
                else {}
            ),
            **({"adapt": self.adapt.model_dump()} if self.adapt else {}),
            **({"knows": self.knows, "seed": self.seed} if self.knows < 1 else {}),
            "lexicons": [lexicon.file.name for lexicon in self.lexicons],
            "swarm": [slave.model_dump(mode="json", exclude_none=True) for slave in slaves],
        }


@dataclass(frozen=True)
class Roster:
    voters: tuple[Voter, ...]
    rule: Rule
    model: str = DEFAULT_MODEL
    origin: str | None = None
    """Its shipped name, or its path."""

    def alike(self) -> dict[Hashable, list[Voter]]:
        groups: dict[Hashable, list[Voter]] = {}
        for voter in self.voters:
            groups.setdefault(voter.way_of_reading, []).append(voter)
        return groups

    def generalist(self, name: str) -> Voter:
        """A voter with no theme and no models, and the whole committee's lexicons, the first voter's winning."""
        lexicons = dict.fromkeys(lexicon for voter in self.voters for lexicon in reversed(voter.lexicons))
        swarm = tuple(slave for slave in self.voters[0].swarm if slave.stage != Stage.MODELS)
        return Voter(Seat(name=name), tuple(reversed(lexicons)), swarm)

    @property
    def needs_dates(self) -> bool:
        return any(voter.adapt or any(view.term for view in voter.standpoint) for voter in self.voters)

    def files(self) -> dict[str, bytes]:
        """A copy that stands alone, by name. Files are kept byte for byte, so that their line numbers hold."""
        files = {lexicon.file.name: lexicon.content for voter in self.voters for lexicon in voter.lexicons}
        for file in {file for voter in self.voters for file in voter.files() if file.name not in files}:
            files[file.name] = file.path.read_bytes()
        content = {
            "voters": [voter.describe() for voter in self.voters],
            "voting": self.rule.model_dump(mode="json", exclude_none=True),
            "model": self.model,
        }
        return files | {"roster.yaml": yaml.dump(content, Dumper=_Dumper, sort_keys=False, allow_unicode=True).encode()}

    def fingerprint(self) -> str:
        sources = [view.source for voter in self.voters for view in voter.standpoint]
        digests = sorted((name, hashlib.sha256(content).hexdigest()) for name, content in self.files().items())
        return hashlib.sha256(repr((digests, sources)).encode()).hexdigest()

    def save(self, folder: Path) -> Path:
        for name, content in self.files().items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        return folder / "roster.yaml"
