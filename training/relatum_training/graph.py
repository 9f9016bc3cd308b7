"""Writes ONNX graphs whose int8 scales are fixed, so that a sentence's result never depends on its batch."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

ZERO = 128
# Seven-bit weights: with eight, processors without VNNI overflow.
WEIGHT_RANGE = 63
BYTE, INDEX, FLOAT = TensorProto.UINT8, TensorProto.INT32, TensorProto.FLOAT


def array(tensor: Tensor) -> np.ndarray:
    return tensor.detach().float().numpy()


@dataclass
class Bytes:
    """A uint8 value in a graph, and what one step of each of its columns is worth."""

    name: str
    scale: np.ndarray


def quantise_weights(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For a matrix of inputs by outputs: its int8 form, and a scale for each output."""
    scale = np.maximum(np.abs(weights).max(-2, keepdims=True), 1e-8) / WEIGHT_RANGE
    return np.round(weights / scale).astype(np.int8), scale.squeeze(-2).astype(np.float32)


def scale_for(sample: Tensor) -> np.ndarray:
    """One scale for every column, clipping the rarest extremes."""
    limit = np.quantile(np.abs(array(sample)), 0.99999)
    return np.full(sample.shape[-1], limit / 127, np.float32)


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self.inputs: list[onnx.ValueInfoProto] = []
        self.outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, kind: int, *shape: str | int) -> str:
        self.inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, kind: int, value: str) -> None:
        self.nodes.append(helper.make_node("Identity", [value], [name]))
        self.outputs.append(helper.make_tensor_value_info(name, kind, None))

    def constant(self, value: Any) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """An input that is not a name becomes a constant."""
        name = f"{kind}{len(self.nodes)}"
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        self.nodes.append(helper.make_node(kind, names, [name], **attributes))
        return name

    def quantise(self, value: str, scale: np.ndarray) -> Bytes:
        return Bytes(self.op("QuantizeLinear", value, scale[0], np.uint8(ZERO)), scale)

    def dense(self, source: Bytes, weights: np.ndarray, bias: np.ndarray) -> str:
        numbers, scale = quantise_weights(weights * source.scale[:, None])
        inputs = (source.name, numbers, np.float32(1), scale, np.uint8(ZERO), "", bias.astype(np.float32))
        return self.op("MatMulIntegerToFloat", *inputs, domain="com.microsoft")

    def linear(self, source: Bytes, layer: nn.Linear, outputs: slice = slice(None)) -> str:
        return self.dense(source, array(layer.weight).T[:, outputs], array(layer.bias)[outputs])

    def best(self, scores: str) -> str:
        return self.op("Cast", self.op("ArgMax", scores, axis=-1, keepdims=0), to=BYTE)

    def save(self, path: Path) -> None:
        graph = helper.make_graph(self.nodes, path.stem, self.inputs, self.outputs, self.constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, opset_imports=versions, ir_version=8), path)
