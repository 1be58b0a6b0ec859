"""Who says what."""

from pydantic import Field

from swarm.lexicon.vocabulary import Hit
from swarm.slaves import syntax
from swarm.slaves.base import Slave
from swarm.slaves.reading import Reading

_LONGEST_CREDIT = 9
_QUOTE_MARKS = ('"', "''")


class Quotation(Slave):
    """Ties the frames of quoted and reported speech to their speaker."""

    factor: float = Field(1, ge=0)
    """What a frame is worth when somebody is quoted for it."""

    def read(self, reading: Reading) -> None:
        parse, speakers = reading.parse, reading.speakers
        for hit in reading.hits_of("speech"):
            if speaker := _speaker(reading, hit):
                speakers.setdefault(parse.sentence[hit.head], speaker)
        if credit := _credit(reading):
            speakers[parse.sentence[credit.start]] = credit
        if speakers and len(parse.sentences) > 1:
            _spread_over_quotes(reading)
        for sentence, speaker in speakers.items():
            for frame in reading.frames_in[sentence]:
                reading.modify(frame, "speaker", parse.quote(speaker), self.factor, speaker)


def _speaker(reading: Reading, verb: Hit) -> range | None:
    parse, after = reading.parse, verb.tokens[-1] + 1
    opens_segment = verb.tokens[0] == 0 or parse.pos[verb.tokens[0] - 1] == "PUNCT"
    subject = parse.child(verb.head, "nsubj")
    if opens_segment and subject is not None and subject < verb.head and parse.child(subject, "appos") is not None:
        token: int | None = subject  # "Ada Verne, an analyst, said oil rose"
    elif opens_segment or (len(verb.tokens) > 1 and parse.tag[verb.tokens[0]] == "VBG"):
        # ", says Orvane" and "according to Orvane"
        token = syntax.nearest_noun(parse, range(after, after + 4), reading.segment, reading.segment[verb.head])
    else:
        token = syntax.subject_of(parse, verb.head)
        if token is None and parse.is_name[verb.tokens[0] - 1]:
            token = verb.tokens[0] - 1
    if token is None:
        return None
    phrase, stop = parse.noun_phrase(token), parse.sentences[parse.sentence[token]].stop
    ends_in_names = token > verb.head and all(parse.is_name[t] or parse.pos[t] == "PUNCT" for t in range(token, stop))
    return range(phrase.start, stop) if ends_in_names else phrase  # ", says Ada Verne, Orvane Securities"


def _credit(reading: Reading) -> range | None:
    """A headline names its source at the end: "Rates will fall: Orvane Securities"."""
    parse = reading.parse
    stop = parse.sentences[0].stop if parse.sentences else 0
    for token in range(stop - 1, max(stop - _LONGEST_CREDIT, 2), -1):
        if parse.word[token] == ":" and token + 1 < stop:
            return range(token + 1, stop)
        if parse.text[parse.start[token]].islower() and parse.pos[token] not in ("ADP", "CCONJ"):
            break
    return None


def _spread_over_quotes(reading: Reading) -> None:
    """A quotation of several sentences names its speaker once in the paragraph."""
    parse, speakers = reading.parse, reading.speakers
    paragraph_of = parse.paragraph_of_sentence
    of_paragraph = {paragraph_of[sentence]: speaker for sentence, speaker in speakers.items()}
    marks = 0
    for sentence, tokens in enumerate(parse.sentences):
        if sentence and paragraph_of[sentence] != paragraph_of[sentence - 1]:
            marks = 0
        if speaker := of_paragraph.get(paragraph_of[sentence]):
            own = sum(parse.word[token] in _QUOTE_MARKS for token in tokens)
            if marks % 2 or own:
                speakers.setdefault(sentence, speaker)
            marks += own
