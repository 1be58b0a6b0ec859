"""Text as the parser likes it: paragraphs on one line, in sentence case, with a map back to the original."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

LONGEST_PARAGRAPH = 3000  # characters; bounds the parser's memory and every search within a sentence
LONGEST_WRAPPED_LINE = 100

_BREAK = r"\n[ \t\r]*\n\s*|\n(?: {2,}|\t)\s*"
_BREAK_IN_WRAPPED_TEXT = re.compile(_BREAK)
_BREAK_IN_LONG_LINES = re.compile(_BREAK + r"|\n(?=[A-Z\"“])")
_SPACES = "\n\r\t\f\v\xa0\u2009\u202f\u2028\u2029<>" + "".join(map(chr, [*range(9), *range(14, 32), 127]))
_SAME_LENGTH = str.maketrans("´ʼ‘’`“”−‐‑" + _SPACES, "'''''\"\"---" + " " * len(_SPACES))
_EMOJI = "[\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff]"


class _Rule(NamedTuple):
    """The pattern matches only what is to be dropped or replaced. It is slow, so it is tried only after a clue."""

    clues: tuple[str, ...]
    """Strings of which the text must have one. With none, it must have a character beyond ASCII."""
    pattern: str
    replacement: str | Callable[[re.Match[str]], str]


_DECODINGS = [
    _Rule(("&",), r"&(?:#\d{1,6}|#x[\da-fA-F]{1,5}|[a-z]{2,8});", lambda entity: html.unescape(entity[0])),
    _Rule((), "[\ufb00-\ufb06\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0])),  # and ligatures
]
_REPAIRS = [
    _Rule(("http", "www."), r"https?://\S*|www\.\S+", ""),
    _Rule((), r"[\u200b-\u200d\ufe0f\ufeff\xad\U0001f3fb-\U0001f3ff]", ""),
    _Rule(("!", "??"), r"(?<=[!?])[!?]+", ""),
    # "U . S ." and "EUR 1 .7", as tokenised corpora spell them
    _Rule((" .",), r" (?:(?<=\b[A-Z] )(?=\. ?[A-Z]\b ?\.?)|(?<=\b[A-Z] \. )(?=[A-Z]\b)|(?<=\. [A-Z] )(?=\.))", ""),
    _Rule((" .", " ,"), r" (?:(?<=\d )(?=\. ?\d|, \d{3}\b)|(?<=\d \. )(?=\d)|(?<=\d , )(?=\d{3}\b))", ""),
    _Rule(("%",), r"-(?=\d)(?:(?<=\d%-)|(?<=\d% -)|(?<=\d % -))", " "),  # a range, not a minus
    _Rule((";", "%", "B.", "M.", "K.", ".-"), r"(?<=[;%])(?=[A-Za-z])|(?<=\d[BMK])(?=\.)|-(?<=[A-Z]\.-)(?=[A-Z])", " "),
]
_AFTER_RECASING = [
    _Rule(("—",), r"(?<=\S)(?=—)|(?<=—)(?=\S)", " "),
    _Rule((), rf"(?<={_EMOJI})(?=\S)|(?<=\S)(?={_EMOJI})", " "),
    _Rule(("#",), r"#(?<![#\w]#)(?=\w+ +#\w)", "| "),  # a row of hashtags is no part of the sentence
    _Rule(("#", "$"), r"[#$](?=[A-Za-z])", ""),
    _Rule(("  ",), r" (?<=  ) *", ""),
]
_LAST_WORD = re.compile(r"[A-Za-z]+$")
_WORD = re.compile(r"(?<![\w$@#/'.])[A-Za-z]+(?:['][A-Za-z]+)?(?!\w|\.\w)")


class Paragraph(NamedTuple):
    text: str
    origin: Sequence[int]
    """For each character, its offset in the original text."""


def paragraphs(text: str, is_common: Callable[[str], bool]) -> list[Paragraph]:
    def unwrap(match: re.Match[str]) -> str:
        before = _LAST_WORD.search(match.string, max(match.start() - 30, 0), match.start())
        return "" if before and is_common(before[0].lower() + match[1]) else "-"

    decodings = [*_DECODINGS, _Rule(("-\n", "-\r"), r"-(?<=[a-z]-)\r?\n(?=([a-z]+))", unwrap)]
    found = []
    for start, end in _spans(text):
        words, origin = _rewritten(text[start:end], range(start, end), decodings)
        words, origin = _rewritten(words.translate(_SAME_LENGTH), origin, _REPAIRS)
        words, origin = _rewritten(_recase(words, is_common), origin, _AFTER_RECASING)
        if trimmed := words.rstrip().lstrip(" "):
            found.append(Paragraph(trimmed, origin[len(words) - len(words.lstrip(" ")) :]))
    return found


def _spans(text: str) -> Iterator[tuple[int, int]]:
    wrapped = max(map(len, text.split("\n"))) <= LONGEST_WRAPPED_LINE
    breaks = (_BREAK_IN_WRAPPED_TEXT if wrapped else _BREAK_IN_LONG_LINES).finditer(text)
    start = 0
    for end, following in [*(match.span() for match in breaks), (len(text), len(text))]:
        while end - start > LONGEST_PARAGRAPH:
            limit = start + LONGEST_PARAGRAPH
            cut = text.rfind(". ", start, limit) + 1 or text.rfind(" ", start, limit) + 1 or limit
            yield start, cut
            start = cut
        yield start, end
        start = following


def _rewritten(text: str, origin: Sequence[int], rules: list[_Rule]) -> tuple[str, Sequence[int]]:
    for clues, pattern, replacement in rules:
        if not (any(map(text.__contains__, clues)) if clues else not text.isascii()):
            continue
        pieces: list[str] = []
        kept: list[int] = []
        done = 0
        for match in re.finditer(pattern, text):
            new = replacement if isinstance(replacement, str) else replacement(match)
            pieces += text[done : match.start()], new
            kept += origin[done : match.start()]
            kept += [origin[match.start()]] * len(new)
            done = match.end()
        if pieces:
            text, origin = "".join(pieces) + text[done:], [*kept, *origin[done:]]
    return text, origin


def _recase(text: str, is_common: Callable[[str], bool]) -> str:
    """Lower the ordinary words of Title Case and CAPITALS, which the tagger would take for names."""
    words = _WORD.findall(text)
    capitals = [word for word in words if word[0].isupper()]
    mostly_capitals = 2 * len(capitals) >= len(words)
    if not mostly_capitals and not any(len(word) > 4 and word.isupper() for word in capitals):
        return text
    telling = [word for word in words if len(word) > 3 and is_common(word.lower())]
    small = [word for word in telling if word.islower()]  # Title Case leaves only short words small
    is_titled = len(small) < 0.3 * len(telling) and sum(len(word) > 4 for word in small) <= len(telling) // 8
    headline = mostly_capitals and is_titled
    shouted = headline and not any(word.islower() or word.istitle() for word in telling)

    def recase(match: re.Match[str]) -> str:
        word: str = match[0]
        acronym = word.isupper() and len(word) > 1 and not shouted and len(word) < 5
        if acronym or word.islower() or word == "US" or not (headline or word.isupper()):
            return word
        if is_common(word.lower().partition("'")[0]) or word.lower().endswith("n't"):
            return word.lower() if match.start() else word.capitalize()
        return word.capitalize() if shouted and len(word) > 3 else word

    return _WORD.sub(recase, text)
