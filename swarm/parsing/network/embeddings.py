"""A third of the network's work depends on a word alone, and is done once for each distinct word."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from spacy.language import Language
from thinc.api import Model, Ragged

from swarm.parsing.network.graph import INPUT, Graph, layers_named

_REMEMBERED = 40_000  # words, of about 600 bytes each


class Embeddings:
    def __init__(self, nlp: Language) -> None:
        """It takes the place of two layers of the usual architecture. Any other is left as it is."""
        self._vectors: dict[bytes, bytes] = {}
        network: Any = getattr(nlp.get_pipe("tok2vec"), "model", None) if nlp.has_pipe("tok2vec") else None
        embed = network.maybe_get_ref("embed") if network else None
        names = [layer.name.partition("(")[0] for layer in embed.layers] if embed else []
        if embed and names == ["extract_features", "list2ragged", "with_array", "with_array", "ragged2list"]:
            self._look_up, graph = embed.layers[2].layers[0], Graph()
            (maxout,), (norm,) = (layers_named(embed.layers[3], name) for name in ("maxout", "layernorm"))
            self._mix = graph.compiled(graph.maxout(maxout, norm, partial(graph.step, "Gemm", INPUT)))
            self._width = maxout.get_dim("nO")
            embed.layers[2:4] = [Model("remembered", self._forward)]

    def _forward(self, _: Model, tokens: Ragged, is_train: bool) -> tuple[Ragged, Callable[[Any], Any]]:
        features = np.ascontiguousarray(tokens.dataXd)
        words = _rows(features)
        if len(self._vectors) > _REMEMBERED:
            self._vectors.clear()
        if new := {word: at for at, word in enumerate(words) if word not in self._vectors}:
            vectors = self._mix(self._look_up.predict(features[list(new.values())]))
            self._vectors.update(zip(new, _rows(vectors), strict=True))
        joined: Any = np.frombuffer(bytearray().join(map(self._vectors.__getitem__, words)), np.float32)
        return Ragged(joined.reshape(len(words), self._width), tokens.lengths), lambda gradient: gradient


def _rows(array: np.ndarray) -> list[bytes]:
    return array.view(f"V{array.shape[1] * array.itemsize}").ravel().tolist()
