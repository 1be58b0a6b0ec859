"""Weights and thresholds, tuned on opinions about items that the models did not learn from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from swarm.learning.readings import Readings
from swarm.records import LABELS
from swarm.studies.scores import accuracy, confusion, macro_f1
from swarm.voting import Ballots, Rule
from swarm.voting.base import beyond
from swarm.voting.election import elect

_BANDS = (0.3, 0.25, 0.35, 0.2, 0.4, 0.15, 0.45, 0.1, 0.5, 0.05, 0.6, 0.0)  # of equals, the first wins
_VOTER_WEIGHTS = (0.5, 2.0)
_WORTH_A_CHANGE = 0.003
_WORTH_THE_THEMES = 0.01


@dataclass(frozen=True)
class Settings:
    slave_weights: list[dict[str, float]]
    voter_weights: tuple[float, ...]
    band: float = _BANDS[0]
    """Each voter's neutral band, and the rule's epsilon."""
    themes: bool = True


def log_shares(opinions: np.ndarray) -> np.ndarray:
    """`Opinion.shares` for many items at once."""
    lean, charge = opinions.T
    return log_softmax(np.c_[charge + lean, charge - lean, np.zeros(len(lean))], axis=1)


def mix(opinions: Sequence[np.ndarray], labels: np.ndarray) -> tuple[np.ndarray, float]:
    """The weights under which the summed opinions make the labels likeliest, and the log loss there."""
    stack, truth = np.stack(opinions, axis=-1), labels[:, None] == np.array(LABELS)
    start = np.full(len(opinions), 1 / len(opinions))

    def loss(weights: np.ndarray) -> float:
        # The small pull keeps the weights finite where a few examples are told apart perfectly.
        return -log_shares(stack @ weights)[truth].mean() + 0.1 * ((weights - start) ** 2).sum() / len(labels)

    best = minimize(loss, start, bounds=[(0, None)] * len(opinions))
    return best.x, best.fun


class Tuner:
    def __init__(self, readings: list[Readings], rule: Rule, labels: np.ndarray, rows: np.ndarray) -> None:
        self._readings, self._rule, self._labels, self._rows = readings, rule, labels[rows], rows

    def tune(self, voter_weights: tuple[float, ...]) -> Settings:
        slave_weights = []
        for own in self._readings:
            weights, _ = mix([opinions[self._rows] for opinions in own.opinions.values()], self._labels)
            slave_weights.append(dict(zip(own.opinions, weights.round(3).tolist(), strict=True)))
        start = Settings(slave_weights, voter_weights)
        best, without_themes = (
            max((replace(start, band=band, themes=themes) for band in _BANDS), key=self._merit)
            for themes in (True, False)
        )
        if self._merit(without_themes) > self._merit(best) + _WORTH_THE_THEMES:
            best = without_themes
        for voter, weight in enumerate(voter_weights):
            for factor in _VOTER_WEIGHTS:
                weights_now = best.voter_weights
                other = replace(best, voter_weights=(*weights_now[:voter], weight * factor, *weights_now[voter + 1 :]))
                best = other if self._merit(other) > self._merit(best) + _WORTH_A_CHANGE else best
        return best

    def rule(self, settings: Settings) -> Rule:
        averages_scores = self._rule.rule == "weighted"
        return self._rule.model_copy(update={"epsilon": settings.band}) if averages_scores else self._rule

    def table(self, settings: Settings) -> np.ndarray:
        """The committee's confusion table."""
        columns = []
        for own, weights, weight in zip(self._readings, settings.slave_weights, settings.voter_weights, strict=True):
            shares = np.exp(log_shares(np.sum([w * own.opinions[slave] for slave, w in weights.items()], axis=0)))
            cast = np.array(own.votes if settings.themes else own.could_vote)
            score = shares[:, 0] - shares[:, 1]
            confidence = shares.max(axis=1) * (own.relevance if settings.themes else 1)
            columns.append([cast, *(cast * x for x in (beyond(score, settings.band), score, confidence, weight))])
        ballots = Ballots(*(np.stack(arrays, axis=1)[self._rows] for arrays in zip(*columns, strict=True)))
        return confusion(self._labels, elect(self.rule(settings), ballots)[0])

    def _merit(self, settings: Settings) -> float:
        table = self.table(settings)
        return float(accuracy(table) + macro_f1(table)) / 2
