"""The convolutions in 8-bit integers, which take a fifth of thinc's time and move one head in two hundred."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from spacy.language import Language
from thinc.api import Model

from swarm.parsing.network.graph import INPUT, Graph, layers_named

_ZERO = np.uint8(128)
_DEVIATIONS = 4  # of a token's values, within the range of a byte
_LARGEST_WEIGHT = 64  # beyond it, some processors overflow where others do not


def compile_encoder(nlp: Language) -> None:
    design = nlp.config["components"].get("tok2vec", {}).get("model", {}).get("encode", {})
    if design.get("@architectures") != "spacy.MaxoutWindowEncoder.v2" or design["window_size"] != 1:
        return
    network = nlp.get_pipe("tok2vec").model  # type: ignore[attr-defined]
    encoder, before = network.get_ref("encode"), layers_named(network.get_ref("embed"), "layernorm")
    if before:
        run = _compiled(encoder, before[-1])
        encoder.layers[0] = Model("compiled", lambda _, tokens, is_train: (run(tokens), None))


def _compiled(encoder: Model, first_norm: Any) -> Callable[[np.ndarray], np.ndarray]:
    """Each layer adds to a token the normalised maxout of it and its two neighbours."""
    graph, tokens, variance = Graph(), INPUT, first_norm.get_param("G") ** 2
    for maxout, norm in zip(layers_named(encoder, "maxout"), layers_named(encoder, "layernorm"), strict=True):
        unit = np.float32(_DEVIATIONS * np.sqrt(variance).mean() / 127)  # from the model, and never from the batch
        own = graph.step("QuantizeLinear", tokens, unit, _ZERO)
        padded = graph.step("Pad", own, [1, 0, 1, 0], _ZERO)
        before, after = graph.step("Slice", padded, [0], [-2]), graph.step("Slice", padded, [2], [2**31])
        window = graph.step("Concat", before, own, after, axis=1)
        tokens = graph.step("Add", tokens, graph.maxout(maxout, norm, partial(_product, graph, window, unit)))
        variance = variance + norm.get_param("G") ** 2
    return graph.compiled(tokens)


def _product(graph: Graph, rows: str, unit: Any, weights: np.ndarray, bias: np.ndarray) -> str:
    units = np.abs(weights).max(axis=0) / _LARGEST_WEIGHT
    whole = np.round(weights / units).astype(np.int8)
    return graph.step("MatMulIntegerToFloat", rows, whole, unit, units, _ZERO, "", bias, is_standard=False)
