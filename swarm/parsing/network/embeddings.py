"""A third of the network's work depends on a word alone, and is done once for each distinct word."""

from functools import partial
from typing import Any

import numpy as np
from spacy.tokens import Doc

from swarm.parsing.network.graph import INPUT, Graph, layers_named

_REMEMBERED = 40_000  # words, of about 600 bytes each


class Embeddings:
    def __init__(self, tok2vec: Any) -> None:
        self._model = tok2vec.get_ref("embed")
        self._vectors: dict[bytes, bytes] = {}
        self._columns = self._model.layers[0].attrs.get("columns")  # a model with word vectors begins otherwise
        graph, (maxout,), (norm,) = Graph(), *(layers_named(self._model, name) for name in ("maxout", "layernorm"))
        self._mix = graph.compiled(graph.maxout(maxout, norm, partial(graph.step, "Gemm", INPUT)))

    def __call__(self, docs: list[Doc]) -> np.ndarray:
        """A row for each token."""
        if not self._columns:
            return np.concatenate(self._model.predict(docs))
        features = np.concatenate([doc.to_array(self._columns) for doc in docs])
        words = _rows(features)
        if len(self._vectors) > _REMEMBERED:
            self._vectors.clear()
        if new := {word: at for at, word in enumerate(words) if word not in self._vectors}:
            (vectors,) = self._mix(self._model.layers[2].layers[0].predict(features[list(new.values())]))
            self._vectors.update(zip(new, _rows(vectors), strict=True))
        return np.frombuffer(b"".join(map(self._vectors.__getitem__, words)), np.float32).reshape(len(words), -1)


def _rows(array: np.ndarray) -> list[bytes]:
    return array.view(f"V{array.shape[1] * array.itemsize}").ravel().tolist()
