"""An experiment file, and the settings that it asks for."""

import itertools
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat

from swarm.errors import SwarmError
from swarm.roster.lookup import shipped
from swarm.roster.shape import validate
from swarm.studies.labels import Part
from swarm.yamlfile import Text, mistake, read_mapping

MOST_SETTINGS = 20_000
Share = Annotated[float, Field(ge=0, le=1)]


class Setting(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    roster: str | None = None
    rule: str | dict[str, Any] | None = None
    epsilon: Share | None = None
    weights: dict[str, PositiveFloat] = {}
    size: int | None = Field(None, ge=1, le=1000)
    knows: Share | None = None
    dead_slaves: Share = 0
    dropped_entries: Share = 0
    noisy_voters: Share = 0
    hostile_voters: Share = 0
    outdated: str | None = None
    outdated_voters: Share = 1


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    input: str | None = None
    roster: str | None = None
    items: int | None = Field(None, ge=1)
    seeds: Annotated[int, Field(ge=1, le=MOST_SETTINGS)] | Annotated[list[int], Field(min_length=1)] = 1
    label_column: str = "label"
    labels: str | None = None
    part: Part = "all"
    vary: dict[str, Any] | Annotated[list[dict[str, Any]], Field(min_length=1)]


@dataclass(frozen=True)
class Trial:
    grid: int
    setting: Setting
    written: dict[str, Any]
    """The same, as the file has it, with lines."""

    def describe(self) -> dict[str, Any]:
        values = {key: getattr(self.setting, key) for key in map(str, self.written)}
        return {"grid": self.grid} | {key: _in_words(value) for key, value in values.items()}


@dataclass(frozen=True)
class Plan:
    path: Path
    file: _File
    seeds: list[int]
    trials: list[Trial]


def read_plan(name: str | Path) -> Plan:
    folder = shipped("configs") / "experiments"
    path = next((path for path in (Path(name), folder / f"{name}.yaml") if path.is_file()), None)
    if path is None:
        names = ", ".join(sorted(path.stem for path in folder.glob("*.yaml")))
        raise SwarmError(f"there is no experiment '{name}'. Give the path of a YAML file, or a shipped one: {names}.")
    content = read_mapping(path)
    file = validate(_File, content)
    seeds = list(range(file.seeds) if isinstance(file.seeds, int) else dict.fromkeys(file.seeds))
    trials: list[Trial] = []
    for number, grid in enumerate(content["vary"] if isinstance(file.vary, list) else [content["vary"]], 1):
        axes: dict[Any, list[Any]] = {key: own if isinstance(own, list) else [own] for key, own in grid.items()}
        for key in (key for key, values in axes.items() if not values):
            raise mistake(key, f"'{key}' has no values.")
        if (len(trials) + math.prod(map(len, axes.values()))) * len(seeds) > MOST_SETTINGS:
            raise mistake(grid, f"with its seeds, the experiment has more than {MOST_SETTINGS:,} settings. Split it.")
        for values in itertools.product(*axes.values()):
            written = dict(zip(axes, values, strict=True))
            given = {key: value for key, value in written.items() if not (isinstance(value, Text) and value == "none")}
            trials.append(Trial(number, validate(Setting, given), written))
    return Plan(path, file, seeds, trials)


def _in_words(value: Any) -> Any:
    if isinstance(value, dict):
        return ",".join(str(own) if key == "rule" else f"{key}={own}" for key, own in value.items()) or "none"
    return "none" if value is None else value
