"""Where a text names an entity."""

import itertools
import re

from swarm.slaves.reading import Reading

_JOB_TITLE = 4  # tokens
_PIECE = re.compile(r"[^\W_]+")


def find_mentions(reading: Reading, name: str) -> list[range]:
    """The name itself, its aliases in the lexicons, and its short forms: "Kelmar" for "Kelmar Group Plc"."""
    parse = reading.parse
    pieces = _PIECE.findall(name)
    if not pieces:
        return []
    found = _occurrences(reading, pieces)
    suffixes = reading.vocabulary.words["parties"]
    while len(pieces) > 1 and (entry := suffixes.get(pieces[-1].lower())) and entry.grade == "suffix":
        pieces.pop()
        found += _occurrences(reading, pieces)
    for length in range(2, len(pieces)):
        found += [
            span for span in _occurrences(reading, pieces[:length]) if parse.text[parse.start[span[-1]]].isupper()
        ]
    entity = reading.vocabulary.entity_named(name) or reading.vocabulary.entity_named(" ".join(pieces))
    if entity:
        found += [hit.span for hit in reading.hits_of("entities") if hit.meanings["entities"].grade == entity]
    if (len(pieces) > 1 and len(parse.sentences) > 1) or not found:
        for piece in dict.fromkeys((pieces[0], pieces[-1])):
            # One word stands for the name only where it stands alone: "Orvane", but not "Orvane Bank".
            found += [
                span
                for span in _occurrences(reading, [piece])
                if parse.is_name[span.start]
                and not any(
                    parse.is_name[max(span.start - 1, 0) : span.start] + parse.is_name[span.stop : span.stop + 1]
                )
            ]
    mentions: list[range] = []
    for span in sorted(found, key=lambda span: (span.start, -span.stop)):
        if not mentions or span.start >= mentions[-1].stop:
            mentions.append(span)
    return mentions


def party_word(reading: Reading, token: int) -> str | None:
    """The token's grade under `parties` in a lexicon."""
    entry = reading.vocabulary.words["parties"].get(reading.parse.lower[token])
    return entry.grade if entry else None


def is_party(reading: Reading, token: int) -> bool:
    """Part of somebody's name, and not a month, a currency or a measure such as "EPS"."""
    parse, hit = reading.parse, reading.hit_at.get(token)
    if not parse.text[parse.start[token]].isupper() or parse.lower[token] in reading.vocabulary.words["figures"]:
        return False
    if hit and "entities" in hit.meanings:
        return True
    if not parse.is_name[token]:  # an ordinary word may be a name where it opens the sentence
        return hit is None and parse.pos[token] == "PROPN" and parse.word[token].istitle()
    is_measure = hit is not None and "quantities" in hit.meanings and parse.word[token].isupper()
    return parse.word[token].isalpha() and not is_measure


def employs_a_pundit(reading: Reading, mention: range) -> bool:
    """As in "an Orvane analyst" and "chief economist at Orvane"."""
    parse, parties = reading.parse, reading.vocabulary.words["parties"]
    sentence = parse.sentences[parse.sentence[mention.start]]

    def is_in_the_phrase(token: int) -> bool:
        is_a_link = parse.lower[token] in ("and", "&", "-", "based", "'s")
        return token in sentence and (parse.pos[token] in ("NOUN", "PROPN", "ADJ") or is_a_link)

    near = list(itertools.takewhile(is_in_the_phrase, range(mention.stop, sentence.stop)[:_JOB_TITLE]))
    before = range(mention.start - 1, sentence.start - 1, -1)
    link = next(itertools.filterfalse(is_in_the_phrase, before), None)
    if link is not None and parse.lower[link] in ("at", "with"):
        near += range(max(link - _JOB_TITLE, sentence.start), link)
    heads = (token for token in near if parse.pos[token + 1 : token + 2] != ["NOUN"])  # not "Kelmar analyst day"
    return any((entry := parties.get(parse.lemma[token])) and entry.grade == "pundit" for token in heads)


def _occurrences(reading: Reading, pieces: list[str]) -> list[range]:
    parse = reading.parse
    pattern = r"(?<![^\W_])" + r"[\W_]{0,12}".join(map(re.escape, pieces)) + r"(?![^\W_])"
    matches = list(re.finditer(pattern, parse.text, re.IGNORECASE))
    if pieces[0][0].isupper():  # "Apple" is not "apple", unless the text has no other
        matches = [match for match in matches if match[0][0].isupper()] or matches
    return [span for match in matches if (span := parse.tokens_between(*match.span()))]
