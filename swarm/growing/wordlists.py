"""Other people's word lists as lexicons."""

import math
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from swarm.errors import SwarmError
from swarm.growing.draft import Draft, Proposal
from swarm.lexicon.pattern import parse_pattern
from swarm.records import LABEL_OF_SPELLING, SIGNS
from swarm.sources.columns import plain
from swarm.sources.delimited import LINES_ABOVE_HEADER
from swarm.sources.grid import Rows, numbers, read_grid

LARGEST = 1.5
"""The value of a strongly polar word. A wider scale is shrunk to it."""
_WORD_COLUMNS = ("word", "words", "term", "terms", "token", "entry", "phrase", "lemma")
_SCORE_COLUMNS = ("score", "polarity", "sentiment", "valence", "value", "weight", "label")
_TOTALS = ("total", "totals", "sum", "grand total")
_PARTS_OF_SPEECH = {"a": "ADJ", "s": "ADJ", "n": "NOUN", "v": "VERB", "r": "ADV"}
Columns = dict[str, list[str]]


class Sense(NamedTuple):
    word: str
    score: float | None
    weight: float = 1.0
    pos: str = ""
    exact: bool = False
    """For lists that spell out each inflection."""


def import_list(path: Path, middle: float | None, encoding: str | None) -> Draft:
    name, senses = _read(read_grid(path, encoding), str(path), middle)
    totals: dict[str, tuple[float, float]] = {}
    skipped = []
    for sense in senses:
        if sense.score is None or not (entry := _entry(sense)):
            skipped.append(sense.word)
            continue
        total, weight = totals.get(entry, (0.0, 0.0))
        totals[entry] = total + sense.score * sense.weight, weight + sense.weight
    scores = {entry: total / weight for entry, (total, weight) in totals.items() if weight}
    scale = LARGEST / max([LARGEST, *map(abs, scores.values())])
    values = {entry: value for entry, score in scores.items() if (value := round(score * scale, 3))}
    if not values:
        raise SwarmError(f"{path} has no word with a score other than zero.")
    about = f"From {path.name}, read as {name}, whose licence applies to this file too: {len(values):,} entries."
    about += f" Scores are multiplied by {scale:.3g}." * (scale < 1)
    if skipped:
        about += f" Left out, with no score or no way to match: {len(skipped):,}, as {' '.join(skipped[:3])}"
    ordered = sorted(values, key=lambda entry: (-values[entry], entry))
    return Draft(about, [Proposal(entry, "polarity", f"{values[entry]:g}") for entry in ordered])


def _entry(sense: Sense) -> str | None:
    words = re.sub(r"(?<=\w)[-_](?=\w)", " ", sense.word.lower().replace("’", "'")).split()
    if not words or not all(word.isprintable() and not re.search(r"[|/=]|\.\.\.", word) for word in words):
        return None
    tag = f"/{sense.pos}" if sense.pos and len(words) == 1 and re.search("[a-z]", words[0]) else ""
    entry = " ".join("=" * sense.exact + word for word in words) + tag
    try:
        parse_pattern(entry)
    except SwarmError:
        return None
    return entry


def _read(sheets: dict[str, Rows], where: str, middle: float | None) -> tuple[str, Iterator[Sense]]:
    by_name = {plain(name): rows for name, rows in sheets.items()}
    if by_name.keys() >= {"positive", "negative"}:
        sides = ((row[0], SIGNS[side]) for side in ("positive", "negative") for row in by_name[side])
        return "a sheet for each side", (Sense(word, sign, exact=True) for word, sign in sides)
    for rows in sheets.values():
        # SentiWordNet has its header at the end of a long comment.
        for at, row in enumerate(rows[: 3 * LINES_ABOVE_HEADER]):
            header = [cell.lstrip("# ").lower() for cell in row]
            for name, (needed, read) in _FORMATS.items():
                if set(header) >= needed:
                    return name, read({own: [cells[header.index(own)] for cells in rows[at + 1 :]] for own in header})
    if len(sheets) > 1:
        raise SwarmError(f"{where} has the sheets {' and '.join(sheets)}. Save the one with the words on its own.")
    (rows,) = sheets.values()
    if vader := [row for row in rows if len(row) >= 4 and row[3].startswith("[")]:
        scores = numbers([row[1] for row in vader])
        return "VADER's list", (Sense(row[0], own, exact=True) for row, own in zip(vader, scores, strict=True))
    return "a table of words and scores", _table(rows, where, middle)


