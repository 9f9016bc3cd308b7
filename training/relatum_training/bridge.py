"""Calls the product's own TypeScript, so that training sees text exactly as users' runs do."""

import json
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parents[2]


def call(name: str, inputs: Iterable[str]) -> list[Any]:
    done = subprocess.run(
        ["node", "--import", "tsx", "training/bridge.ts", name],
        input="".join(json.dumps(text) + "\n" for text in inputs).encode(),
        stdout=subprocess.PIPE,
        cwd=PROJECT,
        check=True,
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


_classes = call("classes", [""])[0]
UPOS: list[str] = _classes["UPOS"]
XPOS: list[str] = _classes["XPOS"]
DEPRELS: list[str] = _classes["DEPRELS"]
CHUNKS: list[str] = _classes["CHUNKS"]
SPAN_TYPES: list[str] = _classes["SPAN_TYPES"]
SPELLING_ROWS: int = _classes["SPELLING_ROWS"]
PRONOUNS: frozenset[str] = frozenset(_classes["PRONOUNS"])
ORGANISATION_NOUNS: frozenset[str] = frozenset(_classes["ORGANISATION_NOUNS"])
LINK_ROLES: list[str] = _classes["LINK_ROLES"]
ROLES_FIT: list[list[int]] = _classes["ROLES_FIT"]
FRAME_ROLES: list[str] = _classes["FRAME_ROLES"]
MAX_SENTENCE_TOKENS: int = _classes["MAX_SENTENCE_TOKENS"]
