"""The entries in which two versions of a voter's lexicons differ."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from swarm.lexicon import sections
from swarm.lexicon.files import Entry, Lexicon

_FAR_REACHING = (*sections.SINGLE_WORDS, *sections.HIERARCHIES)


@dataclass
class Edit:
    entries: list[Entry] = field(default_factory=list)
    """Those that came, went or changed places with others."""
    sources: dict[str, str] = field(default_factory=dict)
    """The new file and line of the others, by their old one."""
    is_local: bool = True
    """Whether it leaves alone every text in which none of `entries` matches."""

    def add(self, before: Sequence[Lexicon], after: Sequence[Lexicon]) -> None:
        """One voter's lexicons."""
        old, new = ({lexicon.file.name: lexicon for lexicon in own} for own in (before, after))
        self.is_local &= [name for name in old if name in new] == [name for name in new if name in old]
        for name, lexicon in (old | new).items():
            one, other = (own.get(name, Lexicon(lexicon.file)) for own in (old, new))
            if one.content != other.content:
                self._compare(one, other)
        self.is_local &= not any(entry.section in _FAR_REACHING for entry in self.entries)

    def _compare(self, one: Lexicon, other: Lexicon) -> None:
        self.is_local &= one.parents == other.parents
        old, new = ([(e.text, e.section, e.grade, e.theme, e.term) for e in own.entries] for own in (one, other))
        kept: set[Entry] = set()
        for first, second, size in SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks():
            for was, now in zip(one.entries[first : first + size], other.entries[second : second + size], strict=True):
                if self.sources.setdefault(was.source, now.source) == now.source:  # or its line has been split
                    kept |= {was, now}
        self.entries += [entry for entry in (*one.entries, *other.entries) if entry not in kept]