def _loughran_mcdonald(columns: Columns) -> Iterator[Sense]:
    """A cell has the year in which the word joined the list, or minus the year in which it left."""
    sides = (numbers(columns[side]) for side in ("positive", "negative"))
    for word, positive, negative in zip(columns["word"], *sides, strict=True):
        if sign := ((positive or 0) > 0) - ((negative or 0) > 0):
            yield Sense(word, sign, exact=True)


def _general_inquirer(columns: Columns) -> Iterator[Sense]:
    """A word's senses count by the shares that their definitions give."""
    definitions = columns.get("defined", [""] * len(columns["entry"]))
    rows = zip(columns["entry"], columns["positiv"], columns["negativ"], definitions, strict=True)
    for entry, good, bad, defined in rows:
        share = re.match(r"\W*(\d+)%", defined)
        if word := entry.partition("#")[0]:
            yield Sense(word, bool(good) - bool(bad), max(int(share[1]), 1) if share else 100)


def _sentiwordnet(columns: Columns) -> Iterator[Sense]:
    """A word's senses count by the inverse of their rank."""
    sides = (numbers(columns[side]) for side in ("posscore", "negscore"))
    for pos, terms, good, bad in zip(columns["pos"], columns["synsetterms"], *sides, strict=True):
        for word, rank in re.findall(r"(\S+)#([1-9]\d*)", terms):
            yield Sense(word, (good or 0) - (bad or 0), 1 / int(rank), _PARTS_OF_SPEECH.get(pos, ""))


_FORMATS: dict[str, tuple[set[str], Callable[[Columns], Iterator[Sense]]]] = {
    "Loughran and McDonald's list": ({"word", "positive", "negative"}, _loughran_mcdonald),
    "the Harvard General Inquirer": ({"entry", "positiv", "negativ"}, _general_inquirer),
    "SentiWordNet": ({"pos", "posscore", "negscore", "synsetterms"}, _sentiwordnet),
}


def _table(rows: Rows, where: str, middle: float | None) -> Iterator[Sense]:
    words, cells = _words_and_scores(rows, where)
    figures = numbers(cells)
    if words and plain(words[-1]) in _TOTALS and _ends_in_its_sum(figures):
        words, cells, figures = words[:-1], cells[:-1], figures[:-1]
    given = [own for own in figures if own is not None]
    if middle is None and given and min(given) >= 0:
        raise SwarmError(
            f"{where}: the scores run from {min(given):g} to {max(given):g}, with none below zero. "
            "Say which score is neutral with --middle."
        )
    for word, cell, figure in zip(words, cells, figures, strict=True):
        label = LABEL_OF_SPELLING.get(cell.lower())
        yield Sense(word, SIGNS[label] if label else None if figure is None else figure - (middle or 0))


def _ends_in_its_sum(figures: list[float | None]) -> bool:
    return figures[-1] is not None and math.isclose(figures[-1], sum(filter(None, figures[:-1])), abs_tol=0.01)


def _words_and_scores(rows: Rows, where: str) -> tuple[list[str], list[str]]:
    """By their names; or, in a table of two columns, by what they hold."""
    for at, row in enumerate(rows[:LINES_ABOVE_HEADER]):
        header = list(map(plain, row))
        word, score = ([header.index(n) for n in names if n in header] for names in (_WORD_COLUMNS, _SCORE_COLUMNS))
        if word and score:
            return [cells[word[0]] for cells in rows[at + 1 :]], [cells[score[0]] for cells in rows[at + 1 :]]
    columns = [list(column) for column in zip(*rows, strict=True) if 2 * sum(map(bool, column)) > len(rows)]
    scored = [
        [own is not None or cell.lower() in LABEL_OF_SPELLING for cell, own in zip(cells, numbers(cells), strict=True)]
        for cells in columns
    ]
    kinds = [2 * sum(own) >= len(own) for own in scored]
    if sorted(kinds) != [False, True]:
        raise SwarmError(f"{where}: expected a column of words and one of scores. Name them 'word' and 'score'.")
    first = scored[kinds.index(True)].index(True)
    return columns[kinds.index(False)][first:], columns[kinds.index(True)][first:]
