"""A document as named features, each tied to a span: what the learning slaves see, in training and in use."""

import itertools
import re
from collections.abc import Collection, Iterator

from swarm.parsing.parse import NAME, NUMBER
from swarm.slaves.reading import Frame, Reading
from swarm.slaves.warehouse import Warehouse, gather

TARGET = "<target>"
IS_A_POST, IN_A_POST = "is a post", "in a post: "
"""A text with a link, hashtag, cashtag or handle. People who label posts call much more of them neutral."""
SENTENCE_FEATURES = 120
"""About what a long sentence has. Beyond that, features are averaged, so that length adds nothing."""
_WINDOW = 4
_USUAL_WAREHOUSE = Warehouse()
_LINK_OR_TAG = re.compile(r"https?://|(?<!\w)[#@$][A-Za-z]")

Features = dict[str, tuple[float, range | None]]


def sentences_to_read(reading: Reading) -> list[int]:
    """Those that are news and, where there is a target, name it."""
    parse = reading.parse
    named = dict.fromkeys(parse.sentence[mention.start] for mention in reading.mentions)
    return [sentence for sentence in named or range(len(parse.sentences)) if sentence not in reading.boilerplate]


def extract(reading: Reading, kinds: Collection[str], sentences: int | None) -> Features:
    """The value and the first span of each feature in the first `sentences`."""
    is_post = bool(_LINK_OR_TAG.search(reading.parse.text))
    genres = ("", IN_A_POST) if is_post else ("",)
    found: Features = {}
    for sentence in sentences_to_read(reading)[:sentences]:
        frames = reading.frames_in[sentence]
        if "words" in kinds:
            # A word in a frame is another feature than the same word outside, and is hedged with its frame.
            framed = {t: f for f in frames for hit in (f.hit, f.quantity) if hit for t in hit.tokens}
            for name, span in _words(reading, reading.parse.sentences[sentence], framed):
                found.setdefault(name, (framed[span[-1]].certainty if span[-1] in framed else 1.0, span))
        for frame in frames if "frames" in kinds else ():
            for genre, name in itertools.product(genres, _frame(reading, frame)):
                found.setdefault(genre + name, (frame.certainty, frame.hit.span))
    share = min(1.0, SENTENCE_FEATURES / max(len(found), 1))
    features: Features = {name: (share * value, span) for name, (value, span) in found.items()}
    if reading.target:
        features["has a target"] = 1.0, None
    if is_post:
        features[IS_A_POST] = 1.0, None
    if "frames" in kinds:
        sums, _, length, _ = gather(reading.evidence)
        net, force, _ = _USUAL_WAREHOUSE.tone(sums.values(), length)
        of_tone = {f"{_sign(net)} tone{' for the target' * bool(reading.target)}": min(abs(net), 1.0)}
        if is_post:
            of_tone |= {f"{IN_A_POST}{_sign(net)} tone": abs(net), f"{IN_A_POST}force": force}
        features |= {name: (value, None) for name, value in of_tone.items() if value}
    return features


def _words(reading: Reading, sentence: range, framed: dict[int, Frame]) -> Iterator[tuple[str, range]]:
    parse = reading.parse
    of_target = {token for mention in reading.mentions for token in mention}
    near = {token for mention in reading.mentions for token in range(mention.start - _WINDOW, mention.stop + _WINDOW)}
    previous = "<start>"
    for token in sentence:
        word = TARGET if token in of_target else NAME if parse.is_name[token] else parse.lemma[token]
        span = range(token, token + 1)
        if word == previous and word in (TARGET, NAME, NUMBER):
            continue
        of_others = token in framed and not framed[token].value
        elsewhere = of_target and (of_others or reading.segment[token] not in reading.about_target)
        prefix = "elsewhere: " if elsewhere else ""
        prefix = "framed: " * (token in framed) + prefix
        yield prefix + (parse.lower[token] if word == NAME else word), span
        if word != parse.lower[token] and word not in (TARGET, NAME, NUMBER):
            yield f"{prefix}'{parse.lower[token]}'", span
        yield f"{prefix}{previous} {word}", range(max(token - 1, sentence.start), token + 1)
        if of_target and not of_others:
            if token in near and word != TARGET:
                yield f"near the target: {word}", span
            if token in of_target and parse.head[token] not in of_target:
                head = parse.head[token]
                yield f"target is {parse.dep[token]}", span
                yield f"target is {parse.dep[token]} of {parse.lemma[head]}", range(head, head + 1)
            elif word != TARGET:
                yield f"with the target: {word}", span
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
