"""The parser's moves, scored in NumPy. spaCy's own loop makes a slow call to BLIS for each feature of each state."""

from typing import Any

import numpy as np
from spacy.tokens import Doc


class Transitions:
    def __init__(self, parser: Any, example: Doc) -> None:
        _, lower, upper = parser.model.layers
        self._parser, self._tokens_seen = parser, parser.model.predict([example]).get_token_ids
        self._no_token, self._hidden_bias = lower.get_param("pad")[0].swapaxes(1, 2), lower.get_param("b").T
        self._weights, self._bias = np.ascontiguousarray(upper.get_param("W").T), upper.get_param("b")

    def parse(self, docs: list[Doc], shares: np.ndarray) -> None:
        """`shares` are what each token adds to the hidden layer in each place that a state looks at."""
        shares[0] = self._no_token.ravel()
        places, shares = len(self._no_token), shares.reshape(-1, *self._no_token.shape[1:])
        offsets = np.arange(places)[:, None] + places
        states = self._parser.moves.init_batch(docs)
        unfinished = [state for state in states if not state.is_final()]
        while unfinished:
            pieces = shares.take(self._tokens_seen(unfinished).T * places + offsets, axis=0).sum(axis=0)
            pieces += self._hidden_bias
            scores = np.maximum(pieces[:, 0], pieces[:, 1]) @ self._weights + self._bias
            unfinished = self._parser.transition_states(unfinished, scores)
        self._parser.set_annotations(docs, states)
