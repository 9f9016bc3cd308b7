// The shape of a Penn Treebank tree, from a dependency tree. Only path lengths are wanted, so its nodes have no names.

import type { ParsedSentence } from "../../core/sentence.js";
import type { Deprel } from "../../core/tags.js";

/** The phrases that a word may head, each inside the next: "(that (it (may (buy Brio))))", "(in ((Rome) and (Paris)))". */
const [PHRASE, COORDINATION, PREPOSITIONAL, AUXILIARY, CLAUSE, SUBORDINATE] = [0, 1, 2, 3, 4, 5];

const LAYERS: Partial<Record<Deprel, number>> = {
  conj: COORDINATION,
  case: PREPOSITIONAL,
  aux: AUXILIARY,
  "aux:pass": AUXILIARY,
  cop: AUXILIARY,
  nsubj: CLAUSE,
  "nsubj:pass": CLAUSE,
  "nsubj:outer": CLAUSE,
  csubj: CLAUSE,
  "csubj:pass": CLAUSE,
  "csubj:outer": CLAUSE,
  expl: CLAUSE,
  parataxis: CLAUSE,
  mark: SUBORDINATE,
};

const ALWAYS_A_PHRASE = new Set(["NOUN", "PROPN", "PRON", "VERB"]);
const PART_OF_A_NAME = new Set<Deprel>(["compound", "flat"]);

/** Each node's parent. The tokens are the first nodes, and the leaves. */
export function phraseTree(sentence: ParsedSentence): number[] {
  const { head, deprel } = sentence.tree;
  const parents = head.map(() => -1);
  const children = head.map((): number[] => []);
  for (const [token, parent] of head.entries()) children[parent]?.push(token);

  const layerOf = (token: number): number => {
    if (sentence.xpos[token] === "POS") return PHRASE;
    const joinsClauses = deprel[token] === "conj" && children[token].some((child) => LAYERS[deprel[child]] === CLAUSE);
    return joinsClauses ? CLAUSE : (LAYERS[deprel[token]] ?? PHRASE);
  };

  /** Builds the phrases that a word heads, and gives the outermost. */
  const project = (word: number): number => {
    const layers: number[][] = [];
    const isPhrase = ALWAYS_A_PHRASE.has(sentence.upos[word]) && !PART_OF_A_NAME.has(deprel[word]);
    if (isPhrase || children[word].length > 0) layers[PHRASE] = [];
    const before = children[word].filter((child) => child < word).reverse();
    for (const side of [before, children[word].slice(before.length)]) {
      // A phrase has no gaps, so a word can be no deeper inside than one between it and the head.
      let layer = PHRASE;
      for (const child of side) {
        layer = Math.max(layer, layerOf(child));
        layers[layer] ??= [];
        layers[layer].push(project(child));
      }
    }
    return layers.reduce((inner, members) => {
      const phrase = parents.push(-1) - 1;
      for (const member of [inner, ...members]) parents[member] = phrase;
      return phrase;
    }, word);
  };

  project(head.indexOf(-1));
  return parents;
}
