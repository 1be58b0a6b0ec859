"""The keys of roster and voter files, their JSON Schema, and validation that names a line."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from swarm.errors import SwarmError, suggest
from swarm.parsing.model import DEFAULT_MODEL
from swarm.registry import Registry, slave_kinds, voting_rules
from swarm.roster.standpoints import CONVICTION
from swarm.voters.beliefs import Adapt
from swarm.voters.seat import SeatOptions
from swarm.yamlfile import Text, key_of, mistake


class VoterFile(SeatOptions):
    """A voter, in a file of its own or written in a roster."""

    name: str | None = Field(None, min_length=1)
    """The default is the name of its file, or of the voter that it extends."""
    extends: str | None = None
    """Another voter, whose keys are this one's defaults."""
    lexicons: list[str] = []
    """Files, or folders with a closing slash, added to the inherited ones. Later ones win."""
    swarm: list[Any] = []
    """The slaves. It replaces an inherited swarm."""
    add: list[Any] = []
    """Slaves to add to the inherited swarm, or options to change in those that it has."""
    drop: list[str] = []
    """Slaves to leave out of the inherited swarm."""
    standpoint: dict[str, Any] | None = None
    """The voter's own sign for topics, quantities and entities, added to the inherited ones."""
    conviction: float = Field(CONVICTION, gt=0)
    """How many times more the news about its standpoint weighs than other news."""
    adapt: bool | dict[str, Any] = False
    """Learn names and let nouns drift, from period to period: true, or options."""
    knows: float = Field(1, ge=0, le=1)
    """The share of its lexicons' entries that it knows, drawn at random."""
    seed: int = 0
    """For that draw."""


class RosterFile(BaseModel):
    """A committee and its voting rule."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    voters: list[Any] = Field(min_length=1)
    """Names of files in agents/, paths, or voters written in place."""
    voting: Any = "weighted"
    model: str = DEFAULT_MODEL
    """An installed spaCy model, or its folder."""


def validate[Model: BaseModel](model: type[Model], data: dict[Any, Any], literal: bool = False) -> Model:
    """Unless `literal`, YAML's spellings of nothing mean None."""
    nothing = () if literal else ("", "null", "~")
    try:
        return model.model_validate({str(key): None if value in nothing else value for key, value in data.items()})
    except ValidationError as failure:
        # A misspelt key also leaves its right spelling missing; the misspelling is the one to report.
        error = min(failure.errors(), key=lambda error: error["type"] != "extra_forbidden")
    key = str(error["loc"][0])
    if error["type"] == "extra_forbidden":
        raise mistake(key_of(data, key), f"unknown key '{key}'. {suggest(key, model.model_fields)}")
    if error["type"] == "missing":
        raise mistake(next(iter(data), data), f"the key '{key}' is missing. Add it.")
    given = f", not '{error['input']}'" if isinstance(error["input"], str | float) else ""
    raise mistake(key_of(data, key), f"'{key}': {error['msg'][0].lower()}{error['msg'][1:]}{given}.")


def options_of(written: Any, key: str) -> dict[Any, Any]:
    """A slave or rule as a mapping. Its bare name is short for one with no options."""
    if isinstance(written, str):
        return {key: written}
    if not isinstance(written, dict) or not isinstance(written.get(key), str):
        raise mistake(written, f"expected a name, or options that include '{key}: NAME'.")
    return dict(written)


def class_of(registry: Registry, name: Text | str) -> Any:
    try:
        return registry.get(str(name))
    except SwarmError as error:
        raise mistake(name, str(error)) from None


def json_schema() -> dict[str, Any]:
    """One schema for roster files and voter files, with every installed slave and rule."""

    def choice(registry: Registry, key: str) -> dict[str, Any]:
        options: list[dict[str, Any]] = [{"enum": registry.names()}]
        for name in registry.names():
            schema = registry.get(name).model_json_schema()
            schema["properties"][key] = {"const": name}
            options.append(schema | {"required": [key]})
        return {"anyOf": options}

    voter, roster = VoterFile.model_json_schema(), RosterFile.model_json_schema()
    for key in ("swarm", "add"):
        voter["properties"][key]["items"] = {"$ref": "#/$defs/slave"}
    voter["properties"]["adapt"]["anyOf"] = [{"type": "boolean"}, Adapt.model_json_schema()]
    roster["properties"]["voters"]["items"] = {"anyOf": [{"type": "string"}, {"$ref": "#/$defs/voter"}]}
    roster["properties"]["voting"] = choice(voting_rules, "rule")
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "polarity-swarm roster or voter",
        "anyOf": [roster, {"$ref": "#/$defs/voter"}],
        "$defs": {"voter": voter, "slave": choice(slave_kinds, "kind")},
    }
