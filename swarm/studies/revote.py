"""The same ballots under another rule."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import yaml

from swarm.errors import SwarmError
from swarm.store.folder import SNAPSHOT, RunFolder
from swarm.store.manifest import Manifest
from swarm.store.tables import OF_THE_RUN
from swarm.store.writer import RunWriter
from swarm.studies.recount import recount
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
        for number, recounted in enumerate(recount(run, rule)):
            kept = [name for name in run.tables if name != "rule_state" and (number == 0 or name not in OF_THE_RUN)]
            yield {**{name: run.part_file(name, number) for name in kept}, **recounted}

    manifest = Manifest(
        seed=old.seed, versions=old.versions, inputs=old.inputs, roster=old.roster, voters=old.voters, voting=voting
    )
    with RunWriter(out, manifest, snapshot) as writer:
        for part in parts():
            writer.add(part)
