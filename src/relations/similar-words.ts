// Lets "buy" meet "acquire" where no pair has both, as happens when most pairs occur once.

export type WordVectors = (word: string) => Float32Array | undefined;

interface Word {
  readonly id: number;
  readonly text: string;
  /** How many pairs have it. */
  readonly pairs: number;
}

/** A word's `id`, and its weight as a multiple of the weight of the word that brings it in. */
export type Neighbour = readonly [id: number, weight: number];

/** Of the most used words, so many are described by their neighbours among so many. */
const DESCRIBED = 600;
const ANCHORS = 150;
const NEIGHBOURS = 8;
const LEAST_COSINE = 0.72;
/** How much more a word's neighbourhood counts than the word itself. */
const STRENGTH = 4;

/** By `id`: each common word's neighbourhood, which holds the word itself too. */
export function similarWords(all: readonly Word[], vectorOf: WordVectors): (Neighbour[] | undefined)[] {
  const common = [...all].sort((a, b) => b.pairs - a.pairs || a.id - b.id).slice(0, DESCRIBED);
  const words = common.flatMap(({ id, text }) => {
    const vector = vectorOf(text);
    const norm = vector && Math.hypot(...vector);
    return vector && norm ? [{ id, vector: vector.map((value) => value / norm) }] : [];
  });
  const anchors = words.slice(0, ANCHORS);
  const similar: Neighbour[][] = [];
  for (const { id, vector } of words) {
    const others = anchors
      .map((anchor): Neighbour => [anchor.id, dot(vector, anchor.vector)])
      .filter(([other, cosine]) => other !== id && cosine > LEAST_COSINE)
      .sort((a, b) => b[1] - a[1]);
    const near: Neighbour[] = [[id, 1], ...others.slice(0, NEIGHBOURS)];
    similar[id] = near.map(([other, cosine]) => [other, (STRENGTH * cosine) / Math.sqrt(near.length)]);
  }
  return similar;
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}
