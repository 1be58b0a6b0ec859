"""YAML in which every scalar stays text (a bare `no` is a word) and remembers its file and line."""

from pathlib import Path
from typing import Any

import yaml

from swarm.errors import SwarmError

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Text(str):
    __slots__ = ("file", "line")
    file: Path
    line: int

    @classmethod
    def nowhere(cls, text: str) -> "Text":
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


def read_mapping(path: Path) -> Mapping:
    try:
        root = yaml.compose(path.read_bytes(), Loader=_Loader)
        content = _convert(root, path, {}) if root else None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        opened = f" (it begins on line {error.context_mark.line + 1})" if error.context_mark else ""
        raise SwarmError(
            f"{path}:{mark.line + 1 if mark else 1}: this is not valid YAML: {error.problem}{opened}. "
            "Check the brackets, indent with spaces, and quote text that holds a colon."
        ) from None
    except yaml.YAMLError:
        raise SwarmError(f"{path}: this is not UTF-8 text. Save it as UTF-8.") from None
    except RecursionError:
        raise SwarmError(f"{path}: a value contains itself, or is nested too deeply.") from None
    if not isinstance(content, Mapping):
        raise SwarmError(f"{path}:1: expected keys and values, as in 'key: value'.")
    return content


def _convert(node: yaml.Node, path: Path, done: dict[int, Any]) -> Any:
    if id(node) in done:
        return done[id(node)]
    value: Text | Mapping | Sequence
    if isinstance(node, yaml.ScalarNode):
        value = Text(node.value)
    elif isinstance(node, yaml.SequenceNode):
        value = Sequence(_convert(item, path, done) for item in node.value)
    else:
        value = Mapping()
        for key_node, item in node.value:
            key = _convert(key_node, path, done)
            if not isinstance(key, Text):
                raise mistake(key, "a key must be plain text. Put it in quotes.")
            if key in value:
                raise mistake(key, f"the key '{key}' is repeated. Merge it with line {key_of(value, key).line}.")
            value[key] = _convert(item, path, done)
    value.file, value.line = path, node.start_mark.line + 1
    done[id(node)] = value
    return value
