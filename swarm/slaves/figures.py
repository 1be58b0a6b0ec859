"""Two figures compared: "EUR 3m, against EUR 8m a year ago"."""

import itertools
import math

from swarm.lexicon.files import Entry
from swarm.lexicon.vocabulary import Hit
from swarm.slaves.amounts import Amount, amount_at, comparable, figure_word
from swarm.slaves.base import Slave, Stage
from swarm.slaves.operands import is_mover
from swarm.slaves.reading import Reading

_REACH = 12
_LONGEST_BRACKET = 9
_NAMING = ("quantities", "polarity", "directions")


class Figures(Slave):
    """Opens a frame where a quantity's figure is set against an earlier one, across units and signs."""

    stage = Stage.FIGURES

    def read(self, reading: Reading) -> None:
        words, parse = reading.vocabulary.words["figures"], reading.parse
        dates = []
        for token, word in [(at, word) for at, word in enumerate(parse.lower) if word in words or word == "("]:
            if word in words and words[word].grade == "baseline":
                if _brings_in(reading, token):
                    _compare_at(reading, token)
                elif _dates(reading, token):
                    dates.append(token)
            elif word == "(" and _brackets_a_like(reading, token):
                _compare_at(reading, token)
        for token in dates:
            if not reading.frames_near(token):
                _compare_by_date(reading, token)


def _brings_in(reading: Reading, token: int) -> bool:
    """As "against" does. A verb needs its figure at once, or a preposition: not "is expected to reach 5m"."""
    parse = reading.parse
    if figure_word(reading, token) != "baseline" or parse.pos[token] in ("ADJ", "ADV") or _dates(reading, token):
        return False
    hit = reading.hit_at.get(token)
    if hit and "hedges" in hit.meanings:
        return parse.tag[token] != "VBN" or _has_had(reading, token)
    return True


def _has_had(reading: Reading, verb: int) -> bool:
    return reading.parse.child(verb, "aux") is not None and reading.parse.child(verb, "auxpass") is None


def _dates(reading: Reading, token: int) -> bool:
    """As in "last year" and "the year before"."""
    parse = reading.parse
    if parse.tag[token] in ("JJ", "VBG") and figure_word(reading, token + 1) == "calendar":
        return True
    has_no_object = parse.child(token, "pobj") is None and parse.dep[token] != "mark"
    return figure_word(reading, token - 1) == "calendar" and has_no_object and parse.pos[token] in ("ADV", "ADP", "ADJ")


def _compare_at(reading: Reading, marker: int) -> None:
    parse = reading.parse
    sentence = parse.sentences[parse.sentence[marker]]
    hit = reading.hit_at.get(marker)
    if hit and len(hit.tokens) > 1 and (mask := hit.meanings.get("polarity")) and not mask.value:
        return  # "ranges from"
    # In "compares with a consensus of", two words bring in one figure.
    second = (t for t in range(marker + 1, min(marker + 5, sentence.stop)) if _is_a_benchmark(reading, marker, t))
    old = _next_amount(reading, range(next(second, marker) + 1, min(marker + _REACH, sentence.stop)))
    new = old and _new_amount(reading, marker, old, sentence)
    if not old or not new:
        return
    needs_its_figure = parse.pos[marker] == "ADP" or (hit and "hedges" in hit.meanings)
    if needs_its_figure and {"VERB", "AUX"} & set(parse.pos[marker + 1 : old.span.start]):
        return  # "profit from sales was 3m"
    if any(frame.hit.head < marker and frame.value for frame in reading.frames_near(marker)) and any(
        _brings_in(reading, token) for token in range(new.span.start - 3, new.span.start)
    ):
        return  # in "241m, against 211m and a consensus of 235m", the second figure is not the new one
    old_name = _name(reading, old, marker)
    new_name = _name(reading, new, old.span.stop if old.span.start < new.span.start else sentence.start)
    new_name = new_name or _quantity(reading, range(marker, sentence.start - 1, -1)) or _verb(reading, new)
    if new_name is None:
        return
    is_its_like = old.span.start - marker <= 2 and _are_alike(reading, new, old) and not _counts_a_noun(reading, old)
    if hit and "connectives" in hit.meanings and not (is_its_like or _has_turned(new_name, old_name or new_name)):
        return  # "after" compares a profit with a loss, or a figure with its like, and little else
    _compare(reading, new, new_name, old, old_name)


