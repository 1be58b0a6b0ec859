"""Collocations grown word by word into the patterns of a local grammar."""

from collections.abc import Iterator, Sequence

import numpy as np

from swarm.growing.collocates import z_scores
from swarm.growing.corpus import Tokens
from swarm.growing.draft import Draft, Proposal
from swarm.growing.keywords import ranked
from swarm.lexicon.files import Lexicon

KEYWORDS, LONGEST, LEAST_Z = 30, 7, 3.0
_ABSORBED = 0.8  # a pattern that goes on in one way so often is only a piece of the longer one
Words = tuple[int, ...]


def grammar(tokens: Tokens, seeds: Sequence[str], limit: int, min_count: int | None, earlier: Lexicon | None) -> Draft:
    least = min_count or max(3, tokens.words // 50_000)
    seeds = seeds or [word for word, _, _ in ranked(tokens, None, max(3, tokens.words // 5000))[:KEYWORDS]]
    decided = {e.text: e.grade for e in earlier.entries if e.section == "grammar"} if earlier else {}
    rejected = [f" {text} " for text, grade in decided.items() if grade == "rejected"]
    found = {
        " ".join(tokens.strings[word] for word in words): places
        for words, places in _grown(tokens, [tokens.words_of(seed) for seed in seeds], least)
    }
    new = [text for text in found if text not in decided and not any(own in f" {text} " for own in rejected)]
    grades = decided | dict.fromkeys(sorted(new, key=lambda text: (-len(found[text]), text))[:limit], "accepted")
    proposals = []
    for text, grade in grades.items():
        numbers, examples = ({"count": len(found[text])}, tokens.examples(found[text])) if text in found else ({}, [])
        proposals.append(Proposal(text, "grammar", grade, numbers, examples, is_reviewed=text in decided))
    about = f"A local grammar of {tokens}, grown from {', '.join(seeds) or 'no keywords'}. Each pattern has a word of"
    return Draft(f"{about} sentiment. Delete those that are no news, or move them to a grade 'rejected'.", proposals)


def _grown(tokens: Tokens, seeds: list[list[str]], least: int) -> Iterator[tuple[Words, np.ndarray]]:
    """Each with the places of its first word."""
    waiting = {tuple(tokens.ids[word] for word in seed): tokens.places_of(seed) for seed in seeds}
    seen = set(waiting)
    is_loose = tokens.is_small_word & (tokens.of.sign == 0)
    while waiting:
        words, places = waiting.popitem()
        longer = dict(_longer(tokens, words, places, least)) if len(words) < LONGEST else {}
        waiting |= {own: found for own, found in longer.items() if own not in seen}
        seen |= longer.keys()
        inside = places[:, None] + np.arange(len(words))
        is_whole = len(words) > 1 and is_loose[inside[:, [0, -1]]].mean(axis=0).max() < 0.5
        is_absorbed = any(
            len(found) >= _ABSORBED * len(places) and is_loose[found + (own[:-1] == words) * len(words)].mean() < 0.5
            for own, found in longer.items()
        )
        if is_whole and not is_absorbed and tokens.of.sign[inside].any(axis=1).mean() > 0.5:
            yield words, places


def _longer(tokens: Tokens, words: Words, places: np.ndarray, least: int) -> Iterator[tuple[Words, np.ndarray]]:
    for distance in (-1, len(words)):
        beside = tokens.beside(places, distance)
        found, counts = np.unique(beside[beside >= 0], return_counts=True)
        for word in found[(counts >= least) & (z_scores(tokens, found, counts, len(places)) >= LEAST_Z)].tolist():
            own = places[beside == word]
            yield ((word, *words), own - 1) if distance < 0 else ((*words, word), own)
