"""A document as named features, each tied to a span: what the learning slaves see, in training and in use."""

import re
from collections.abc import Collection
from typing import Literal

from swarm.parsing.parse import NAME, NUMBER, Parse
from swarm.slaves.reading import Features, Frame, Reading
from swarm.slaves.warehouse import Warehouse, gather

TARGET, HAS_A_TARGET = "<target>", "has a target"
IS_A_POST, IN_A_POST = "is a post", "in a post: "
"""A text with a link, hashtag, cashtag or handle. People who label posts call much more of them neutral."""
SENTENCE_FEATURES = 120
"""About what a long sentence has. Beyond that, features are averaged, so that length adds nothing."""
NO_SPAN = -1, -1
_WINDOW = 4
_KINDS = frozenset({TARGET, NAME, NUMBER})
_USUAL_WAREHOUSE = Warehouse()
_LINK_OR_TAG = re.compile(r"https?://|(?<!\w)[#@$][A-Za-z]")

Kind = Literal["words", "lemmas", "frames"]


def sentences_to_read(reading: Reading) -> list[int]:
    """Those that are news and, where there is a target, name it."""
    parse, boilerplate = reading.parse, reading.boilerplate
    named = dict.fromkeys([parse.sentence[mention.start] for mention in reading.mentions])
    return [sentence for sentence in named or range(len(parse.sentences)) if sentence not in boilerplate]


def extract(reading: Reading, kinds: Collection[Kind], sentences: int | None) -> Features:
    """The value and the first span of each feature in the first `sentences`."""
    parse, is_post = reading.parse, _is_a_post(reading.parse)
    found: Features = {}
    for sentence in sentences_to_read(reading)[:sentences]:
        frames = reading.frames_in[sentence]
        if "words" in kinds or "lemmas" in kinds:
            _add_words(reading, parse.sentences[sentence], frames, "words" in kinds, found)
        for frame in frames if "frames" in kinds else ():
            here = frame.certainty, parse.start[frame.hit.tokens[0]], parse.end[frame.hit.tokens[-1]]
            names = _frame(reading, frame)
            for name in names + [IN_A_POST + name for name in names] if is_post else names:
                found.setdefault(name, here)
    if len(found) > SENTENCE_FEATURES:
        share = SENTENCE_FEATURES / len(found)
        found = {name: (share * value, start, end) for name, (value, start, end) in found.items()}
    if reading.target:
        found[HAS_A_TARGET] = 1.0, *NO_SPAN
    if is_post:
        found[IS_A_POST] = 1.0, *NO_SPAN
    if "frames" in kinds and reading.frames:
        _add_tone(reading, is_post, found)
    return found


def _is_a_post(parse: Parse) -> bool:
    if IS_A_POST not in parse.found:
        parse.found[IS_A_POST] = bool(_LINK_OR_TAG.search(parse.text))
    return parse.found[IS_A_POST]


def _add_tone(reading: Reading, is_post: bool, found: Features) -> None:
    sums, _, length, _ = gather(reading.evidence)
    net, force, _ = _USUAL_WAREHOUSE.tone(sums.values(), length)
    values = {f"{_sign(net)} tone{' for the target' * bool(reading.target)}": min(abs(net), 1.0)}
    if is_post:
        values |= {f"{IN_A_POST}{_sign(net)} tone": abs(net), f"{IN_A_POST}force": force}
    found |= {name: (value, *NO_SPAN) for name, value in values.items() if value}


def _add_words(reading: Reading, sentence: range, frames: list[Frame], in_full: bool, found: Features) -> None:
    """A word in a frame is another feature than the same word outside, and is hedged with its frame."""
    parse, add = reading.parse, found.setdefault
    framed = {token: frame for frame in frames for hit in (frame.hit, frame.quantity) if hit for token in hit.tokens}
    of_target = {token for mention in reading.mentions for token in mention}
    near = {token for mention in reading.mentions for token in range(mention.start - _WINDOW, mention.stop + _WINDOW)}
    lowers, lemmas, is_name, starts, ends = parse.lower, parse.lemma, parse.is_name, parse.start, parse.end
    previous, first = "<start>", sentence.start
    for token in sentence:
        word = TARGET if token in of_target else NAME if is_name[token] else lemmas[token]
        if word == previous and word in _KINDS:
            continue
        value, prefix, of_others = 1.0, "", False
        if token in framed:
            value, prefix, of_others = framed[token].certainty, "framed: ", not framed[token].value
        if of_target and (of_others or reading.segment[token] not in reading.about_target):
            prefix += "elsewhere: "
        lower, here = lowers[token], (value, starts[token], ends[token])
        add(prefix + (lower if word == NAME else word), here)
        if in_full:
            if word != lower and word not in _KINDS:
                add(f"{prefix}'{lower}'", here)
            add(f"{prefix}{previous} {word}", (value, starts[token - 1], ends[token]) if token > first else here)
        if of_target and not of_others:
            if token in near and word != TARGET:
                add(f"near the target: {word}", here)
            if token in of_target and (head := parse.head[token]) not in of_target:
                add(f"target is {parse.dep[token]}", here)
                there = framed[head].certainty if head in framed else 1.0, starts[head], ends[head]
                add(f"target is {parse.dep[token]} of {parse.lemma[head]}", there)
            elif word != TARGET:
                add(f"with the target: {word}", here)
        previous = word


def _frame(reading: Reading, frame: Frame) -> list[str]:
    if not frame.value:
        return [f"{_sign(frame.unfocused)} frame, not for the target"] if frame.unfocused else []
    sign = _sign(frame.value)
    size = "faint" if abs(frame.value) < 0.35 else "mild" if abs(frame.value) < 0.65 else "strong"
    names = [
        f"{sign} frame, {size}{' for the target' * bool(reading.target)}",
        f"{sign} frame, {size}, {frame.kind}",
        f"{sign} frame from {frame.entry.source.rpartition(':')[0].rpartition('/')[2]}",
        f"{sign} frame on {frame.entry.text}",
    ]
    if frame.quantity:
        names.append(f"{sign} frame about {reading.parse.lemma[frame.quantity.head]}")
    return names + [f"{sign} frame with {modifier}" for modifier in frame.modifiers]


def _sign(value: float) -> str:
    return "positive" if value > 0 else "negative"
