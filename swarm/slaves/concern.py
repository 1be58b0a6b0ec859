"""What each frame of a sentence is to the target: its own news, a rival's, or nothing."""

import itertools

from swarm.lexicon.vocabulary import Hit
from swarm.slaves.amounts import figure_word
from swarm.slaves.mentions import is_party, party_word
from swarm.slaves.parties import Parties, overlap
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


class Concerns(Parties):
    def __init__(self, reading: Reading, number: int, mentions: list[range]) -> None:
        super().__init__(reading, number, mentions)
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
                if is_its_own or any(overlap(mention, argument) for mention in self.concerned):
                    return f"the target is its {role}", factor
        if side := self._side_of_a_price(frame):
            return side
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

    def _side_of_a_price(self, frame: Frame) -> tuple[str, float] | None:
        reading, quantity = self.reading, frame.quantity
        if frame.kind != "movement" or quantity is None or not (entry := quantity.meanings.get("quantities")):
            return None
        for mention in self.concerned:
            is_priced = mention.stop in quantity.tokens and figure_word(reading, mention.stop) == "price"
            if is_priced and entry.value < 0:  # dear petrol is bad for drivers, and good for petrol
                return "the target's own price", -1.0
            marker = mention.start - 1 - (self.parse.pos[mention.start - 1] == "DET")
            is_opposed = party_word(reading, marker) == "rival" and self.parse.pos[marker] == "ADP"
            are_currencies = figure_word(reading, mention[-1]) == figure_word(reading, quantity.head) == "currency"
            if is_opposed and are_currencies and quantity.head < marker:
                return "the target is the rival", -1.0
        return None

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
        return self.reading.hits_from(range(token, token + 1), hidden_too=True)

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
