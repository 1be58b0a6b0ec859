"""Good or bad for whom."""

import itertools
from bisect import bisect_left
from collections.abc import Iterator

from pydantic import Field

from swarm.lexicon.vocabulary import Hit
from swarm.records import Role
from swarm.slaves.amounts import figure_word
from swarm.slaves.base import Slave, Stage
from swarm.slaves.mentions import employs_a_pundit, find_mentions, is_party, party_word
from swarm.slaves.reading import Frame, Reading

# What each kind of relation is worth to its subject and to its object, as a factor on its own value.
_RELATIONS = {
    "helps": (0.5, 2.0),
    "harms": (0.5, 2.0),
    "wrongs": (2.0, 0.5),
    "defeats": (2.0, -2.0),
    "yields": (2.0, -2.0),
    "supports": (0.5, 3.0),
    "opposes": (0.5, 3.0),
    "gives": (1.0, 1.0),
}
_ASIDES = ("relcl", "appos", "acl")


class Target(Slave):
    """Where an item has a target, keeps the frames that concern it and silences those about others."""

    stage = Stage.TARGET

    nearby: float = Field(0.6, ge=0)
    """What a frame is worth that names nobody, in or after a sentence about the target."""

    def read(self, reading: Reading) -> None:
        if not reading.target:
            return
        reading.mentions = find_mentions(reading, reading.target)
        if not reading.mentions:
            reading.report(Role.ABSENT, reading.target)
            return
        named: dict[int, list[range]] = {}
        for mention in reading.mentions:
            reading.report("target", reading.target, span=mention)
            named.setdefault(reading.parse.sentence[mention.start], []).append(mention)
        is_topic = False
        for number in range(len(reading.parse.sentences)):
            sentence = _Sentence(reading, number, named.get(number, []))
            reading.about_target |= sentence.segments
            if sentence.named or sentence.other_subjects:
                is_topic = bool(sentence.concerned)
            for frame in reading.frames_in[number]:
                why, factor = sentence.concern(frame) or (
                    ("near the target", self.nearby) if is_topic else ("about somebody else", 0.0)
                )
                frame.unfocused = frame.value
                reading.modify(frame, "concern", why, factor)


def concerns(reading: Reading, number: int, mention: range) -> Iterator[tuple[Frame, tuple[str, float] | None]]:
    """What each frame of a sentence is to a party that it names. The reading stays as it is."""
    sentence = _Sentence(reading, number, [mention])
    return ((frame, sentence.concern(frame)) for frame in sentence.frames)


