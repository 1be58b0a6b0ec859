"""The parser's moves, scored in NumPy. spaCy's own loop makes a slow call to BLIS for each feature of each state."""

from functools import reduce
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc


class Transitions:
    def __init__(self, nlp: Language, parser: Any) -> None:
        self._parser = parser
        self._vectors, self._lower, self._upper = self._parser.model.layers
        self._tokens_seen = self._parser.model.predict([nlp("A")]).get_token_ids
        self._weights = np.ascontiguousarray(self._upper.get_param("W").T)

    @classmethod
    def of(cls, nlp: Language) -> Transitions | None:
        parser: Any = nlp.get_pipe("parser")
        design = nlp.config["components"]["parser"].get("model", {})
        is_known = design.get("@architectures") == "spacy.TransitionBasedParser.v2" and design["use_upper"]
        is_plain = is_known and design["maxout_pieces"] > 1 and not parser.model.attrs["unseen_classes"]
        return (
            cls(nlp, parser) if is_plain and parser.cfg["beam_width"] == 1 and nlp.pipe_names[-1] == "parser" else None
        )

    def parse(self, docs: list[Doc]) -> None:
        # What each token adds to the hidden layer in each of the places that a state looks at; row 0 is for no token.
        shares = self._lower.predict(self._vectors.predict(docs))
        places, shares = shares.shape[1], shares.reshape(-1, *shares.shape[2:])
        offsets, biases = (
            np.arange(places)[:, None] + places,
            [own.get_param("b") for own in (self._lower, self._upper)],
        )
        states = self._parser.moves.init_batch(docs)
        unfinished = [state for state in states if not state.is_final()]
        while unfinished:
            pieces = shares.take(self._tokens_seen(unfinished).T * places + offsets, axis=0).sum(axis=0) + biases[0]
            hidden = reduce(np.maximum, pieces.transpose(2, 0, 1))
            unfinished = self._parser.transition_states(unfinished, hidden @ self._weights + biases[1])
        self._parser.set_annotations(docs, states)
