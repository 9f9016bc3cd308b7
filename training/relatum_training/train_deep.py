"""Teaches the deep model trees, links and roles together."""

import logging
import random
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

from .deep import Deep
from .examples import Batch, Example, epoch
from .frame_head import frame_batch
from .link_head import link_loss
from .muon import Muon
from .student import Student
from .train_student import LINK_WEIGHT, resume, save
from .vocabulary import Vocabulary

BATCH_TOKENS = 2400
TRANSFORMER_RATE = 0.0003
HEAD_RATE = 0.001
FRAME_WEIGHT = 0.7


@dataclass
class Stage:
    rounds: int
    unaided: float
    frame_rate: float


STAGES = {"deep": Stage(8, 0, 0.003), "deep-unaided": Stage(5, 0.5, 0.0015)}


@dataclass
class Reader:
    """What the deep model is given: each word's pieces, and the finished student's states."""

    student: Student
    vocabulary: Vocabulary
    pieces: Tensor

    def states(self, model: Deep, batch: Batch) -> Tensor:
        # With its dropout on, the student errs on its own training text about as it does on new text.
        self.student.train(model.training)
        with torch.no_grad():
            known = self.student.parser_states(self.student.tagger_states(batch.features), batch.marks)
        states: Tensor = model(self.pieces[batch.spellings], known)
        return states

    def loss(self, model: Deep, batch: Batch) -> Tensor:
        states = self.states(model, batch)
        loss = model.tree.loss(states, batch.targets) * batch.spellings.numel()
        if batch.links:
            loss = loss + LINK_WEIGHT * link_loss(model.link(states, batch.links), batch.links)
        if frames := frame_batch([sentence.frames for sentence in batch.sentences], states.shape[1]):
            loss = loss + FRAME_WEIGHT * model.frames.loss(states, frames)
        return loss / BATCH_TOKENS


def optimisers(model: Deep, frame_rate: float) -> list[torch.optim.Optimizer]:
    named = dict(model.named_parameters())

    def take(prefix: str, matrices: bool = False) -> list[Tensor]:
        names = [n for n, p in named.items() if n.startswith(prefix) and (not matrices or "weight" in n and len(p) > 2)]
        return [named.pop(name) for name in names]

    muon = Muon(take("frames.", matrices=True), frame_rate, decay=0.04)
    rates = {"transformer.": TRANSFORMER_RATE, "frames.": frame_rate, "": HEAD_RATE}
    groups = [{"params": take(prefix), "lr": rate} for prefix, rate in rates.items()]
    return [muon, torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)]


def train_deep(
    model: Deep, reader: Reader, rounds: list[list[Example]], dev: dict[str, list[Example]], stage: Stage, saved: Path
) -> None:
    """Saves after each round, and goes on from there when run again."""
    steppers = optimisers(model, stage.frame_rate)
    model.unaided = stage.unaided
    rounds = rounds[: stage.rounds]
    rates = [[group["lr"] for group in stepper.param_groups] for stepper in steppers]
    sizes = [sum(len(one.sentence) for one in examples) for examples in rounds]
    for number in range(resume([model, *steppers], saved), len(rounds)):
        model.train()
        seen = sum(sizes[:number])
        for batch in epoch(rounds[number], reader.vocabulary, BATCH_TOKENS, random.Random(number)):
            seen += batch.spellings.numel()
            with torch.autocast("cpu", torch.bfloat16):
                loss = reader.loss(model, batch)
            model.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 2)
            share = max(min(seen / 250_000, 1, 1.15 * (1 - seen / sum(sizes))), 0.001)
            for stepper, own in zip(steppers, rates):
                for group, rate in zip(stepper.param_groups, own):
                    group["lr"] = share * rate
                stepper.step()
        model.eval()
        save(number + 1, [model, *steppers], saved)
        scores = {name: progress(model, reader, bank) for name, bank in dev.items()}
        logging.info("deep, round %d of %d: %s", number + 1, len(rounds), scores)
    model.eval()


@torch.no_grad()
@torch.autocast("cpu", torch.bfloat16)
def progress(model: Deep, reader: Reader, examples: list[Example]) -> str:
    """Only a guide: greedy heads, and roles word by word. The figures to report come from the product."""
    attached, right, inside, links = 0, 0, 0, 0.0
    for batch in epoch(examples, reader.vocabulary, BATCH_TOKENS, None):
        states = reader.states(model, batch)
        attached += model.tree.attached(states, batch.targets)
        if batch.links:
            links += float(link_loss(model.link(states, batch.links), batch.links))
        if frames := frame_batch([sentence.frames for sentence in batch.sentences], states.shape[1]):
            found = model.frames(states, frames).argmax(-1)
            right += int(((found == frames.roles) & (found > 0)).sum())
            inside += int((found > 0).sum() + (frames.roles > 0).sum())
    words = sum(len(one.sentence) for one in examples)
    return f"LAS {attached / words:.4f}, roles {2 * right / max(inside, 1):.4f}, link loss {links / len(examples):.3f}"
