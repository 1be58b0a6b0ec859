"""Who is named in one sentence, and which of its stretches speak of the target."""

from swarm.slaves.mentions import employs_a_pundit, is_party, party_word
from swarm.slaves.reading import Frame, Reading

_ASIDES = ("relcl", "appos", "acl")


class Parties:
    def __init__(self, reading: Reading, number: int, mentions: list[range]) -> None:
        self.reading, self.parse = reading, reading.parse
        self.tokens, self.frames = self.parse.sentences[number], reading.frames_in[number]
        self.named = {token for mention in mentions for token in mention}
        speaker = reading.speakers.get(number, range(0))
        others = [t for t in self.tokens if t not in self.named and t not in speaker and is_party(self.reading, t)]
        self.other_segments = {reading.segment[token] for token in others}
        self.other_subjects = [token for token in others if self._is_subject(token)]
        is_source = bool(speaker) and self._speaks_of_others(speaker)
        hits = filter(None, map(reading.hit_at.get, self.tokens))
        is_reported = mentions and (speaker or any("hedges" in hit.meanings for hit in hits))
        self.concerned = [
            mention
            for mention in mentions
            if not (is_source and overlap(mention, speaker))
            and not (is_reported and employs_a_pundit(reading, mention))
        ]
        self.segments = {segment for mention in self.concerned for segment in self._segments_about(mention)}

    def _is_subject(self, token: int) -> bool:
        """It comes before a frame of its segment, and not after a preposition."""
        parse, segment = self.parse, self.reading.segment
        while parse.dep[token] in ("compound", "poss", "nmod", "conj"):
            if parse.head[token] > token and not parse.is_name[parse.head[token]]:
                break
            token = parse.head[token]
        leads = any(frame.anchor > token and segment[frame.anchor] == segment[token] for frame in self.frames)
        return parse.dep[token] in ("nsubj", "nsubjpass") or (leads and parse.dep[token] not in ("pobj", "dobj"))

    def _speaks_of_others(self, speaker: range) -> bool:
        if self.parse.word[speaker.start - 1] == ":":
            return True
        of_itself = any(party_word(self.reading, token) == "self" for token in self.tokens if token not in speaker)
        comes_last = self.other_segments and speaker.stop >= self.tokens.stop - 1
        of_a_firm = any(self._is_of_a_firm(frame, ("at",)) for frame in self.frames)  # "sees growth at Kelmar"
        clause = self.reading.clause
        has_own_news = any(frame.value and clause[frame.anchor] == clause[speaker.start] for frame in self.frames)
        last = max((frame.anchor for frame in self.frames), default=0)
        subjects = [
            t for t in self.other_subjects if not has_own_news or (clause[t] <= clause[speaker.start] and t < last)
        ]
        is_a_report = party_word(self.reading, speaker[-1]) == "press"  # "according to Orvane data"
        return bool(subjects or comes_last or of_a_firm or is_a_report) and not of_itself

    def _is_of_a_firm(self, frame: Frame, prepositions: tuple[str, ...]) -> bool:
        """Another party follows what the frame is about, and is not a listed one, which may be a place."""
        name = (frame.quantity or frame.hit).tokens[-1] + 2
        if name not in self.tokens or name in self.named or self.parse.lower[name - 1] not in prepositions:
            return False
        is_known = name in self.reading.hit_at and "entities" in self.reading.hit_at[name].meanings
        return is_party(self.reading, name) and (self.parse.lower[name - 1] == "on" or not is_known)

    def _segments_about(self, mention: range) -> set[int]:
        """The mention's segment and, where that only lists names ("Kelmar, Orvane and Tessel fall"), on to the verb."""
        segment, clause = self.reading.segment, self.reading.clause
        with_frames = {segment[frame.anchor] for frame in self.frames if frame.value}
        segments = {segment[mention.start]}
        if segments.isdisjoint(with_frames) and (verb := self._verb_led_by(mention[-1])) is not None:
            return segments | {segment[verb]}
        opening = self.reading.hit_at.get(self.tokens.start)
        is_preamble = opening and "connectives" in opening.meanings and segment[self.tokens.start] in segments
        if is_preamble or self._is_in_an_aside(mention[-1]):  # "Unlike Kelmar, Orvane ..."
            return segments
        for token in range(mention.start, self.tokens.stop):
            if segment[token] not in segments:
                if not segments.isdisjoint(with_frames) or clause[token] != clause[mention[-1]]:
                    break
                segments.add(segment[token])
        return segments

    def _verb_led_by(self, name: int) -> int | None:
        """The "fell" of "banks fell, led by Orvane"."""
        parse = self.parse
        while parse.dep[name] in ("conj", "compound"):
            name = parse.head[name]
        by = parse.head[name]
        participle = parse.head[by]
        if parse.dep[by] != "agent" or parse.dep[participle] != "advcl" or parse.tag[participle] != "VBN":
            return None
        verb = parse.head[participle]
        return verb if any(frame.anchor == verb and "movement" in frame.kind for frame in self.frames) else None

    def _is_in_an_aside(self, token: int) -> bool:
        """As in "Kelmar, whose chief came from Orvane, has failed"."""
        parse, start = self.parse, token
        while parse.head[token] != token and self.reading.segment[token] == self.reading.segment[start]:
            if parse.dep[token] in _ASIDES and token != start:
                return True
            token = parse.head[token]
        return False

    def _belongs_to_others(self, frame: Frame, segment: int) -> bool:
        """Of a frame outside the target's own segments."""
        if any(self.reading.segment[token] == segment for token in self.other_subjects):
            return True
        if not self.concerned:
            return False
        has_own_news = any(self.reading.segment[other.anchor] in self.segments for other in self.frames if other.value)
        comes_first = frame.anchor < self.concerned[0].start
        sets_the_scene = has_own_news and comes_first and frame.quantity is not None  # "stocks fell, but Kelmar rose"
        names_another = segment in self.other_segments and (has_own_news or comes_first)
        return sets_the_scene or names_another or all(self._is_in_an_aside(mention[-1]) for mention in self.concerned)


def overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop
