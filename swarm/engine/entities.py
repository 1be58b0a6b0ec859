"""The entities of a document, and how much it is about each."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from swarm.slaves import Reading
from swarm.slaves.mentions import is_party, party_word

MOST_ENTITIES = 20
"""Each costs a reading of the document, so only the most relevant are judged."""
_OPENING_WEIGHT = 3
_LONGEST_NAME = 6


class Entity(NamedTuple):
    entity: str
    kind: str | None
    mentions: int
    relevance: float


def find_entities(readings: list[Reading]) -> list[Entity]:
    """From every voter's reading. Relevance is the share of sentences that name it, the first counting threefold."""
    parse = readings[0].parse
    places: dict[str, set[int]] = defaultdict(set)
    kinds: dict[str, str | None] = {}
    listed: set[int] = set()
    for reading in readings:
        for hit in reading.hits_of("entities"):
            name = hit.meanings["entities"].grade
            if reading.vocabulary.hierarchy.is_individual(name):
                places[name].add(hit.tokens[0])
                kinds.setdefault(name, next(iter(reading.vocabulary.hierarchy.lineage(name)[1:]), None))
                listed.update(hit.tokens)
    full_names: dict[str, str] = {}  # "Kelmar" and "Kelmar Lines" are one
    for span in sorted(_names(readings), key=len, reverse=True):
        core = {token for token in span if party_word(readings[0], token) != "suffix"}
        if not listed.issuperset(core):
            words = parse.lower[span.start : span.stop]
            name = full_names.setdefault(" ".join(words), parse.quote(span))
            for cut in range(1, min(len(words), _LONGEST_NAME)):
                full_names.setdefault(" ".join(words[:cut]), name)
                full_names.setdefault(" ".join(words[-cut:]), name)
            places[name].add(span.start)
    total = len(parse.sentences) + _OPENING_WEIGHT - 1
    entities = []
    for name, tokens in places.items():
        sentences = {parse.sentence[token] for token in tokens}
        relevance = (len(sentences) + (_OPENING_WEIGHT - 1) * (0 in sentences)) / total
        entities.append(Entity(name, kinds.get(name), len(tokens), round(relevance, 4)))
    return sorted(entities, key=lambda entity: (-entity.relevance, min(places[entity.entity])))[:MOST_ENTITIES]


def _names(readings: list[Reading]) -> Iterator[range]:
    """Runs of name words, split where more than a space stands between them, as before a ticker in brackets."""
    parse = readings[0].parse
    run = range(0)
    for token in range(len(parse)):
        if len(parse.word[token]) > 1 and all(is_party(reading, token) for reading in readings):
            joins = run and run.stop == token and parse.sentence[token] == parse.sentence[run.start]
            if joins and parse.text[parse.end[token - 1] : parse.start[token]].isspace():
                run = range(run.start, token + 1)
                continue
            if run:
                yield run
            run = range(token, token + 1)
    if run:
        yield run
