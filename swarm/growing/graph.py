"""The words of a corpus as a graph, and three ways for polarity to spread in it from seeds."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
import snowballstemmer
from scipy.sparse import csr_array
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.preprocessing import normalize
from sklearn.utils import gen_batches
from sklearn.utils.extmath import randomized_svd

from swarm.growing.corpus import Tokens

MOST_WORDS = 15_000
_NEAR = 100  # tokens; a longer clause is cut, so that its pairs stay few
# Words on two sides of a contrast, or in a clause with a denial, need not agree.
_BREAKS = (",", ";", "but", "although", "though", "while", "despite", "however")
_DENIALS = ("not", "n't", "no", "never", "without")
_DIMENSIONS, _NEIGHBOURS, _STEM_WEIGHT = 200, 25, 2
_DAMPING, _STEPS = 0.85, 30


class Graph:
    """`words` are the lemmas that are met `least` times, and the seeds, which lie at `positive` and `negative`."""

    def __init__(self, tokens: Tokens, positive: list[int], negative: list[int], least: int) -> None:
        lemmas, seeds = tokens.of.lemma, positive + negative
        is_taken = tokens.is_content | np.isin(lemmas, seeds)
        counts = np.bincount(lemmas[is_taken], minlength=len(tokens.strings))
        common = np.argsort(-counts, kind="stable")[:MOST_WORDS]
        self.words = np.union1d(common[counts[common] >= least], seeds)
        self.names, self.counts = [tokens.strings[word] for word in self.words], counts[self.words]
        self.positive, self.negative = (np.searchsorted(self.words, side) for side in (positive, negative))
        self.places = np.flatnonzero(is_taken & np.isin(lemmas, self.words))
        self.nodes = np.searchsorted(self.words, lemmas[self.places])
        opens = (tokens.of.opens > 0) | tokens.among(tokens.of.word, *_BREAKS)
        starts = np.flatnonzero(opens)[np.cumsum(opens) - 1]
        is_denied = np.isin(starts[self.places], starts[tokens.among(tokens.of.word, *_DENIALS)])
        self.in_clauses = self._presence(self.places - (self.places - starts[self.places]) % _NEAR, ~is_denied)
        self.in_texts = self._presence(tokens.row[self.places], np.ones(len(self.places)))

    def _presence(self, groups: np.ndarray, counted: np.ndarray) -> csr_array:
        """Words by groups."""
        return csr_array((counted.astype(np.float32), (self.nodes, np.unique(groups, return_inverse=True)[1]))).sign()

    @cached_property
    def company(self) -> csr_array:
        """Positive PMI of sharing a clause. The roots keep stock phrases and rare words from ruling it."""
        pairs = (self.in_clauses @ self.in_clauses.T).tocoo()
        together = np.sqrt(pairs.data) * (pairs.row != pairs.col)
        totals = np.bincount(pairs.row, together, len(self.words)) + 1e-9
        chance = totals**0.75 / (totals**0.75).sum()
        strength = np.log((together / totals[pairs.row] / chance[pairs.col]).clip(min=1))
        return csr_array((strength.astype(np.float32), (pairs.row, pairs.col)), pairs.shape)

    def centred(self, scores: np.ndarray) -> np.ndarray:
        """On the common words, so that the seeds of one side do not win by being more central."""
        common = scores[self.counts >= np.quantile(self.counts, 0.5)]
        return np.asarray((scores - np.median(common, axis=0)) / (common.std(axis=0) + 1e-9))


def pmi(graph: Graph) -> np.ndarray:
    """Turney's SO-PMI, with a text for NEAR. One text, shared out between the sides, is added."""
    sides = [graph.in_texts[side].sum(axis=0) > 0 for side in (graph.positive, graph.negative)]
    total = sum(side.sum() for side in sides)
    good, bad = (graph.in_texts @ side / side.sum() + 1 / total for side in sides)
    return graph.centred(np.log2(good / bad))


def walk(graph: Graph) -> np.ndarray:
    """Two words are as close as their company is alike. A walk goes to a seed, straight or by way of a neighbour."""
    left, sizes, _ = randomized_svd(normalize(graph.company), _DIMENSIONS, n_iter=4, random_state=0)
    vectors = normalize(left * np.sqrt(sizes))
    stems = np.unique(snowballstemmer.stemmer("english").stemWords(graph.names), return_inverse=True)[1]
    families = csr_array((np.log1p(graph.counts), (stems, np.arange(len(stems)))))
    vectors = normalize(vectors + _STEM_WEIGHT * (normalize(families, "l1") @ vectors)[stems])
    good, bad = (graph.centred(vectors @ vectors[side].T).mean(axis=1) for side in (graph.positive, graph.negative))
    return np.asarray((good - bad + normalize(_nearest(vectors), "l1") @ (good - bad)) / 2)


def _nearest(vectors: np.ndarray) -> csr_array:
    size, most = len(vectors), min(_NEIGHBOURS + 1, len(vectors))
    found, weights = [], []
    for rows in gen_batches(size, 500):
        likeness = vectors[rows] @ vectors.T
        found.append(np.argpartition(-likeness, most - 1)[:, :most].copy())
        weights.append(np.take_along_axis(likeness, found[-1], 1).clip(min=0))
    edges = csr_array((np.ravel(np.vstack(weights)), (np.repeat(np.arange(size), most), np.ravel(np.vstack(found)))))
    return edges + edges.T


def pagerank(graph: Graph) -> np.ndarray:
    """Scheible and Schütze's polarity PageRank: a rank from each side's seeds, over words and texts together."""
    texts = TfidfTransformer().fit_transform(graph.in_texts.T)
    to_words, to_texts, from_texts = (normalize(edges, "l1").T for edges in (graph.company, texts.T, texts))
    seeds = np.zeros((len(graph.words), 2))
    seeds[graph.positive, 0], seeds[graph.negative, 1] = 1 / len(graph.positive), 1 / len(graph.negative)
    of_words, of_texts = seeds, np.zeros((texts.shape[0], 2))
    for _ in range(_STEPS):
        moved = to_words @ of_words / 2 + from_texts @ of_texts
        of_words, of_texts = (1 - _DAMPING) * seeds + _DAMPING * moved, _DAMPING * (to_texts @ of_words) / 2
    return graph.centred(np.log((of_words[:, 0] + 1e-12) / (of_words[:, 1] + 1e-12)))


METHODS: dict[str, Callable[[Graph], np.ndarray]] = {"walk": walk, "pmi": pmi, "pagerank": pagerank}
