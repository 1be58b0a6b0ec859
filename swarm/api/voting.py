"""Experiments with the vote."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from swarm.api.result import Run
from swarm.api.running import Progress
from swarm.registry import voting_rules
from swarm.roster.load import load_rule
from swarm.sample import SAMPLE
from swarm.sources import Columns, Inputs, Source
from swarm.sources.dates import DateOrder
from swarm.sources.votes import read_votes
from swarm.store.folder import RunFolder
from swarm.store.manifest import FILE
from swarm.store.writer import require_unused
from swarm.studies.comparison import Comparison, Poll, compare

if TYPE_CHECKING:
    from swarm.experiments.sweep import Sweep


def compare_rules(
    source: Any,
    rules: Iterable[str | dict[str, Any]] | None = None,
    *,
    label_column: str = "label",
    labels: str | None = None,
    date_order: DateOrder | None = None,
    encoding: str | None = None,
) -> Comparison:
    """On a run, or on a CSV file or DataFrame with item, voter and label. The default is every installed rule."""
    own = {}
    if folder := _run_in(source):
        poll, own = Poll.of_run(folder, label_column, labels), {folder.manifest.voting["rule"]: folder.manifest.voting}
    else:
        poll = Poll.of_votes(read_votes(source, Columns(date_order=date_order), encoding), labels)
    chosen = {}
    for written in [rules] if isinstance(rules, str) else rules or voting_rules.names():
        if isinstance(written, str):
            name, *options = written.split(",")
            written = {"rule": name, **{key: value for key, _, value in (option.partition("=") for option in options)}}
        options = [f"{key}={value}" for key, value in written.items() if key != "rule"]
        rule = load_rule(own.get(written.get("rule"), {}) | written, len(poll.voters))
        chosen[",".join([rule.rule, *options])] = rule
    return compare(poll, chosen)


def sweep(
    experiment: str | Path,
    source: Source = None,
    out: str | Path | None = None,
    *,
    text_column: str | None = None,
    sheet: str | None = None,
    date_order: DateOrder | None = None,
    encoding: str | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Sweep:
    """Run an experiment file, or a shipped one. `source` is news or a run, and takes the place of its `input`."""
    from swarm.engine.crew import Crew
    from swarm.experiments import plan, sweep

    planned = plan.read_plan(experiment)
    if out is not None:
        require_unused(Path(out))
    if source is None:
        source = planned.path.parent / Path(planned.file.input).expanduser() if planned.file.input else SAMPLE
    news = _run_in(source) or Inputs(source, Columns(text_column, None, date_order, sheet=sheet), encoding)
    with Crew(workers, scheduler) as crew:
        result = sweep.sweep(planned, news, crew, progress)
    if out is not None:
        result.save(Path(out))
    return result


def _run_in(source: Any) -> RunFolder | None:
    if isinstance(source, Run):
        return source.folder
    return RunFolder(source) if isinstance(source, str | Path) and os.path.isfile(Path(source, FILE)) else None  # noqa: PTH113 (never raises)
