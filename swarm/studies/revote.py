"""The same ballots under another rule."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import yaml

from swarm.errors import SwarmError
from swarm.store.folder import RunFolder
from swarm.store.manifest import Manifest
from swarm.store.writer import SNAPSHOT, part_path, write_run
from swarm.studies.audit import recount, recount_entities
from swarm.voting import Rule


def revote(run: RunFolder, rule: Rule, out: Path) -> None:
    old, voting = run.manifest, rule.model_dump(mode="json", exclude_none=True)
    if problem := next(run.altered_files(), None):  # or else the copy would vouch for it afresh
        raise SwarmError(f"{run.path} cannot be voted again: {problem}.")

    def snapshot(folder: Path) -> None:
        shutil.copytree(run.path / SNAPSHOT, folder, dirs_exist_ok=True)
        roster = yaml.safe_load((folder / "roster.yaml").read_bytes()) | {"voting": voting}
        (folder / "roster.yaml").write_text(yaml.safe_dump(roster, sort_keys=False, allow_unicode=True), "utf-8")

    def parts() -> Iterator[dict[str, pa.Table | Path]]:
        for number in run.part_numbers:
            part: dict[str, pa.Table | Path] = {name: run.path / part_path(name, number) for name in run.tables}
            part["verdicts"] = recount(run, number, rule)
            if "entities" in part:
                part["entities"] = recount_entities(run, number, rule)
            yield part

    manifest = Manifest(seed=old.seed, versions=old.versions, inputs=old.inputs, voters=old.voters, voting=voting)
    write_run(out, manifest, snapshot, parts())
