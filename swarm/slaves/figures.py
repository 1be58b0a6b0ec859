"""Two figures compared: "EUR 3m, against EUR 8m a year ago"."""

import itertools
import math

from swarm.lexicon.vocabulary import Hit
from swarm.slaves.amounts import Amount, amount_at, comparable, figure_word
from swarm.slaves.base import Slave, Stage
from swarm.slaves.operands import is_mover
from swarm.slaves.reading import Reading

_REACH = 12
_LONGEST_BRACKET = 9


class Figures(Slave):
    """Opens a frame where a quantity's figure is set against an earlier one, across units and signs."""

    stage = Stage.FIGURES

    def read(self, reading: Reading) -> None:
        words = reading.vocabulary.words["figures"]
        for token, word in enumerate(reading.parse.lower):
            if (word in words and words[word].grade == "baseline") or (
                word == "(" and _brackets_a_like(reading, token)
            ):
                self._compare(reading, token)

    def _compare(self, reading: Reading, marker: int) -> None:
        parse = reading.parse
        sentence = parse.sentences[parse.sentence[marker]]
        hit = reading.hit_at.get(marker)
        if hit and len(hit.tokens) > 1 and (mask := hit.meanings.get("polarity")) and not mask.value:
            return  # "ranges from"
        old = _next_amount(reading, range(marker + 1, min(marker + _REACH, sentence.stop)))
        new = old and _new_amount(reading, marker, old, sentence)
        if not old or not new:
            return
        if parse.pos[marker] == "ADP" and {"VERB", "AUX"} & set(parse.pos[marker : old.span.start]):
            return  # "profit from sales was 3m"
        first, last = sorted((old.span.start, new.span.start))
        old_name = _name(reading, old, marker)
        new_name = _name(reading, new, old.span.stop if first == old.span.start else sentence.start)
        new_name = new_name or _quantity(reading, range(marker, sentence.start - 1, -1))
        if new_name is None:
            return
        if old_name and old_name.meanings["quantities"] is new_name.meanings["quantities"] and new_name.head > first:
            # In "raised its stake to 800 shares from 400 shares", the shares are only the unit.
            old_name = new_name = _quantity(reading, range(first - 1, sentence.start - 1, -1)) or new_name
        old_name = old_name or new_name
        quantity = new_name.meanings["quantities"]
        turned = quantity.value * old_name.meanings["quantities"].value < 0
        if hit and "connectives" in hit.meanings and not turned:
            return  # "after" compares a profit with a loss, and little else
        between = [reading.hit_at.get(token) for token in range(min(new_name.tokens[0], first), last)]
        hits = [hit for hit in between if hit]
        if not turned and min(new.number, old.number) >= 0 and any("directions" in hit.meanings for hit in hits):
            return  # the words say which way it went
        now, before = comparable(new, old)
        if turned:
            now, before = abs(now), -abs(before)
        elif quantity.value < 0 and max(now, before) <= 0:  # "a loss of -3m" is no profit
            now, before = -now, -before
        if math.isclose(now, before):
            return
        for part in [old_name, *hits]:
            part.used |= is_mover(part) or "quantities" in part.meanings or figure_word(reading, part.head) == "minus"
        frame = reading.open_frame("figures", new_name, quantity)
        frame.quantity = new_name
        span = range(first, max(old.span.stop, new.span.stop))
        reading.add_part(
            frame,
            "direction",
            "figures compared",
            1.0 if now > before else -1.0,
            span,
            f"{now:,.10g} against {before:,.10g}",
        )
        reading.add_part(frame, "quantity", quantity, quantity.value, new_name.span)


def _brackets_a_like(reading: Reading, bracket: int) -> bool:
    """Reports give last year's figure in brackets: "EUR 21m (EUR 15m)". In another currency, it is a conversion."""
    parse = reading.parse
    sentence = parse.sentences[parse.sentence[bracket]]
    inside = list(itertools.takewhile(lambda t: parse.lower[t] != ")", range(bracket + 1, sentence.stop)))
    before = range(max(bracket - 3, sentence.start), bracket)
    currencies = [
        {parse.lower[t] for t in tokens if figure_word(reading, t) == "currency"} for tokens in (before, inside)
    ]
    is_bare = not any(parse.pos[t] in ("VERB", "ADV") or parse.lower[t] == "%" for t in inside)
    return len(inside) < _LONGEST_BRACKET and is_bare and bool(currencies[0]) and currencies[0] == currencies[1]


def _next_amount(reading: Reading, tokens: range, like: Amount | None = None) -> Amount | None:
    depth = 0  # a figure in brackets is a conversion
    for token in tokens:
        word = reading.parse.lower[token]
        depth += ((word == "(") - (word == ")")) * tokens.step
        if figure_word(reading, token) == "baseline":
            break
        if depth <= 0 and (amount := amount_at(reading, token)) and (not like or amount.is_percent == like.is_percent):
            return amount
    return None


def _new_amount(reading: Reading, marker: int, old: Amount, sentence: range) -> Amount | None:
    if earlier := _next_amount(reading, range(marker - 1, sentence.start - 1, -1), like=old):
        # In "7.9 mln euro $ 10.4 mln", the second figure is the first in another currency.
        start = earlier.span.start
        original = _next_amount(reading, range(start - 2, max(start - 5, sentence.start - 1), -1), like=old)
        is_conversion = original and all(
            figure_word(reading, t) == "currency" for t in range(original.span.stop, start)
        )
        return original if is_conversion else earlier
    for token in range(old.span.stop, min(old.span.stop + _REACH, sentence.stop)):
        if figure_word(reading, token) == "result":
            return _next_amount(reading, range(token + 1, min(token + _REACH, sentence.stop)), like=old)
    return None


def _name(reading: Reading, amount: Amount, limit: int) -> Hit | None:
    """What the amount is of: "a $4m loss", or "a loss of $4m"."""
    following = reading.hit_at.get(amount.span.stop)
    if following and "quantities" in following.meanings:
        return following
    return _quantity(reading, range(amount.span.start - 1, limit - 1, -1))


def _quantity(reading: Reading, tokens: range) -> Hit | None:
    found = None
    for token in tokens:
        hit = reading.hit_at.get(token)
        if hit and "quantities" in hit.meanings and figure_word(reading, token) is None:
            if reading.parse.dep[hit.head] != "pobj" or not reading.parse.lower[hit.tokens[0] - 1].isalpha():
                return hit
            found = found or hit  # in "the loss per share was", keep looking
        elif found and reading.segment[token] != reading.segment[found.head]:
            break
    return found
