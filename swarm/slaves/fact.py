"""Who and what a document is about."""

from pydantic import Field

from swarm.lexicon.files import Entry
from swarm.lexicon.vocabulary import Hit
from swarm.records import Role
from swarm.slaves.base import Slave, Stage
from swarm.slaves.reading import Reading


class Fact(Slave):
    """Counts subjects, objects, quantities and the signs of the voter's theme."""

    stage = Stage.SURVEY

    min_count: int = Field(1, ge=1)
    """Something mentioned less often than this is not reported, and is no sign of the theme."""

    def read(self, reading: Reading) -> None:
        mentions: dict[tuple[str, str], list[tuple[Hit, Entry]]] = {}
        for hit in reading.hits:
            if "entities" in hit.meanings:
                entry = hit.meanings["entities"]
                mentions.setdefault(("entity", entry.grade), []).append((hit, entry))
            elif "quantities" in hit.meanings:
                entry = hit.meanings["quantities"]
                mentions.setdefault(("mention", entry.text), []).append((hit, entry))
        counted, theme = -1, reading.theme
        for hit in reading.all_hits if theme else ():
            for entry in hit.meanings.values():
                if entry.theme == theme and hit.tokens[0] > counted and (entry.value or entry.section != "polarity"):
                    counted = hit.tokens[-1]
                    name = entry.grade if entry.section == "entities" else entry.text
                    mentions.setdefault((Role.THEME, name), []).append((hit, entry))
        lineage = reading.vocabulary.hierarchy.lineage
        for (role, name), found in mentions.items():
            if len(found) >= self.min_count:
                first, entry = found[0]
                note = " > ".join(lineage(name, reading.day)) if role == "entity" else None
                reading.report(role, name, len(found), first.tokens, source=entry.source, note=note)
