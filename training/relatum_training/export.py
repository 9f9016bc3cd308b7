"""Writes the student as the files under models/. docs/models.md describes their inputs and outputs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from .bridge import MAX_SENTENCE_TOKENS
from .examples import Batch
from .graph import BYTE, FLOAT, INDEX, ZERO, Bytes, Graph, array, quantise_weights, scale_for
from .link_head import LinkHead
from .student import DILATIONS, LSTM_WIDTH, TAG_CLASSES, TAGGER_WIDTH, Student
from .syntax_heads import REACH, TreeHeads
from .train_student import batch_loss
from .vocabulary import Vocabulary

# ONNX Runtime's int8 LSTM takes its scales from the batch's extremes. Two extra inputs and two extra units that
# always sit at the ends of the range make those scales the same for every batch.
EXTRA_UNITS = 2
UNITS = LSTM_WIDTH + EXTRA_UNITS
PINNED = 20.0
PARSER_INPUTS = TAGGER_WIDTH + 4
MARK_STEPS = 127
Scales = dict[nn.Module, np.ndarray]


@dataclass
class States:
    """A word's bytes: what a step of each is worth, and which of them the heads read."""

    scale: np.ndarray
    used: np.ndarray


STUDENT_STATES = States(np.full(2 * UNITS, 1 / 127, np.float32), np.tile(np.arange(UNITS) < LSTM_WIDTH, 2))


