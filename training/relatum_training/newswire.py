"""Raw sentences with their companies named as financial wires name them, which the raw text never does."""

import random

from .raw_text import BUSINESS
from .sentences import Name, Sentence, from_words

SUFFIXES = ["Inc", "Inc", "Corp", "Corp", "Co", "Ltd", "Plc", "PLC", "AG", "SA", "NV", "Group Inc", "Holdings Ltd"]
HAS_SUFFIX = {word.lower() for suffix in SUFFIXES for word in suffix.split()} | {"corporation", "company", "limited"}


def in_wire_style(sentences: list[Sentence], count: int) -> list[Sentence]:
    """With the names known, and no tree yet."""
    chance = random.Random(0)
    chosen = [sentence for sentence in sentences if len(sentence) < 45 and companies(sentence)]
    chosen = sorted(chosen, key=lambda sentence: not BUSINESS.search(" ".join(sentence.words)))[:count]
    stock = [s.words[i] for s in chosen for name in companies(s) for i in range(name.first, name.end)]
    return [
        rewritten(sentence, [word for word in chance.sample(stock, 30) if is_own(word)], chance) for sentence in chosen
    ]


def companies(sentence: Sentence) -> list[Name]:
    words = ["", *sentence.words]
    return [name for name in sentence.names if name.kind == "ORG" and words[name.first].lower() != "the"]


def is_own(word: str) -> bool:
    return word.istitle() and word.lower().rstrip(".") not in HAS_SUFFIX


def rewritten(sentence: Sentence, stock: list[str], chance: random.Random) -> Sentence:
    spaced = list(zip(sentence.words, [*(sentence.starts[1:] > sentence.ends[:-1]).tolist(), False]))
    tokens: list[tuple[str, bool]] = []
    names = []
    done = 0
    for name in sentence.names:
        tokens += spaced[done : name.first]
        before, own, after = [], spaced[name.first : name.end], []
        if name in companies(sentence):
            words = company_name([word for word, _ in own], stock, chance)
            is_spaced, own = own[-1][1], [(word, True) for word in words]
            style = chance.random()
            if style < 0.25:
                after = [("<", False), ("".join(words).upper()[: chance.randint(2, 4)], False), (">", is_spaced)]
            elif style < 0.35:
                before, after = [("<", False)], [(">", is_spaced)]
            own[-1] = (words[-1], style < 0.25 or (is_spaced and not after))
        first = len(tokens) + len(before)
        names.append(Name(first, first + len(own), name.kind))
        tokens += before + own + after
        done = name.end
    tokens += spaced[done:]
    result = from_words([word for word, _ in tokens], [space for _, space in tokens])
    result.names = names
    return result


def company_name(words: list[str], stock: list[str], chance: random.Random) -> list[str]:
    """Wires spell out the ampersand: "Tarn Tire and Rubber Co" is one name."""
    words = ["and" if word == "&" else word for word in words]
    if not is_own(words[-1]) or chance.random() < 0.15:
        return words
    partner = ["and", chance.choice(stock)] if stock and "and" not in words and chance.random() < 0.25 else []
    return [*words, *partner, *chance.choice(SUFFIXES).split()]
