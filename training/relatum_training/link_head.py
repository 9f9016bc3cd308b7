"""Which role each candidate has under each word. Teacher and student share this head and its loss.

Two candidates are linked by a word when their roles under it fit together. The loss is on that event, so a word's
lone argument is neither right nor wrong, and the head need not look for a second one.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .bridge import LINK_ROLES, ROLES_FIT
from .sentences import Links

FITS = torch.tensor(ROLES_FIT, dtype=torch.float32)
REACH = 20
MOST_BETWEEN = 3


@dataclass
class LinkBatch:
    """The candidates of a batch of sentences, end to end."""

    row: Tensor
    first: Tensor
    last: Tensor
    distance: Tensor
    between: Tensor
    free_words: Tensor
    roles: Tensor
    roles_known: Tensor
    pairs: Tensor

    @staticmethod
    def of(links: dict[int, Links], length: int) -> "LinkBatch":
        spans = np.array([(row, name.first, name.end - 1) for row, one in links.items() for name in one.candidates])
        row, first, last = spans.T
        word = np.arange(length)[None]
        distance = np.where(word < first[:, None], word - first[:, None], np.maximum(word - last[:, None], 0))
        starts = np.zeros((row.max() + 1, length), np.int64)
        starts[row, first] = 1
        begun = starts.cumsum(1)[row]
        between = np.abs(begun - begun[np.arange(len(row)), first][:, None]) - (distance < 0)
        roles = np.zeros((len(row), length, len(LINK_ROLES)), np.float32)
        free = np.zeros((len(row), length), bool)
        known = np.zeros(len(row), bool)
        pairs = []
        at = 0
        for one in links.values():
            count, words = one.roles.shape[:2]
            roles[at : at + count, :words] = one.roles
            free[at : at + count, :words] = (distance[at : at + count, :words] != 0).all(0)
            known[at : at + count] = one.only_pair is None
            pairs += [
                (at + a, at + b) for a, b in ([one.only_pair] if one.only_pair else combinations(range(count), 2))
            ]
            at += count
        columns = (row, first, last, distance.clip(-REACH, REACH) + REACH, between.clip(0, MOST_BETWEEN), free, roles)
        return LinkBatch(*map(torch.from_numpy, (*columns, known, np.array(pairs))))


class LinkHead(nn.Module):
    def __init__(self, width: int, inner: int) -> None:
        super().__init__()
        self.candidate = nn.Linear(2 * width, 2 * inner)
        self.word = nn.Linear(width, 2 * inner)
        self.distance = nn.Parameter(torch.zeros(2 * REACH + 1, inner))
        self.between = nn.Parameter(torch.zeros(MOST_BETWEEN + 1, inner))
        self.hidden = nn.Linear(2 * inner, inner)
        self.output = nn.Linear(inner, len(LINK_ROLES))
        with torch.no_grad():
            # Nearly every candidate has no role under nearly every word.
            self.output.bias[0] = 4

    def forward(self, states: Tensor, batch: LinkBatch) -> Tensor:
        ends = torch.cat([states[batch.row, batch.first], states[batch.row, batch.last]], -1)
        candidate_term, candidate_factor = self.candidate(ends)[:, None].chunk(2, -1)
        word_term, word_factor = self.word(states).index_select(0, batch.row).chunk(2, -1)
        place = functional.embedding(batch.distance, self.distance) + functional.embedding(batch.between, self.between)
        summed = functional.relu(candidate_term + word_term + place.to(word_term.dtype))
        joined = torch.cat([summed, candidate_factor * word_factor], -1)
        scores: Tensor = self.output(functional.relu(self.hidden(joined)))
        return scores.float()


def linked(roles: Tensor, pairs: Tensor) -> Tensor:
    """For each pair and word, the chance that the word links the two."""
    with torch.autocast("cpu", enabled=False):
        return ((roles[pairs[:, 0]] @ FITS) * roles[pairs[:, 1]]).sum(-1).clamp(0, 1)


def link_loss(scores: Tensor, batch: LinkBatch) -> Tensor:
    """Summed over the batch."""
    wanted = linked(batch.roles, batch.pairs)
    found = linked(scores.softmax(-1), batch.pairs) * (1 - 2e-6) + 1e-6
    surprise = -(wanted * found.log() + (1 - wanted) * (1 - found).log())
    pair_loss = (surprise * batch.free_words[batch.pairs[:, 0]]).sum()

    involved = torch.zeros(batch.free_words.shape)
    for side in (0, 1):
        involved.scatter_reduce_(0, batch.pairs[:, side, None].expand_as(wanted), wanted, "amax")
    weight = involved * batch.free_words * batch.roles_known[:, None]
    shares = batch.roles[..., 1:] / batch.roles[..., 1:].sum(-1, keepdim=True).clamp(min=1e-6)
    return pair_loss - (weight * (shares * scores[..., 1:].log_softmax(-1)).sum(-1)).sum()
