"""The spans of a sentence that may be a relation's arguments."""

from .bridge import ORGANISATION_NOUNS, PRONOUNS, XPOS
from .sentences import Name, Sentence

NOUN_TAGS = {XPOS.index("NN"), XPOS.index("NNS")}
ANAPHOR = "ANAPHOR"


def anaphors(sentence: Sentence) -> list[Name]:
    named = {i for name in sentence.names for i in range(name.first, name.end)}
    words = [word.lower() for word in sentence.words]
    found = []
    for i, word in enumerate(words):
        modifies = i + 1 < len(words) and sentence.tree.xpos[i + 1] in NOUN_TAGS
        if i in named:
            continue
        if word in PRONOUNS:
            found.append(Name(i, i + 1, ANAPHOR))
        elif word in ORGANISATION_NOUNS and i > 0 and words[i - 1] == "the" and not modifies:
            found.append(Name(i - 1, i + 1, ANAPHOR))
    return found


def candidates(sentence: Sentence) -> list[Name]:
    """Nothing, unless there are at least two and one of them is a name."""
    names = [name for name in sentence.names if name.kind != "DATE"]
    found = sorted(names + anaphors(sentence))
    return found if names and len(found) > 1 else []
