"""Standpoints as a roster writes them."""

import itertools
import math
from collections.abc import Iterable, Iterator
from typing import Any

from swarm.errors import SwarmError, suggest
from swarm.lexicon.pattern import parse_pattern
from swarm.periods import TERM_KEYS, Term
from swarm.voters.standpoint import View
from swarm.yamlfile import Text, key_of, mistake

CONVICTION = 4.0
_LARGEST = 2
_SIGNS = {"for": 1.0, "against": -1.0}


def read_standpoint(written: dict[Text, Any]) -> Iterator[View]:
    for topic, body in written.items():
        try:
            parse_pattern(topic.lower())
        except SwarmError as error:
            raise mistake(topic, str(error)) from None
        views = [_view(topic, one) for one in (body if isinstance(body, list) else [body])]
        for one, other in itertools.combinations(views, 2):
            if one.term.overlaps(other.term) if one.term and other.term else one.term == other.term:
                raise mistake(topic, f"two views of '{topic}' hold at the same time. Give them other dates.")
        yield from views


def _view(topic: Text, written: Any) -> View:
    details = written if isinstance(written, dict) else {"value": written}
    for key in details.keys() - {"value", *TERM_KEYS}:
        raise mistake(key_of(details, key), f"unknown key '{key}'. {suggest(key, ['value', *TERM_KEYS])}")
    text = str(details.get("value", "")).lower().replace("−", "-")
    try:
        value = _SIGNS.get(text) or float(text)
    except ValueError:
        value = math.nan
    if not abs(value) <= _LARGEST:
        raise mistake(
            topic, f"the value of '{topic}' is a number from -{_LARGEST} to {_LARGEST}: 1 is for it, -1 against."
        )
    return View(str(topic), value, Term.read(details), f"{topic.file.name}:{getattr(written, 'line', topic.line)}")


def write_standpoint(views: Iterable[View]) -> dict[str, Any]:
    written: dict[str, list[Any]] = {}
    for view in views:
        written.setdefault(view.topic, []).append(
            {"value": view.value, **view.term.written()} if view.term else view.value
        )
    return {topic: own if len(own) > 1 else own[0] for topic, own in written.items()}
