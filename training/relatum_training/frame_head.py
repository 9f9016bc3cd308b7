"""Which words are predicates, and for each of them, which role every word of the sentence has."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .bridge import FRAME_ROLES
from .sentences import IGNORED, Frames, span_classes
from .student import drop_channels

REACH = 16
INNER = 128
LSTM_WIDTH = 96
# Outside, then begin, inside, last and only word for each role, as for names.
ROLE_CLASSES = 1 + 4 * len(FRAME_ROLES)


@dataclass
class FrameBatch:
    """The predicates of a batch of sentences, end to end."""

    row: Tensor
    predicate: Tensor
    from_questions: Tensor
    roles: Tensor
    is_predicate: Tensor


def frame_batch(frames: list[Frames | None], length: int) -> FrameBatch | None:
    is_predicate = np.stack([one.is_predicate[:length] if one else np.full(length, IGNORED) for one in frames])
    places, roles = [], []
    for row, one in enumerate(frames):
        for predicate, arguments in one.arguments.items() if one else ():
            if one and predicate < length:
                places.append((row, predicate, int(one.from_questions)))
                roles.append(span_classes(arguments, FRAME_ROLES, len(one.is_predicate))[:length])
    if not places:
        return None
    return FrameBatch(*map(torch.from_numpy, (*np.array(places).T, np.stack(roles).astype(np.int64), is_predicate)))


class FrameHead(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.detect = nn.Linear(width, 2)
        self.word = nn.Linear(width, 2 * INNER)
        self.predicate = nn.Linear(width, 2 * INNER)
        self.distance = nn.Parameter(0.3 * torch.randn(2 * REACH + 1, INNER))
        self.questions = nn.Parameter(torch.zeros(INNER))
        self.lstm = nn.LSTM(INNER, LSTM_WIDTH, bidirectional=True, batch_first=True)
        self.output = nn.Linear(2 * LSTM_WIDTH, ROLE_CLASSES)
        with torch.no_grad():
            self.output.bias[0] = 4

    def forward(self, states: Tensor, batch: FrameBatch) -> Tensor:
        rows, row = batch.row.unique(return_inverse=True)
        word_term, word_factor = self.word(states[rows]).index_select(0, row).chunk(2, -1)
        term, factor = self.predicate(states[batch.row, batch.predicate])[:, None].chunk(2, -1)
        distance = (torch.arange(states.shape[1]) - batch.predicate[:, None]).clamp(-REACH, REACH) + REACH
        place = functional.embedding(distance, self.distance) + batch.from_questions[:, None, None] * self.questions
        paired = functional.relu(word_term + term + word_factor * factor + place.to(term.dtype))
        scores: Tensor = self.output(drop_channels(self.lstm(paired)[0], self.training))
        return scores.float()

    def loss(self, states: Tensor, batch: FrameBatch) -> Tensor:
        """Summed over the batch."""
        roles = functional.cross_entropy(self(states, batch).flatten(0, 1), batch.roles.flatten(), reduction="sum")
        detected = self.detect(states).float().flatten(0, 1)
        return roles + 0.5 * functional.cross_entropy(detected, batch.is_predicate.flatten(), reduction="sum")