@torch.no_grad()
def export(model: Student, vocabulary: Vocabulary, sample: list[Batch], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    layers = [*model.convolutions, model.tags, model.tree.arc_product, model.tree.label_output, model.link.hidden]
    inputs = recorded_inputs(layers, sample, lambda batch: batch_loss(model, batch))
    scales: Scales = {layer: scale_for(seen) for layer, seen in inputs.items()}
    tagger(model, scales, write_words(model, vocabulary, folder / "words.bin")).save(folder / "tagger.onnx")
    parser(model, scales).save(folder / "parser.onnx")
    labeller(model.tree, scales, STUDENT_STATES).save(folder / "labeller.onnx")
    linker(model.link, scales, STUDENT_STATES).save(folder / "linker.onnx")


def recorded_inputs(
    layers: Sequence[nn.Module], sample: list[Batch], run: Callable[[Batch], Tensor]
) -> dict[nn.Module, Tensor]:
    seen: dict[nn.Module, list[Tensor]] = {}

    def record(layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        seen.setdefault(layer, []).append(inputs[0].flatten(0, -2))

    hooks = [layer.register_forward_pre_hook(record) for layer in layers]
    for batch in sample:
        run(batch)
    for hook in hooks:
        hook.remove()
    return {layer: torch.cat(inputs) for layer, inputs in seen.items()}


def write_words(model: Student, vocabulary: Vocabulary, path: Path) -> np.ndarray:
    """The word count, the sorted hashes, then the word and spelling tables. Returns the scale of each input column."""
    order = np.argsort(vocabulary.hashes)
    tables = [model.word_vectors(torch.from_numpy(np.concatenate([[0], order + 1]))), model.spelling.weight]
    word_scale, spelling_scale = (scale_for(table) for table in tables)
    with path.open("wb") as file:
        file.write(np.concatenate([[len(order)], vocabulary.hashes[order]]).astype("<u4").tobytes())
        for table, scale in zip(tables, (word_scale, spelling_scale)):
            file.write((np.round(array(table) / scale) + ZERO).clip(0, 255).astype(np.uint8).tobytes())
    return np.concatenate([word_scale, np.tile(spelling_scale, 4)])


def tagger(model: Student, scales: Scales, word_scale: np.ndarray) -> Graph:
    graph = Graph()
    states = graph.linear(Bytes(graph.input("words", BYTE, "tokens", len(word_scale)), word_scale), model.entry)
    windows = {step: graph.input(f"window{step}", INDEX, "tokens", 3) for step in sorted(set(DILATIONS))}
    for step, convolution in zip(DILATIONS, model.convolutions):
        # A window reaches this last, empty row where it leaves its sentence.
        empty = np.full((1, TAGGER_WIDTH), ZERO, np.uint8)
        rows = graph.op("Concat", graph.quantise(states, scales[convolution]).name, empty, axis=0)
        window = Bytes(graph.op("Flatten", graph.op("Gather", rows, windows[step])), scales[convolution])
        states = graph.op("Add", graph.op("Relu", graph.linear(window, convolution)), states)
    final = graph.quantise(states, scales[model.tags])
    ends = np.cumsum(TAG_CLASSES)
    for name, first, end in zip(("upos", "xpos", "chunk"), [0, *ends], ends):
        graph.output(name, BYTE, graph.best(graph.linear(final, model.tags, slice(first, end))))
    graph.output("spans", FLOAT, graph.linear(final, model.tags, slice(ends[-2], None)))
    graph.output("states", BYTE, final.name)
    return graph


def with_empty_rows(weights: np.ndarray, used: np.ndarray) -> np.ndarray:
    """Weights that read one or more words' states, with empty rows for the LSTM's extra units."""
    rows = np.tile(used, len(weights) // used.sum())
    spread = np.zeros((len(rows), weights.shape[1]), weights.dtype)
    spread[rows] = weights
    return spread


def from_states(graph: Graph, states: str, layout: States, layer: nn.Linear, outputs: slice = slice(None)) -> str:
    weights = with_empty_rows(array(layer.weight).T[:, outputs], layout.used)
    return graph.dense(Bytes(states, np.resize(layout.scale, len(weights))), weights, array(layer.bias)[outputs])


def gates(lstm: nn.LSTM, name: str, extra_units: int = 0) -> np.ndarray:
    """Directions by inputs by gates, in ONNX's order (input, output, forget, cell)."""
    both = np.stack([array(getattr(lstm, f"{name}_l0{suffix}")) for suffix in ("", "_reverse")])
    ordered = np.pad(
        both.reshape(2, 4, lstm.hidden_size, -1)[:, [0, 3, 1, 2]], ((0, 0), (0, 0), (0, extra_units), (0, 0))
    )
    return ordered.reshape(2, -1, ordered.shape[-1]).transpose(0, 2, 1)


def state_gates(lstm: nn.LSTM, name: str, directions: int) -> np.ndarray:
    used = STUDENT_STATES.used[: directions * UNITS]
    return np.stack([with_empty_rows(weights, used) for weights in gates(lstm, name, EXTRA_UNITS)])


def lstm_layer(graph: Graph, source: str, lstm: nn.LSTM, inputs: np.ndarray, first_cell: str) -> str:
    weights, weight_scale = quantise_weights(inputs)
    recurrent, recurrent_scale = quantise_weights(state_gates(lstm, "weight_hh", 1))
    bias = (gates(lstm, "bias_ih", EXTRA_UNITS) + gates(lstm, "bias_hh", EXTRA_UNITS)).reshape(2, 4, UNITS)
    bias[:, :, LSTM_WIDTH:] = PINNED
    bias[:, 3, -1] = -PINNED
    zero = np.zeros((2, 4 * UNITS), np.int8)
    states = graph.op(
        "DynamicQuantizeLSTM",
        *(source, weights, recurrent, np.pad(bias.reshape(2, -1), ((0, 0), (0, 4 * UNITS))), "lengths", "", first_cell),
        *("", weight_scale, zero, recurrent_scale, zero),
        domain="com.microsoft",
        direction="bidirectional",
        hidden_size=UNITS,
    )
    return states


def halves(layer: nn.Linear) -> tuple[slice, slice]:
    return slice(layer.out_features // 2), slice(layer.out_features // 2, None)


def parser(model: Student, scales: Scales) -> Graph:
    graph = Graph()
    words = graph.input("words", BYTE, "length", "sentences", PARSER_INPUTS)
    count = graph.op("Shape", graph.input("lengths", INDEX, "sentences"))
    cell = np.pad(np.array([[[PINNED, -PINNED]]] * 2, np.float32), ((0, 0), (0, 0), (LSTM_WIDTH, 0)))
    first_cell = graph.op("Expand", cell, graph.op("Concat", [2], count, [UNITS], axis=0))

    lower, upper = model.lstms
    column_scale = np.concatenate([scales[model.tags], [1 / MARK_STEPS] * 2])[:, None]
    states = graph.op("DequantizeLinear", words, np.float32(1), np.uint8(ZERO))
    inputs = np.pad(gates(lower, "weight_ih", EXTRA_UNITS) * column_scale, ((0, 0), (0, 2), (0, 0)))
    states = lstm_layer(graph, states, lower, inputs, first_cell)
    states = graph.op("Reshape", graph.op("Transpose", states, perm=[0, 2, 1, 3]), [0, 0, 2 * UNITS])
    inputs = state_gates(upper, "weight_ih", 2)
    states = graph.quantise(lstm_layer(graph, states, upper, inputs, first_cell), STUDENT_STATES.scale).name
    states = graph.op("Reshape", graph.op("Transpose", states, perm=[2, 0, 1, 3]), [0, 0, 2 * UNITS])

    graph.output("arcs", FLOAT, arcs(graph, states, STUDENT_STATES, model.tree, scales))
    graph.output("states", BYTE, states)
    return graph


def arcs(graph: Graph, states: str, layout: States, heads: TreeHeads, scales: Scales) -> str:
    dependent, head = (
        graph.op("Relu", from_states(graph, states, layout, heads.arc_sides, half)) for half in halves(heads.arc_sides)
    )
    dependent = graph.linear(graph.quantise(dependent, scales[heads.arc_product]), heads.arc_product)
    position = np.arange(MAX_SENTENCE_TOKENS)
    distance = array(heads.distance)[(position[None] - position[:, None]).clip(-REACH, REACH) + REACH]
    length = graph.op("Shape", states, start=1, end=2)
    bias = graph.op("Slice", distance, [0, 0], graph.op("Concat", length, length, axis=0))
    return graph.op("Add", graph.op("FusedMatMul", dependent, head, domain="com.microsoft", transB=1), bias)


def sum_and_product(graph: Graph, summed: str, left: str, right: str, layer: nn.Linear, scales: Scales) -> str:
    parts = (graph.op("Relu", summed), graph.op("Mul", left, right))
    joined = graph.op("Concat", *(graph.quantise(part, scales[layer]).name for part in parts), axis=-1)
    return graph.linear(Bytes(joined, scales[layer]), layer)


def labeller(heads: TreeHeads, scales: Scales, layout: States) -> Graph:
    graph = Graph()
    states = graph.input("states", BYTE, "tokens", len(layout.scale))
    sides = heads.label_sides
    dependent, head = (from_states(graph, states, layout, sides, half) for half in halves(sides))
    head = graph.op("Gather", head, graph.input("heads", INDEX, "tokens"))
    scores = sum_and_product(graph, graph.op("Add", dependent, head), dependent, head, heads.label_output, scales)
    # The tree decoder names the root, so the first class is never chosen here.
    not_root = np.zeros(heads.label_output.out_features, np.float32)
    not_root[0] = -1e4
    graph.output("labels", BYTE, graph.best(graph.op("Add", scores, not_root)))
    return graph


def linker(link: LinkHead, scales: Scales, layout: States) -> Graph:
    graph = Graph()
    ends = graph.input("candidates", BYTE, "candidates", 2 * len(layout.scale))
    words = graph.input("words", BYTE, "words", len(layout.scale))
    candidate, word, distance, between = (
        graph.input(name, INDEX, "edges") for name in ("candidate", "word", "distance", "between")
    )

    def sides(states: str, layer: nn.Linear, rows: str) -> list[str]:
        return [graph.op("Gather", from_states(graph, states, layout, layer, half), rows) for half in halves(layer)]

    candidate_term, candidate_factor = sides(ends, link.candidate, candidate)
    word_term, word_factor = sides(words, link.word, word)
    places = (array(link.distance)[:, None] + array(link.between)).reshape(-1, link.distance.shape[1])
    place = graph.op("Add", graph.op("Mul", distance, np.int32(len(link.between))), between)
    summed = graph.op("Add", graph.op("Add", candidate_term, word_term), graph.op("Gather", places, place))
    hidden = graph.op("Relu", sum_and_product(graph, summed, candidate_factor, word_factor, link.hidden, scales))
    graph.output(
        "scores", FLOAT, graph.op("Gemm", hidden, array(link.output.weight), array(link.output.bias), transB=1)
    )
    return graph
