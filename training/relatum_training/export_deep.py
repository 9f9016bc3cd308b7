"""Writes the deep model as the files under models/deep/. docs/models.md describes their inputs and outputs."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from .deep import Deep
from .examples import Batch
from .export import (
    STUDENT_STATES,
    UNITS,
    Scales,
    States,
    arcs,
    from_states,
    gates,
    halves,
    labeller,
    linker,
    recorded_inputs,
)
from .frame_head import REACH
from .graph import BYTE, FLOAT, INDEX, ZERO, Bytes, Graph, array, quantise_weights, scale_for
from .train_deep import Reader
from .transformer import END, HEADS, START, WIDTH, Layer

Inputs = dict[nn.Module, Tensor]


@torch.no_grad()
def export_deep(model: Deep, reader: Reader, sample: list[Batch], folder: Path) -> None:
    heads = [model.tree.arc_product, model.tree.label_output, model.link.hidden]
    linears = [layer for layer in model.transformer.modules() if isinstance(layer, nn.Linear)]
    inputs = recorded_inputs([*heads, *linears, model.tree.arc_sides], sample, lambda batch: reader.loss(model, batch))
    scales: Scales = {layer: scale_for(inputs[layer]) for layer in heads}
    own_scale = column_limits(inputs[model.tree.arc_sides][:, -WIDTH:]) / 127
    states = States(
        np.concatenate([STUDENT_STATES.scale, own_scale]), np.concatenate([STUDENT_STATES.used, np.ones(WIDTH, bool)])
    )
    parser(model, inputs, scales, states).save(folder / "parser.onnx")
    labeller(model.tree, scales, states).save(folder / "labeller.onnx")
    linker(model.link, scales, states).save(folder / "linker.onnx")
    roles(model, states).save(folder / "roles.onnx")


def column_limits(sample: Tensor) -> np.ndarray:
    limits: np.ndarray = np.maximum(array(sample.abs().amax(0)), 1e-3)
    return limits


def by_column(graph: Graph, value: str, scale: np.ndarray) -> Bytes:
    steps = graph.op("Mul", value, (1 / scale).astype(np.float32))
    return Bytes(graph.op("QuantizeLinear", steps, np.float32(1), np.uint8(ZERO)), scale)


def smoothed(graph: Graph, value: str, layer: nn.Linear, inputs: Inputs) -> Bytes:
    """A few of a transformer's columns are huge. As in SmoothQuant, the weights take on a part of that range."""
    limits = column_limits(inputs[layer])
    balance = np.sqrt(limits / column_limits(layer.weight))
    return by_column(graph, value, np.maximum(balance * np.quantile(limits / balance, 0.9), limits) / 127)


def normed(graph: Graph, value: str, added: str, norm: nn.LayerNorm) -> str:
    """Not SkipLayerNormalization, which ONNX Runtime runs several times more slowly than these two steps."""
    summed = graph.op("Add", value, added)
    return graph.op("LayerNormalization", summed, array(norm.weight), array(norm.bias), epsilon=norm.eps)


def transformer_layer(graph: Graph, states: str, layer: Layer, inputs: Inputs) -> str:
    def linear(value: str, part: nn.Linear) -> str:
        return graph.linear(smoothed(graph, value, part, inputs), part)

    source = smoothed(graph, states, layer.attend, inputs)
    thirds = (graph.linear(source, layer.attend, slice(n * WIDTH, (n + 1) * WIDTH)) for n in range(3))
    attended = graph.op("MultiHeadAttention", *thirds, domain="com.microsoft", num_heads=HEADS)
    states = normed(graph, linear(attended, layer.mix), states, layer.first_norm)
    wide = graph.op("Gelu", linear(states, layer.widen), domain="com.microsoft")
    return normed(graph, linear(wide, layer.narrow), states, layer.second_norm)


