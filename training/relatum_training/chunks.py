"""Base phrases, read off a dependency tree."""

import numpy as np

from .bridge import CHUNKS, DEPRELS, UPOS, XPOS
from .sentences import Syntax

INSIDE_NOUN_PHRASE = {"det", "det:predet", "amod", "compound", "nummod", "nmod:desc", "nmod:poss"}
INSIDE_MODIFIER = {"advmod", "conj", "cc", "punct", "obl:unmarked", "nmod:unmarked"}
NOMINAL = {"NOUN", "PROPN", "PRON", "NUM", "DET", "SYM"}
BY_TAG = {"VERB": "VP", "AUX": "VP", "ADP": "PP", "ADJ": "ADJP", "ADV": "ADVP", "SCONJ": "SBAR"}


def chunks_of(tree: Syntax) -> np.ndarray:
    heads = tree.heads[:, 0].tolist()
    labels = [DEPRELS[label] for label in tree.deprel.tolist()]
    upos = [UPOS[tag] for tag in tree.upos.tolist()]
    xpos = [XPOS[tag] for tag in tree.xpos.tolist()]

    def modifies_noun(i: int) -> bool:
        return labels[i] in INSIDE_NOUN_PHRASE and heads[i] > i and upos[heads[i]] in NOMINAL | {"ADJ", "VERB"}

    def joins_head(i: int) -> bool:
        if labels[i] in {"flat", "fixed"} or xpos[i] == "HYPH" or (labels[i] == "nummod" and xpos[heads[i]] == "$"):
            return True
        if labels[i] == "nmod:poss":
            return upos[i] == "PRON"
        if labels[i] == "advmod" and heads[i] == i + 1 and upos[i + 1] in {"ADJ", "ADV"}:
            return True
        return modifies_noun(i) or (labels[i] in INSIDE_MODIFIER and labels[heads[i]] in {"amod", "compound"})

    def owner(i: int) -> int:
        # A possessive ending opens the phrase of what is possessed.
        at = heads[heads[i]] if xpos[i] == "POS" else i
        for _ in range(6):
            at = heads[at] if joins_head(at) else at
        return at

    def kind(i: int) -> str:
        if xpos[i] in {"TO", "RP"}:
            return "VP" if xpos[i] == "TO" else "PRT"
        is_adverb = xpos[i] == "RB" and 0 < i < heads[i] and upos[heads[i]] == "VERB"
        if is_adverb and (upos[i - 1] == "AUX" or xpos[i - 1] in {"TO", "RB"}):
            return "VP"
        return "NP" if upos[i] in NOMINAL else BY_TAG.get(upos[i], "")

    def continues_verbs(i: int) -> bool:
        verb = i if upos[i] == "VERB" else heads[i]
        return heads[i - 1] in {i, verb} or (labels[verb] == "xcomp" and heads[verb] == i - 1)

    owners = [owner(i) for i in range(len(heads))]
    kinds = [kind(i) for i in owners]
    tags = []
    for i, phrase in enumerate(kinds):
        same = i > 0 and kinds[i - 1] == phrase and phrase not in {"PRT", "SBAR"}
        goes_on = same and (owners[i - 1] == owners[i] or (phrase == "VP" and continues_verbs(i)))
        tags.append(CHUNKS.index(f"{'I' if goes_on else 'B'}-{phrase}" if phrase else "O"))
    return np.array(tags, np.int8)
