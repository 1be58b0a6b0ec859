"""The words that mark a corpus out from general English."""

import numpy as np

from swarm.growing.corpus import Tokens
from swarm.growing.draft import Draft, Proposal

GENERAL_WORDS = 100_000_000
"""wordfreq has no counts, so it stands for a corpus of this size, which is that of the paper's."""


def weirdness(count: float, words: float, general_count: float, general_words: float) -> float:
    """With one added, for words that the general corpus lacks."""
    return (count / words) / ((general_count + 1) / general_words)


def keywords(tokens: Tokens, against: Tokens | None, limit: int, min_count: int | None) -> Draft:
    least = min_count or max(3, tokens.words // 5000)
    proposals = []
    for word, weird, general in ranked(tokens, against, least)[:limit]:
        places = np.flatnonzero(tokens.of.word == tokens.ids[word])
        numbers = {"count": len(places), "texts": len(set(tokens.row[places])), "in_general": round(general)}
        proposals.append(Proposal(word, "terms", "", numbers | {"weirdness": round(weird, 2)}, tokens.examples(places)))
    general_words = f"a corpus of {against.words:,}" if against else f"wordfreq's English, taken as {GENERAL_WORDS:,}"
    about = f"Keywords of {tokens}, met {least} times or more. Weirdness is how many times as common a word is here"
    return Draft(f"{about} as in {general_words} words. Delete those that are no sign of your theme.", proposals)


def ranked(tokens: Tokens, against: Tokens | None, least: int) -> list[tuple[str, float, float]]:
    """Each word with its weirdness and its count in general. Small words would make every text one of the theme."""
    from wordfreq import word_frequency

    found, small = [], np.bincount(tokens.of.word, tokens.is_small_word, len(tokens.strings))
    for at in np.flatnonzero((tokens.counts >= least) & (2 * small < tokens.counts)).tolist():
        word = tokens.strings[at]
        if word[0].isalpha() and len(word) > 1:
            general = against.count_of(word) if against else word_frequency(word, "en") * GENERAL_WORDS
            size = against.words if against else GENERAL_WORDS
            found.append((word, weirdness(int(tokens.counts[at]), tokens.words, general, size), general))
    return sorted((own for own in found if own[1] > 1), key=lambda own: (-own[1], own[0]))
