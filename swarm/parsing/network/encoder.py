"""The convolutions in 8-bit integers, which take a fifth of thinc's time and move one head in two hundred."""

from functools import partial
from typing import Any

import numpy as np

from swarm.parsing.network.graph import INPUT, Graph, layers_named

_ZERO = np.uint8(128)
_DEVIATIONS = 4  # of a token's values, within the range of a byte
_LARGEST_WEIGHT = 64  # beyond it, some processors overflow where others do not


class Encoder:
    def __init__(self, tok2vec: Any, tagger: Any, parser: Any) -> None:
        """Each layer adds to a token the normalised maxout of it and its two neighbours."""
        encoder, (first_norm,) = tok2vec.get_ref("encode"), layers_named(tok2vec.get_ref("embed"), "layernorm")
        graph, tokens, variance = Graph(), INPUT, first_norm.get_param("G") ** 2
        for maxout, norm in zip(layers_named(encoder, "maxout"), layers_named(encoder, "layernorm"), strict=True):
            own, unit = _in_bytes(graph, tokens, variance)
            padded = graph.step("Pad", own, [1, 0, 1, 0], _ZERO)
            before, after = graph.step("Slice", padded, [0], [-2]), graph.step("Slice", padded, [2], [2**31])
            window = graph.step("Concat", before, own, after, axis=1)
            tokens = graph.step("Add", tokens, graph.maxout(maxout, norm, partial(_product, graph, window, unit)))
            variance = variance + norm.get_param("G") ** 2
        self._encode, self._gap = graph.compiled(tokens), encoder.attrs["pad"]

        graph, (softmax,), (linear,) = (
            Graph(),
            layers_named(tagger, "softmax"),
            layers_named(parser.layers[0], "linear"),
        )
        tags, vectors = (
            graph.step("Gemm", INPUT, own.get_param("W").T, own.get_param("b")) for own in (softmax, linear)
        )
        weights = parser.layers[1].get_param("W").swapaxes(1, 2)
        self._read_off = graph.compiled(tags, graph.step("MatMul", vectors, weights.reshape(-1, weights.shape[-1]).T))

    def __call__(self, embeddings: np.ndarray, lengths: list[int]) -> tuple[np.ndarray, np.ndarray]:
        """Each token's tag, and its shares in the parser's hidden layer, after a spare row."""
        places = np.arange(len(embeddings)) + self._gap * np.repeat(np.arange(1, len(lengths) + 1), lengths)
        spaced = np.zeros((places[-1] + 1 + self._gap, embeddings.shape[1]), np.float32)
        spaced[places] = embeddings  # so far apart that no text sees the next
        tags, shares = self._read_off(self._encode(spaced)[0][np.r_[0, places]])
        return tags[1:].argmax(axis=1), shares


def _in_bytes(graph: Graph, rows: str, variance: np.ndarray) -> tuple[str, np.float32]:
    """The unit comes from the model, and never from the batch."""
    unit = np.float32(_DEVIATIONS * np.sqrt(variance).mean() / 127)
    return graph.step("QuantizeLinear", rows, unit, _ZERO), unit


def _product(graph: Graph, rows: str, unit: np.float32, weights: np.ndarray, bias: np.ndarray) -> str:
    units = np.abs(weights).max(axis=0) / _LARGEST_WEIGHT
    whole = np.round(weights / units).astype(np.int8)
    return graph.step("MatMulIntegerToFloat", rows, whole, unit, units, _ZERO, "", bias, is_standard=False)
