"""Tags and trees from the frozen encoder's states, learned from the treebanks."""

import logging
import random
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from .bridge import UPOS, XPOS
from .encoder import WIDTH, Encoder
from .sentences import HEAD_CHOICES, Sentence, Syntax, batches, treebanks
from .syntax_heads import Targets, TreeHeads, class_loss, warm_then_decay

EPOCHS = 12


class SyntaxTeacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.Dropout(0.15), nn.Linear(2 * WIDTH, 384), nn.GELU(), nn.LayerNorm(384))
        self.context = nn.LSTM(384, 192, bidirectional=True, batch_first=True)
        self.dropout = nn.Dropout(0.2)
        self.upos = nn.Linear(768, len(UPOS))
        self.xpos = nn.Linear(768, len(XPOS))
        self.tree = TreeHeads(768, 256, 192)

    def forward(self, words: list[Tensor]) -> Tensor:
        projected = self.project(pad_sequence(words, batch_first=True))
        states: Tensor = self.dropout(torch.cat([projected, self.context(projected)[0]], -1))
        return states

    @torch.no_grad()
    def label(self, words: list[Tensor]) -> list[Syntax]:
        lengths = torch.tensor([len(row) for row in words])
        with torch.autocast("cpu", torch.bfloat16):
            states = self(words)
            mask = torch.arange(states.shape[1]) < lengths[:, None]
            chances = self.tree.arcs(states, mask).softmax(-1)
            shares, heads = nn.functional.pad(chances, (0, HEAD_CHOICES)).topk(HEAD_CHOICES)
            deprel = self.tree.labels(states, heads[..., 0]).argmax(-1)
            tags = torch.stack([self.upos(states).argmax(-1), self.xpos(states).argmax(-1), deprel]).char().numpy()
        shares /= shares.sum(-1, keepdim=True)
        return [
            Syntax(
                upos=tags[0, row, :length],
                xpos=tags[1, row, :length],
                deprel=tags[2, row, :length],
                heads=heads[row, :length].clamp(max=length - 1).numpy().astype(np.int16),
                head_shares=shares[row, :length].numpy().astype(np.float16),
            )
            for row, length in enumerate(lengths.tolist())
        ]


def word_states(encoder: Encoder, sentences: list[Sentence]) -> list[Tensor]:
    states = {i: one.word_states() for batch, encoded in encoder.encode(sentences) for i, one in zip(batch, encoded)}
    return [states[i] for i in range(len(sentences))]


def train_syntax_teacher(encoder: Encoder, data: Path) -> SyntaxTeacher:
    sentences = [sentence for bank in treebanks(data, "train").values() for sentence in bank]
    states = word_states(encoder, sentences)
    model = SyntaxTeacher()
    shuffle = random.Random(0)
    epochs = [batches([len(sentence) for sentence in sentences], 1200, shuffle) for _ in range(EPOCHS)]
    optimiser = torch.optim.AdamW(model.parameters(), 0.0015, betas=(0.9, 0.95), weight_decay=0.05, fused=True)
    schedule = warm_then_decay(optimiser, sum(map(len, epochs)))
    for number, epoch in enumerate(epochs):
        for batch in epoch:
            targets = Targets.of([sentences[i] for i in batch])
            with torch.autocast("cpu", torch.bfloat16):
                hidden = model([states[i] for i in batch])
                loss = model.tree.loss(hidden, targets) + class_loss(model.upos(hidden), targets.upos)
                loss += class_loss(model.xpos(hidden), targets.xpos)
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 2)
            optimiser.step()
            schedule.step()
        logging.info("syntax teacher, epoch %d: loss %.3f", number + 1, loss.item())
    model.eval()
    for name, bank in treebanks(data, "dev").items():
        logging.info("syntax teacher, %s dev: LAS %.4f", name, attachment(model, word_states(encoder, bank), bank))
    return model


@torch.no_grad()
def attachment(model: SyntaxTeacher, states: list[Tensor], bank: list[Sentence]) -> float:
    right = 0
    for batch in batches([len(sentence) for sentence in bank], 1200):
        with torch.autocast("cpu", torch.bfloat16):
            right += model.tree.attached(model([states[i] for i in batch]), Targets.of([bank[i] for i in batch]))
    return right / sum(map(len, bank))
