"""Arcs and labels from word states, with their loss and score. Teacher and student share them."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .bridge import DEPRELS
from .sentences import IGNORED, Sentence

REACH = 24
BASE_LABEL = torch.tensor([DEPRELS.index(label.split(":")[0]) for label in DEPRELS])


def padded(rows: list[np.ndarray], fill: int = 0) -> Tensor:
    kind = np.float32 if rows[0].dtype.kind == "f" else np.int64
    table = np.full((len(rows), max(len(row) for row in rows), *rows[0].shape[1:]), fill, kind)
    for i, row in enumerate(rows):
        table[i, : len(row)] = row
    return torch.from_numpy(table)


@dataclass
class Targets:
    upos: Tensor
    xpos: Tensor
    deprel: Tensor
    heads: Tensor
    head_shares: Tensor

    @staticmethod
    def of(sentences: list[Sentence]) -> "Targets":
        trees = [sentence.tree for sentence in sentences]
        return Targets(
            padded([tree.upos for tree in trees], IGNORED),
            padded([tree.xpos for tree in trees], IGNORED),
            padded([tree.deprel for tree in trees], IGNORED),
            padded([tree.heads for tree in trees]),
            padded([tree.head_shares for tree in trees]),
        )

    @property
    def mask(self) -> Tensor:
        return self.upos != IGNORED


def class_loss(scores: Tensor, target: Tensor) -> Tensor:
    return functional.cross_entropy(scores.flatten(0, -2).float(), target.flatten())


class TreeHeads(nn.Module):
    """Scores every head for every word; a word that picks itself is the root."""

    def __init__(self, width: int, arc_width: int, label_width: int) -> None:
        super().__init__()
        self.arc_sides = nn.Linear(width, 2 * arc_width)
        self.arc_product = nn.Linear(arc_width, arc_width)
        nn.init.zeros_(self.arc_product.weight)
        self.distance = nn.Parameter(torch.zeros(2 * REACH + 1))
        self.label_sides = nn.Linear(width, 2 * label_width)
        self.label_output = nn.Linear(2 * label_width, len(DEPRELS))

    def arcs(self, states: Tensor, mask: Tensor) -> Tensor:
        dependent, head = functional.relu(self.arc_sides(states)).chunk(2, -1)
        position = torch.arange(states.shape[1])
        bias = self.distance[(position[None] - position[:, None]).clamp(-REACH, REACH) + REACH]
        scores = (self.arc_product(dependent) @ head.transpose(1, 2)).float() + bias
        return scores.masked_fill(~mask[:, None], -1e4)

    def labels(self, states: Tensor, heads: Tensor) -> Tensor:
        dependent, head = self.label_sides(states).chunk(2, -1)
        head = head.gather(1, heads[..., None].expand_as(head))
        scores: Tensor = self.label_output(torch.cat([functional.relu(dependent + head), dependent * head], -1))
        return scores

    def loss(self, states: Tensor, targets: Targets) -> Tensor:
        chosen = self.arcs(states, targets.mask).log_softmax(-1).gather(2, targets.heads)
        arc_loss = -(chosen * targets.head_shares).sum() / targets.mask.sum()
        return arc_loss + class_loss(self.labels(states, targets.heads[..., 0]), targets.deprel)

    def attached(self, states: Tensor, targets: Targets) -> int:
        """How many words get the right head and label, label subtypes aside."""
        heads = self.arcs(states, targets.mask).argmax(-1)
        labels = BASE_LABEL[self.labels(states, heads).argmax(-1)]
        right = (heads == targets.heads[..., 0]) & (labels == BASE_LABEL[targets.deprel.clamp(min=0)])
        return int((right & targets.mask).sum())


def warm_then_decay(optimiser: torch.optim.Optimizer, steps: int) -> torch.optim.lr_scheduler.LambdaLR:
    warm = max(1, min(200, steps // 15))
    return torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / warm, 1) * max(0, 1 - step / steps)
    )
