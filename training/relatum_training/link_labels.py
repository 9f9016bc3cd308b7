"""Labelled relations, ours under labels/ and the data folder's pairs, as the link head's targets."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from . import bridge
from .bridge import LINK_ROLES
from .candidates import ANAPHOR, anaphors, candidates
from .raw_text import SOURCE_WEIGHTS, whole_sentence
from .sentences import Links, Name, Sentence, read_lines

LABELS = bridge.PROJECT / "training" / "labels" / "instances.jsonl.gz"
# Model-written sentences in the registers that the raw text lacks: newswire, headlines, web snippets.
WRITTEN = LABELS.with_name("written.txt")
Row = dict[str, Any]


def labelled_rows(data: Path) -> list[Row]:
    """Our labels, each with the text that its offsets point to."""
    texts = {("written", str(number)): line for number, line in enumerate(WRITTEN.read_text().splitlines(), 1)}
    for source in SOURCE_WEIGHTS:
        texts |= {(source, row["id"]): row["text"] for row in read_lines(data / "raw" / f"{source}.jsonl.gz")}

    def text(row: Row) -> str:
        start, end = row["sentence"]
        return texts[row["source"], row["document"]].encode("utf-16-le")[2 * start : 2 * end].decode("utf-16-le")

    return [{**row, "text": text(row)} for row in read_lines(LABELS)]


def is_held_out(index: int) -> bool:
    """No model learns from these rows; confidence is calibrated on them."""
    return index % 8 == 0


def sentences_of(rows: list[Row]) -> list[Sentence]:
    return [whole_sentence(tokens) for tokens in bridge.call("tokenise", (row["text"] for row in rows))]


def tokens_of(sentence: Sentence, start: int, end: int) -> tuple[int, int]:
    origin = sentence.starts[0]
    return int(np.searchsorted(sentence.ends, origin + start, "right")), int(
        np.searchsorted(sentence.starts, origin + end)
    )


def no_roles(count: int, length: int) -> np.ndarray:
    roles = np.zeros((count, length, len(LINK_ROLES)), np.float16)
    roles[..., 0] = 1
    return roles


def with_instances(sentence: Sentence, row: Row) -> Sentence:
    standing_in = {(first, end) for first, end, _ in anaphors(sentence)}
    ranges = [tokens_of(sentence, *span) for span in row["entities"]]
    roles = no_roles(len(ranges), len(sentence))
    for instance in row["instances"]:
        trigger = tokens_of(sentence, *instance["triggers"][0])[0]
        for role, kind, index in instance["arguments"]:
            if kind == "entity":
                roles[index, trigger] = np.eye(len(LINK_ROLES))[
                    LINK_ROLES.index(role if role in LINK_ROLES else "prep_object")
                ]
    return replace(
        sentence, links=Links([Name(*span, ANAPHOR if span in standing_in else "MISC") for span in ranges], roles)
    )


def with_pair(sentence: Sentence, row: Row) -> Sentence:
    """Leaves out a pair that may be linked through a pronoun: there the pronoun, not the name, is our candidate."""
    pair = [Name(*tokens_of(sentence, span["start"], span["end"]), "MISC") for span in row["entities"]]
    others = [
        name for name in candidates(sentence) if all(name.end <= one.first or one.end <= name.first for one in pair)
    ]
    spans = sorted(pair + others)
    roles = no_roles(len(spans), len(sentence))
    if row["trigger"]:
        trigger = tokens_of(sentence, row["trigger"]["start"], row["trigger"]["end"])[0]
        heads = sentence.tree.heads[:, 0]
        if any(heads[end - 1] in (trigger, heads[trigger]) for _, end, kind in others if kind == ANAPHOR):
            return sentence
        for role, name in enumerate(pair, 1):
            roles[spans.index(name), trigger] = np.eye(len(LINK_ROLES))[role]
    first, second = map(spans.index, pair)
    return replace(sentence, links=Links(spans, roles, (first, second))) if first != second else sentence
