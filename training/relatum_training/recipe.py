"""The stages of training. Each is saved under training/work, so a stopped run goes on."""

import json
import shutil
from collections import Counter
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import torch

from .bridge import MAX_SENTENCE_TOKENS, PROJECT, call
from .deep import Deep
from .encoder import Encoder
from .examples import Example, epoch, example
from .export import export
from .export_deep import export_deep
from .frame_labels import qanom_rows, qanom_sentence, with_propbank, with_qanom
from .gold_names import crossner, overlay, with_uner
from .label_syntax import SHARD, Pieces, label, label_shard
from .link_labels import is_held_out, labelled_rows, sentences_of, with_instances, with_pair
from .link_teacher import Item, LinkTeacher, label_links, train_link_teacher
from .newswire import in_wire_style
from .raw_text import sample_raw
from .sentences import Sentence, checkpoint, read_lines, treebanks
from .student import Student
from .syntax_teacher import SyntaxTeacher, train_syntax_teacher
from .train_deep import STAGES, Reader, train_deep
from .train_student import train_student
from .transformer import source_file
from .vocabulary import Vocabulary, make_vocabulary, read_glove, with_spellings

WORK = PROJECT / "training" / "work"
SHARDS = 20
EPOCHS = 8
DEEP_ROUNDS = max(stage.rounds for stage in STAGES.values())


