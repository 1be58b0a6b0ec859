"""spaCy's layers as a graph for ONNX Runtime, in which no row's result depends on the rows beside it."""

import os
import runpy
from collections.abc import Callable
from functools import cache
from importlib.metadata import distribution
from typing import Any

import numpy as np
from thinc.api import Model

INPUT = "input"
_TYPES = {"float32": 1, "uint8": 2, "int8": 3, "int64": 7}  # ONNX's codes
_EXTENSIONS = "com.microsoft"


class Graph:
    def __init__(self) -> None:
        self._nodes: list[dict[str, Any]] = []
        self._constants: list[dict[str, Any]] = []

    def step(self, kind: str, *inputs: Any, is_standard: bool = True, **options: float) -> str:
        """The name of its result. An input is such a name, or a constant."""
        name, names = f"step {len(self._nodes)}", [own if type(own) is str else self._constant(own) for own in inputs]
        attributes = [
            {"name": key, "type": "INT", "i": value}
            if isinstance(value, int)
            else {"name": key, "type": "FLOAT", "f": value}
            for key, value in options.items()
        ]
        domain = "" if is_standard else _EXTENSIONS
        self._nodes.append(
            {"op_type": kind, "domain": domain, "input": names, "output": [name], "attribute": attributes}
        )
        return name

    def maxout(self, layer: Any, norm: Any, product: Callable[[np.ndarray, np.ndarray], str]) -> str:
        """`product` applies one piece's weights and bias."""
        pieces = zip(layer.get_param("W").transpose(1, 2, 0), layer.get_param("b").T, strict=True)
        best = self.step("Max", *(product(weights, bias) for weights, bias in pieces))
        return self.step("LayerNormalization", best, *map(norm.get_param, "Gb"), epsilon=1e-8)

    def compiled(self, *results: str) -> Callable[[np.ndarray], list[np.ndarray]]:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # or it reports to its maker, from the moment it is imported
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        matrix = {"tensor_type": {"elem_type": _TYPES["float32"], "shape": {"dim": [{}, {}]}}}
        ends = {
            "input": [{"name": INPUT, "type": matrix}],
            "output": [{"name": own, "type": matrix} for own in results],
        }
        graph = {"name": "layers", "node": self._nodes, "initializer": self._constants} | ends
        versions = [{"version": 17}, {"domain": _EXTENSIONS, "version": 1}]
        model = _model_class()(ir_version=8, opset_import=versions, graph=graph).SerializeToString()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_mem_pattern = 1, False  # it would keep a plan for each length
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        return lambda rows: session.run(None, {INPUT: rows})

    def _constant(self, values: Any) -> str:
        name, array = f"constant {len(self._constants)}", np.asarray(values)
        kind = _TYPES[array.dtype.name]
        self._constants.append({"name": name, "dims": array.shape, "data_type": kind, "raw_data": array.tobytes()})
        return name


def layers_named(model: Model, name: str) -> list[Any]:
    return [layer for layer in model.walk(order="dfs_pre") if layer.name == name]


@cache
def _model_class() -> Any:
    """Only the format's classes: importing the whole of `onnx` would add a second to every start."""
    return runpy.run_path(str(distribution("onnx").locate_file("onnx/onnx_ml_pb2.py")))["ModelProto"]
