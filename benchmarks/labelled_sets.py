"""The public labelled sets, as CSV files in one folder. docs/accuracy.md gives their sources and licences."""

from pathlib import Path

from swarm.records import Document
from swarm.sources import Inputs
from swarm.studies.labels import Labels, Part

MAY_TRAIN_SHIPPED_WEIGHTS = ("tweets", "sentfin", "newsmtsc")
ONLY_FOR_MEASURING = ("phrasebank", "econ_snippets", "econ_articles")


def read(folder: Path, name: str, part: Part) -> list[tuple[Document, str]]:
    return list(Labels(part=part).of(Inputs(folder / f"{name}.csv")))
