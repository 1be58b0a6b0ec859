"""`swarm fit`: from a roster and labelled news to a roster that has learned."""

import itertools
import shutil
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold
from threadpoolctl import threadpool_limits

from swarm.errors import SwarmError
from swarm.learning.options import FitOptions
from swarm.learning.readings import Readings, read_all
from swarm.learning.selection import in_calm_threads
from swarm.learning.training import FITTED, Training
from swarm.learning.tuning import Settings, Tuner
from swarm.records import Document
from swarm.roster.load import load_rule
from swarm.roster.model import Roster, Voter
from swarm.slaves import Slave
from swarm.slaves.warehouse import FRAMES
from swarm.studies.labels import column_of
from swarm.studies.scores import accuracy, macro_f1

FOLDS = 5
MAX_VOTES = ("complement-nb", "svm", "maxent")
_ENCODER = "encoder"


@dataclass(frozen=True)
class Fitted:
    roster: Path
    items: int
    accuracy: float
    """On items that the models were not trained on, but that the thresholds were tuned on; so is `macro_f1`."""
    macro_f1: float


def fit_roster(roster: Roster, labelled: list[tuple[Document, str]], options: FitOptions, out: Path) -> Fitted:
    training = _prepare(labelled, options, out)
    try:
        return _fit(roster, training)
    except BaseException:
        shutil.rmtree(out, ignore_errors=True)  # it was empty, and half a roster is of no use
        raise


def _prepare(labelled: list[tuple[Document, str]], options: FitOptions, out: Path) -> Training:
    documents, labels = [document for document, _ in labelled], np.array([label for _, label in labelled])
    usable = np.ones(len(labels), bool)
    if options.thread_column:
        threads = [column_of(document, options.thread_column) for document in documents]
        if all(thread is None for thread in threads):
            raise SwarmError(f"there is no column '{options.thread_column}' to name the threads.")
        usable = in_calm_threads([thread or "" for thread in threads], labels.tolist(), options.max_volatility)
    texts = [document.text for document in documents]
    counts = Counter(label for _, label in set(itertools.compress(zip(texts, labels.tolist(), strict=True), usable)))
    if len(counts) < 2 or min(counts.values()) < FOLDS:
        found = ", ".join(f"{count} {label}" for label, count in sorted(counts.items())) or "none"
        raise SwarmError(f"learning needs two labels or more, with {FOLDS} different texts each. Found: {found}.")
    folds = np.zeros(len(labels), int)
    groups = np.unique(np.array(texts, object), return_inverse=True)[1]
    for fold, (_, left_out) in enumerate(
        StratifiedGroupKFold(FOLDS, shuffle=True, random_state=0).split(labels, labels, groups)
    ):
        folds[left_out] = fold
    return Training(documents, labels, folds, usable, options, out)


def _fit(roster: Roster, training: Training) -> Fitted:
    learner = training.options.learner
    roster = replace(roster, voters=tuple(map(_afresh, roster.voters)))
    voters = list(roster.voters)
    learners: list[str] = ["maxent" if learner == "transformer" else learner] * len(voters)
    tuning_rows = np.ones(len(training.labels), bool)
    if learner == "max-votes":
        voters, learners = [roster.generalist(name) for name in MAX_VOTES], list(MAX_VOTES)
        roster = replace(roster, rule=load_rule("plurality"))
    readings = read_all(replace(roster, voters=tuple(voters)), training.documents)
    if learner == "max-votes":  # each voter is its learner alone
        readings = [replace(own, opinions={}) for own in readings]

    with threadpool_limits(1):  # on sparse problems of this size, more threads only get in each other's way
        for at, (name, own) in enumerate(zip(learners, readings, strict=True)):
            slave, unseen = training.neighbours(at, own) if name == "neighbours" else training.linear(name, at, own)
            own.opinions[slave.label], voters[at] = unseen, _with(voters[at], slave)

    if learner == "transformer":
        # A fold tunes its weight; then it learns again from everything.
        rows, tuning_rows = training.splits()[0]
        _add_opinions(training.transformer(rows, "trial"), roster, training, tuning_rows, readings)
        shutil.rmtree(training.out / "trial")
        slave = training.transformer(training.usable, _ENCODER).model_copy(update={"model": _ENCODER})
        voters = [_with(voter, slave) for voter in voters]

    tuner = Tuner(readings, roster.rule, training.labels, tuning_rows)
    settings = tuner.tune(tuple(voter.seat.weight for voter in voters))
    tuned = tuple(_tuned(voter, at, settings) for at, voter in enumerate(voters))
    path = replace(roster, voters=tuned, rule=tuner.rule(settings)).save(training.out)
    table = tuner.table(settings)
    return Fitted(path, int(training.usable.sum()), float(accuracy(table)), float(macro_f1(table)))


def _add_opinions(slave: Slave, roster: Roster, training: Training, rows: np.ndarray, readings: list[Readings]) -> None:
    listener = replace(roster, voters=(_with(roster.voters[0], slave),))
    opinions = np.zeros((len(rows), 2))
    opinions[rows] = read_all(listener, list(itertools.compress(training.documents, rows)))[0].opinions[slave.label]
    for own in readings:
        own.opinions[slave.label] = opinions


def _with(voter: Voter, slave: Slave) -> Voter:
    return replace(voter, swarm=(*voter.swarm, slave))


def _afresh(voter: Voter) -> Voter:
    """Without the slaves of an earlier fit, which may have seen these labels and would pass for perfect."""
    swarm = tuple(slave for slave in voter.swarm if not slave.label.startswith(FITTED))
    return _with_warehouse(replace(voter, swarm=swarm), combine="sum")


def _with_warehouse(voter: Voter, **settings: object) -> Voter:
    warehouse = voter.seat.warehouse.model_copy(update=settings)
    return replace(voter, seat=voter.seat.model_copy(update={"warehouse": warehouse}))


def _tuned(voter: Voter, at: int, settings: Settings) -> Voter:
    labels = {slave.label for slave in voter.swarm}
    kept = {label: weight for label, weight in voter.seat.warehouse.weights.items() if label in labels}
    voter = _with_warehouse(voter, weights=kept | {FRAMES: 0.0} | settings.slave_weights[at])
    theme = voter.seat.theme if settings.themes else None
    changes = {"weight": settings.voter_weights[at], "neutral_band": settings.band, "theme": theme}
    return replace(voter, seat=voter.seat.model_copy(update=changes))
