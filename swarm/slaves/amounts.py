"""Figures in a sentence, with their units and signs."""

import re
from typing import NamedTuple

from swarm.slaves.reading import Reading

_PARTS = re.compile(r"([a-z]{0,3}\$?)([-+]?)[$€£]?(\d[\d,]*\.?\d*|\.\d+)([a-z]*)")
_DECIMAL_COMMA = re.compile(r"\d+,\d{1,2}")
_LONGEST_PERIOD = 53
_YEARS = range(1900, 2100)


class Amount(NamedTuple):
    span: range
    number: float
    scale: float | None
    is_percent: bool


def figure_word(reading: Reading, token: int) -> str | None:
    """What the token does beside a figure: its grade under `figures` in a lexicon."""
    entry = (
        reading.vocabulary.words["figures"].get(reading.parse.lower[token]) if 0 <= token < len(reading.parse) else None
    )
    return entry.grade if entry else None


def amount_at(reading: Reading, token: int) -> Amount | None:
    """The amount that starts with this number, unless it is a date or a period."""
    parse, units = reading.parse, reading.vocabulary.words["units"]
    if figure_word(reading, token) == "zero":
        return Amount(range(token, token + 1), 0.0, None, False)
    numeral = reading.vocabulary.words["numerals"].get(parse.lower[token])
    written = f"{numeral.value:g}" if numeral else parse.lower[token]
    parts = _PARTS.fullmatch(written) if parse.is_number(token) else None
    if parts is None:
        return None
    prefix, sign, digits, suffix = parts.groups()
    if suffix and suffix not in units:
        return None
    number = float(digits.replace(",", "." if _DECIMAL_COMMA.fullmatch(digits) else ""))
    stop = token + 1
    unit = units.get(suffix)
    if not unit and stop < len(parse) and (unit := units.get(parse.lower[stop].rstrip("."))):  # "9m."
        stop += 1
    before, after = figure_word(reading, token - 1), figure_word(reading, stop)
    is_percent = after == "percent" or parse.lower[stop : stop + 2] == ["per", "cent"]
    is_marked = unit or is_percent or prefix or "currency" in (before, after)
    is_year = digits.isdigit() and int(digits) in _YEARS
    is_date = number <= _LONGEST_PERIOD and "calendar" in (before, after)
    if not is_marked and (numeral or is_year or is_date or parse.hyphen_at(stop)):
        return None
    negative = sign == "-" or "minus" in (before, before == "currency" and figure_word(reading, token - 2))
    span = range(token, stop + (after == "percent"))
    return Amount(span, -number if negative else number, unit.value if unit else None, is_percent)


def comparable(one: Amount, other: Amount) -> tuple[float, float]:
    """Both in the same unit. In "from 5 to 7 million", the unit is said once."""

    def scaled(amount: Amount, partner: Amount) -> float:
        borrows = abs(amount.number) < 1000 and (partner.scale or 0) > 1
        return amount.number * (amount.scale or (partner.scale if borrows else None) or 1)

    return scaled(one, other), scaled(other, one)
