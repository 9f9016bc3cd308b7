"""The large model behind both teachers: spaCy's en_core_web_trf, in bfloat16."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import spacy
import torch
from curated_transformers.models.attention import AttentionMask
from spacy.tokens import Doc
from spacy_curated_transformers.models.output import DocTransformerOutput
from thinc.types import Ragged
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from .sentences import Name, Sentence, batches

# The link teacher tunes the layers above this one, and reads this one's states from disk.
SHARED_LAYERS = 8
WIDTH = 768
PADDING = 1

ONTONOTES = {
    "PERSON": "PER",
    "ORG": "ORG",
    "GPE": "LOC",
    "LOC": "LOC",
    "FAC": "LOC",
    "NORP": "NORP",
    "LANGUAGE": "NORP",
    "EVENT": "MISC",
    "PRODUCT": "MISC",
    "WORK_OF_ART": "MISC",
    "LAW": "MISC",
    "DATE": "DATE",
}


@dataclass
class Encoded:
    """One sentence's word pieces, with the start and end marks."""

    middle: Tensor
    last: Tensor
    pieces_per_word: np.ndarray

    def word_states(self) -> Tensor:
        pieces = torch.cat([self.middle, self.last], 1)[1:-1].float()
        return torch.segment_reduce(pieces, "mean", lengths=torch.from_numpy(self.pieces_per_word)).bfloat16()


class Encoder:
    def __init__(self) -> None:
        self.nlp = spacy.load("en_core_web_trf", exclude=["tagger", "parser", "attribute_ruler", "lemmatizer"])
        model = self.nlp.get_pipe("transformer").model  # type: ignore[attr-defined]
        self.splitter = model.get_ref("piece_encoder")
        self.network = model.get_ref("transformer").shims[0]._model.curated_encoder.eval().bfloat16()

    def encode(self, sentences: list[Sentence]) -> Iterator[tuple[list[int], list[Encoded]]]:
        """Batches of like length, each with the indices of its sentences."""
        pieces = self.splitter.predict([self.document(sentence) for sentence in sentences])
        ids = [torch.from_numpy(piece.dataXd.astype(np.int64))[:512] for piece in pieces]
        for batch in batches([len(row) for row in ids], 1500):
            padded = pad_sequence([ids[i] for i in batch], batch_first=True, padding_value=PADDING)
            mask = AttentionMask(padded != PADDING)
            with torch.no_grad():
                states = [self.network.embeddings(padded, None, None)]
                for layer in self.network.layers:
                    states.append(layer(states[-1], mask))
            yield (
                batch,
                [
                    Encoded(
                        states[SHARED_LAYERS][row, : len(ids[i])],
                        states[-1][row, : len(ids[i])],
                        pieces[i].lengths[1:-1].astype(np.int64),
                    )
                    for row, i in enumerate(batch)
                ],
            )

    def names(self, sentences: list[Sentence], encoded: list[Encoded]) -> list[list[Name]]:
        documents = [self.document(sentence) for sentence in sentences]
        for document, states in zip(documents, encoded):
            output = Ragged(states.last[1:-1].float().numpy(), states.pieces_per_word.astype(np.int32))
            document._.trf_data = DocTransformerOutput(all_outputs=[output], last_layer_only=True)
        recogniser = self.nlp.get_pipe("ner")
        return [trimmed_names(document) for document in recogniser.pipe(documents)]  # type: ignore[attr-defined]

    def document(self, sentence: Sentence) -> Doc:
        spaces = [*(sentence.starts[1:] > sentence.ends[:-1]).tolist(), False]
        return Doc(self.nlp.vocab, words=sentence.words, spaces=spaces)


def trimmed_names(document: Doc) -> list[Name]:
    """OntoNotes counts a leading "the" and a trailing "'s" as part of a name; we do not."""
    names = []
    for span in document.ents:
        kind = ONTONOTES.get(span.label_)
        first, end = span.start, span.end
        is_title = span.label_ == "WORK_OF_ART" and span[0].text == "The"
        if kind != "DATE" and span[0].lower_ == "the" and not is_title:
            first += 1
        while end > first and document[end - 1].lower_ in {"'s", "’s", "'", "’", '"', "”", ",", "-", ">", "<"}:
            end -= 1
        while end > first and document[first].text in {'"', "“", "'", "‘", "<"}:
            first += 1
        if kind and end > first:
            names.append(Name(first, end, kind))
    return names
