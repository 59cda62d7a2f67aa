"""Writing an ONNX graph as expressions, and running it."""

from collections.abc import Callable
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

Value = str | np.ndarray  # the name of a node's result, or a constant
Function = Callable[..., np.ndarray]

_RUNTIME_OPS = {"MultiHeadAttention", "DynamicQuantizeMatMul"}
_WEIGHT_STEPS = 63  # seven bits: with eight, the sums of processors without VNNI overflow


class Graph:
    """`graph.Add(a, b)` adds the operator of that name, and gives the name of its result."""

    def __init__(self, *inputs: str) -> None:
        self._inputs = inputs
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def __getattr__(self, operator: str) -> Callable[..., str]:
        def add(*inputs: Value | list[int], **attributes: Any) -> str:
            names, result = [self._name(value) for value in inputs], f"value{len(self._nodes)}"
            domain = "com.microsoft" if operator in _RUNTIME_OPS else None
            self._nodes.append(helper.make_node(operator, names, [result], domain=domain, **attributes))
            return result

        return add

    def linear(self, x: Value, matrix: np.ndarray, bias: np.ndarray | None = None) -> str:
        product = self.MatMul(x, matrix)
        return product if bias is None else self.Add(product, bias)

    def rounded_linear(self, x: Value, matrix: np.ndarray, bias: np.ndarray | None = None) -> str:
        """`linear` in 8-bit integers. All of `x` shares one scale, so its values must be of a similar size."""
        scale = np.abs(matrix).max(axis=0) / _WEIGHT_STEPS
        steps = np.rint(matrix / scale).astype(np.int8)
        return self.DynamicQuantizeMatMul(x, steps, scale, "", "" if bias is None else bias)

    def compile(self, output: str) -> Function:
        """A function of the inputs that uses one core, and that several threads may call at once."""
        inputs, outputs = (
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in names]
            for names in (self._inputs, [output])
        )
        model = helper.make_model(
            helper.make_graph(self._nodes, "graph", inputs, outputs, self._constants),
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
            ir_version=9,
        )
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        options.enable_mem_pattern = False
        session = onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
        names = self._inputs
        return lambda *arrays: session.run(None, dict(zip(names, arrays, strict=True)))[0]

    def _name(self, value: Value | list[int]) -> str:
        if isinstance(value, str):
            return value
        array = np.array(value, np.int64) if isinstance(value, list) else value
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name
