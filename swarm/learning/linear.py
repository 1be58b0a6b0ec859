"""scikit-learn's linear classifiers, each turned into the one table that the `learned` slave reads."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import BernoulliNB, ComplementNB, MultinomialNB
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from swarm.learning.selection import information_gain
from swarm.records import LABELS
from swarm.slaves.warehouse import Opinion
from swarm.slaves.weights import INTERCEPT, Weight

_UNSEEN_LABEL = -10.0  # the logit of a label that no example has
_FEWEST_EXAMPLES = 2


@dataclass(frozen=True)
class Learner:
    make: Callable[[float], Any]
    settings: tuple[float, ...]
    """The strengths of regularisation or smoothing that cross-validation chooses from."""
    scaling: Literal["presence", "binary", "tfidf"] = "presence"
    emphasis: bool = False
    """Penalise a feature less, the more its frequency differs between the labels."""


def _maxent(c: float) -> LogisticRegression:
    return LogisticRegression(alpha=1 / c, max_iter=1000)


LEARNERS = {
    "maxent": Learner(_maxent, (0.03, 0.1, 0.2, 0.5), emphasis=True),
    "svm": Learner(lambda c: LinearSVC(C=c, random_state=0, max_iter=5000), (0.003, 0.01, 0.03, 0.1), emphasis=True),
    "bernoulli-nb": Learner(lambda alpha: BernoulliNB(alpha=alpha), (1.0, 0.3, 0.1), "binary"),
    "complement-nb": Learner(lambda alpha: ComplementNB(alpha=alpha), (1.0, 0.3, 0.1), "tfidf"),
}


class Matrix:
    def __init__(self, features: Sequence[dict[str, float]]) -> None:
        vectoriser = DictVectorizer()
        values = sparse.csr_array(vectoriser.fit_transform([{INTERCEPT: 0.0, **found} for found in features]))
        values.indices, values.indptr = values.indices.astype(np.int32), values.indptr.astype(np.int32)  # for liblinear
        self.values, self.names = values, np.array(vectoriser.feature_names_, object)


class LinearModel:
    def __init__(
        self,
        learner: Learner,
        setting: float,
        features: sparse.csr_array,
        labels: np.ndarray,
        select: int | None = None,
        importance: np.ndarray | None = None,
    ) -> None:
        self._scaling = learner.scaling
        counts = (features != 0).sum(axis=0)
        self.columns = np.flatnonzero(counts >= min(_FEWEST_EXAMPLES, counts.max()))
        if select:
            gain = information_gain(features[:, self.columns], labels)
            self.columns = np.sort(self.columns[np.argsort(-gain, kind="stable")[:select]])
        self.idf = np.ones(len(self.columns))
        if learner.scaling == "tfidf":
            self.idf += np.log((1 + len(labels)) / (1 + counts[self.columns]))
        scaled = self.scaled(features)
        self.emphasis = _emphasis(scaled, labels) if learner.emphasis else np.ones(len(self.columns))
        self.classifier = learner.make(setting).fit(scaled.multiply(self.emphasis).tocsr(), labels, importance)
        opinion = Opinion.of(*_logit_weights(self.classifier))
        self.weights = np.stack([opinion.lean, opinion.charge], axis=1) * np.r_[self.emphasis, 1][:, None]
        """A row for each column, and a last one for the intercept."""

    def scaled(self, features: sparse.csr_array) -> sparse.csr_array:
        chosen = features[:, self.columns]
        if self._scaling == "binary":
            return (chosen != 0).astype(float)
        return normalize(chosen.multiply(self.idf).tocsr()) if self._scaling == "tfidf" else chosen

    def opinions(self, features: sparse.csr_array) -> np.ndarray:
        return self.scaled(features) @ self.weights[:-1] + self.weights[-1]

    def table(self, names: np.ndarray) -> list[tuple[str, Weight]]:
        rows = zip([*names[self.columns], INTERCEPT], self.weights.tolist(), [*self.idf.tolist(), 1.0], strict=True)
        return [(name, Weight(lean, charge, idf)) for name, (lean, charge), idf in rows]


def _emphasis(features: sparse.csr_array, labels: np.ndarray) -> np.ndarray:
    """The root of each feature's widest naive Bayes log ratio between two labels."""
    log_shares = MultinomialNB().fit(features != 0, labels).feature_log_prob_
    return np.sqrt(np.ptp(log_shares, axis=0))


def _logit_weights(classifier: Any) -> list[np.ndarray]:
    """For each label, its weights followed by its intercept."""
    if isinstance(classifier, BernoulliNB):
        absent = np.log1p(-np.exp(classifier.feature_log_prob_))
        rows = np.c_[classifier.feature_log_prob_ - absent, classifier.class_log_prior_ + absent.sum(axis=1)]
    elif isinstance(classifier, ComplementNB):
        rows = np.c_[classifier.feature_log_prob_, np.zeros(len(classifier.classes_))]
    else:
        rows = np.c_[classifier.coef_, classifier.intercept_]
        rows = np.r_[np.zeros_like(rows), rows] if len(rows) == 1 else rows
    known = dict(zip(classifier.classes_, rows - rows.mean(axis=0), strict=True))
    unseen = np.r_[np.zeros(rows.shape[1] - 1), _UNSEEN_LABEL]
    return [np.asarray(known.get(label, unseen)) for label in LABELS]
