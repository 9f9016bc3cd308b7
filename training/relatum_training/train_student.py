"""Teaches the student what the teachers labelled."""

import logging
import random
from pathlib import Path

import torch
from torch import Tensor, nn

from .examples import Batch, Example, epoch
from .link_head import link_loss
from .muon import Muon
from .student import TAG_CLASSES, Student
from .syntax_heads import class_loss
from .vocabulary import Vocabulary

BATCH_TOKENS = 4000
RATE = 0.004
# Universal tags, Penn tags, chunks, names.
TAG_WEIGHTS = (0.3, 0.6, 0.2, 2.0)
LINK_WEIGHT = 3.0


def batch_loss(model: Student, batch: Batch) -> Tensor:
    tagged = model.tagger_states(batch.features)
    parsed = model.parser_states(tagged, batch.marks)
    loss = model.tree.loss(parsed, batch.targets)
    for scores, wanted, weight in zip(model.tags(tagged).split(TAG_CLASSES, -1), batch.tags, TAG_WEIGHTS):
        loss = loss + weight * class_loss(scores, wanted)
    # By the word, so that the small batch of a rare length counts for little.
    loss = loss * batch.tags[0].numel()
    if batch.links:
        loss = loss + LINK_WEIGHT * link_loss(model.link(parsed, batch.links), batch.links)
    return loss / BATCH_TOKENS


def optimisers(model: Student) -> list[torch.optim.Optimizer]:
    named = dict(model.named_parameters())
    own = named.pop("own.weight")
    matrices = {
        name: p for name, p in named.items() if "weight" in name and min(p.shape) >= 96 and name != "tags.weight"
    }
    rest = [p for name, p in named.items() if name not in matrices]
    return [
        Muon(list(matrices.values()), RATE, decay=0.04),
        torch.optim.AdamW(rest, RATE, betas=(0.9, 0.98), weight_decay=0.01, fused=True),
        torch.optim.SparseAdam([own], RATE),
    ]


def resume(parts: list[nn.Module | torch.optim.Optimizer], saved: Path) -> int:
    """Loads what `save` left, and returns how many epochs were done."""
    if not saved.exists():
        return 0
    done, states = torch.load(saved)
    for part, state in zip(parts, states):
        part.load_state_dict(state)
    return int(done)


def save(done: int, parts: list[nn.Module | torch.optim.Optimizer], saved: Path) -> None:
    torch.save((done, [part.state_dict() for part in parts]), saved.with_suffix(".partial"))
    saved.with_suffix(".partial").rename(saved)


def train_student(
    model: Student,
    examples: list[Example],
    vocabulary: Vocabulary,
    epochs: int,
    dev: dict[str, list[Example]],
    saved: Path,
) -> None:
    """Saves after each epoch, and goes on from there when run again."""
    steppers = optimisers(model)
    dense = [p for name, p in model.named_parameters() if name != "own.weight"]
    per_epoch = sum(len(one.sentence) for one in examples)
    for number in range(resume([model, *steppers], saved), epochs):
        model.train()
        seen = number * per_epoch
        for batch in epoch(examples, vocabulary, BATCH_TOKENS, random.Random(number)):
            seen += batch.tags[0].numel()
            with torch.autocast("cpu", torch.bfloat16):
                loss = batch_loss(model, batch)
            model.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(dense, 2)
            rate = RATE * min(seen / 200_000, 1, 1.2 * (1 - seen / (epochs * per_epoch)))
            for stepper in steppers:
                stepper.param_groups[0]["lr"] = max(rate, 1e-6)
                stepper.step()
        model.eval()
        scores = {name: round(attachment(model, bank, vocabulary), 4) for name, bank in dev.items()}
        logging.info("student, epoch %d of %d: LAS %s", number + 1, epochs, scores)
        save(number + 1, [model, *steppers], saved)
    model.eval()


@torch.no_grad()
def attachment(model: Student, examples: list[Example], vocabulary: Vocabulary) -> float:
    """A guide to progress: greedy heads, and no names marked. The figures to report come from the product."""
    right = sum(
        model.tree.attached(model.parser_states(model.tagger_states(batch.features), batch.marks), batch.targets)
        for batch in epoch(examples, vocabulary, BATCH_TOKENS, None)
    )
    return right / sum(len(one.sentence) for one in examples)
