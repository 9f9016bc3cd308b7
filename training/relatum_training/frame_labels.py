"""Semantic roles: PropBank's on the Web Treebank, and QANom's questions about nouns, read as roles."""

import gzip
import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from .bridge import FRAME_ROLES, UPOS
from .sentences import IGNORED, Frames, Name, Sentence, from_words, read_lines

PENN_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "``": '"', "''": '"'}
ASKED_MODIFIERS = {"where": "LOC", "when": "TMP", "how long": "TMP", "why": "CAU", "how": "MNR", "how much": "EXT"}


def with_propbank(path: Path, sentences: list[Sentence]) -> list[Sentence]:
    frames = {}
    for block in gzip.decompress(path.read_bytes()).decode().strip().split("\n\n"):
        lines = block.split("\n")
        words = tuple(row[1] for row in (line.split("\t") for line in lines) if row[0].isdigit())
        rows = json.loads(next(line for line in lines if line.startswith("# srl = ")).removeprefix("# srl = "))
        arguments = {
            row["pred"]: [Name(s["start"], s["end"], s["role"]) for s in row["spans"] if s["role"] in FRAME_ROLES]
            for row in rows
        }
        # A predicate without arguments, as every auxiliary is, makes no frame.
        frames[words] = Frames(np.array([bool(arguments.get(i)) for i in range(len(words))], np.int64), arguments)
    return [replace(sentence, frames=frames.get(tuple(sentence.words))) for sentence in sentences]


def qanom_rows(data: Path) -> list[Any]:
    return list(read_lines(data / "train" / "qanom" / "train.jsonl.gz"))


def qanom_sentence(row: Any) -> Sentence:
    return from_words([PENN_ESCAPES.get(word, word) for word in row["tokens"]])


def with_qanom(sentence: Sentence, row: Any) -> Sentence:
    is_predicate = np.full(len(sentence), IGNORED)
    arguments = {}
    for noun in row["predicates"]:
        spans = [whole_phrase(sentence, qa) for qa in noun["qas"] if qa["answers"]]
        is_predicate[noun["pred"]] = bool(spans)
        if spans:
            arguments[noun["pred"]] = [span for span in spans if not span.first <= noun["pred"] < span.end]
    return replace(sentence, frames=Frames(is_predicate, arguments, from_questions=True))


def whole_phrase(sentence: Sentence, qa: Any) -> Name:
    """PropBank's arguments keep their preposition and their "'s"; QANom's answers do not."""
    first, end = qa["answers"][0]["start"], qa["answers"][0]["end"]
    first -= int(first > 0 and UPOS[sentence.tree.upos[first - 1]] == "ADP")
    end += sentence.words[end : end + 1] == ["'s"]
    return Name(first, end, asked_role(qa))


def asked_role(qa: Any) -> str:
    if qa["wh"] in ASKED_MODIFIERS:
        return f"ARGM-{ASKED_MODIFIERS[qa['wh']]}"
    if not qa["subj"]:
        return "ARG1" if qa["passive"] else "ARG0"
    if qa["passive"]:
        return "ARG0" if qa["prep"] == "by" else "ARG2"
    return "ARG2" if qa["obj"] else "ARG1"
