// How alike two words are in WordNet. It stands in for Omiotis (thesis §3.6).

import { NOUN, readSenses, readSynsets, VERB } from "../src/evaluation/annotator/wordnet.js";

const SENSES = { n: readSenses(NOUN), v: readSenses(VERB) };
const SYNSETS = { n: readSynsets("noun"), v: readSynsets("verb") };

type Node = `${"n" | "v"}${string}`;

/** A word's synsets, and those derived from them: "acquire" reaches "acquisition". */
function sensesOf(word: string): Node[] {
  const own = (["n", "v"] as const).flatMap(
    (pos) => SENSES[pos].get(word)?.map(({ offset }): Node => `${pos}${offset}`) ?? [],
  );
  return [...own, ...own.flatMap((node) => neighbours(node, "+"))];
}

function neighbours(node: Node, symbol: string): Node[] {
  const pointers = SYNSETS[node[0] as "n" | "v"].get(node.slice(1))?.pointers ?? [];
  return pointers
    .filter((each) => each.symbol === symbol && each.pos in SYNSETS)
    .map(({ pos, offset }) => `${pos}${offset}` as Node);
}

/** The synset and its first hypernyms, from the most general down. */
function lineage(node: Node): Node[] {
  const [parent] = neighbours(node, "@");
  return parent ? [...lineage(parent), node] : [node];
}

/** Wu and Palmer's measure for the closest senses of the closest words, from 0 to 1. */
export function wordSimilarity(one: readonly string[], other: readonly string[]): number {
  let best = 0;
  const theirs = other.flatMap(sensesOf).map(lineage);
  for (const a of one.flatMap(sensesOf).map(lineage)) {
    for (const b of theirs) {
      const shared = a.filter((node, depth) => b[depth] === node).length;
      best = Math.max(best, (2 * shared) / (a.length + b.length));
    }
  }
  return best;
}
