"""Who takes a side on a topic: by doing something to it, or by what they are quoted as saying."""

from typing import NamedTuple

from swarm.parsing.parse import NOUNS
from swarm.slaves.cues import BEFORE_VERBS, Cues
from swarm.slaves.mentions import is_party, party_word
from swarm.slaves.reading import Reading
from swarm.slaves.treatment import Treatments

_LEAST_TONE = 0.3
_SHOWN = ("stance", "direction", "negation", "hedge")


class Stance(NamedTuple):
    holder: str
    value: float
    kind: str
    """`deed` or `quotation`."""
    cue: str


def stances_on(treatments: Treatments, mention: range) -> list[Stance]:
    """What is only asked or supposed is no stance."""
    reading, parse, cues = treatments.reading, treatments.parse, treatments.cues
    found, condition = cues.phrase(mention), cues.condition(mention.start)
    if not found or (condition and (condition.tokens[0] < mention.start or parse.pos[condition.tokens[0]] == "PUNCT")):
        return []
    speaker, treatment = reading.speakers.get(parse.sentence[mention.start]), treatments.of(mention)
    if treatment and treatment.deed is not None:
        doers = _doers(cues, treatment.deed)
        if speaker and doers and party_word(reading, doers[0][-1]) == "pronoun":
            doers = [speaker]
        words = " ".join(parse.text[part.start : part.end] for part in treatment.parts if part.role in _SHOWN)
        names = (_holder(reading, doer) for doer in doers if treatment.value)
        return [Stance(name, treatment.value, "deed", " ".join(words.split())) for name in names if name]
    phrase, inner = found
    if not speaker or mention.start in speaker or cues.is_an_object(phrase):
        return []
    if speaker.stop < mention.start and reading.clause[speaker.start] != reading.clause[mention.start]:
        return []
    # Where the topic is the subject, what is said of it shows the speaker's side: "tariffs will hurt farmers".
    frames = [
        frame
        for frame in reading.frames_near(mention.start)
        if frame.hit.tokens[-1] >= phrase.stop
        and reading.segment[frame.anchor] == reading.segment[mention.start]
        and not (
            treatment and frame in treatment.frames and frame.entry.section != "judgements" and frame.kind != "word"
        )
    ]
    tone = sum(frame.value for frame in frames) * (-1 if any(cue.value < 0 for cue in inner) else 1)
    name, words = _holder(reading, speaker), ", ".join(parse.quote(frame.hit.span) for frame in frames if frame.value)
    return [Stance(name, tone, "quotation", words)] if name and abs(tone) >= _LEAST_TONE else []


def _doers(cues: Cues, deed: int) -> list[range]:
    """The noun phrases just before the deed: "China and Canada will not ..."."""
    reading, parse = cues.reading, cues.parse
    first, token = parse.sentences[parse.sentence[deed]].start, deed - 1
    while token >= first and (parse.pos[token] in BEFORE_VERBS or cues.starting(token, "negators", "hedges")):
        token -= 1
    doers: list[range] = []
    while token >= first and (parse.pos[token] in (*NOUNS, "PRON") or parse.is_name[token]):
        stop = token + 1
        while token > first and parse.pos[stop - 1] != "PRON" and _joins(reading, token - 1):
            token -= 1
        if token > first and parse.pos[token - 1] == "ADP" and not cues.ending(token - 1, "connectives"):
            break  # in "talks with China end tariffs", China is not the doer
        doers.append(range(token, stop))
        is_listed = token > first + 1 and parse.lower[token - 1] in ("and", "nor", ",") and is_party(reading, token - 2)
        if not is_listed or "VERB" in parse.pos[first:token]:
            break
        token -= 2
    return doers


def _joins(reading: Reading, token: int) -> bool:
    parse, hit = reading.parse, reading.hit_at.get(token)
    if hit and "speech" in hit.meanings:
        return False
    in_name = parse.is_name[token] or (hit is not None and "entities" in hit.meanings)
    return in_name or parse.pos[token] in ("ADJ", *NOUNS) or parse.tag[token] == "POS" or parse.hyphen_at(token)


def _holder(reading: Reading, span: range) -> str | None:
    """The entity that it names or speaks for, or else its words."""
    parse, hierarchy = reading.parse, reading.vocabulary.hierarchy
    tokens = [token for token in span if parse.pos[token] != "PUNCT" and parse.tag[token] != "POS"]
    kinds = [party_word(reading, token) for token in tokens]
    if not tokens or "press" in (kinds[-1], *(kind for t, kind in zip(tokens, kinds, strict=True) if parse.is_name[t])):
        return None
    entity, its_end = None, span.start - 1
    for hit in filter(None, map(reading.hit_at.get, tokens)):
        if "entities" in hit.meanings and hierarchy.is_individual(name := hit.meanings["entities"].grade):
            entity, its_end = name, hit.tokens[-1]
    if entity and (its_end >= tokens[-1] or kinds[-1] == "official"):
        return entity
    if kinds[-1] == "group":
        group = " ".join(parse.lower[token] for token in tokens if token > its_end)
        return f"{group} ({entity})" if entity else group
    names = [
        token for token, kind in zip(tokens, kinds, strict=True) if is_party(reading, token) and kind != "official"
    ]
    if not names or (tokens[-1] != names[-1] and kinds[-1] != "official") or not any(parse.is_name[t] for t in names):
        return None
    first = names[-1]
    while first - 1 in names:
        first -= 1
    return parse.quote(range(first, names[-1] + 1))
