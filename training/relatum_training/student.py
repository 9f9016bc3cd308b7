"""The small network that ships: tagger, parser and link head."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .bridge import CHUNKS, SPAN_TYPES, SPELLING_ROWS, UPOS, XPOS
from .link_head import LinkHead
from .syntax_heads import TreeHeads
from .vocabulary import GLOVE_WIDTH, Vocabulary

WORD_WIDTH = 64
SPELLING_WIDTH = 32
TAGGER_WIDTH = 160
DILATIONS = (1, 2, 4, 1)
# Export adds two units, which fix the scale of the quantised states.
LSTM_WIDTH = 158
# Outside, then begin, inside, last and only word for each type.
SPAN_CLASSES = 1 + 4 * len(SPAN_TYPES)
TAG_CLASSES = (len(UPOS), len(XPOS), len(CHUNKS), SPAN_CLASSES)
OWN_VECTOR_FROM = 4
DROPOUT = 0.06


def drop_channels(states: Tensor, training: bool) -> Tensor:
    """One mask for a whole sentence: far fewer random numbers than one for each word."""
    return states * functional.dropout(states.new_ones(len(states), 1, states.shape[2]), DROPOUT, training)


class Student(nn.Module):
    glove: Tensor

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        # GloVe stays fixed under a learned map, so that words unseen in training still land in the right place.
        self.register_buffer("glove", torch.from_numpy(vocabulary.glove))
        self.from_glove = nn.Linear(GLOVE_WIDTH, WORD_WIDTH, bias=False)
        self.own_rows = int((vocabulary.counts >= OWN_VECTOR_FROM).sum())
        self.own = nn.Embedding(self.own_rows + 1, WORD_WIDTH, padding_idx=self.own_rows, sparse=True)
        self.spelling = nn.Embedding(SPELLING_ROWS, SPELLING_WIDTH)
        nn.init.zeros_(self.own.weight)
        nn.init.normal_(self.spelling.weight, std=0.1)
        self.entry = nn.Linear(WORD_WIDTH + 4 * SPELLING_WIDTH, TAGGER_WIDTH)
        self.convolutions = nn.ModuleList(nn.Linear(3 * TAGGER_WIDTH, TAGGER_WIDTH) for _ in DILATIONS)
        self.tags = nn.Linear(TAGGER_WIDTH, sum(TAG_CLASSES))
        # The parser also reads where names begin and go on, so that a user's own names shape the tree.
        self.lstms = nn.ModuleList(
            nn.LSTM(width, LSTM_WIDTH, bidirectional=True, batch_first=True)
            for width in (TAGGER_WIDTH + 2, 2 * LSTM_WIDTH)
        )
        self.tree = TreeHeads(2 * LSTM_WIDTH, 128, 64)
        self.link = LinkHead(2 * LSTM_WIDTH, 96)

    def word_vectors(self, rows: Tensor) -> Tensor:
        vectors: Tensor = self.from_glove(self.glove[rows]) + self.own(rows.clamp(max=self.own_rows))
        return vectors

    def tagger_states(self, features: Tensor) -> Tensor:
        words = torch.cat([self.word_vectors(features[..., 0]), self.spelling(features[..., 1:]).flatten(2)], -1)
        states: Tensor = self.entry(drop_channels(words, self.training))
        length = states.shape[1]
        for step, convolution in zip(DILATIONS, self.convolutions):
            wide = functional.pad(states, (0, 0, step, step))
            window = torch.cat([wide[:, :length], states, wide[:, 2 * step :]], -1)
            states = states + drop_channels(functional.relu(convolution(window)), self.training)
        return states

    def parser_states(self, tagger_states: Tensor, marks: Tensor) -> Tensor:
        states = torch.cat([tagger_states, marks.to(tagger_states.dtype)], -1)
        for lstm in self.lstms:
            states = drop_channels(lstm(states)[0], self.training)
        return states
