"""Rebuild the default roster's weights from the training part of the sets whose licences allow it.

python benchmarks/rebuild_weights.py DATA [--without SET] [--out LEXICONS]
"""

import argparse
from collections import Counter
from dataclasses import replace
from pathlib import Path

import graded_sets
import labelled_sets
import numpy as np
from threadpoolctl import threadpool_limits

from swarm.learning.linear import LEARNERS, LinearModel, Matrix
from swarm.learning.readings import read_all
from swarm.records import NEUTRAL, Document
from swarm.roster.load import load_roster
from swarm.roster.lookup import shipped
from swarm.slaves.features import HAS_A_TARGET, IN_A_POST, IS_A_POST
from swarm.slaves.learned import Learned
from swarm.slaves.warehouse import FRAMES, Warehouse
from swarm.slaves.weights import INTERCEPT, Weight, write_weights

IMPORTANCE = {"tweets": 2.0, "sentfin": 1.2, "newsmtsc": 0.7}
TOPICS_WITH_A_TARGET, TOPICS_WITHOUT = 0.2, 0.05
MILD_IS_POLAR = 0.6  # and neutral for the rest, since people differ on such news
# How much more charge a text needs, by cross-validation: the neutral band lets through more than the model would.
RESERVES = {INTERCEPT: 0.4, HAS_A_TARGET: -0.4, IS_A_POST: 0.4}
INVERSE_REGULARISATION = 0.2
SMALLEST_WEIGHT, STEP = 0.1, 0.05  # finer weights make runs larger, and no more accurate
OFF_THEME = 0.3  # the importance of an item on which the voter abstains
# A text about one entity also teaches how to read a text with no target: otherwise only posts would.
WITHOUT_ITS_TARGET = {"sentfin": 0.3, "newsmtsc": 0.1}


def examples(folder: Path, names: list[str]) -> list[tuple[Document, str, float]]:
    found = []
    for name in names:
        labelled = labelled_sets.read(folder, name, "training")
        targets = Counter(document.text for document, _ in labelled)
        for document, label in labelled:
            found.append((document, label, IMPORTANCE[name]))
            if document.target and targets[document.text] == 1:
                found.append((replace(document, target=None), label, WITHOUT_ITS_TARGET[name]))
    return found


def graded_examples(folder: Path) -> list[tuple[Document, str, float]]:
    found = []
    for document, grade in graded_sets.topics(folder, held_out=False):
        importance = TOPICS_WITH_A_TARGET if document.target else TOPICS_WITHOUT
        shares = (
            {graded_sets.label_of(grade): MILD_IS_POLAR, NEUTRAL: 1 - MILD_IS_POLAR}
            if abs(grade) == 1
            else {graded_sets.label_of(grade): 1}
        )
        found += [(document, label, importance * share) for label, share in shares.items()]
    return found


def without_frames_in_posts(table: dict[str, Weight], warehouse: Warehouse) -> dict[str, Weight]:
    """The warehouse adds the frames' own opinion, which guards news unlike the training sets. Posts are like them."""
    weight = warehouse.weight(FRAMES) / warehouse.weight("learned")
    gain = weight * warehouse.gain
    changes = {
        IS_A_POST: (0, weight * warehouse.reserve),
        f"{IN_A_POST}positive tone": (-gain, 0),
        f"{IN_A_POST}negative tone": (gain, 0),
        f"{IN_A_POST}force": (0, -gain),
    }
    return changed(table, changes)


def changed(table: dict[str, Weight], changes: dict[str, tuple[float, float]]) -> dict[str, Weight]:
    return table | {name: Weight(*np.add(table.get(name, (0, 0))[:2], change)) for name, change in changes.items()}


def rebuild(folder: Path, without: str | None, out: Path) -> None:
    names = [name for name in labelled_sets.MAY_TRAIN_SHIPPED_WEIGHTS if name != without]
    documents, labels, importance = zip(*examples(folder, names), *graded_examples(folder), strict=True)
    voters = load_roster("default").voters
    slaves = [next(slave for slave in voter.swarm if isinstance(slave, Learned)) for voter in voters]
    readings = read_all(load_roster("rules"), documents, slaves)
    for voter, slave, own in zip(voters, slaves, readings, strict=True):
        matrix = Matrix(own.features)
        weights = np.array(importance) * np.where(own.votes, 1, OFF_THEME)
        with threadpool_limits(1):
            model = LinearModel(
                LEARNERS["maxent"], INVERSE_REGULARISATION, matrix.values, np.array(labels), None, weights
            )
        table = {
            name: Weight(STEP * round(lean / STEP), STEP * round(charge / STEP))
            for name, (lean, charge, _) in model.table(matrix.names)
            if abs(lean) + abs(charge) >= SMALLEST_WEIGHT or name == INTERCEPT
        }
        table = changed(table, {name: (0, -reserve) for name, reserve in RESERVES.items()})
        if "tweets" in names:
            table = without_frames_in_posts(table, voter.seat.warehouse)
        write_weights(out / "weights" / slave.weights.path.name, table.items())
        print(f"{voter.seat.name}: {len(table):,} weights from {len(labels):,} examples")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--without", choices=labelled_sets.MAY_TRAIN_SHIPPED_WEIGHTS)
    parser.add_argument("--out", type=Path, default=shipped("lexicons"))
    arguments = parser.parse_args()
    rebuild(arguments.data, arguments.without, arguments.out)
