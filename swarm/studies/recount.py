"""The verdicts that a run's stored ballots give under a rule."""

import warnings
from collections.abc import Iterator

import numpy as np
import pyarrow as pa

from swarm.records import SIGNS
from swarm.sources.columns import plain
from swarm.store.folder import RunFolder
from swarm.store.tables import with_verdicts
from swarm.studies.labels import Labels
from swarm.voting import LearningRule, Rule
from swarm.voting.election import UNREAD, verdict_table
from swarm.voting.history import NO_LABEL, History, LabelledRule


def true_signs(run: RunFolder, column: str = "label", mapping: str | None = None) -> np.ndarray:
    """From one of the input's columns."""
    labels, signs, meanings = Labels(column, mapping), [], dict[str, int]()
    for number, size in enumerate(run.manifest.parts):
        names = run.stored("documents", number, rows=False).column_names
        if name := next((name for name in names if plain(name) == plain(column)), None):
            part = run.stored("documents", number, list(dict.fromkeys(["id", name])))
            cells = zip(part[name].fill_null("").to_pylist(), part["id"].to_pylist(), strict=True)
            for cell, item in cells:
                if cell not in meanings:
                    meanings[cell] = SIGNS[labels.meaning(cell, item)] if cell.strip() else NO_LABEL
                signs.append(meanings[cell])
        else:
            signs += [NO_LABEL] * size
    return np.array(signs, int)


def history_of(run: RunFolder, rule: LearningRule) -> History:
    days = run.days()
    truth = np.full(len(days), NO_LABEL)
    if isinstance(rule, LabelledRule):
        truth = true_signs(run, rule.label_column, rule.labels)
        if (truth == NO_LABEL).all():
            warnings.warn(f"{rule.rule} learns nothing: no item has a '{rule.label_column}'.", stacklevel=1)
    return History.of(rule, run.ballots, days, truth)


def recount(run: RunFolder, rule: Rule) -> Iterator[dict[str, pa.Table]]:
    """For each part, the tables that depend on the rule."""
    history = history_of(run, rule) if isinstance(rule, LearningRule) else None
    for number in run.part_numbers:
        stored = run.part("verdicts", number, ["row", "status"]).to_pydict()
        unread = {row: status for row, status in zip(stored["row"], stored["status"], strict=True) if status in UNREAD}
        tables = {"verdicts": _verdicts(run, rule, run.part("ballots", number), unread, history)}
        if "entities" in run.tables:
            verdicts = _verdicts(run, rule, run.part("entity_ballots", number), {}, history)
            tables["entities"] = with_verdicts(run.part("entities", number), verdicts)
        if history and isinstance(rule, LearningRule) and number == 0:
            tables["rule_state"] = _state_table(history, rule, run.voters)
        yield tables


def _verdicts(
    run: RunFolder, rule: Rule, ballots: pa.Table, unread: dict[int, str], history: History | None
) -> pa.Table:
    if history is None:
        return verdict_table(rule, ballots, len(run.voters), unread)
    steps = history.steps[ballots["row"].to_numpy()[:: len(run.voters)]]
    return verdict_table(rule, ballots, len(run.voters), unread, history.states[steps]).append_column("step", [steps])


def _state_table(history: History, rule: LearningRule, voters: list[str]) -> pa.Table:
    step, voter = np.divmod(np.arange(len(history.states) * len(voters)), len(voters))
    periods = pa.array([period and str(period) for period in history.periods], pa.string())
    numbers = dict(zip(rule.initial, history.states.reshape(len(step), -1).T, strict=True))
    return pa.table({"step": step, "period": periods.take(step), "voter": pa.array(voters).take(voter), **numbers})