class _Sentence:
    """Who is named in one sentence, and where."""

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
            if not (is_source and _overlap(mention, speaker))
            and not (is_reported and employs_a_pundit(reading, mention))
        ]
        self.segments = {segment for mention in self.concerned for segment in self._segments_about(mention)}
        self.done_to_others = [frame for frame in self.frames if self._is_done_to_another(frame)]
        self.addressees = {frame: name for frame in self.frames if (name := self._addressee(frame)) is not None}

    def concern(self, frame: Frame) -> tuple[str, float] | None:
        """Why the frame matters to the target and by what factor; None where it names nobody."""
        segment = self.reading.segment[frame.anchor]
        if self.named.issuperset(frame.hit.tokens):
            return "part of the target's name", 0.0
        if self.named and not self.concerned:
            return "the target is only the source", 0.0
        if any(self._is_a_term_of(frame, deed) for deed in self.done_to_others):
            return "done to somebody else", 0.0
        if frame.kind == "relation":
            for role, factor in zip(("subject", "object"), _RELATIONS[frame.entry.grade], strict=True):
                argument = frame.arguments.get(role, range(0))
                is_its_own = bool(argument) and self.parse.child(argument[-1], "poss") in self.named
                if is_its_own or any(_overlap(mention, argument) for mention in self.concerned):
                    return f"the target is its {role}", factor
        if frame.kind == "word" and (side := self._side_in_phrase(frame)):
            return side
        if (owner := self._owner(frame)) is not None:
            return ("about the target", 1.0) if owner in self.named else ("about somebody else", 0.0)
        if frame in self.addressees and len({name in self.named for name in self.addressees.values()}) == 2:
            return ("about the target", 1.0) if self.addressees[frame] in self.named else ("about somebody else", 0.0)
        if (frame.kind == "word" and frame in self.done_to_others) or self._is_a_view_on_another(frame):
            return "done to somebody else", 0.0
        if segment in self.segments:
            if all(self._is_rival(mention, frame) for mention in self.concerned):
                return "the target is the rival", -1.0
            if all(self._is_cause(mention, frame) for mention in self.concerned):
                return "the target is only the cause", 0.0
            return "about the target", 1.0
        return ("about somebody else", 0.0) if self._belongs_to_others(frame, segment) else None

    def _side_in_phrase(self, frame: Frame) -> tuple[str, float] | None:
        """A party in a phrase's gap, or paid by it, may be on the other side from its subject."""
        parse, hit = self.parse, frame.hit
        payment = next(
            (t for t in hit.tokens if parse.pos[t] == "VERB" and party_word(self.reading, t) == "rival"), None
        )
        for mention in self.concerned:
            before = mention.start - 1
            if payment is not None and frame.value < 0 and payment < mention.start:
                is_near = self.reading.segment[before] == self.reading.segment[payment]
                if is_near and (before == payment or figure_word(self.reading, before) == "result"):
                    return "the target is paid", -1.0
            if frame.value > 0 and hit.tokens[0] < mention.start and mention.stop <= hit.tokens[-1]:
                verb, thing = self._alone(hit, hit.tokens[0]), self._alone(hit, hit.tokens[-1])
                is_a_claim = (
                    hit.tokens[-1] + 1 in self.tokens and party_word(self.reading, hit.tokens[-1] + 1) == "rival"
                )
                # "wins Orvane lawsuit" and "throws out Orvane's claim", but not "lifts Orvane's ban"
                if (verb > 0 > thing) or (parse.tag[mention.stop] == "POS" and (verb < 0 or is_a_claim)):
                    return "the target is the rival", -1.0
        return None

    def _alone(self, phrase: Hit, token: int) -> float:
        """What the part of a phrase at this token would be worth without the rest."""
        for hit in self._hits_from(token):
            entry = hit.meanings.get("polarity") or hit.meanings.get("relations")
            if entry and set(hit.tokens) < set(phrase.tokens):
                return entry.value
        return 0.0

    def _hits_from(self, token: int) -> list[Hit]:
        """Also those that a longer phrase hides."""
        hits = self.reading.all_hits
        start, stop = (bisect_left(hits, t, key=lambda hit: hit.tokens[0]) for t in (token, token + 1))
        return hits[start:stop]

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

    def _owner(self, frame: Frame) -> int | None:
        """The name in "Kelmar's sales" or "Kelmar's collapse"."""
        owner = self.parse.child((frame.quantity or frame.hit).head, "poss")
        if owner is None or ((name := self.reading.hit_at.get(owner)) and name.tokens[-1] > owner):  # as in "Moody's"
            return None
        return owner if (owner in self.named or is_party(self.reading, owner)) and self.concerned else None

    def _is_done_to_another(self, frame: Frame) -> bool:
        """As in "Orvane upgrades Kelmar to buy", but not in "Orvane wins Kelmar contract"."""
        verb = frame.hit.tokens[0]
        if frame.kind == "relation" and frame.entry.grade == "harms" and verb - 1 in self.named:
            thing = frame.arguments.get("object", range(0))
            return any(token not in self.named and is_party(self.reading, token) for token in thing)
        if frame.kind != "word" or verb - 1 not in self.named or not self.parse.may_be(verb, "VERB"):
            return False
        after = range(verb + 1, self.tokens.stop)
        name = list(itertools.takewhile(lambda t: t not in self.named and is_party(self.reading, t), after))
        if frame.value > 0 and self._gives(verb):  # "Orvane awards contract to Kelmar"
            recipient = (t for t in after if figure_word(self.reading, t - 1) == "result" and t not in self.named)
            if name or any(is_party(self.reading, token) for token in recipient):
                return True
        if not name or name[-1] >= frame.hit.tokens[-1] > verb:
            return False
        return len(frame.hit.tokens) == 1 or self.parse.pos[name[-1] + 1] in ("ADP", "PART")

    def _is_a_term_of(self, frame: Frame, deed: Frame) -> bool:
        """As in "downgrades Kelmar to sell", "fines Kelmar for fraud"."""
        segment = self.reading.segment
        follows = frame.anchor > deed.anchor and segment[frame.anchor] == segment[deed.anchor]
        names_the_target = any(deed.anchor < token and segment[token] == segment[deed.anchor] for token in self.named)
        return follows and not names_the_target and frame.entry.value * deed.entry.value > 0

    def _addressee(self, frame: Frame) -> int | None:
        """The name in "a victory for Kelmar" or "a blow to Orvane"."""
        parse, last = self.parse, frame.hit.tokens[-1]
        name = last + (1 if parse.pos[last] == "ADP" else 2)
        if frame.kind != "word" or name not in self.tokens or parse.pos[name - 1] != "ADP":
            return None
        is_rival = party_word(self.reading, name - 1) == "rival"
        return name if not is_rival and (name in self.named or is_party(self.reading, name)) else None

    def _gives(self, verb: int) -> bool:
        entries = (hit.meanings.get("relations") for hit in self._hits_from(verb) if len(hit.tokens) == 1)
        return any(entry and entry.grade == "gives" for entry in entries)

    def _is_a_view_on_another(self, frame: Frame) -> bool:
        """As in "Orvane cuts its rating on Kelmar"."""
        if not frame.quantity or frame.quantity.head < frame.anchor:
            return False
        before = frame.hit.tokens[0] - 1
        is_its_own = before in self.named or (before - 1 in self.named and self.parse.tag[before] == "NNS")
        return is_its_own and self._is_of_a_firm(frame, ("on", "for"))

    def _is_of_a_firm(self, frame: Frame, prepositions: tuple[str, ...]) -> bool:
        """Another party follows what the frame is about, and is not a listed one, which may be a place."""
        name = (frame.quantity or frame.hit).tokens[-1] + 2
        if name not in self.tokens or name in self.named or self.parse.lower[name - 1] not in prepositions:
            return False
        is_known = name in self.reading.hit_at and "entities" in self.reading.hit_at[name].meanings
        return is_party(self.reading, name) and (self.parse.lower[name - 1] == "on" or not is_known)

    def _is_rival(self, mention: range, frame: Frame) -> bool:
        if frame.value > 0 and mention.stop + 1 in self.tokens and self.parse.tag[mention.stop] == "POS":
            is_at_its_cost = self.parse.lower[mention.start - 1] == "at"  # "at Orvane's expense"
            if is_at_its_cost and party_word(self.reading, mention.stop + 1) == "rival":
                return True
        before = range(max(mention.start - 2, frame.hit.tokens[0]), mention.start)
        marker = next((token for token in before if party_word(self.reading, token) == "rival"), None)
        if marker is None or frame.value <= 0 or self.parse.pos[marker] == "VERB":
            return False
        if marker - 1 == frame.hit.tokens[-1] > frame.hit.tokens[0]:
            verb, thing = self._alone(frame.hit, frame.hit.tokens[0]), self._alone(frame.hit, marker - 1)
            if verb < 0 or (thing < 0 and not verb):
                return False  # "throws out the claim against Kelmar"
        # In "drops the charges against Kelmar", what is against Kelmar is what goes away.
        return not (frame.quantity and frame.quantity.head > frame.anchor and marker - 1 in frame.quantity.tokens)

    def _is_cause(self, mention: range, frame: Frame) -> bool:
        """As in "Kelmar shares fall on Orvane's downgrade"."""
        before, after = mention.start - 1, mention.stop
        if "movement" not in frame.kind or frame.anchor >= mention.start or before not in self.reading.causes:
            return False
        follows_the_object = frame.quantity and frame.anchor < frame.quantity.tokens[-1] == before - 1
        has_a_noun = after in self.tokens and (self.parse.pos[after] == "NOUN" or self.parse.tag[after] == "POS")
        return has_a_noun or not follows_the_object  # "steps up pressure on Kelmar"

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


def _overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop
