"""A document as named features, each tied to a span: what the learning slaves see, in training and in use."""

import itertools
import re
from collections.abc import Collection, Iterator

from swarm.parsing.parse import NAME, NUMBER, Parse
from swarm.slaves.reading import Features, Frame, Reading
from swarm.slaves.warehouse import Warehouse, gather

TARGET = "<target>"
IS_A_POST, IN_A_POST = "is a post", "in a post: "
"""A text with a link, hashtag, cashtag or handle. People who label posts call much more of them neutral."""
SENTENCE_FEATURES = 120
"""About what a long sentence has. Beyond that, features are averaged, so that length adds nothing."""
NO_SPAN = -1, -1
_WINDOW = 4
_KINDS = frozenset({TARGET, NAME, NUMBER})
_USUAL_WAREHOUSE = Warehouse()
_LINK_OR_TAG = re.compile(r"https?://|(?<!\w)[#@$][A-Za-z]")


def sentences_to_read(reading: Reading) -> list[int]:
    """Those that are news and, where there is a target, name it."""
    parse = reading.parse
    named = dict.fromkeys(parse.sentence[mention.start] for mention in reading.mentions)
    return [sentence for sentence in named or range(len(parse.sentences)) if sentence not in reading.boilerplate]


def extract(reading: Reading, kinds: Collection[str], sentences: int | None) -> Features:
    """The value and the first span of each feature in the first `sentences`."""
    parse, is_post = reading.parse, _is_a_post(reading.parse)
    genres = ("", IN_A_POST) if is_post else ("",)
    found: Features = {}
    for sentence in sentences_to_read(reading)[:sentences]:
        frames = reading.frames_in[sentence]
        if "words" in kinds:
            # A word in a frame is another feature than the same word outside, and is hedged with its frame.
            framed = {t: f for f in frames for hit in (f.hit, f.quantity) if hit for t in hit.tokens}
            _add_words(reading, parse.sentences[sentence], framed, found)
        for frame in frames if "frames" in kinds else ():
            here = frame.certainty, parse.start[frame.hit.tokens[0]], parse.end[frame.hit.tokens[-1]]
            for genre, name in itertools.product(genres, _frame(reading, frame)):
                found.setdefault(genre + name, here)
    features, share = found, SENTENCE_FEATURES / max(len(found), 1)
    if share < 1:
        features = {name: (share * value, start, end) for name, (value, start, end) in found.items()}
    if reading.target:
        features["has a target"] = 1.0, *NO_SPAN
    if is_post:
        features[IS_A_POST] = 1.0, *NO_SPAN
    if "frames" in kinds:
        sums, _, length, _ = gather(reading.evidence)
        net, force, _ = _USUAL_WAREHOUSE.tone(sums.values(), length)
        of_tone = {f"{_sign(net)} tone{' for the target' * bool(reading.target)}": min(abs(net), 1.0)}
        if is_post:
            of_tone |= {f"{IN_A_POST}{_sign(net)} tone": abs(net), f"{IN_A_POST}force": force}
        features |= {name: (value, *NO_SPAN) for name, value in of_tone.items() if value}
    return features


def _is_a_post(parse: Parse) -> bool:
    if IS_A_POST not in parse.found:
        parse.found[IS_A_POST] = bool(_LINK_OR_TAG.search(parse.text))
    return parse.found[IS_A_POST]


def _add_words(reading: Reading, sentence: range, framed: dict[int, Frame], found: Features) -> None:
    parse, add = reading.parse, found.setdefault
    of_target = {token for mention in reading.mentions for token in mention}
    near = {token for mention in reading.mentions for token in range(mention.start - _WINDOW, mention.stop + _WINDOW)}
    lowers, lemmas, is_name, starts, ends = parse.lower, parse.lemma, parse.is_name, parse.start, parse.end
    previous, first = "<start>", sentence.start
    for token in sentence:
        word = TARGET if token in of_target else NAME if is_name[token] else lemmas[token]
        is_a_kind = word in _KINDS
        if is_a_kind and word == previous:
            continue
        frame, lower, end = framed.get(token), lowers[token], ends[token]
        value, prefix = (frame.certainty, "framed: ") if frame else (1.0, "")
        of_others, here = frame and not frame.value, (value, starts[token], end)
        if of_target and (of_others or reading.segment[token] not in reading.about_target):
            prefix += "elsewhere: "
        add(prefix + (lower if word == NAME else word), here)
        if not is_a_kind and word != lower:
            add(f"{prefix}'{lower}'", here)
        add(f"{prefix}{previous} {word}", (value, starts[token - (token > first)], end))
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


def _frame(reading: Reading, frame: Frame) -> Iterator[str]:
    if not frame.value:
        if frame.unfocused:
            yield f"{_sign(frame.unfocused)} frame, not for the target"
        return
    sign = _sign(frame.value)
    size = "faint" if abs(frame.value) < 0.35 else "mild" if abs(frame.value) < 0.65 else "strong"
    yield f"{sign} frame, {size}{' for the target' * bool(reading.target)}"
    yield f"{sign} frame, {size}, {frame.kind}"
    yield f"{sign} frame from {frame.entry.source.rpartition(':')[0].rpartition('/')[2]}"
    yield f"{sign} frame on {frame.entry.text}"
    if frame.quantity:
        yield f"{sign} frame about {reading.parse.lemma[frame.quantity.head]}"
    for modifier in frame.modifiers:
        yield f"{sign} frame with {modifier}"


def _sign(value: float) -> str:
    return "positive" if value > 0 else "negative"
