// From words as a user types them to the dictionary forms that labels use, by how a network's own text inflects them.

import { wordSet } from "../../core/word-set.js";

/** A predicate's lemma, and how one sentence words it: "buy stake", "has bought stakes". */
export interface Wording {
  readonly lemma: string;
  readonly text: string;
}

/** They stand in wordings beside a form of the lemma, and could be taken for it. */
const FUNCTION_WORDS = wordSet(`a about after against an are as at be been being by can could did do does for from had
  has have in into is may might must not of off on out over should the to up was were will with would`);

const wordsOf = (text: string) => text.toLowerCase().split(/\s+/).filter(Boolean);

/** Whether the sentence has another form of the lemma's first word. */
function isInflected({ lemma, text }: Wording): boolean {
  return !wordsOf(text).includes(wordsOf(lemma)[0]);
}

function dictionaryForm(word: string, wordings: readonly Wording[]): string {
  const inflected = wordings.filter(isInflected);
  // "found" is no form of "find" where the text has "founded".
  if (inflected.some(({ lemma }) => wordsOf(lemma)[0] === word)) return word;
  const counts = new Map<string, number>();
  for (const { lemma, text } of inflected) {
    const [head, ...rest] = wordsOf(lemma);
    const form = wordsOf(text).find((each) => each[0] === head[0] && !FUNCTION_WORDS.has(each) && !rest.includes(each));
    if (form === word) counts.set(head, (counts.get(head) ?? 0) + 1);
  }
  return [...counts].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1))[0]?.[0] ?? word;
}

/** "bought stake in" to "buy stake in". `wordingsFor` gives at least those that bear on a word. */
export function inDictionaryForm(typed: string, wordingsFor: (word: string) => readonly Wording[]): string {
  return wordsOf(typed)
    .map((word) => (FUNCTION_WORDS.has(word) ? word : dictionaryForm(word, wordingsFor(word))))
    .join(" ");
}
