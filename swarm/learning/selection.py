"""Choosing features and examples, after Chua, Milosavljevic and Curran (2009)."""

import itertools
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from scipy.special import xlogy

from swarm.records import SIGNS


def information_gain(features: sparse.csr_array, labels: np.ndarray) -> np.ndarray:
    """For each column, the mutual information of its presence and the label. scikit-learn's loops over columns."""
    classes = (labels[:, None] == np.unique(labels)).astype(float)
    present = np.asarray((features != 0).T @ classes)
    joint = np.stack([present, classes.sum(axis=0) - present], axis=1) / len(labels)
    independent = joint.sum(axis=1, keepdims=True) * joint.sum(axis=2, keepdims=True)
    return (xlogy(joint, joint) - xlogy(joint, independent)).sum(axis=(1, 2))


def in_calm_threads(threads: Sequence[str], labels: Sequence[str], max_volatility: float) -> np.ndarray:
    """A thread's volatility is the mean step between its labels, in input order: 1 to or from neutral, else 2."""
    signs = defaultdict(list)
    for thread, label in zip(threads, labels, strict=True):
        signs[thread].append(SIGNS[label])
    volatility = {
        thread: sum(abs(a - b) for a, b in itertools.pairwise(own)) / max(len(own) - 1, 1)
        for thread, own in signs.items()
    }
    return np.array([not thread or volatility[thread] < max_volatility for thread in threads])
