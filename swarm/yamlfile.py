"""YAML in which every scalar stays text (a bare `no` is a word) and remembers its file and line."""

import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from swarm.errors import SwarmError

LARGEST, DEEPEST, MOST_REPEATED = 64 * 2**20, 50, 100_000
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Text(str):
    __slots__ = ("file", "line")
    file: Path
    line: int

    @classmethod
    def nowhere(cls, text: str) -> Text:
        """For what does not come from a file."""
        made = cls(text)
        made.file, made.line = Path(), 0
        return made


class Mapping(dict[Any, Any]):
    file: Path
    line: int


class Sequence(list[Any]):
    file: Path
    line: int


def mistake(at: object, message: str) -> SwarmError:
    """An error that names the file and line of `at`, where it came from a file."""
    if isinstance(at, Text | Mapping | Sequence) and at.line:
        return SwarmError(f"{at.file}:{at.line}: {message}")
    return SwarmError(message)


def key_of(mapping: dict[Any, Any], name: object) -> Any:
    """The key as it was written, which knows its line."""
    return next((key for key in mapping if key == name), mapping)


def read_mapping(path: Path, written: bytes | None = None) -> Mapping:
    if path.stat().st_size > LARGEST:
        raise SwarmError(f"{path} is over the limit of {LARGEST // 2**20} MB for a YAML file. Split it.")
    try:
        events = yaml.parse(path.read_bytes() if written is None else written, Loader=_Loader)
        documents = list(_Builder(path, events).documents())
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        opened = f" (it begins on line {error.context_mark.line + 1})" if error.context_mark else ""
        raise SwarmError(
            f"{path}:{mark.line + 1 if mark else 1}: this is not valid YAML: {error.problem}{opened}. "
            "Check the brackets, indent with spaces, and quote text that holds a colon."
        ) from None
    except yaml.YAMLError:
        raise SwarmError(f"{path}: this is not UTF-8 text. Save it as UTF-8.") from None
    if len(documents) != 1 or not isinstance(documents[0], Mapping):
        raise SwarmError(f"{path}:1: expected keys and values, as in 'key: value', with no '---' between them.")
    return documents[0]


class _Builder:
    """From the parser's events, since its own builder has no limit on depth or aliases."""

    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self._path, self._events = path, events
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = self._repeated = 0

    def documents(self) -> Iterator[Any]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, 0)) != "":
                yield value

    def _value(self, event: Any, depth: int) -> Any:
        line, before = event.start_mark.line + 1, self._values
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), line)
        if depth > DEEPEST:
            raise SwarmError(f"{self._path}:{line}: this is nested too deeply: the limit is {DEEPEST} levels.")
        value: Text | Mapping | Sequence
        if isinstance(event, yaml.ScalarEvent):
            value = Text(event.value)
        else:
            inside = itertools.takewhile(lambda event: not isinstance(event, yaml.CollectionEndEvent), self._events)
            items = [self._value(inner, depth + 1) for inner in inside]
            value = Sequence(items) if isinstance(event, yaml.SequenceStartEvent) else _paired(items)
        value.file, value.line = self._path, line
        self._values += 1
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _alias(self, anchor: str, line: int) -> Any:
        if anchor not in self._anchors:
            raise SwarmError(f"{self._path}:{line}: '*{anchor}' is not defined before here, or contains itself.")
        value, size = self._anchors[anchor]
        self._values, self._repeated = self._values + size, self._repeated + size
        if self._repeated > MOST_REPEATED:
            raise SwarmError(f"{self._path}:{line}: aliases repeat more than the limit of {MOST_REPEATED:,} values.")
        return value


def _paired(items: list[Any]) -> Mapping:
    mapping = Mapping()
    for key, item in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, Text):
            raise mistake(key, "a key must be plain text. Put it in quotes.")
        if key in mapping:
            raise mistake(key, f"the key '{key}' is repeated. Merge it with line {key_of(mapping, key).line}.")
        mapping[key] = item
    return mapping