def _is_a_benchmark(reading: Reading, marker: int, token: int) -> bool:
    parse = reading.parse
    return parse.pos[token] == "NOUN" and _brings_in(reading, token) and "NUM" not in parse.pos[marker:token]


def _compare_by_date(reading: Reading, date: int) -> None:
    """Two like figures in different parts of a sentence, of which one is dated as earlier."""
    parse, segment = reading.parse, reading.segment
    sentence = parse.sentences[parse.sentence[date]]
    amounts = [amount for token in sentence if (amount := amount_at(reading, token))]
    dated = [amount for amount in amounts if segment[amount.span.start] == segment[date]]
    if len(amounts) != 2 or not _are_alike(reading, *amounts):
        return
    old = min(dated or amounts, key=lambda amount: abs(amount.span.start - date))
    new = amounts[old == amounts[0]]
    start = {amount: next(t for t in sentence if segment[t] == segment[amount.span.start]) for amount in amounts}
    old_name, new_name = (_name(reading, one, start[one]) or _verb(reading, one) for one in (old, new))
    turned = bool(old_name and new_name and _has_turned(new_name, old_name))
    if len(dated) == 2 and not (turned and date < old.span.start < new.span.start):
        return  # but "last year's 9m loss has become a 3m profit"
    if not dated and date > amounts[0].span.start:
        return
    if any(t != date and figure_word(reading, t) == "baseline" and _dates(reading, t) for t in sentence):
        return
    if old_name and new_name:
        if not turned and _sense(old_name) is not _sense(new_name):
            return
    elif _counts_a_noun(reading, amounts[1]) or (amounts[1] is old and old_name) or (amounts[1] is new and new_name):
        return  # only the second figure can borrow its name
    if name := new_name or old_name:
        _compare(reading, new, name, old, old_name)


def _compare(reading: Reading, new: Amount, new_name: Hit, old: Amount, old_name: Hit | None) -> None:
    sentence = reading.parse.sentences[reading.parse.sentence[new.span.start]]
    first, last = sorted((old.span.start, new.span.start))
    if old_name and _sense(old_name) is _sense(new_name) and new_name.head > first:
        # In "raised its stake to 800 shares from 400 shares", the shares are only the unit.
        old_name = new_name = _quantity(reading, range(first - 1, sentence.start - 1, -1)) or new_name
    old_name = old_name or new_name
    quantity, turned = _sense(new_name), _has_turned(new_name, old_name)
    between = [reading.hit_at.get(token) for token in range(min(new_name.tokens[0], first), last)]
    hits = [hit for hit in between if hit]
    moves = any("directions" in hit.meanings and hit not in (new_name, old_name) for hit in hits)
    if not turned and min(new.number, old.number) >= 0 and (moves or _is_a_change(reading, new_name)):
        return  # the words say which way it went
    now, before = comparable(new, old)
    if turned:
        now, before = abs(now), -abs(before)
    elif quantity.value < 0 and max(now, before) <= 0:  # "a loss of -3m" is no profit
        now, before = -now, -before
    if math.isclose(now, before):
        return
    old_name.used = True
    for part in hits:
        part.used |= is_mover(part) or "quantities" in part.meanings or figure_word(reading, part.head) == "minus"
    frame = reading.open_frame("figures", new_name, quantity)
    frame.quantity = new_name
    span = range(first, max(old.span.stop, new.span.stop))
    note = f"{now:,.10g} against {before:,.10g}"
    reading.add_part(frame, "direction", "figures compared", 1.0 if now > before else -1.0, span, note)
    reading.add_part(frame, "quantity", quantity, quantity.value, new_name.span)


def _sense(name: Hit) -> Entry:
    """The entry that says whether more of it is good."""
    return next(name.meanings[section] for section in _NAMING if section in name.meanings)


def _has_turned(new_name: Hit, old_name: Hit) -> bool:
    return _sense(new_name).value * _sense(old_name).value < 0


def _is_a_change(reading: Reading, name: Hit) -> bool:
    """As in "a gain of 5%"; but "growth was 5%" gives a rate, which can be compared."""
    return "quantities" in name.meanings and "directions" in name.meanings and reading.parse.dep[name.head] != "nsubj"


def _are_alike(reading: Reading, one: Amount, other: Amount) -> bool:
    """Both are percentages, both money, or both counts."""
    kinds = {
        (
            amount.is_percent,
            any(figure_word(reading, t) == "currency" for t in (amount.span.start - 1, amount.span.stop)),
        )
        for amount in (one, other)
    }
    return len(kinds) == 1


