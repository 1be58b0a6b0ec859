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
from swarm.periods import TERM_KEYS, Term
from swarm.records import DataFile
from swarm.yamlfile import Text, key_of, mistake, read_mapping

LARGEST_VALUE = 1e15
_OF_THE_FILE = ("theme", sections.DATED, sections.ROLES)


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
    term: Term | None = None


@dataclass(eq=False)
class Lexicon:
    file: DataFile
    theme: str | None = None
    content: bytes = b""
    """As it was read, although the file may have been edited since."""
    entries: list[Entry] = field(default_factory=list)
    parents: list[tuple[Text, Text, Term | None]] = field(default_factory=list)
    sides: dict[tuple[str, str], list[tuple[Entry, Text]]] = field(default_factory=dict)
    """Where each phrase of each graded section is listed."""

    def add(self, text: Any, section: str, grade: str = "", value: float = 1.0, term: Term | None = None) -> Entry:
        if not isinstance(text, Text):
            raise mistake(text, "expected a word or phrase. Quote an entry that holds a colon or a bracket.")
        try:
            pattern = parse_pattern(str(text))
        except SwarmError as error:
            raise mistake(text, str(error)) from None
        if section in sections.SINGLE_WORDS and len(pattern) > 1:
            raise mistake(text, f"'{text}' can never match: '{section}' takes single words.")
        if section in sections.SINGLE_WORDS and term:
            raise mistake(text, f"entries under '{section}' cannot have dates.")
        source = f"{self.file.name}:{text.line}"
        self.entries.append(Entry(str(text), section, str(grade), value, source, self.theme, pattern, term))
        return self.entries[-1]


def read_lexicon(file: DataFile) -> Lexicon:
    return _read(file, file.path.read_bytes())


@lru_cache(256)
def _read(file: DataFile, written: bytes) -> Lexicon:
    content = read_mapping(file.path, written)
    theme = content.get("theme")
    if theme is not None and not isinstance(theme, Text):
        raise mistake(theme, "'theme' is one name, such as 'finance'. List its words under 'terms'.")
    lexicon = Lexicon(file, str(theme) if theme else None, written)
    _read_sections(lexicon, {key: body for key, body in content.items() if key not in _OF_THE_FILE}, None)
    # What has dates comes last, and so wins while it holds.
    for block in _dated_blocks(content.get(sections.DATED, [])):
        _read_sections(lexicon, {key: body for key, body in block.items() if key not in TERM_KEYS}, Term.read(block))
    _read_roles(lexicon, _mapping(content.get(sections.ROLES, ""), "'roles' holds names, each with a list of holders"))
    return lexicon


def _read_sections(lexicon: Lexicon, content: dict[Text, Any], term: Term | None) -> None:
    for section, body in content.items():
        if section in sections.GRADED:
            _read_grades(lexicon, str(section), _mapping(body, f"'{section}' holds grades, each with a list"), term)
        elif section in sections.LISTS:
            for text in _list(body):
                lexicon.add(text, str(section), term=term)
        elif section in sections.HIERARCHIES:
            entities = _mapping(body, f"'{section}' holds lines such as 'Madrid: Spain'")
            _read_entities(lexicon, str(section), entities, term)
        else:
            known = [*sections.GRADED, *sections.LISTS, *sections.HIERARCHIES, *(TERM_KEYS if term else _OF_THE_FILE)]
            raise mistake(section, f"unknown section '{section}'. {suggest(section, known)}")


def _dated_blocks(body: Any) -> list[dict[Any, Any]]:
    blocks = [body] if isinstance(body, dict) else _list(body)
    for block in blocks:
        if not isinstance(block, dict) or not Term.read(block):
            raise mistake(block, "expected keys that include 'from' or 'until', or both.")
    return blocks


def _read_roles(lexicon: Lexicon, roles: dict[Text, Any]) -> None:
    """For its term, a role's name means its holder, who also inherits from it."""
    for role, body in roles.items():
        details = body if isinstance(body, dict) and "holders" in body else {"holders": body}
        _require_keys(details, ["holders", "aliases"])
        lexicon.add(role, sections.TOPICS, role)
        terms: list[Term] = []
        for holder in _dated_blocks(details["holders"]):
            _require_keys(holder, ["is", *TERM_KEYS])
            name, term = holder.get("is"), Term.read(holder) or Term()
            if not isinstance(name, Text):
                raise mistake(holder, "expected a holder such as '{is: Hollande, from: 2012-05-15}'.")
            if any(map(term.overlaps, terms)):
                raise mistake(holder, f"'{role}' would have two holders on one day. 'until' is the last day in office.")
            terms.append(term)
            lexicon.parents.append((name, role, term))
            for text in [role, *_list(details.get("aliases", []))]:
                lexicon.add(text, sections.ENTITIES, name, term=term)


def _read_grades(lexicon: Lexicon, section: str, grades: dict[Text, Any], term: Term | None) -> None:
    for grade, texts in grades.items():
        value = _value(section, grade)
        for text in _list(texts):
            entry = lexicon.add(text, section, grade, value, term)
            for words in variants(entry.pattern):
                listed = lexicon.sides.setdefault((section, words), [])
                for earlier in listed:
                    _require_one_side(words, (entry, text), earlier)
                if term or not listed:
                    listed.append((entry, text))


def check_folder(lexicons: Sequence[Lexicon]) -> None:
    """Among the files of one folder, only their names would decide which side wins."""
    for one, other in itertools.combinations(lexicons, 2):
        for key in sorted(one.sides.keys() & other.sides.keys()):
            for here, there in itertools.product(one.sides[key], other.sides[key]):
                _require_one_side(key[1], here, there)


def _require_one_side(words: str, here: tuple[Entry, Text], there: tuple[Entry, Text]) -> None:
    (entry, text), (other, other_text) = here, there
    at_once = entry.term.overlaps(other.term) if entry.term and other.term else entry.term == other.term
    if at_once and (entry.value > 0, entry.value < 0) != (other.value > 0, other.value < 0):
        place = f"line {other_text.line}" + (f" of {other_text.file}" if other_text.file != text.file else "")
        raise mistake(text, f"'{words}' is listed as '{entry.grade}' here and as '{other.grade}' on {place}. Keep one.")


def variants(pattern: Pattern) -> Iterator[str]:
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


def _read_entities(lexicon: Lexicon, section: str, entities: dict[Text, Any], term: Term | None) -> None:
    for name, body in entities.items():
        details = body if isinstance(body, dict) else {"is": body}
        _require_keys(details, ["is", "aliases"])
        for text in [name, *_list(details.get("aliases", []))]:
            lexicon.add(text, section, name, term=term)
        for parent in _list(details.get("is", [])):
            if not isinstance(parent, Text):
                raise mistake(parent, "expected the name of a parent, such as 'company'.")
            lexicon.parents.append((name, parent, term))


def _require_keys(details: dict[Any, Any], known: list[str]) -> None:
    for key in details.keys() - known:
        raise mistake(key_of(details, key), f"unknown key '{key}'. {suggest(key, known)}")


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
