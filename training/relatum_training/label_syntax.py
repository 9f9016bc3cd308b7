"""Runs the encoder and the syntax teacher over sentences, a shard at a time."""

import logging
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor

from .candidates import candidates
from .encoder import Encoder
from .sentences import Sentence
from .syntax_teacher import SyntaxTeacher

SHARD = 10_000
# A sentence's piece states under the link teacher's layers, and how many pieces each word has.
Pieces = tuple[Tensor, Tensor]


def label(
    encoder: Encoder, teacher: SyntaxTeacher, sentences: list[Sentence], keep_all: bool = False
) -> tuple[list[Sentence], dict[int, Pieces]]:
    """Adds names, and a tree where there is none. Keeps the piece states of sentences that may hold a link."""
    labelled = list(sentences)
    pieces = {}
    for batch, encoded in encoder.encode(sentences):
        trees = teacher.label([one.word_states() for one in encoded])
        names = encoder.names([sentences[i] for i in batch], encoded)
        for i, one, tree, found in zip(batch, encoded, trees, names):
            labelled[i] = replace(sentences[i], names=found, syntax=sentences[i].syntax or tree)
            if keep_all or candidates(labelled[i]):
                pieces[i] = (one.middle.clone(), torch.from_numpy(one.pieces_per_word))
    return labelled, pieces


def label_shard(encoder: Encoder, teacher: SyntaxTeacher, sentences: list[Sentence], states: Path) -> list[Sentence]:
    labelled, pieces = label(encoder, teacher, sentences)
    states.parent.mkdir(parents=True, exist_ok=True)
    torch.save(pieces, states)
    logging.info("labelled shard %s: %d tokens", states.stem, sum(map(len, sentences)))
    return labelled
