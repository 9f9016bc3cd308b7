"""Chooses the raw sentences that the teachers label."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from . import bridge
from .sentences import Sentence, read_lines

# How much likelier a sentence of each source is to be chosen. Users bring news, and business news most of all.
SOURCE_WEIGHTS = {
    "wikinews": 8,
    "gmb-voa": 6,
    "wikipedia-current-events": 1.3,
    "wikipedia-leads": 2,
    "wikipedia-people": 0.8,
    "wikipedia-organisations-places": 0.7,
    "congress-press": 0.5,
    "oanc": 0.8,
    "us-gov-blogs": 0.8,
    "world-factbook": 1,
}
BUSINESS = re.compile(
    r"\b(acqui\w+|merge[rd]|stake|shares|subsidiar\w+|takeover|Inc|Corp|Ltd|chief executive|chairman|bought|profits?|"
    r"analysts?|bid|investors?|shareholders?)\b"
)


def split(tokens: dict[str, Any], origin: tuple[str, str]) -> Iterator[Sentence]:
    ends = tokens["sentenceEnds"]
    for first, end in zip([0, *ends], ends):
        starts, stops = (np.array(tokens[key][first:end], np.int32) for key in ("start", "end"))
        yield Sentence(tokens["words"][first:end], starts, stops, origin)


def whole_sentence(tokens: dict[str, Any]) -> Sentence:
    return Sentence(tokens["words"], np.array(tokens["start"]), np.array(tokens["end"]))


def sample_raw(data: Path, count: int) -> list[Sentence]:
    chance = random.Random(0)
    drawn: dict[str, tuple[float, Sentence]] = {}
    for source, weight in SOURCE_WEIGHTS.items():
        documents = list(read_lines(data / "raw" / f"{source}.jsonl.gz"))
        for document, tokens in zip(documents, bridge.call("tokenise", (row["text"] for row in documents))):
            for sentence in split(tokens, (source, document["id"])):
                if 3 <= len(sentence) <= 80:
                    text = " ".join(sentence.words)
                    drawn[text] = (chance.expovariate(weight * (4 if BUSINESS.search(text) else 1)), sentence)
    chosen = [sentence for _, sentence in sorted(drawn.values(), key=lambda pair: pair[0])[:count]]
    chance.shuffle(chosen)
    return chosen
