"""From YAML files to a Roster."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from swarm.errors import SwarmError, suggest
from swarm.lexicon.files import Lexicon, check_folder, read_lexicon
from swarm.lexicon.hierarchy import Hierarchy
from swarm.parsing.model import DEFAULT_MODEL, locate
from swarm.registry import slave_kinds, voting_rules
from swarm.roster.lookup import Finder, find_roster, shipped
from swarm.roster.model import Roster, Voter
from swarm.roster.shape import RosterFile, VoterFile, class_of, options_of, validate
from swarm.roster.standpoints import read_standpoint
from swarm.slaves import Slave
from swarm.slaves.fact import Fact
from swarm.slaves.warehouse import FRAMES, Warehouse
from swarm.voters.beliefs import Adapt
from swarm.voters.seat import Seat, SeatOptions
from swarm.voting import Rule
from swarm.yamlfile import Text, key_of, mistake, read_mapping

# Once for all the voters with the same lexicons.
_check_folder, _check_hierarchy = lru_cache(64)(check_folder), lru_cache(64)(Hierarchy)


@dataclass
class _Draft:
    """A voter as written, while `extends` is applied."""

    options: dict[str, Any] = field(default_factory=dict)
    lexicons: list[Text] = field(default_factory=list)
    swarm: dict[str, dict[Any, Any]] = field(default_factory=dict)
    standpoint: dict[Text, Any] = field(default_factory=dict)
    traits: dict[str, Any] = field(default_factory=dict)


def load_roster(name: str | Path = "default") -> Roster:
    path = find_roster(name)
    content = read_mapping(path)
    if "voters" not in content and not content.keys().isdisjoint({"swarm", "extends"}):
        raise mistake(content, f"this is a voter, not a roster. Name it in a roster: 'voters: [{path.stem}]'.")
    file = validate(RosterFile, content)
    finder = Finder(path)
    voters: dict[str, Voter] = {}
    for written in content["voters"]:
        voter = _build(_draft(written, finder, ()), written, finder)
        if voters.setdefault(voter.seat.name, voter) is not voter:
            raise mistake(written, f"two voters are named '{voter.seat.name}'. Give one another 'name'.")
    rule = load_rule(content.get("voting") or "weighted", len(voters))
    model = finder.folder_or_name(file.model)
    if model != DEFAULT_MODEL:  # which is fetched when it is first needed
        try:
            locate(model)
        except SwarmError as error:
            raise mistake(content["model"], str(error)) from None
    origin = path.stem if path.parent == shipped("configs") else str(path.resolve())
    return Roster(tuple(voters.values()), rule, model, origin)


def load_rule(written: Any, voters: int | None = None) -> Rule:
    options = options_of(written, "rule")
    rule = validate(class_of(voting_rules, options["rule"]), options)
    if voters and rule.quorum > voters:
        raise mistake(written, f"a quorum of {rule.quorum} can never be met by {voters} voters.")
    return rule


def _draft(written: Any, finder: Finder, chain: tuple[Path, ...]) -> _Draft:
    default_name = None
    if isinstance(written, Text):
        path = finder.voter(written).resolve()
        if path in chain:
            names = " > ".join(link.stem for link in (*chain[chain.index(path) :], path))
            raise mistake(written, f"a cycle of 'extends': {names}. Remove one of them.")
        written, chain, default_name = read_mapping(path), (*chain, path), path.stem
    elif not isinstance(written, dict):
        raise mistake(written, "expected the name of a voter, or its keys.")
    file = validate(VoterFile, written)
    draft = _draft(written["extends"], finder, chain) if file.extends else _Draft()
    draft.options |= {key: value for key, value in written.items() if key in SeatOptions.model_fields}
    if name := file.name or default_name:
        draft.options["name"] = name
    draft.traits |= file.model_dump(include={"conviction", "knows", "seed"}, exclude_unset=True)
    if "adapt" in written:
        options = written["adapt"] if isinstance(file.adapt, dict) else {}
        draft.traits["adapt"] = None if file.adapt is False else validate(Adapt, options)
    for topic, view in written["standpoint"].items() if file.standpoint else ():
        draft.standpoint.pop(topic, None)  # or else the inherited key, with its line, would stay
        draft.standpoint[topic] = view
    draft.lexicons += written.get("lexicons", [])
    if "swarm" in written:
        draft.swarm = {}
    for label in written.get("drop", []):
        if draft.swarm.pop(label, None) is None:
            raise mistake(label, f"there is no slave '{label}' to drop. {suggest(label, draft.swarm)}")
    for key in ("swarm", "add"):
        for slave in written.get(key, []):
            options = options_of(slave, "kind")
            label = str(options.get("name") or options["kind"])
            if key == "swarm" and label in draft.swarm:
                raise mistake(slave, f"two slaves are called '{label}'. Give one a 'name'.")
            inherited = {key: value for key, value in draft.swarm.get(label, {}).items() if key not in options}
            draft.swarm[label] = options | inherited
    return draft


def _build(draft: _Draft, written: Any, finder: Finder) -> Voter:
    if "name" not in draft.options:
        raise mistake(written, "this voter needs a 'name'.")
    if not draft.swarm:
        raise mistake(written, "this voter has no slaves. Give it a 'swarm', or 'extends: reader'.")
    slaves = [_slave(options, finder) for options in draft.swarm.values()]
    swarm = tuple(slave for slave in slaves if not isinstance(slave, Warehouse))
    if len(slaves) - len(swarm) > 1:
        raise mistake(written, "a voter has one warehouse. To change it, add '{kind: warehouse, ...}' with no 'name'.")
    warehouse = next((slave for slave in slaves if isinstance(slave, Warehouse)), Warehouse())
    for label in draft.swarm.get(warehouse.label, {}).get("weights", {}):
        known = [FRAMES, *(slave.label for slave in swarm)]
        if label not in known and label not in slave_kinds.names():  # a dropped slave may leave its weight behind
            raise mistake(label, f"there is no slave '{label}' to weigh. {suggest(label, known)}")
    # A file that is named again moves to the end, where it wins.
    groups = [[read_lexicon(file) for file in finder.lexicons(name)] for name in draft.lexicons]
    for group in groups:
        _check_folder(tuple(group))
    lexicons = tuple(reversed(dict.fromkeys(reversed([lexicon for group in groups for lexicon in group]))))
    _check_hierarchy(lexicons)
    seat = validate(Seat, draft.options | {"warehouse": warehouse})
    if seat.theme and not draft.standpoint:
        _check_theme(draft.options["theme"], lexicons, swarm)
    return Voter(seat, lexicons, swarm, tuple(read_standpoint(draft.standpoint)), **draft.traits)


def _slave(options: dict[Any, Any], finder: Finder) -> Slave:
    kind = class_of(slave_kinds, options["kind"])
    options = dict(options)
    for key in options.keys() & {*kind.files, *kind.folders}:
        if not isinstance(options[key], Text):
            raise mistake(key_of(options, key), f"'{key}' is one name or path.")
        options[key] = finder.data(options[key]) if key in kind.files else finder.folder_or_name(options[key])
    return validate(kind, options)


def _check_theme(theme: Text, lexicons: tuple[Lexicon, ...], swarm: tuple[Slave, ...]) -> None:
    themes = {lexicon.theme for lexicon in lexicons if lexicon.theme}
    if theme not in themes:
        raise mistake(
            theme,
            f"none of this voter's lexicons has 'theme: {theme}', so it would never vote. "
            f"Add one that has. {suggest(theme, themes) if themes else ''}",
        )
    if not any(isinstance(slave, Fact) for slave in swarm):
        raise mistake(theme, "a voter with a theme needs the 'fact' slave to find it. Add that to its swarm.")
