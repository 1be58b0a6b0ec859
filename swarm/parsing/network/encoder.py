"""The convolutions in ONNX Runtime, which takes a third of thinc's time."""

import os
import runpy
from importlib.metadata import distribution
from typing import Any

import numpy as np
from spacy.language import Language
from thinc.api import Model

_FLOAT, _INT64 = 1, 7  # ONNX's codes for tensors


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


def _graph(encoder: Any, width: int) -> bytes:
    """Each layer adds to a token the normalised maxout of it and its two neighbours."""
    nodes: list[dict[str, Any]] = []
    constants: list[dict[str, Any]] = []

    def constant(values: Any) -> str:
        code, kind = (_INT64, "<i8") if isinstance(values, list) else (_FLOAT, "<f4")
        name, array = f"constant {len(constants)}", np.array(values, kind)
        constants.append({"name": name, "dims": array.shape, "data_type": code, "raw_data": array.tobytes()})
        return name

    def step(kind: str, *inputs: Any, options: Any = ()) -> str:
        name, names = f"step {len(nodes)}", [own if isinstance(own, str) else constant(own) for own in inputs]
        nodes.append({"op_type": kind, "input": names, "output": [name], "attribute": options})
        return name

    across, epsilon = [{"name": "axis", "type": "INT", "i": 1}], [{"name": "epsilon", "type": "FLOAT", "f": 1e-8}]
    tokens, layers = "tokens", list(encoder.walk(order="dfs_pre"))
    maxouts, norms = ([layer for layer in layers if layer.name == name] for name in ("maxout", "layernorm"))
    for maxout, norm in zip(maxouts, norms, strict=True):
        padded = step("Pad", tokens, [1, 0, 1, 0])
        before, after = step("Slice", padded, [0], [-2]), step("Slice", padded, [2], [2**31])
        window = step("Concat", before, tokens, after, options=across)
        pieces = zip(maxout.get_param("W").transpose(1, 2, 0), maxout.get_param("b").T, strict=True)
        best = step("Max", *(step("Gemm", window, weights, bias) for weights, bias in pieces))
        tokens = step("Add", tokens, step("LayerNormalization", best, *map(norm.get_param, "Gb"), options=epsilon))
    matrix = {"tensor_type": {"elem_type": _FLOAT, "shape": {"dim": [{}, {"dim_value": width}]}}}
    ends = {"input": [{"name": "tokens", "type": matrix}], "output": [{"name": tokens, "type": matrix}]}
    graph = {"name": "encoder", "node": nodes, "initializer": constants} | ends
    # Only the format's classes: importing the whole of `onnx` would add a second to every start.
    model = runpy.run_path(str(distribution("onnx").locate_file("onnx/onnx_ml_pb2.py")))["ModelProto"]
    return bytes(model(ir_version=8, opset_import=[{"version": 17}], graph=graph).SerializeToString())
