"""A roster with every name looked up and every `extends` applied."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from swarm.lexicon.files import Lexicon
from swarm.parsing.model import DEFAULT_MODEL
from swarm.records import DataFile
from swarm.slaves import Slave
from swarm.voters.seat import Seat
from swarm.voting import Rule


@dataclass(frozen=True)
class Voter:
    seat: Seat
    lexicons: tuple[Lexicon, ...]
    swarm: tuple[Slave, ...]
    """Without the warehouse, which belongs to the seat."""

    def files(self) -> list[DataFile]:
        of_slaves = [getattr(slave, option) for slave in self.swarm for option in slave.files]
        return [lexicon.file for lexicon in self.lexicons] + of_slaves

    def describe(self) -> dict[str, Any]:
        slaves = (*self.swarm, self.seat.warehouse)
        return {
            "name": self.seat.name,
            **self.seat.model_dump(exclude={"name", "warehouse"}, exclude_none=True),
            "lexicons": [lexicon.file.name for lexicon in self.lexicons],
            "swarm": [slave.model_dump(mode="json", exclude_none=True) for slave in slaves],
        }


@dataclass(frozen=True)
class Roster:
    voters: tuple[Voter, ...]
    rule: Rule
    model: str = DEFAULT_MODEL

    def save(self, folder: Path) -> Path:
        """Write a copy that stands alone. Files are copied byte for byte, so that their line numbers hold."""
        folder.mkdir(parents=True, exist_ok=True)
        for file in {file for voter in self.voters for file in voter.files()}:
            copy = folder / file.name
            copy.parent.mkdir(parents=True, exist_ok=True)
            if copy.resolve() != file.path.resolve():
                shutil.copyfile(file.path, copy)
        content = {
            "voters": [voter.describe() for voter in self.voters],
            "voting": self.rule.model_dump(mode="json", exclude_none=True),
            "model": self.model,
        }
        path = folder / "roster.yaml"
        path.write_text(yaml.safe_dump(content, sort_keys=False, allow_unicode=True), "utf-8")
        return path
