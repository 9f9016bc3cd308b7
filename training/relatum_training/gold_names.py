"""Names that people labelled, laid over the teacher's."""

from dataclasses import replace
from pathlib import Path

from .sentences import Name, Sentence, from_words, read_lines

CROSSNER = {
    **dict.fromkeys(["person", "politician", "writer", "scientist", "researcher", "musicalartist"], "PER"),
    **dict.fromkeys(["organisation", "politicalparty", "band", "university", "magazine"], "ORG"),
    **dict.fromkeys(["location", "country"], "LOC"),
    **dict.fromkeys(["album", "song", "book", "poem", "award"], "MISC"),
}
CORE = {"PER", "ORG", "LOC"}


def crossner(data: Path) -> list[Sentence]:
    sentences = []
    for part in ("train", "dev", "test"):
        for row in read_lines(data / "train" / "ner" / f"crossner-{part}.jsonl.gz"):
            sentence = from_words(row["tokens"])
            known = [span for span in row["entities"] if span["type"] in CROSSNER]
            sentence.names = [Name(span["start"], span["end"], CROSSNER[span["type"]]) for span in known]
            sentences.append(sentence)
    return [sentence for sentence in sentences if len(sentence) <= 80]


def with_uner(data: Path, treebank: list[Sentence]) -> list[Sentence]:
    """The treebank, with Universal NER's names on the sentences that it covers."""
    rows = read_lines(data / "train" / "ner" / "uner-ewt-train.jsonl.gz")
    gold = {
        tuple(row["tokens"]): [Name(s["start"], s["end"], s["type"]) for s in row["entities"] if s["type"] in CORE]
        for row in rows
    }
    return [overlay(sentence, gold.get(tuple(sentence.words), [])) for sentence in treebank]


def overlay(sentence: Sentence, gold: list[Name]) -> Sentence:
    taken = {i for name in gold for i in range(name.first, name.end)}
    kept = [name for name in sentence.names if taken.isdisjoint(range(name.first, name.end))]
    return replace(sentence, names=sorted(kept + gold))
