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


class Manifest(BaseModel):
    format: int = FORMAT
    state: Literal["running", "failed", "finished"] = "running"
    created: datetime = Field(default_factory=lambda: datetime.now(UTC))
    seed: int
    versions: dict[str, str]
    inputs: list[dict[str, str]] = []
    roster: str | None = None
    """The shipped name or the path that it was read from."""
    voters: list[Seat] = Field(min_length=1)
    voting: dict[str, Any]
    parts: list[int] = []
    """The number of items in each part."""
    hashes: dict[str, str] = {}
    """The SHA-256 of every other file in the folder."""

    def write(self, folder: Path) -> None:
        draft = folder / f".{FILE}"
        draft.write_text(self.model_dump_json(indent=2), "utf-8")
        draft.replace(folder / FILE)

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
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
        except (ValueError, KeyError, TypeError, ValidationError):
            raise SwarmError(f"{folder / FILE} is damaged.") from None


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
