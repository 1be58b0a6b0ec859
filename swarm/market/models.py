"""Models that learn day by day. Inputs and target come in standard deviations."""

import numpy as np


class Linear:
    """Least squares on all the days so far."""

    ridge = 1e-6

    def __init__(self) -> None:
        self._gram: np.ndarray | float = 0.0
        self._moments: np.ndarray | float = 0.0
        self._weights: np.ndarray | None = None

    def predict(self, x: np.ndarray) -> float:
        return 0.0 if self._weights is None else float(self._terms(x[None])[0] @ self._weights)

    def learn(self, x: np.ndarray, y: float) -> None:
        self._add(x[None], np.array([y]))

    def _terms(self, inputs: np.ndarray) -> np.ndarray:
        return np.c_[np.ones(len(inputs)), inputs]

    def _add(self, inputs: np.ndarray, targets: np.ndarray) -> None:
        terms = self._terms(inputs)
        self._gram, self._moments = self._gram + terms.T @ terms, self._moments + terms.T @ targets
        self._weights = np.linalg.solve(self._gram + self.ridge * np.eye(terms.shape[1]), self._moments)


class FuzzyNetwork(Linear):
    """The self-organising fuzzy neural network of Leng, McGinnity and Prasad (2004), which Bollen's study used.

    Each neuron is a Gaussian rule with a linear consequent. The network adds one where it errs, widens one where
    none fires, and prunes those that it can spare.
    """

    ridge = 2.0
    TOLERATED_ERROR, LEAST_FIRING, WIDENING, NEAR = 1.0, 0.1354, 1.12, 0.5
    MOST_NEURONS, PRUNE_EVERY, SPARABLE = 8, 50, 0.02

    def __init__(self) -> None:
        super().__init__()
        self.centres: list[np.ndarray] = []
        self._widths: list[np.ndarray] = []
        self._inputs: list[np.ndarray] = []
        self._targets: list[float] = []

    def learn(self, x: np.ndarray, y: float) -> None:
        errs = not self.centres or abs(y - self.predict(x)) > self.TOLERATED_ERROR
        self._inputs.append(x)
        self._targets.append(y)
        if (errs and self._grow(x)) | self._widen(x):
            self._refit()
        else:
            super().learn(x, y)
        if len(self._targets) % self.PRUNE_EVERY == 0:
            self._prune()

    def _distances(self, inputs: np.ndarray) -> np.ndarray:
        """Minus the logarithm of each neuron's firing."""
        return np.asarray((((inputs[:, None] - self.centres) / self._widths) ** 2).sum(axis=2) / 2)

    def _terms(self, inputs: np.ndarray) -> np.ndarray:
        distances = self._distances(inputs)
        firing = np.exp(distances.min(axis=1, keepdims=True) - distances)
        shares = firing / firing.sum(axis=1, keepdims=True)
        return (shares[:, :, None] * super()._terms(inputs)[:, None, :]).reshape(len(inputs), -1)

    def _grow(self, x: np.ndarray) -> bool:
        """Along each input, the new neuron shares a membership function that is near, or else gets its own."""
        centre, width = x.copy(), np.ones(len(x))
        if self.centres:
            gaps, inputs = abs(x - self.centres), np.arange(len(x))
            nearest, is_near = (gaps.argmin(axis=0), inputs), gaps.min(axis=0) <= self.NEAR
            centre = np.where(is_near, np.array(self.centres)[nearest], x)
            width = np.where(is_near, np.array(self._widths)[nearest], gaps.min(axis=0))
        if len(self.centres) == self.MOST_NEURONS or any((centre == own).all() for own in self.centres):
            return False
        self.centres.append(centre)
        self._widths.append(width)
        return True

    def _widen(self, x: np.ndarray) -> bool:
        widened = False
        while (distances := self._distances(x[None])[0]).min() > -np.log(self.LEAST_FIRING):
            centre, width = self.centres[distances.argmin()], self._widths[distances.argmin()]
            width[(abs(x - centre) / width).argmax()] *= self.WIDENING
            widened = True
        return widened

    def _refit(self) -> float:
        """Its root mean square error."""
        inputs, targets = np.array(self._inputs), np.array(self._targets)
        self._gram = self._moments = 0.0
        self._add(inputs, targets)
        assert self._weights is not None
        return float(np.sqrt(np.mean((self._terms(inputs) @ self._weights - targets) ** 2)))

    def _prune(self) -> None:
        """For as long as the error grows by less than a small share."""
        tolerated = self._refit() * (1 + self.SPARABLE)
        for at in reversed(range(len(self.centres))):
            if len(self.centres) > 1:
                centre, width = self.centres.pop(at), self._widths.pop(at)
                if self._refit() > tolerated:
                    self.centres.insert(at, centre)
                    self._widths.insert(at, width)
        self._refit()
