"""The convolutions in ONNX Runtime, which takes a third of thinc's time."""

import os
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from spacy.language import Language
from thinc.api import Model


def compile_encoder(nlp: Language) -> None:
    design = nlp.config["components"].get("tok2vec", {}).get("model", {}).get("encode", {})
    if design.get("@architectures") != "spacy.MaxoutWindowEncoder.v2" or design["window_size"] != 1:
        return
    encoder = nlp.get_pipe("tok2vec").model.get_ref("encode")  # type: ignore[attr-defined]
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # or it reports to its maker, from the moment it is imported
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.enable_mem_pattern = 1, False  # it would keep a plan for each length
    session = onnxruntime.InferenceSession(_graph(encoder, design["width"]), options, ["CPUExecutionProvider"])

    def forward(_: Model, tokens: np.ndarray, is_train: bool) -> tuple[np.ndarray, None]:
        return session.run(None, {"tokens": tokens})[0], None

    encoder.layers[0] = Model("compiled", forward)


def _graph(encoder: Model, width: int) -> bytes:
    """Each layer adds to a token the normalised maxout of it and its two neighbours."""
    nodes: list[Any] = []
    constants: list[Any] = []

    def step(kind: str, *inputs: Any, **options: Any) -> str:
        names = []
        for own in inputs:
            if not isinstance(own, str):
                kind_of_number = np.int64 if isinstance(own, list) else np.float32
                constants.append(numpy_helper.from_array(np.array(own, kind_of_number), f"constant {len(constants)}"))
            names.append(own if isinstance(own, str) else constants[-1].name)
        nodes.append(helper.make_node(kind, names, [f"step {len(nodes)}"], **options))
        return str(nodes[-1].output[0])

    tokens, layers = "tokens", list(encoder.walk(order="dfs_pre"))
    maxouts, norms = ([layer for layer in layers if layer.name == name] for name in ("maxout", "layernorm"))
    for maxout, norm in zip(maxouts, norms, strict=True):
        padded = step("Pad", tokens, [1, 0, 1, 0])
        window = step("Concat", step("Slice", padded, [0], [-2]), tokens, step("Slice", padded, [2], [2**31]), axis=1)
        pieces = zip(maxout.get_param("W").transpose(1, 2, 0), maxout.get_param("b").T, strict=True)  # type: ignore[arg-type, call-arg]
        best = step("Max", *(step("Gemm", window, weights, bias) for weights, bias in pieces))
        tokens = step("Add", tokens, step("LayerNormalization", best, *map(norm.get_param, "Gb"), epsilon=1e-8))
    ends = ([helper.make_tensor_value_info(name, TensorProto.FLOAT, [None, width])] for name in ("tokens", tokens))
    graph = helper.make_graph(nodes, "encoder", next(ends), next(ends), constants)
    return bytes(
        helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8).SerializeToString()
    )
