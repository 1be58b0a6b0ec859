"""Polar words, proposed from a few seeds."""

from typing import NamedTuple

import numpy as np

from swarm.errors import SwarmError
from swarm.growing.corpus import Tokens
from swarm.growing.draft import Draft, Proposal
from swarm.growing.graph import METHODS, Graph
from swarm.records import LABEL_OF_SIGN

_IN_THE_GRAPH = 5  # occurrences


class Seeds(NamedTuple):
    positive: list[str]
    negative: list[str]

    @classmethod
    def of(cls, positive: list[str], negative: list[str]) -> Seeds:
        if both := set(positive) & set(negative):
            raise SwarmError(f"'{min(both)}' is among both the positive and the negative seeds.")
        return cls(
            positive or [word for word in ("good", "strong", "improve", "success", "benefit") if word not in negative],
            negative or [word for word in ("bad", "weak", "fail", "crisis", "damage") if word not in positive],
        )


def induce(tokens: Tokens, seeds: Seeds, method: str, limit: int, min_count: int | None) -> Draft:
    least = min_count or max(3, tokens.words // 70_000)
    lemmas = {word: _lemma_of(tokens, word) for word in seeds.positive + seeds.negative}
    good, bad = ({lemma for word in words if (lemma := lemmas[word]) is not None} for words in seeds)
    for side, words, found in zip(seeds._fields, seeds, (good - bad, bad - good), strict=True):
        if not found:
            raise SwarmError(
                f"the corpus has none of the {side} seeds ({', '.join(words)}). Name others with --{side}."
            )
    graph = Graph(tokens, sorted(good - bad), sorted(bad - good), min(least, _IN_THE_GRAPH))
    scores, proposals = METHODS[method](graph), []
    is_open = (graph.counts >= least) & ~np.isin(graph.words, [*good, *bad])
    for sign in (1, -1):
        ranked = np.argsort(-sign * scores, kind="stable")
        for node in ranked[(is_open & (sign * scores > 0))[ranked]][:limit].tolist():
            places = graph.places[graph.nodes == node]
            numbers = {"score": round(float(scores[node]), 2), "count": len(places)}
            known = "the roster has it" if tokens.of.is_known[places].mean() > 0.5 else ""
            entry = graph.names[node].lower()
            proposals.append(Proposal(entry, "polarity", LABEL_OF_SIGN[sign], numbers, tokens.examples(places), known))
    lacking = ", ".join(word for word, lemma in lemmas.items() if lemma is None)
    about = (
        f"Polarity by the method '{method}' in {tokens}, for words met {least} times or more. Seeds: "
        f"{', '.join(seeds.positive)}; {', '.join(seeds.negative)}{f' (the corpus lacks {lacking})' * bool(lacking)}. "
        "Many of these words only keep company with good or bad news: delete them."
    )
    return Draft(about, proposals)


def _lemma_of(tokens: Tokens, word: str) -> int | None:
    """Of a seed as the user has typed it."""
    at = tokens.ids.get(word, -1)
    found = tokens.of.lemma[(tokens.of.word == at) | (tokens.of.lemma == at)]
    return int(np.bincount(found).argmax()) if len(found) else None
