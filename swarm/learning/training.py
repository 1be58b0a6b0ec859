"""Each kind of learning slave, trained: the slave itself, and its opinions on items that it had not seen."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from swarm.learning.encoder import fine_tune
from swarm.learning.linear import LEARNERS, LinearModel, Matrix
from swarm.learning.options import FitOptions
from swarm.learning.readings import Readings
from swarm.learning.tuning import mix
from swarm.records import DataFile, Document
from swarm.report.terminal import one_line
from swarm.slaves import Slave
from swarm.slaves.learned import Learned
from swarm.slaves.neighbours import NEIGHBOURS, Example, Index, Neighbours
from swarm.slaves.transformer import Transformer, model_input
from swarm.slaves.weights import write_weights

FITTED = "fitted"
"""The name of the slaves that a fit adds begins with this."""


@dataclass(frozen=True)
class Training:
    documents: list[Document]
    labels: np.ndarray
    folds: np.ndarray
    """The fold in which each item is left out."""
    usable: np.ndarray
    """Which items may be learned from."""
    options: FitOptions
    out: Path

    def splits(self) -> list[tuple[np.ndarray, np.ndarray]]:
        return [(self.usable & (self.folds != fold), self.folds == fold) for fold in np.unique(self.folds)]

    def _file(self, voter: int, suffix: str) -> DataFile:
        name = f"lexicons/{FITTED}/voter-{voter + 1}.{suffix}"
        (self.out / name).parent.mkdir(parents=True, exist_ok=True)
        return DataFile(self.out / name, name)

    def linear(self, name: str, voter: int, readings: Readings) -> tuple[Slave, np.ndarray]:
        learner, matrix = LEARNERS[name], Matrix(readings.features)

        def train(setting: float, rows: np.ndarray) -> LinearModel:
            return LinearModel(learner, setting, matrix.values[rows], self.labels[rows], self.options.select)

        unseen = {setting: np.zeros((len(self.labels), 2)) for setting in learner.settings}
        for setting, opinions in unseen.items():
            for rows, left_out in self.splits():
                opinions[left_out] = train(setting, rows).opinions(matrix.values[left_out])
        best = min(unseen, key=lambda setting: mix([*readings.opinions.values(), unseen[setting]], self.labels)[1])
        file = self._file(voter, "tsv")
        write_weights(file.path, train(best, self.usable).table(matrix.names))
        return Learned(kind="learned", name=FITTED, weights=file, scaling=learner.scaling), unseen[best]

    def neighbours(self, voter: int, readings: Readings) -> tuple[Slave, np.ndarray]:
        examples = [
            Example(id=document.id, label=label, text=one_line(document.text, 100), features=features)
            for document, label, features in zip(self.documents, self.labels.tolist(), readings.features, strict=True)
        ]
        unseen = np.zeros((len(examples), 2))
        for rows, left_out in self.splits():
            index = Index([examples[at] for at in np.flatnonzero(rows)])
            for at in np.flatnonzero(left_out):
                for _, _, part in index.nearest(examples[at].features, NEIGHBOURS):
                    unseen[at] += part.lean, part.charge
        file = self._file(voter, "jsonl")
        file.path.write_text(
            "".join(examples[at].model_dump_json() + "\n" for at in np.flatnonzero(self.usable)), "utf-8"
        )
        return Neighbours(kind="neighbours", name=FITTED, examples=file), unseen

    def transformer(self, rows: np.ndarray, folder: str) -> Slave:
        texts = [model_input(self.documents[at].text, self.documents[at].target) for at in np.flatnonzero(rows)]
        path = (self.out / folder).resolve()
        fine_tune(self.options.encoder, texts, self.labels[rows].tolist(), self.options.epochs, path)
        return Transformer(kind="transformer", name=f"{FITTED}-encoder", model=str(path), together=True)