def _counts_a_noun(reading: Reading, amount: Amount) -> bool:
    parse, after = reading.parse, amount.span.stop
    if after == len(parse) or figure_word(reading, after) or parse.lower[after - 1 : after + 1] == ["per", "cent"]:
        return False
    return parse.pos[after] in ("NOUN", "PROPN", "ADJ") or parse.lower[after] == "of"


def _verb(reading: Reading, amount: Amount) -> Hit | None:
    """With no quantity, a polar verb says what the figure is: "lost $2m", "won 31 seats"."""
    start = amount.span.start - (figure_word(reading, amount.span.start - 1) == "currency")
    hit = reading.hit_at.get(start - 1)
    if hit is None or amount.is_percent or reading.parse.pos[hit.tokens[0]] != "VERB":
        return None
    is_named = any(section in hit.meanings for section in _NAMING)
    return (
        hit if is_named and _sense(hit).value and (_is_its_object(reading, hit, amount) or not is_mover(hit)) else None
    )


def _is_its_object(reading: Reading, verb: Hit, amount: Amount) -> bool:
    """A firm that "lost $2m" reports a sum; a share that "lost $2 to $40" moves."""
    after = amount.span.stop
    return reading.parse.dep[after - 1] in ("dobj", "nummod") and figure_word(reading, after) != "result"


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
    if len(inside) >= _LONGEST_BRACKET:
        return False
    if currencies[1]:
        return is_bare and currencies[0] == currencies[1]
    # With no currency, the bracket holds the figure and no more than its date: "6.2% (9.8%)", "14p (2019: 9p)".
    new, old = _next_amount(reading, before[::-1]), _next_amount(reading, range(bracket + 1, bracket + 1 + len(inside)))
    if not new or not old or new.is_percent != old.is_percent:
        return False
    is_dated = parse.lower[old.span.start - 1] == ":"
    is_marked = is_dated or (new.span.stop == bracket and bool(new.scale or new.is_percent or currencies[0]))
    return is_marked and not any(parse.lower[token].isalpha() for token in inside if token not in old.span)


def _next_amount(reading: Reading, tokens: range, like: Amount | None = None) -> Amount | None:
    depth = 0  # a figure in brackets is a conversion
    for token in tokens:
        word = reading.parse.lower[token]
        depth += ((word == "(") - (word == ")")) * tokens.step
        if _brings_in(reading, token):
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
        if (old.scale or 0) > 1 >= (earlier.scale or 0):  # "$2bn, or $1.14 a share, against $1.2bn"
            whole = _next_amount(reading, range(start - 1, max(start - _REACH, sentence.start - 1), -1), like=old)
            if whole and (whole.scale or 0) > 1 and "CCONJ" in reading.parse.pos[whole.span.stop : start]:
                return whole
        return original if is_conversion else earlier
    opens = marker == sentence.start  # "Compared with 6m in 2021, it made 1m"
    for token in range(old.span.stop, min(old.span.stop + _REACH, sentence.stop)):
        if figure_word(reading, token) == "result" or (opens and reading.parse.lower[token] == ","):
            return _next_amount(reading, range(token + 1, min(token + _REACH, sentence.stop)), like=old)
    return None


def _name(reading: Reading, amount: Amount, limit: int) -> Hit | None:
    """What the amount is of: "a $4m loss", or "a loss of $4m"."""
    following = reading.hit_at.get(amount.span.stop)
    if following and "quantities" in following.meanings and reading.parse.tag[following.head] not in ("VBD", "VBN"):
        return following
    if following and reading.parse.tag[following.head] == "NNS" and "polarity" in following.meanings:
        return following if _sense(following).value else None  # "200 redundancies"
    return _quantity(reading, range(amount.span.start - 1, limit - 1, -1))


def _quantity(reading: Reading, tokens: range) -> Hit | None:
    found = None
    for token in tokens:
        hit = reading.hit_at.get(token)
        if hit and "quantities" in hit.meanings and figure_word(reading, token) is None:
            if found and reading.parse.tag[token] in ("VBD", "VBN"):
                break  # a noun says more than "made"
            if reading.parse.dep[hit.head] != "pobj" or not reading.parse.lower[hit.tokens[0] - 1].isalpha():
                return hit
            found = found or hit  # in "the loss per share was", keep looking
        elif found and reading.segment[token] != reading.segment[found.head]:
            break
    return found
