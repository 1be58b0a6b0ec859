"""What a market study found, as it is stored beside the run's tables: numbers and sentences, and no code."""

import hashlib
import json
import re
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from swarm.errors import SwarmError
from swarm.report.charts import Chart
from swarm.report.series_charts import of_finding

FORMAT = 1
FOLDER = "market"
Row = dict[str, str | bool | int | float | None]
Name = Literal[
    "series", "correlations", "stationarity", "granger", "cointegration", "impact", "variance", "wavelets", "forecast"
]


class Finding(BaseModel):
    name: Name
    title: str
    sentence: str
    """What it shows and what it does not, or why it could not be worked out."""
    table: list[Row] = []
    points: list[Row] = []
    """For a chart that needs more than the table."""


class Study(BaseModel):
    format: int = FORMAT
    prices: str
    series: list[str]
    about: str
    settings: Row
    findings: list[Finding]

    def __getitem__(self, name: str) -> Finding:
        return {str(finding.name): finding for finding in self.findings}[name]

    @property
    def name(self) -> str:
        """Another study of the same prices and series takes its place."""
        digest = hashlib.sha256(repr((self.prices, self.series)).encode()).hexdigest()
        return re.sub(r"[^a-z0-9]+", "-", f"{self.prices} {' '.join(self.series)}".lower())[:60] + f"-{digest[:6]}"

    def charts(self) -> dict[str, Chart]:
        return {
            f"{self.name}-{own.name}": of_finding(own.name, own.table, own.points) for own in self.findings if own.table
        }

    def store(self, run: Path) -> Path:
        (run / FOLDER).mkdir(exist_ok=True)
        draft = run / FOLDER / f".{self.name}.draft"
        draft.write_text(self.model_dump_json(), "utf-8")
        return draft.replace(run / FOLDER / f"{self.name}.json")


def stored_studies(run: Path) -> dict[str, Study]:
    """By name, the newest first."""
    paths = sorted(
        (path for path in (run / FOLDER).glob("*.json") if path.is_file()), key=lambda own: -own.stat().st_mtime
    )
    return {study.name: study for study in map(_read, paths)}


def _read(path: Path) -> Study:
    try:
        content = json.loads(path.read_bytes())
        if content["format"] > FORMAT:
            raise SwarmError(f"{path} is in format {content['format']}, which is newer. Upgrade polarity-swarm.")
        return Study.model_validate(content)
    except ValueError, KeyError, TypeError, RecursionError, ValidationError:
        raise SwarmError(f"{path} is damaged. Delete it, and run `swarm market` again.") from None
