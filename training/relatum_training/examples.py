"""Labelled sentences as the student's batches, with the noise that makes it robust."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor

from .bridge import SPAN_TYPES
from .candidates import ANAPHOR
from .chunks import chunks_of
from .link_head import LinkBatch
from .sentences import Name, Sentence, batches, span_classes
from .syntax_heads import Targets
from .vocabulary import Vocabulary

# As written, lower case, capitals, and a capital on every word.
CASE_SHARES = (0.93, 0.04, 0.02, 0.01)
WITHOUT_STOP = 0.08
NAMES_UNMARKED = 0.25
SPELLING, UPOS, XPOS, CHUNK, SPAN, DEPREL, OPENS_NAME, INSIDE_NAME, HEADS = range(9)


@dataclass
class Example:
    sentence: Sentence
    columns: np.ndarray


@dataclass
class Batch:
    sentences: list[Sentence]
    spellings: Tensor
    features: Tensor
    marks: Tensor
    tags: list[Tensor]
    targets: Targets
    links: LinkBatch | None


def example(sentence: Sentence, vocabulary: Vocabulary) -> Example:
    tree = sentence.tree
    span = span_classes(sentence.names, SPAN_TYPES, len(sentence))
    marks = name_marks(sentence.links.candidates if sentence.links else sentence.names, len(sentence))
    spelling = [vocabulary.spellings[word] for word in sentence.words]
    columns = [spelling, tree.upos, tree.xpos, chunks_of(tree), span, tree.deprel, marks, tree.heads]
    return Example(sentence, np.column_stack(columns).astype(np.int32))


def name_marks(names: list[Name], length: int) -> np.ndarray:
    marks = np.zeros((length, 2), np.int32)
    for first, end, kind in names:
        if kind not in {"DATE", ANAPHOR}:
            marks[first, 0] = marks[first + 1 : end, 1] = 1
    return marks


def epoch(
    examples: list[Example], vocabulary: Vocabulary, tokens: int, chance: random.Random | None
) -> Iterator[Batch]:
    """With `chance`, shuffled and with noise."""
    lengths = [
        len(one.sentence) - bool(chance and one.sentence.words[-1] == "." and chance.random() < WITHOUT_STOP)
        for one in examples
    ]
    noise = np.random.default_rng(chance.getrandbits(32)) if chance else None
    for group in batches(lengths, tokens, chance, exact=True):
        if lengths[group[0]] > 0:
            yield batch([examples[i] for i in group], lengths[group[0]], vocabulary, noise)


def batch(examples: list[Example], length: int, vocabulary: Vocabulary, noise: np.random.Generator | None) -> Batch:
    table = np.stack([one.columns[:length] for one in examples]).astype(np.int64)
    links = {
        row: replace(found, roles=found.roles[:, :length])
        for row, found in enumerate(one.sentence.links for one in examples)
        if found and found.candidates[-1].end <= length
    }
    case = noise.choice(len(CASE_SHARES), (len(examples), 1), p=CASE_SHARES) if noise else 0
    features = vocabulary.features[table[..., SPELLING], case]
    marks = table[..., [OPENS_NAME, INSIDE_NAME]]
    if noise:
        # Users' texts are full of words, and above all names, that training never saw.
        forget = 0.5 / (2 + vocabulary.counts[features[..., 0]]) + 0.04 * marks.any(-1)
        features[..., 0] *= noise.random(forget.shape) > forget
        unmarked = [row not in links and noise.random() < NAMES_UNMARKED for row in range(len(examples))]
        marks[unmarked] = 0
    columns = torch.from_numpy(table)
    shares = torch.from_numpy(np.stack([one.sentence.tree.head_shares[:length] for one in examples])).float()
    heads = columns[..., HEADS:].clamp(max=length - 1)
    return Batch(
        [one.sentence for one in examples],
        columns[..., SPELLING],
        torch.from_numpy(features),
        torch.from_numpy(marks),
        [columns[..., column] for column in (UPOS, XPOS, CHUNK, SPAN)],
        Targets(columns[..., UPOS], columns[..., XPOS], columns[..., DEPREL], heads, shares),
        LinkBatch.of(links, length) if links else None,
    )
