"""The words that keep company with a word."""

import numpy as np

from swarm.growing.corpus import Tokens
from swarm.growing.draft import Draft, Proposal
from swarm.lexicon.pattern import GAP
from swarm.lexicon.trie import LONGEST_GAP


def z_scores(
    tokens: Tokens, words: np.ndarray, observed: np.ndarray | np.integer, trials: int | np.integer
) -> np.ndarray:
    """How many standard deviations a count is above what so many words drawn from the corpus would give."""
    share = tokens.counts[words] / tokens.words
    return (observed - trials * share) / np.sqrt(np.maximum(trials * share * (1 - share), 1e-12))


def collocates(tokens: Tokens, phrase: str, window: int, limit: int, min_count: int | None) -> Draft:
    words = tokens.words_of(phrase)
    first = tokens.places_of(words)
    distances = [*range(-window, 0), *range(1, window + 1)]
    beside = np.array([tokens.beside(first, d if d < 0 else d + len(words) - 1) for d in distances])
    counts = np.array([np.bincount(own[own >= 0], minlength=len(tokens.strings)) for own in beside])
    least = min_count or max(2, len(first) // 200)
    found = np.flatnonzero(counts.sum(axis=0) >= least)
    scores = z_scores(tokens, found, counts.sum(axis=0)[found], counts.sum())
    proposals = []
    for z, word in sorted(zip(scores.tolist(), found.tolist(), strict=True), reverse=True)[:limit]:
        own, name = counts[:, word], tokens.strings[word]
        peak = int(own.argmax())
        between = [GAP] * (1 < abs(distances[peak]) <= LONGEST_GAP + 1)
        entry = [name, *between, *words] if distances[peak] < 0 else [*words, *between, name]
        numbers = {
            "word": name,
            "z": round(z, 1),
            "count": int(own.sum()),
            "expected": round(float(counts.sum() * tokens.counts[word] / tokens.words), 1),
            "left": int(own[:window].sum()),
            "right": int(own[window:].sum()),
            "by_position": {f"{d:+}": count for d, count in zip(distances, own.tolist(), strict=True)},
            "z_by_position": {
                f"{d:+}": round(float(z_scores(tokens, np.array(word), own[at], counts[at].sum())), 1)
                for at, d in enumerate(distances)
            },
        }
        proposals.append(Proposal(" ".join(entry), "terms", "", numbers, tokens.examples(first[beside[peak] == word])))
    about = f"Collocates of '{' '.join(words)}', which is {len(first):,} times in {tokens}: the words within {window}"
    return Draft(
        f"{about} of it in its sentence. z is how many standard deviations a count is above chance.", proposals
    )