class Recipe:
    """Each method is a stage, and runs the stages that it needs."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.encoder = cache(Encoder)

    def syntax_teacher(self) -> SyntaxTeacher:
        return checkpoint(WORK / "syntax-teacher.pickle", lambda: train_syntax_teacher(self.encoder(), self.data))

    def label(self, sentences: list[Sentence]) -> tuple[list[Sentence], dict[int, Pieces]]:
        return label(self.encoder(), self.syntax_teacher(), sentences, keep_all=True)

    def shard(self, number: int) -> list[Sentence]:
        def make() -> list[Sentence]:
            raw = checkpoint(WORK / "raw.pickle", lambda: sample_raw(self.data, SHARDS * SHARD))
            sentences = raw[number * SHARD : (number + 1) * SHARD]
            return label_shard(self.encoder(), self.syntax_teacher(), sentences, path.with_suffix(".pieces"))

        path = WORK / "shards" / f"{number:02}.pickle"
        return checkpoint(path, make)

    def gold_syntax(self) -> list[Sentence]:
        banks = [sentence for bank in treebanks(self.data, "train").values() for sentence in bank]
        return checkpoint(WORK / "treebanks.pickle", lambda: with_uner(self.data, self.label(banks)[0]))

    def gold_names(self) -> list[Sentence]:
        gold = crossner(self.data)
        return checkpoint(
            WORK / "crossner.pickle",
            lambda: [overlay(a, b.names) for a, b in zip(self.label(gold)[0], gold, strict=True)],
        )

    def gold_links(self) -> tuple[list[tuple[Sentence, Pieces]], list[tuple[Sentence, Pieces]]]:
        """The labelled sentences to learn from, and those held out."""
        rows = labelled_rows(self.data)
        pairs = list(read_lines(self.data / "labelled" / "pairs-train.jsonl"))
        ours, our_pieces = checkpoint(WORK / "labelled.pickle", lambda: self.label(sentences_of(rows)))
        theirs, their_pieces = checkpoint(WORK / "pairs.pickle", lambda: self.label(sentences_of(pairs)))
        learned: list[tuple[Sentence, Pieces]] = []
        held_out: list[tuple[Sentence, Pieces]] = []
        for i, row in enumerate(rows):
            (held_out if is_held_out(i) else learned).append((with_instances(ours[i], row), our_pieces[i]))
        learned += [(with_pair(theirs[i], row), their_pieces[i]) for i, row in enumerate(pairs)]
        return learned, held_out

    def write_held_out(self) -> None:
        """For calibrate.ts."""
        rows = [row for i, row in enumerate(labelled_rows(self.data)) if is_held_out(i)]
        (WORK / "held-out.json").write_text(json.dumps(rows))

    def link_teacher(self) -> LinkTeacher:
        def items(labelled: list[tuple[Sentence, Pieces]]) -> list[Item]:
            return [(sentence.links, pieces) for sentence, pieces in labelled if sentence.links]

        return checkpoint(
            WORK / "link-teacher.pickle", lambda: train_link_teacher(self.encoder(), *map(items, self.gold_links()))
        )

    def linked_shard(self, number: int) -> list[Sentence]:
        def make() -> list[Sentence]:
            sentences = self.shard(number)
            return label_links(self.link_teacher(), sentences, torch.load(WORK / "shards" / f"{number:02}.pieces"))

        return checkpoint(WORK / "shards" / f"{number:02}-linked.pickle", make)

    def newswire(self) -> list[Sentence]:
        def make() -> list[Sentence]:
            known = in_wire_style([sentence for number in range(2, 12) for sentence in self.shard(number)], 3000)
            labelled, pieces = self.label(known)
            named = [replace(sentence, names=source.names) for sentence, source in zip(labelled, known)]
            return label_links(self.link_teacher(), named, pieces)

        return checkpoint(WORK / "newswire.pickle", make)

    def qanom(self) -> list[Sentence]:
        rows = qanom_rows(self.data)
        labelled = checkpoint(WORK / "qanom.pickle", lambda: self.label(list(map(qanom_sentence, rows)))[0])
        return list(map(with_qanom, labelled, rows))

    def linked_sentences(self) -> tuple[list[Sentence], list[Sentence], list[Sentence]]:
        """The teachers' sentences, the labelled ones to learn from, and those held out."""
        learned, held_out = ([sentence for sentence, _ in part] for part in self.gold_links())
        labelled = {tuple(sentence.words) for sentence in learned + held_out}
        raw = [s for number in range(SHARDS) for s in self.linked_shard(number) if tuple(s.words) not in labelled]
        return raw + self.newswire(), learned, held_out

    def student(self) -> tuple[Student, Vocabulary]:
        taught, learned, _ = self.linked_sentences()
        sentences = taught + 2 * (self.gold_syntax() + learned) + self.gold_names()
        dev = treebanks(self.data, "dev")

        def words() -> Counter[str]:
            # Spellings of the development sets are listed, so that they can be scored, but never counted.
            unseen = dict.fromkeys((word for bank in dev.values() for s in bank for word in s.words), 0)
            counts = Counter(unseen)
            counts.update(word for sentence in sentences for word in sentence.words)
            return counts

        vocabulary = checkpoint(WORK / "vocabulary.pickle", lambda: make_vocabulary(words(), read_glove(WORK)))
        encode = partial(example, vocabulary=vocabulary)
        examples = list(map(encode, sentences))
        model = Student(vocabulary)
        dev_examples = {name: list(map(encode, bank)) for name, bank in dev.items()}
        train_student(model, examples, vocabulary, EPOCHS, dev_examples, WORK / "student.pt")
        export(model, vocabulary, list(epoch(examples[:1500], vocabulary, 2000, None)), PROJECT / "models")
        return model, vocabulary

    def deep(self, student: Student, vocabulary: Vocabulary) -> None:
        folder = PROJECT / "models" / "deep"
        folder.mkdir(exist_ok=True)
        shutil.copyfile(source_file("vocab.txt"), folder / "pieces.txt")
        taught, learned, held_out = self.linked_sentences()
        propbank = self.data / "train" / "srl-ewt"
        gold, qanom = with_propbank(propbank / "train.conllu.gz", self.gold_syntax()), self.qanom()
        dev = {**treebanks(self.data, "dev"), "links": held_out}
        dev["ud-ewt"] = with_propbank(propbank / "dev.conllu.gz", dev["ud-ewt"])
        vocabulary = with_spellings(vocabulary, {word for sentence in qanom + held_out for word in sentence.words})
        reader = Reader(student, vocabulary, torch.tensor(call("pieces", vocabulary.spellings)))

        def examples(sentences: list[Sentence]) -> list[Example]:
            return [example(sentence, vocabulary) for sentence in sentences if len(sentence) <= MAX_SENTENCE_TOKENS]

        # Each round has all the treebanks, and in turn one of this many parts of the rest.
        sources = [(examples(gold), 1), (examples(learned), 2), (examples(qanom), 3), (examples(taught), DEEP_ROUNDS)]
        rounds = [[one for source, parts in sources for one in source[n % parts :: parts]] for n in range(DEEP_ROUNDS)]
        model = Deep(student)
        dev_examples = {name: examples(bank) for name, bank in dev.items()}
        for name, stage in STAGES.items():
            train_deep(model, reader, rounds, dev_examples, stage, WORK / f"{name}.pt")
        export_deep(model, reader, list(epoch(rounds[0][::40], vocabulary, 2000, None)), folder)
