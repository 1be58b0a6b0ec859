"""A user's own list of firms, aliases and tickers, as one more lexicon for every voter."""

import json
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from swarm.errors import SwarmError
from swarm.lexicon.files import read_lexicon
from swarm.records import DataFile
from swarm.roster.model import Roster
from swarm.sources.columns import Columns, plain
from swarm.sources.delimited import sound_rows
from swarm.sources.opening import File

_ALIAS_COLUMNS = ("alias", "aliases", "ticker", "tickers", "symbol")


@contextmanager
def with_names(roster: Roster, path: str | Path | None, encoding: str | None) -> Iterator[Roster]:
    if path is None:
        yield roster
        return
    with tempfile.TemporaryDirectory() as scratch:
        file = DataFile(Path(scratch, "names.yaml"), "names/names.yaml")
        lines = [
            f"  {_quoted(name)}: {{is: subject, aliases: {_quoted(aliases)}}}"
            for name, aliases in _read(Path(path), encoding).items()
        ]
        file.path.write_text("\n".join(["theme: finance", "entities:", *lines, ""]), "utf-8")
        lexicon = read_lexicon(file)
        yield replace(roster, voters=tuple(replace(v, lexicons=(*v.lexicons, lexicon)) for v in roster.voters))


def _read(path: Path, encoding: str | None) -> dict[str, list[str]]:
    if not path.is_file():
        raise SwarmError(f"there is no file {path}.")
    names: dict[str, list[str]] = {}
    with File(path, str(path), encoding=encoding).text() as file:
        rows = sound_rows(file, str(path), Columns(text="name", advice="Call the column of names 'name'."))
        header = list(map(plain, next(rows)))
        for row in rows:
            cells = [cell for column, cell in zip(header, row, strict=True) if column in _ALIAS_COLUMNS]
            aliases = [_literal(alias) for cell in cells for alias in re.split(r"[;|,]", cell)]
            if name := _literal(row[header.index("name")]):
                names.setdefault(name, []).extend(filter(None, aliases))
    owners: dict[str, str] = {}
    for name, aliases in names.items():
        for alias in (name, *aliases):
            if owners.setdefault(alias.lower(), name) != name:
                raise SwarmError(f"{path}: '{alias}' names both {owners[alias.lower()]} and {name}. Keep it for one.")
    if not names:
        raise SwarmError(f"{path} has no row with a name.")
    return names


def _literal(name: str) -> str:
    """Without the characters that mean something in a pattern."""
    return " ".join(re.sub(r"[*|<>$#/]|\.\.\.|(?<!\S)-+(?!\S)", " ", name).split())


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
