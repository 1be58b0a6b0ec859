"""What a run says about itself."""

import hashlib
import json
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from swarm.errors import SwarmError
from swarm.voters.seat import Seat

FORMAT = 1
FILE = "manifest.json"
SEED = 0


class Manifest(BaseModel):
    format: int = FORMAT
    state: Literal["running", "failed", "finished"] = "running"
    created: datetime = Field(default_factory=lambda: datetime.now(UTC))
    seed: int = SEED
    versions: dict[str, str]
    inputs: list[dict[str, str]] = []
    roster: str | None = None
    """The shipped name or the path that it was read from."""
    roster_sha256: str | None = None
    options: dict[str, Any] = {}
    """Those that decide which items are read, and how."""
    voters: list[Seat] = Field(min_length=1)
    voting: dict[str, Any]
    parts: list[int] = []
    """The number of items in each part."""
    hashes: dict[str, str] = {}
    """The SHA-256 of every other file in the folder."""

    def differs_from(self, other: Manifest) -> str | None:
        """In anything that could change a table."""
        for name in {**self.versions, **other.versions}:
            if self.versions.get(name) != other.versions.get(name):
                return f"it was begun with {name} {other.versions.get(name)}"
        for name in {**self.options, **other.options}:
            if self.options.get(name) != other.options.get(name):
                return f"it was begun with another '{name}': {other.options.get(name)}"
        if self.inputs != other.inputs:
            return "the input has changed"
        return "the roster has changed" if self.roster_sha256 != other.roster_sha256 else None

    def write(self, folder: Path) -> None:
        draft = folder / f".{FILE}"
        draft.write_text(self.model_dump_json(indent=2), "utf-8")
        draft.replace(folder / FILE)

    @classmethod
    def read(cls, folder: Path) -> Manifest:
        if not (folder / FILE).is_file():
            raise SwarmError(f"{folder} is not a run folder: it has no {FILE}.")
        try:
            content = json.loads((folder / FILE).read_bytes())
            if content["format"] > FORMAT:
                raise SwarmError(
                    f"{folder} is in run format {content['format']}, and this version reads up to {FORMAT}. "
                    "Upgrade polarity-swarm."
                )
            return cls.model_validate(content)
        except ValueError, KeyError, TypeError, ValidationError:
            raise SwarmError(f"{folder / FILE} is damaged.") from None


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
