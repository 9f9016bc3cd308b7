import type { Instance } from "../../src/core/instance.js";
import type { ParsedSentence } from "../../src/core/sentence.js";
import { phraseMethod } from "../../src/extractors/phrases/phrase-method.js";
import { instancesOf } from "../../src/pipeline/instances.js";

export type Token = { word: string; tag: string; label: string; head: number };

const UNIVERSAL = { NNP: "PROPN", NN: "NOUN", V: "VERB", JJ: "ADJ", IN: "ADP", CC: "CCONJ", CD: "NUM", PRP: "PRON" };
const LEMMAS = { bought: "buy", sold: "sell", said: "say", denied: "deny", hired: "hire", failed: "fail" };

/** "Acme/NNP/nsubj/1 won/VBD/root/-1": each word with its tag, its label and its head, counted from 0. */
export function tokensOf(tree: string): Token[] {
  return tree
    .trim()
    .split(/\s+/)
    .map((token) => token.split("/"))
    .map(([word, tag, label, head]) => ({ word, tag, label, head: Number(head) }));
}

/** Every instance of a given tree, so that no model has a say. Each proper noun is a person's name. */
export async function instancesOfTree(tokens: readonly Token[]): Promise<Instance[]> {
  const words = tokens.map(({ word }) => word);
  const start = words.map((_, i) => words.slice(0, i).join(" ").length + Number(i > 0));
  const normal = words.map((word) => word.toLowerCase());
  const names = tokens.flatMap(({ tag }, first) => (tag === "NNP" ? [{ first, end: first + 1, type: "PER" }] : []));
  const sentence = {
    words,
    start,
    end: start.map((offset, i) => offset + words[i].length),
    normal,
    lemma: normal.map((word) => LEMMAS[word] ?? word),
    upos: tokens.map(({ tag }) => Object.entries(UNIVERSAL).find(([prefix]) => tag.startsWith(prefix))?.[1] ?? "X"),
    xpos: tokens.map(({ tag }) => tag),
    chunk: words.map(() => "O"),
    names,
    dates: [],
    tree: { head: tokens.map(({ head }) => head), deprel: tokens.map(({ label }) => label) },
  } as ParsedSentence;
  const mentions = names.map(({ first, end }, entity) => ({ first, end, entity }));
  const reading = {
    document: { id: "a", text: words.join(" ") },
    entities: names.map(({ first }) => ({ name: words[first], type: "PER" as const, aliases: [], mentions: 1 })),
    sentences: [sentence],
    mentions: [mentions],
    extractions: await phraseMethod().extract([{ sentence, mentions }]),
  };
  return instancesOf(reading, "default").flat();
}
