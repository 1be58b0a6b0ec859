"""The entities of a document, and how much it is about each."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from swarm.lexicon.vocabulary import Vocabulary
from swarm.parsing.parse import Parse

MOST_ENTITIES = 20
"""Each costs a reading of the document, so only the most relevant are judged."""
_OPENING_WEIGHT = 3


class Entity(NamedTuple):
    entity: str
    kind: str | None
    mentions: int
    relevance: float


def find_entities(parse: Parse, vocabularies: list[Vocabulary]) -> list[Entity]:
    """Relevance is the share of sentences that name the entity, the first counting threefold."""
    places: dict[str, set[int]] = defaultdict(set)
    kinds: dict[str, str | None] = {}
    listed: set[int] = set()
    not_names: set[int] = set()
    for vocabulary in dict.fromkeys(vocabularies):
        for hit in vocabulary.find(parse)[0]:
            entry = hit.meanings.get("entities")
            if entry and not entry.grade.islower():
                places[entry.grade].add(hit.tokens[0])
                kinds.setdefault(entry.grade, next(iter(vocabulary.hierarchy.lineage(entry.grade)[1:]), None))
                listed.update(hit.tokens)
            elif all(parse.word[token].isupper() for token in hit.tokens):  # "EPS", "GDP"
                not_names.update(hit.tokens)
        words = vocabulary.words["figures"]
        not_names.update(token for token, word in enumerate(parse.lower) if word in words)
    suffixes = {word for v in vocabularies for word, entry in v.words["parties"].items() if entry.grade == "suffix"}
    for span in sorted(_names(parse, not_names), key=len, reverse=True):
        core = [token for token in span if parse.lower[token] not in suffixes]
        if listed.issuperset(core) or span[-1] in listed:
            continue
        name = parse.quote(span)
        longer = (other for other in places if other not in kinds and _shortens(name.lower(), other.lower()))
        places[next(longer, name)].add(span.start)
    total = len(parse.sentences) + _OPENING_WEIGHT - 1
    entities = []
    for name, tokens in places.items():
        sentences = {parse.sentence[token] for token in tokens}
        relevance = (len(sentences) + (_OPENING_WEIGHT - 1) * (0 in sentences)) / total
        entities.append(Entity(name, kinds.get(name), len(tokens), round(relevance, 4)))
    return sorted(entities, key=lambda entity: (-entity.relevance, min(places[entity.entity])))[:MOST_ENTITIES]


def _shortens(name: str, other: str) -> bool:
    return name == other or other.startswith(name + " ") or other.endswith(" " + name)


def _names(parse: Parse, excluded: set[int]) -> Iterator[range]:
    for sentence in parse.sentences:
        start = None
        for token in [*sentence, sentence.stop]:
            inside = token < sentence.stop and parse.is_name[token] and token not in excluded
            if inside and parse.word[token].strip(".").isalpha() and len(parse.word[token]) > 1:
                start = token if start is None else start
            elif start is not None:
                yield range(start, token)
                start = None
