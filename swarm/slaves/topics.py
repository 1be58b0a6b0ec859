"""Finding the things that people take sides on: entities, topics, and any phrase that a user names."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from swarm.lexicon.files import Lexicon
from swarm.lexicon.sections import ENTITIES, HIERARCHIES, TOPICS
from swarm.lexicon.spans import Spans
from swarm.lexicon.vocabulary import Hit, Vocabulary
from swarm.records import DataFile
from swarm.slaves.reading import Reading
from swarm.yamlfile import Text

if TYPE_CHECKING:
    from swarm.parsing.parser import Parser

_PARTIES = frozenset({"subject", "location"})


class Mention(NamedTuple):
    span: range
    lineage: tuple[str, ...]
    is_party: bool
    """Good things can happen to it, whereas a topic can only gain or lose ground."""


class Topics:
    def __init__(self, written: Iterable[str], vocabulary: Vocabulary, parser: Parser) -> None:
        self.names: dict[str, str] = {}
        """What each of `written` is called in a lineage."""
        phrases = Lexicon(DataFile(Path(), ""))
        texts = list(dict.fromkeys(written))
        for phrase, parse in zip(texts, parser.parse([text.lower() for text in texts]), strict=True):
            is_plural = bool(parse) and parse.lower[-1].endswith("s")
            singular = phrase.lower().removesuffix(parse.lower[-1]) + parse.forms[-1][-1] if is_plural else phrase
            known = [vocabulary.entity_named(form, section) for form in (phrase, singular) for section in HIERARCHIES]
            singular = phrase if vocabulary.lists(phrase) else singular  # "earnings" are not "earning"
            self.names[phrase] = next(filter(None, known), phrase)
            if self.names[phrase] not in vocabulary.hierarchy.graph:
                for form in {phrase.lower(), singular.lower()}:
                    phrases.add(Text.nowhere(form), f"phrase {phrase}", phrase)  # in one section, only one would match
        self._phrases = Vocabulary([phrases], Spans([phrases], parser.nlp.tokenizer)) if phrases.entries else None
        self.entries = phrases.entries

    def mentions(self, reading: Reading) -> list[Mention]:
        """In the order of the text. "Bank of England" is no mention of England, but a user's phrase hides nothing."""
        parse, lineage = reading.parse, reading.vocabulary.hierarchy.lineage
        hits = [hit for hit in reading.all_hits if ENTITIES in hit.meanings or TOPICS in hit.meanings]
        found, covered = [], 0
        for hit in sorted(hits, key=lambda hit: (hit.tokens[0], -hit.tokens[-1])):
            if hit.span.start >= covered and not _is_masked(reading, hit):
                covered = hit.span.stop
                names = lineage((hit.meanings.get(ENTITIES) or hit.meanings[TOPICS]).grade, reading.day)
                found.append(Mention(hit.span, names, not _PARTIES.isdisjoint(names)))
        if self._phrases:
            for hit in self._phrases.find(parse)[1]:
                for name in (entry.grade for entry in hit.meanings.values()):
                    is_name = not name.islower() and parse.text[parse.start[hit.tokens[0]]].isupper()
                    found.append(Mention(hit.span, (name,), is_name or parse.is_name[hit.tokens[0]]))
            found.sort(key=lambda mention: (mention.span.start, -mention.span.stop))
        return found


def _is_masked(reading: Reading, hit: Hit) -> bool:
    """By a longer neutral phrase, as in "the former French president"."""
    winner = reading.hit_at.get(hit.tokens[0])
    mask = winner.meanings.get("polarity") if winner and set(winner.tokens) > set(hit.tokens) else None
    return mask is not None and not mask.value
