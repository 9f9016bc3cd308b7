"""The sentence that every stage hands on, and the files it comes from."""

import gzip
import json
import pickle
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np

from .bridge import DEPRELS, UPOS, XPOS

T = TypeVar("T")
HEAD_CHOICES = 3
IGNORED = -100


class Name(NamedTuple):
    first: int
    end: int
    kind: str


@dataclass
class Syntax:
    upos: np.ndarray
    xpos: np.ndarray
    deprel: np.ndarray
    # The likeliest heads of each token, best first, with their shares. The root is its own head.
    heads: np.ndarray
    head_shares: np.ndarray


@dataclass
class Links:
    candidates: list[Name]
    # For each candidate and word, the chance of each role that the candidate has under that word.
    roles: np.ndarray
    # Set where only this pair of candidates was labelled, and without its roles.
    only_pair: tuple[int, int] | None = None


@dataclass
class Frames:
    # For each word: 1 for a predicate, 0 for none, and IGNORED where the data does not say.
    is_predicate: np.ndarray
    # For each predicate, its arguments with their roles.
    arguments: dict[int, list[Name]]
    # QANom's arguments reach further than PropBank's, so the model is told which it is learning.
    from_questions: bool = False


@dataclass
class Sentence:
    words: list[str]
    # Character offsets; a gap between two tokens is a space.
    starts: np.ndarray
    ends: np.ndarray
    origin: tuple[str, str] = ("", "")
    names: list[Name] = field(default_factory=list)
    syntax: Syntax | None = None
    links: Links | None = None
    frames: Frames | None = None

    @property
    def tree(self) -> Syntax:
        if self.syntax is None:
            raise ValueError("The sentence has not been labelled yet.")
        return self.syntax

    def __len__(self) -> int:
        return len(self.words)


def from_words(words: list[str], spaces: Sequence[bool] | None = None) -> Sentence:
    lengths = np.array([len(word) for word in words])
    gaps = np.array(spaces if spaces is not None else [True] * len(words))
    starts = np.cumsum(lengths + gaps) - lengths - gaps
    return Sentence(words, starts, starts + lengths)


def span_classes(spans: list[Name], kinds: list[str], length: int) -> np.ndarray:
    """For each word: 0 outside any span, else its kind's class for a first, inner, last or only word."""
    classes = np.zeros(length, np.int32)
    for first, end, kind in spans:
        begin = 1 + 4 * kinds.index(kind)
        if not classes[first:end].any():
            classes[first:end] = (
                [begin + 3] if end - first == 1 else [begin, *[begin + 1] * (end - first - 2), begin + 2]
            )
    return classes


def read_lines(path: Path) -> Iterator[Any]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        yield from (json.loads(line) for line in lines)


def read_treebank(path: Path) -> list[Sentence]:
    sentences = []
    for block in gzip.decompress(path.read_bytes()).decode().strip().split("\n\n"):
        rows = [row for row in (line.split("\t") for line in block.split("\n")) if row[0].isdigit()]
        words = [row[1] for row in rows]
        clitic = [word.lower().replace("’", "'") in {"'s", "n't", "'re", "'ve", "'ll", "'d", "'m"} for word in words]
        spaces = ["SpaceAfter=No" not in row[9] and not glued for row, glued in zip(rows, [*clitic[1:], False])]
        sentence = from_words(words, spaces)
        heads = np.array([int(row[6]) - 1 if row[6] != "0" else i for i, row in enumerate(rows)], np.int16)
        sentence.syntax = Syntax(
            upos=np.array([UPOS.index(row[3]) for row in rows], np.int8),
            xpos=np.array([XPOS.index(row[4]) for row in rows], np.int8),
            deprel=np.array([DEPRELS.index(row[7]) for row in rows], np.int8),
            heads=np.repeat(heads[:, None], HEAD_CHOICES, 1),
            head_shares=np.full((len(rows), HEAD_CHOICES), 1 / HEAD_CHOICES, np.float16),
        )
        sentences.append(sentence)
    return sentences


def treebanks(data: Path, part: str) -> dict[str, list[Sentence]]:
    return {name: read_treebank(data / "train" / name / f"{part}.conllu.gz") for name in ("ud-ewt", "gum")}


def batches(
    lengths: Sequence[int], tokens: int, shuffle: random.Random | None = None, exact: bool = False
) -> list[list[int]]:
    """Indices in groups of like length (with `exact`, of one length), each of about `tokens` tokens."""
    jitter = [shuffle.random() * (1 if exact else 2) if shuffle else 0 for _ in lengths]
    groups: list[list[int]] = []
    for index in sorted(range(len(lengths)), key=lambda i: lengths[i] + jitter[i]):
        fits = groups and (len(groups[-1]) + 1) * lengths[index] <= tokens
        if not fits or (exact and lengths[groups[-1][0]] != lengths[index]):
            groups.append([])
        groups[-1].append(index)
    if shuffle:
        shuffle.shuffle(groups)
    return groups


def checkpoint(path: Path, make: Callable[[], T]) -> T:
    """What `make` returned in an earlier run, if that run got this far."""
    if path.exists():
        saved: T = pickle.loads(path.read_bytes())
        return saved
    value = make()
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_bytes(pickle.dumps(value))
    partial.rename(path)
    return value