def word_vectors(graph: Graph, pieces: str, table: np.ndarray) -> str:
    scale = np.maximum(np.abs(table).max(1, keepdims=True), 1e-8) / 127
    rows = graph.op("Cast", graph.op("Gather", np.round(table / scale).astype(np.int8), pieces), to=FLOAT)
    summed = graph.op("ReduceSum", graph.op("Mul", rows, graph.op("Gather", scale, pieces)), [2], keepdims=0)
    count = graph.op("ReduceSum", graph.op("Cast", graph.op("Min", pieces, np.int32(1)), to=FLOAT), [2])
    return graph.op("Div", summed, graph.op("Sqrt", graph.op("Max", count, np.float32(1))))


def parser(model: Deep, inputs: Inputs, scales: Scales, layout: States) -> Graph:
    graph = Graph()
    transformer = model.transformer
    table = array(transformer.pieces)
    pieces = graph.input("pieces", INDEX, "sentences", "length", "pieces")
    known = graph.input("known", BYTE, "sentences", "length", 2 * UNITS)
    hints = graph.op("Mul", from_states(graph, known, STUDENT_STATES, model.hints), np.float32(model.HINT_SHARE))
    words = graph.op("Pad", graph.op("Add", word_vectors(graph, pieces, table), hints), [0, 1, 0, 0, 1, 0])

    length = graph.op("Shape", pieces, start=1, end=2)
    last = graph.op("Add", length, [1])
    places = array(transformer.places).copy()
    places[0] += table[START]
    before, end = graph.op("Slice", places, [0], last), graph.op("Gather", places, last)
    marked = graph.op("Concat", before, graph.op("Add", end, table[END]), axis=0)
    states = normed(graph, words, marked, transformer.norm)
    for layer in transformer.layers:
        states = transformer_layer(graph, states, layer, inputs)  # type: ignore[arg-type]

    own = graph.op("Slice", states, [1], last, [1])
    own = graph.op("LayerNormalization", own, array(model.norm.weight), array(model.norm.bias))
    states = graph.op("Concat", known, by_column(graph, own, layout.scale[-WIDTH:]).name, axis=-1)
    graph.output("arcs", FLOAT, arcs(graph, states, layout, model.tree, scales))
    graph.output("predicates", BYTE, graph.best(from_states(graph, states, layout, model.frames.detect)))
    graph.output("states", BYTE, states)
    return graph


def roles(model: Deep, layout: States) -> Graph:
    """One sentence a call, since this LSTM takes its scales from all that it is given."""
    graph = Graph()
    head = model.frames
    states = graph.input("states", BYTE, "length", len(layout.scale))
    chosen = graph.op("Gather", states, graph.input("predicates", INDEX, "predicates"))
    distance = graph.op(
        "Clip", graph.input("distance", INDEX, "length", "predicates"), np.int32(-REACH), np.int32(REACH)
    )
    word_term, word_factor = (
        graph.op("Unsqueeze", from_states(graph, states, layout, head.word, half), [1]) for half in halves(head.word)
    )
    term, factor = (from_states(graph, chosen, layout, head.predicate, half) for half in halves(head.predicate))
    place = graph.op("Gather", array(head.distance), graph.op("Add", distance, np.int32(REACH)))
    paired = graph.op("Relu", graph.op("Sum", graph.op("Mul", word_factor, factor), place, word_term, term))

    (weights, scale), (recurrent, recurrent_scale) = (
        quantise_weights(gates(head.lstm, name)) for name in ("weight_ih", "weight_hh")
    )
    bias = np.concatenate([gates(head.lstm, name)[:, 0] for name in ("bias_ih", "bias_hh")], -1)
    zero = np.zeros(scale.shape, np.int8)
    read = graph.op(
        "DynamicQuantizeLSTM",
        *(paired, weights, recurrent, bias, "", "", "", "", scale, zero, recurrent_scale, zero),
        domain="com.microsoft",
        direction="bidirectional",
        hidden_size=head.lstm.hidden_size,
    )
    steps = graph.quantise(read, np.full(head.output.in_features, 1 / 127, np.float32))
    by_predicate = graph.op("Reshape", graph.op("Transpose", steps.name, perm=[2, 0, 1, 3]), [0, 0, -1])
    graph.output("scores", FLOAT, graph.linear(Bytes(by_predicate, steps.scale), head.output))
    return graph
