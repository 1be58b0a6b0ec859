"""A third of the network's work depends on a word alone, and is done once for each distinct word."""

from collections.abc import Callable
from typing import Any

import numpy as np
from spacy.language import Language
from thinc.api import Model, Ragged


class Embeddings:
    def __init__(self, nlp: Language) -> None:
        """It takes the place of two layers of the usual architecture. Any other is left as it is."""
        self._vectors: dict[bytes, bytes] = {}
        network: Any = getattr(nlp.get_pipe("tok2vec"), "model", None) if nlp.has_pipe("tok2vec") else None
        embed = network.maybe_get_ref("embed") if network else None
        names = [layer.name.partition("(")[0] for layer in embed.layers] if embed else []
        if embed and names == ["extract_features", "list2ragged", "with_array", "with_array", "ragged2list"]:
            self._look_up, self._mix = (layer.layers[0] for layer in embed.layers[2:4])
            embed.layers[2:4] = [Model("remembered", self._forward)]

    def forget(self) -> None:
        """A vector's last bit depends on the words beside it, and must not depend on what a worker did before."""
        self._vectors.clear()

    def _forward(self, _: Model, tokens: Ragged, is_train: bool) -> tuple[Ragged, Callable[[Any], Any]]:
        features = np.ascontiguousarray(tokens.dataXd)
        words = _rows(features)
        if new := {word: at for at, word in enumerate(words) if word not in self._vectors}:
            vectors = self._mix.predict(self._look_up.predict(features[list(new.values())]))
            self._vectors.update(zip(new, _rows(np.ascontiguousarray(vectors, np.float32)), strict=True))
        joined: Any = np.frombuffer(bytearray().join(map(self._vectors.__getitem__, words)), np.float32)
        return Ragged(joined.reshape(len(words), self._mix.get_dim("nO")), tokens.lengths), lambda gradient: gradient


def _rows(array: np.ndarray) -> list[bytes]:
    return array.view(f"V{array.shape[1] * array.itemsize}").ravel().tolist()
