"""spaCy's small English model on a JSON Lines file: `run.py corpus|names FILE`."""

import gzip
import json
import sys
from collections.abc import Iterable

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Span

TYPES = {"PERSON": "PER", "ORG": "ORG", "GPE": "LOC", "LOC": "LOC", "FAC": "LOC"}


def corpus(nlp: Language, rows: Iterable[dict]) -> None:
    for document in nlp.pipe((row["text"] for row in rows), batch_size=64):
        print(len(document), len(document.ents))


def names(nlp: Language, rows: Iterable[dict]) -> None:
    """Names on the given tokens, as `relatum eval --predictions` reads them."""
    for document in nlp.pipe((Doc(nlp.vocab, words=row["tokens"]) for row in rows), batch_size=64):
        entities = [trimmed(name) for name in document.ents if name.label_ in TYPES]
        print(json.dumps({"tokens": [token.text for token in document], "entities": entities}))


def trimmed(name: Span) -> dict:
    """spaCy follows OntoNotes, whose names include "the" and "'s". The benchmark's do not."""
    start = name.start + (len(name) > 1 and name[0].lower_ == "the")
    end = name.end - (name.end - start > 1 and name[-1].lower_ in ("'s", "’s", "'"))
    return {"start": start, "end": end, "type": TYPES[name.label_]}


if __name__ == "__main__":
    job, path = sys.argv[1:]
    with (gzip.open if path.endswith(".gz") else open)(path, "rt", encoding="utf-8") as lines:
        {"corpus": corpus, "names": names}[job](spacy.load("en_core_web_sm"), map(json.loads, lines))
