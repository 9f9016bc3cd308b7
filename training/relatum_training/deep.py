"""The deep model: a tuned transformer that starts from the student's reading of a sentence, and corrects it."""

import copy
from typing import TypeVar

import torch
from torch import Tensor, nn
from torch.nn import functional

from .frame_head import FrameHead
from .student import LSTM_WIDTH, Student, drop_channels
from .transformer import WIDTH, Transformer

STUDENT_WIDTH = 2 * LSTM_WIDTH
Head = TypeVar("Head", bound=nn.Module)


def widened(head: Head, *readers: str) -> Head:
    """A copy of the student's head whose first layers also read the transformer's states, at first with no effect."""
    wide = copy.deepcopy(head).requires_grad_()
    for name in readers:
        layer = getattr(wide, name)
        blocks = layer.weight.detach().unflatten(1, (-1, STUDENT_WIDTH))
        layer.weight = nn.Parameter(functional.pad(blocks, (0, WIDTH)).flatten(1))
    return wide


class Deep(nn.Module):
    # Word vectors are small beside the student's states, and would be drowned at the heads' rate of learning.
    HINT_SHARE = 0.05

    def __init__(self, student: Student) -> None:
        super().__init__()
        # The share of training sentences that it must read without the student, lest it only ever copy.
        self.unaided = 0.0
        self.hints = nn.Linear(STUDENT_WIDTH, WIDTH)
        nn.init.zeros_(self.hints.weight)
        nn.init.zeros_(self.hints.bias)
        self.transformer = Transformer()
        self.norm = nn.LayerNorm(WIDTH)
        nn.init.constant_(self.norm.weight, 0.6)
        self.tree = widened(student.tree, "arc_sides", "label_sides")
        self.link = widened(student.link, "candidate", "word")
        self.frames = FrameHead(STUDENT_WIDTH + WIDTH)

    def forward(self, pieces: Tensor, student_states: Tensor) -> Tensor:
        if self.training:
            student_states = student_states * (torch.rand(len(student_states), 1, 1) >= self.unaided)
        own = self.norm(self.transformer(pieces, self.HINT_SHARE * self.hints(student_states)))
        return torch.cat([student_states, drop_channels(own, self.training).to(student_states.dtype)], -1)
