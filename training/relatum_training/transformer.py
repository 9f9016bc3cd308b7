"""all-MiniLM-L6-v2's six layers, reading one position for each word."""

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from .bridge import MAX_SENTENCE_TOKENS
from .student import drop_channels

SOURCE = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
WIDTH = 384
HEADS = 12
LAYERS = 6
EPSILON = 1e-12
START, END = 101, 102


def source_file(name: str) -> str:
    path: str = hf_hub_download(SOURCE, name, revision=REVISION)
    return path


class Layer(nn.Module):
    def __init__(self, saved: dict[str, Tensor], prefix: str) -> None:
        super().__init__()
        self.attend = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.widen = nn.Linear(WIDTH, 4 * WIDTH)
        self.narrow = nn.Linear(4 * WIDTH, WIDTH)
        self.first_norm = nn.LayerNorm(WIDTH, EPSILON)
        self.second_norm = nn.LayerNorm(WIDTH, EPSILON)
        sources = {
            "attend": [f"attention.self.{part}" for part in ("query", "key", "value")],
            "mix": ["attention.output.dense"],
            "widen": ["intermediate.dense"],
            "narrow": ["output.dense"],
            "first_norm": ["attention.output.LayerNorm"],
            "second_norm": ["output.LayerNorm"],
        }
        self.load_state_dict(
            {
                f"{name}.{kind}": torch.cat([saved[f"{prefix}.{part}.{kind}"] for part in parts])
                for name, parts in sources.items()
                for kind in ("weight", "bias")
            }
        )

    def forward(self, states: Tensor) -> Tensor:
        query, key, value = self.attend(states).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        attended = ((query * query.shape[-1] ** -0.5) @ key.transpose(2, 3)).softmax(-1) @ value
        states = self.first_norm(states + drop_channels(self.mix(attended.transpose(1, 2).flatten(2)), self.training))
        changed = self.narrow(functional.gelu(self.widen(states)))
        states = self.second_norm(states + drop_channels(changed, self.training))
        return states


class Transformer(nn.Module):
    pieces: Tensor

    def __init__(self) -> None:
        super().__init__()
        saved = load_file(source_file("model.safetensors"))
        # The pieces stay fixed, so that those unseen in training still land in the right place.
        self.register_buffer("pieces", saved["embeddings.word_embeddings.weight"], persistent=False)
        self.pieces[0] = 0
        places = saved["embeddings.position_embeddings.weight"][: MAX_SENTENCE_TOKENS + 2]
        self.places = nn.Parameter(places + saved["embeddings.token_type_embeddings.weight"][0])
        self.norm = nn.LayerNorm(WIDTH, EPSILON)
        self.norm.load_state_dict({kind: saved[f"embeddings.LayerNorm.{kind}"] for kind in ("weight", "bias")})
        self.layers = nn.ModuleList(Layer(saved, f"encoder.layer.{number}") for number in range(LAYERS))

    def forward(self, pieces: Tensor, hints: Tensor) -> Tensor:
        """`hints` are added to the words' vectors."""
        words = self.pieces[pieces].sum(2) / (pieces > 0).sum(2, keepdim=True).clamp(min=1).sqrt() + hints
        start, end = (self.pieces[mark].expand(len(words), 1, -1) for mark in (START, END))
        states: Tensor = self.norm(torch.cat([start, words, end], 1) + self.places[: words.shape[1] + 2])
        states = drop_channels(states, self.training).to(hints.dtype)
        for layer in self.layers:
            states = layer(states)
        return states[:, 1:-1]
