"""Reading and checking one lexicon file."""

import itertools
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from swarm.errors import SwarmError, suggest
from swarm.lexicon import sections
from swarm.lexicon.pattern import Pattern, parse_pattern
from swarm.records import DataFile
from swarm.yamlfile import Text, key_of, mistake, read_mapping

LARGEST_VALUE = 1e15


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    text: str
    section: str
    grade: str
    """For an entity, the name that this entry is an alias of."""
    value: float
    source: str
    theme: str | None
    pattern: Pattern


@dataclass(eq=False)
class Lexicon:
    file: DataFile
    theme: str | None = None
    entries: list[Entry] = field(default_factory=list)
    parents: list[tuple[Text, Text]] = field(default_factory=list)
    sides: dict[tuple[str, str], tuple[Entry, Text]] = field(default_factory=dict)
    """Where each phrase of each graded section is first listed."""

    def add(self, text: Any, section: str, grade: str = "", value: float = 1.0) -> Entry:
        if not isinstance(text, Text):
            raise mistake(text, "expected a word or phrase. Quote an entry that holds a colon or a bracket.")
        try:
            pattern = parse_pattern(str(text))
        except SwarmError as error:
            raise mistake(text, str(error)) from None
        if section in sections.SINGLE_WORDS and len(pattern) > 1:
            raise mistake(text, f"'{text}' can never match: '{section}' takes single words.")
        source = f"{self.file.name}:{text.line}"
        self.entries.append(Entry(str(text), section, str(grade), value, source, self.theme, pattern))
        return self.entries[-1]


def read_lexicon(file: DataFile) -> Lexicon:
    return _read(file, file.path.read_bytes())


@lru_cache(256)
def _read(file: DataFile, _content: bytes) -> Lexicon:
    content = read_mapping(file.path)
    theme = content.get("theme")
    if theme is not None and not isinstance(theme, Text):
        raise mistake(theme, "'theme' is one name, such as 'finance'. List its words under 'terms'.")
    lexicon = Lexicon(file, str(theme) if theme else None)
    for section, body in content.items():
        if section in sections.GRADED:
            _read_grades(lexicon, str(section), _mapping(body, f"'{section}' holds grades, each with a list"))
        elif section in sections.LISTS:
            for text in _list(body):
                lexicon.add(text, str(section))
        elif section == sections.ENTITIES:
            _read_entities(lexicon, _mapping(body, "'entities' holds lines such as 'Madrid: Spain'"))
        elif section != "theme":
            known = [*sections.GRADED, *sections.LISTS, sections.ENTITIES, "theme"]
            raise mistake(section, f"unknown section '{section}'. {suggest(section, known)}")
    return lexicon


def _read_grades(lexicon: Lexicon, section: str, grades: dict[Text, Any]) -> None:
    for grade, texts in grades.items():
        value = _value(section, grade)
        for text in _list(texts):
            entry = lexicon.add(text, section, grade, value)
            for words in _variants(entry.pattern):
                _require_one_side(words, (entry, text), lexicon.sides.setdefault((section, words), (entry, text)))


def check_folder(lexicons: Sequence[Lexicon]) -> None:
    """Among the files of one folder, only their names would decide which side wins."""
    for one, other in itertools.combinations(lexicons, 2):
        for key in sorted(one.sides.keys() & other.sides.keys()):
            _require_one_side(key[1], one.sides[key], other.sides[key])


def _require_one_side(words: str, here: tuple[Entry, Text], there: tuple[Entry, Text]) -> None:
    (entry, text), (other, other_text) = here, there
    if (entry.value > 0, entry.value < 0) != (other.value > 0, other.value < 0):
        place = f"line {other_text.line}" + (f" of {other_text.file}" if other_text.file != text.file else "")
        raise mistake(text, f"'{words}' is listed as '{entry.grade}' here and as '{other.grade}' on {place}. Keep one.")


def _variants(pattern: Pattern) -> Iterator[str]:
    places = ([word.lower().replace("-", " ") + f"/{pos}" * bool(pos) for word, pos, _ in place] for place in pattern)
    return map(" ".join, itertools.product(*places))


def _value(section: str, grade: Text) -> float:
    named = sections.GRADED[section]
    if grade in named:
        return named[grade]
    try:
        value = float(grade)
    except ValueError:
        value = math.nan
    if section in sections.NAMED_GRADES_ONLY or not abs(value) <= LARGEST_VALUE:
        hint = suggest(grade, named) if named else "Use a number, as in '0.5: [word, word]'."
        raise mistake(grade, f"unknown grade '{grade}' in '{section}'. {hint}")
    return value


def _read_entities(lexicon: Lexicon, entities: dict[Text, Any]) -> None:
    for name, body in entities.items():
        details = body if isinstance(body, dict) else {"is": body}
        for key in details.keys() - {"is", "aliases"}:
            raise mistake(key_of(details, key), f"unknown key '{key}'. {suggest(key, ['is', 'aliases'])}")
        for text in [name, *_list(details.get("aliases", []))]:
            lexicon.add(text, sections.ENTITIES, name)
        for parent in _list(details.get("is", [])):
            if not isinstance(parent, Text):
                raise mistake(parent, "expected the name of a parent, such as 'company'.")
            lexicon.parents.append((name, parent))


def _mapping(body: Any, expected: str) -> dict[Text, Any]:
    if body == "":
        return {}
    if not isinstance(body, dict):
        raise mistake(body, f"{expected}.")
    return body


def _list(body: Any) -> list[Any]:
    if isinstance(body, dict):
        raise mistake(body, "expected a list, as in [word, another phrase].")
    if isinstance(body, Text) and re.search(r"\D,|,\D", body):
        raise mistake(body, f"'{body}' would be one entry, and can never match. Put a list in [brackets].")
    return body if isinstance(body, list) else [body] if body else []
