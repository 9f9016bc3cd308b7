// What tags and chunks alone say about a verb or a noun phrase.
import type { Sentence } from "../../core/sentence.js";
import { isPassive } from "../../language/grammar.js";
import type { View } from "./view.js";

export function isPassiveVerb({ sentence, parsed }: View, verb: number): boolean {
  if (parsed) return isPassive(parsed, verb);
  return sentence.xpos[verb] === "VBN" && sentence.lemma[pastAdverbs(sentence, verb)] !== "have";
}

/** The nearest word before a token that is not an adverb or "not". */
export function pastAdverbs({ xpos }: Sentence, token: number): number {
  let word = token - 1;
  while (xpos[word] === "RB") word--;
  return word;
}

/** The preposition before a noun phrase, or before the list that it ends, and after `limit`. */
export function prepositionBefore({ chunk, upos, xpos }: Sentence, first: number, limit = -1): number | undefined {
  let isList = false;
  for (let token = first - 1; token > limit; token--) {
    if (upos[token] === "ADP") return token;
    isList ||= xpos[token] === "CC";
    const isInside = chunk[token].endsWith("NP") || xpos[token] === "``" || xpos[token] === "CC";
    if (!isInside && !(isList && xpos[token] === ",")) break;
  }
  return undefined;
}

/** The last word of the noun phrase that a token is in, or that it is the possessor of. */
export function phraseEnd({ chunk, xpos }: Sentence, token: number): number {
  let last = token;
  while (chunk[last + 1] === "I-NP" || xpos[last + 1] === "POS" || (xpos[last] === "POS" && chunk[last + 1] === "B-NP"))
    last++;
  return last;
}

export function phraseStart({ chunk }: Sentence, token: number): number {
  let first = token;
  while (first > 0 && chunk[first] === "I-NP") first--;
  return first;
}
