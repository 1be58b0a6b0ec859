"""Proposed entries, and writing them as a lexicon for a person to review."""

import json
import re
import textwrap
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from swarm.store.export import new_file

if TYPE_CHECKING:
    from pandas import DataFrame


class Proposal(NamedTuple):
    entry: str
    section: str
    grade: str = ""
    numbers: dict[str, Any] = {}
    examples: list[str] = []
    objection: str = ""
    """With one, the entry is written as a comment."""
    is_reviewed: bool = False


@dataclass
class Draft:
    about: str
    proposals: list[Proposal]
    """The best first."""
    theme: str | None = None

    def __str__(self) -> str:
        lines = [f"# {line}" for line in textwrap.wrap(_printable(self.about), 118)]
        lines += [f"theme: {_scalar(self.theme)}"] if self.theme else []
        sections: dict[str, dict[str, list[Proposal]]] = {}
        for proposal in self.proposals:
            sections.setdefault(proposal.section, {}).setdefault(proposal.grade, []).append(proposal)
        for section, grades in (sections or {"terms": {}}).items():
            lines.append(f"{section}:")
            for grade, proposals in grades.items():
                lines += [f"  {grade}:"] * bool(grade)
                lines += ["  " * (1 + bool(grade)) + line for proposal in proposals for line in _lines(proposal)]
        return "\n".join([*lines, ""])

    def __repr__(self) -> str:
        return str(self)

    def save(self, path: str | Path) -> None:
        with new_file(Path(path)) as draft:
            draft.write_text(str(self), "utf-8")

    def to_dict(self) -> dict[str, Any]:
        entries = [
            {"entry": own.entry, "section": own.section, "grade": own.grade or None, **own.numbers}
            | {"examples": own.examples, "left_out": own.objection or None}
            for own in self.proposals
        ]
        return {"about": self.about, "theme": self.theme, "entries": entries}

    @property
    def table(self) -> DataFrame:
        from pandas import DataFrame

        return DataFrame(self.to_dict()["entries"])


def _lines(proposal: Proposal) -> list[str]:
    notes = [f"{name.replace('_', ' ')} {_shown(value)}" for name, value in proposal.numbers.items()]
    note = _printable(", ".join(filter(None, [proposal.objection, *notes])))
    entry = f"{'# ' * bool(proposal.objection)}- {_scalar(proposal.entry)}"
    return [f"{entry:<22}  # {note}" if note else entry, *(f"    # {_printable(own)}" for own in proposal.examples)]


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return f"({' '.join(f'{key}:{own:g}' for key, own in value.items())})"
    return f"{value:.10g}" if isinstance(value, float) else str(value)


def _scalar(text: str) -> str:
    is_plain = re.fullmatch(r"[A-Za-z<][\w <>./'|-]*", text) and not re.fullmatch("(?i)yes|no|on|off|true|false", text)
    return text if is_plain else json.dumps(_printable(text), ensure_ascii=False)


def _printable(text: str) -> str:
    """On one line, so that a text cannot leave its comment."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
