"""The matches in a parse, by their tokens, with the entries that do not fit there. It is the same for every voter."""

from collections.abc import Callable, Container, Iterable
from datetime import date

from swarm.lexicon import sections
from swarm.lexicon.files import Lexicon
from swarm.lexicon.pattern import Choice
from swarm.lexicon.trie import Ending, Node, Trie
from swarm.parsing.parse import CASHTAG, Parse

_NOT_IN_LONGER_NAMES = frozenset({*sections.GRADED, "speech"})
_NOT_IN_NAMES = _NOT_IN_LONGER_NAMES - {"quantities"}
_NOT_IN_COMPOUNDS = frozenset({*sections.MOVERS, "relations", "connectives", "negators", "hedges", "speech"})

Fits = tuple[tuple[Node, tuple[int, ...]], ...]
"""The nodes that some tokens reach, the most exact first, each with the numbers of its endings that do not apply."""
Span = tuple[tuple[int, ...], int, Fits]
"""Tokens, their head, and what they match."""


class Spans:
    def __init__(self, lexicons: Iterable[Lexicon], tokenise: Callable[[str], Iterable[object]]) -> None:
        self.trie = Trie(lexicons, tokenise)
        self._whole: dict[Node, Fits] = {}
        """One object for each node that fits whole, which a vocabulary then knows by its identity."""

    def of(self, parse: Parse, day: date | None) -> list[Span]:
        """In the order of the text."""
        if (self, day) not in parse.found:
            parse.found[self, day] = self._search(parse, day)
        return parse.found[self, day]

    def _search(self, parse: Parse, day: date | None) -> list[Span]:
        found: dict[tuple[int, ...], Fits] = {}
        is_name, hyphenated, whole = parse.is_name, parse.hyphenated, self._whole
        for tokens, node in self.trie.matches(parse):
            is_plain = not (node.is_choosy or is_name[tokens[0]] or tokens[0] in hyphenated)
            misfits = () if is_plain else _misfits(node, parse, tokens, day)
            fit = ((node, misfits),) if misfits else whole.get(node) or whole.setdefault(node, ((node, ()),))
            found[tokens] = found[tokens] + fit if tokens in found else fit
        return [(at, at[0] if len(at) == 1 else _head(parse, at), found[at]) for at in sorted(found)]


def _misfits(node: Node, parse: Parse, tokens: tuple[int, ...], day: date | None) -> tuple[int, ...]:
    barred, misfits = _barred(parse, tokens), []
    for number, ending in enumerate(node.endings):
        if ending.entry.section in barred or not _applies(ending, parse, tokens, day):
            misfits.append(number)
    return tuple(misfits)


def _applies(ending: Ending, parse: Parse, tokens: tuple[int, ...], day: date | None) -> bool:
    _, entry, asks = ending
    if entry.term and not entry.term.holds(day):
        return False
    if entry.section == "terms" and CASHTAG in parse.forms[tokens[0]] and CASHTAG not in entry.text:  # $SPY is no spy
        return False
    if asks and len(tokens) == 1:
        return _fits(parse, tokens[0], asks[0], alone=True)
    return not asks or all(_fits(parse, token, ask, alone=False) for token, ask in zip(tokens, asks, strict=True))


def _head(parse: Parse, tokens: tuple[int, ...]) -> int:
    tops = [token for token in tokens if parse.head[token] not in tokens or parse.head[token] == token]
    return tops[0] if parse.pos[tops[0]] == "VERB" else tops[-1]


def _barred(parse: Parse, tokens: tuple[int, ...]) -> Container[str]:
    """The sections that cannot apply, because the words are part of a name or of a hyphenated word."""
    first, is_name = tokens[0], parse.is_name
    if is_name[first] and all(is_name[token] for token in tokens):
        in_longer_name = len(tokens) == 1 and first and is_name[first - 1] and not parse.word[first].isupper()
        return _NOT_IN_LONGER_NAMES if in_longer_name else _NOT_IN_NAMES
    if len(tokens) == 1 and first in parse.hyphenated:
        return _NOT_IN_COMPOUNDS
    return ()


def _fits(parse: Parse, token: int, ask: Choice, alone: bool) -> bool:
    if ask.pos and not parse.may_be(token, ask.pos):
        return False
    if ask.exact and parse.lower[token] != ask.word.lower():
        return False
    if not ask.word[:1].isupper():
        return True
    written = parse.text[parse.start[token] : parse.end[token]]
    if not ask.word.isupper():
        return written[0].isupper()
    # The tickers ON and A are not the words of a headline in capitals, nor "Class A".
    is_marked = parse.text[parse.start[token] - 1 : parse.start[token]] in ("$", "(", "<", ":", "&")
    return written.isupper() and (is_marked or not alone or (parse.is_name[token] and len(written) > 1))
