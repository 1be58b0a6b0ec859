"""The small pattern language of lexicon entries."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from swarm.errors import SwarmError, suggest
from swarm.parsing.parse import PLACEHOLDERS

GAP = "..."
MOST_VARIANTS = 5000
PARTS_OF_SPEECH = frozenset("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split())  # noqa: SIM905
_TAGGED = re.compile(r"(.*[a-z].*)/([A-Z]{2,}|noun|verb|adj|adv|adjective|adverb)")


class Choice(NamedTuple):
    word: str
    pos: str | None
    exact: bool


Pattern = tuple[tuple[Choice, ...], ...]


@lru_cache(100_000)
def parse_pattern(text: str) -> Pattern:
    """The choices at each place. Raises for an entry that could never match."""
    places = text.replace("’", "'").replace("\ufe0f", "").split()
    if not text.strip("- \t\n"):
        raise SwarmError("an empty entry can never match. Remove it.")
    if GAP in (places[0], places[-1]):
        raise SwarmError(f"'{text}' can never match: a gap needs a word on each side.")
    try:
        pattern = tuple([tuple(map(_choice, place.split("|"))) for place in places])
    except SwarmError as problem:
        raise SwarmError(f"'{text}' can never match: {problem}") from None
    if math.prod(map(len, pattern)) > MOST_VARIANTS:
        raise SwarmError(f"'{text}' has more than {MOST_VARIANTS} variants. Split it.")
    return pattern


@lru_cache(100_000)
def _choice(option: str) -> Choice:
    word, pos = tagged.groups() if (tagged := _TAGGED.fullmatch(option)) else (option, None)
    exact, word = word.startswith("="), word.removeprefix("=")
    problem = None
    if pos and pos not in PARTS_OF_SPEECH:
        problem = f"'{pos}' is no part of speech. Use one of {', '.join(sorted(PARTS_OF_SPEECH))}."
    elif not word:
        problem = "an alternative is empty. Write 'a|b', with no spaces."
    elif word[0] == "<" and word not in PLACEHOLDERS:
        problem = f"'{word}' is no placeholder. {suggest(word, PLACEHOLDERS)}"
    elif re.match(r"[#$][A-Za-z]|https?://|www\.", word):
        problem = "links, and the signs of hashtags and cashtags, are dropped from the text. Write the bare word."
    elif "*" in word:
        problem = f"there are no wildcards. Write the lemma, which matches every inflection, or '{GAP}' for a gap."
    if problem:
        raise SwarmError(problem)
    return Choice(word, pos, exact)
