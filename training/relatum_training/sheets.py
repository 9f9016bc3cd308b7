"""Sheets of sentences to label by labels/guide.md, and the answers turned into labels.

A label holds offsets into a named document, and no text. Run once to write sheets for one shard of raw text into a
folder, put an NNN.answers beside each NNN.sheet, and run again to add the answers to the labels:

    python -m relatum_training.sheets DATA_FOLDER SHEET_FOLDER SHARD_NUMBER
"""

import gzip
import json
import logging
import sys
from pathlib import Path
from typing import Any

from .candidates import candidates
from .link_labels import LABELS
from .recipe import Recipe
from .sentences import Sentence, read_lines

STATUSES = {"a": "asserted", "n": "negated", "u": "uncertain", "t": "attributed"}
ROLES = {"s": "subject", "o": "direct_object", "m": "mutual"}
SHEET = 125


def worth_labelling(sentence: Sentence) -> bool:
    return 2 <= len(candidates(sentence)) <= 7 and len(sentence) <= 50


def write_sheets(sentences: dict[int, Sentence], folder: Path) -> None:
    lines = [f"{number} {marked(sentence)}\n" for number, sentence in sentences.items() if worth_labelling(sentence)]
    folder.mkdir(parents=True, exist_ok=True)
    for first in range(0, len(lines), SHEET):
        (folder / f"{first // SHEET:03}.sheet").write_text("".join(lines[first : first + SHEET]))


def marked(sentence: Sentence) -> str:
    parts = [f"{i}:{word}" for i, word in enumerate(sentence.words)]
    for number, (first, end, _) in reversed(list(enumerate(candidates(sentence)))):
        parts[first:end] = [f"[E{number} {' '.join(sentence.words[first:end])}]"]
    return " ".join(parts)


def collect_answers(sentences: dict[int, Sentence], folder: Path) -> list[dict[str, Any]]:
    answers: dict[int, list[list[str]]] = {}
    for path in sorted(folder.glob("*.answers")):
        for number, *fields in (line.split() for line in path.read_text().splitlines() if line.strip()):
            answers.setdefault(int(number), []).append(fields)
    rows = []
    for key, lines in answers.items():
        try:
            if ["BAD"] not in lines:
                rows.append(label_row(sentences[key], [fields for fields in lines if fields != ["-"]]))
        except (ValueError, IndexError, KeyError) as error:
            logging.warning("%s: the answer for sentence %d is left out: %r", folder, key, error)
    return rows


def label_row(sentence: Sentence, lines: list[list[str]]) -> dict[str, Any]:
    origin = int(sentence.starts[0])
    spans = candidates(sentence)

    def offsets(first: int, end: int) -> list[int]:
        return [int(sentence.starts[first]) - origin, int(sentence.ends[end - 1]) - origin]

    def argument(field: str) -> list[Any]:
        role, value = field.split("=")
        kind, index = ("entity", int(value[1:])) if value[0] == "E" else ("instance", int(value[1:]) - 1)
        if index >= len(spans if kind == "entity" else lines):
            raise IndexError(field)
        return [ROLES.get(role, f"{role}_object"), kind, index]

    def instance(status: str, triggers: list[int], fields: list[str]) -> dict[str, Any]:
        if any(first <= triggers[0] < end for first, end, _ in spans):
            raise ValueError("the trigger lies inside a candidate")
        return {
            "status": STATUSES[status],
            "triggers": [offsets(token, token + 1) for token in triggers],
            "arguments": [argument(field) for field in fields],
        }

    return {
        "source": sentence.origin[0],
        "document": sentence.origin[1],
        "sentence": [origin, int(sentence.ends[-1])],
        "entities": [offsets(first, end) for first, end, _ in spans],
        "instances": [instance(s, [int(t) for t in triggers.split("+")], rest) for s, triggers, *rest in lines],
    }


def add_labels(rows: list[dict[str, Any]]) -> None:
    by_place = {(row["source"], row["document"], row["sentence"][0]): row for row in [*read_lines(LABELS), *rows]}
    lines = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in by_place.values())
    LABELS.write_bytes(gzip.compress(lines.encode(), mtime=0))


if __name__ == "__main__":
    data_folder, sheet_folder, shard_number = sys.argv[1:]
    shard = dict(enumerate(Recipe(Path(data_folder)).shard(int(shard_number))))
    write_sheets(shard, Path(sheet_folder))
    add_labels(collect_answers(shard, Path(sheet_folder)))
