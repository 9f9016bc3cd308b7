"""The encoder's top layers, tuned to find links. One pass scores every candidate under every word of a sentence."""

import copy
import logging
import random
from dataclasses import replace

import numpy as np
import torch
from curated_transformers.models.attention import AttentionMask
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from .candidates import ANAPHOR, candidates
from .encoder import SHARED_LAYERS, WIDTH, Encoder
from .label_syntax import Pieces
from .link_head import LinkBatch, LinkHead, link_loss, linked
from .link_labels import no_roles
from .sentences import Links, Sentence, batches
from .syntax_heads import warm_then_decay

EPOCHS = 3
MOST_CANDIDATES = 12
Item = tuple[Links, Pieces]


class LinkTeacher(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.layers = copy.deepcopy(encoder.network.layers[SHARED_LAYERS:]).float().requires_grad_()
        # No candidate, a name's first word, its others, a pronoun or description.
        self.marks = nn.Embedding(4, WIDTH, padding_idx=0)
        nn.init.zeros_(self.marks.weight)
        self.norm = nn.LayerNorm(2 * WIDTH)
        self.head = LinkHead(2 * WIDTH, 256)

    def forward(self, items: list[Item]) -> tuple[Tensor, LinkBatch]:
        shared = pad_sequence([states for _, (states, _) in items], batch_first=True)
        length = max(len(counts) for _, (_, counts) in items)
        # For each word, an equal share of each of its pieces.
        pooling = torch.zeros(len(items), length, shared.shape[1])
        marks = torch.zeros(shared.shape[:2], dtype=torch.long)
        for row, (links, (_, counts)) in enumerate(items):
            word = torch.repeat_interleave(counts)
            pooling[row, word, torch.arange(len(word)) + 1] = 1 / counts[word]
            marks[row, 1 : len(word) + 1] = word_marks(links, len(counts))[word]
        mask = AttentionMask(torch.arange(shared.shape[1]) < torch.tensor([len(item[1][0]) for item in items])[:, None])
        batch = LinkBatch.of({row: links for row, (links, _) in enumerate(items)}, length)
        with torch.autocast("cpu", torch.bfloat16):
            states = shared + self.marks(marks).to(shared.dtype)
            for layer in self.layers:
                states = layer(states, mask)
            words = self.norm(pooling @ torch.cat([shared, states], -1))
            return self.head(functional.dropout(words, 0.1, torch.is_grad_enabled()), batch), batch


def word_marks(links: Links, length: int) -> Tensor:
    marks = torch.zeros(length, dtype=torch.long)
    for first, end, kind in links.candidates:
        marks[first:end] = 3 if kind == ANAPHOR else 2
        marks[first] = 3 if kind == ANAPHOR else 1
    return marks


def piece_batches(items: list[Item], pieces: int, shuffle: random.Random | None = None) -> list[list[int]]:
    return batches([len(states) for _, (states, _) in items], pieces, shuffle)


def train_link_teacher(encoder: Encoder, items: list[Item], held_out: list[Item]) -> LinkTeacher:
    model = LinkTeacher(encoder).eval()
    shuffle = random.Random(0)
    epochs = [piece_batches(items, 800, shuffle) for _ in range(EPOCHS)]
    fresh = [*model.marks.parameters(), *model.norm.parameters(), *model.head.parameters()]
    groups = [{"params": list(model.layers.parameters()), "lr": 1.5e-4}, {"params": fresh, "lr": 8e-4}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    schedule = warm_then_decay(optimiser, sum(map(len, epochs)))
    for number, epoch in enumerate(epochs):
        for batch in epoch:
            optimiser.zero_grad()
            (link_loss(*model([items[i] for i in batch])) / 25).backward()
            nn.utils.clip_grad_norm_(model.parameters(), 2)
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            scored = [model([held_out[i] for i in batch]) for batch in piece_batches(held_out, 1500)]
        logging.info("link teacher, epoch %d: held-out F %.3f", number + 1, link_f(scored))
    return model


def link_f(scored: list[tuple[Tensor, LinkBatch]]) -> float:
    """Over every pair of candidates with its trigger."""
    right = total = 0
    for scores, batch in scored:
        found = (linked(scores.softmax(-1), batch.pairs) > 0.45) & batch.free_words[batch.pairs[:, 0]]
        wanted = linked(batch.roles, batch.pairs) > 0.5
        right += int((found & wanted).sum())
        total += int(found.sum() + wanted.sum())
    return 2 * right / total


@torch.no_grad()
def label_links(model: LinkTeacher, sentences: list[Sentence], pieces: dict[int, Pieces]) -> list[Sentence]:
    spans = {i: candidates(sentences[i]) for i in pieces}
    chosen = [i for i in pieces if 0 < len(spans[i]) <= MOST_CANDIDATES]
    items = [(Links(spans[i], no_roles(len(spans[i]), len(sentences[i]))), pieces[i]) for i in chosen]
    labelled = list(sentences)
    for batch in piece_batches(items, 1500):
        chances = model([items[i] for i in batch])[0].softmax(-1).split([len(items[i][0].candidates) for i in batch])
        for i, roles in zip((chosen[i] for i in batch), chances):
            links = Links(spans[i], roles[:, : len(sentences[i])].numpy().astype(np.float16))
            labelled[i] = replace(sentences[i], links=links)
    return labelled
