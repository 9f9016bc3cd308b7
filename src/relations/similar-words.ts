// Lets "buy" meet "acquire" where no pair has both, as happens when most pairs occur once.

import { wordSet } from "../core/word-set.js";

export type WordVectors = (word: string) => Float32Array | undefined;

interface Word {
  readonly id: number;
  readonly text: string;
  /** How many pairs have it. */
  readonly pairs: number;
}

interface Neighbour {
  readonly id: number;
  /** As a multiple of the weight of the word that brings it in. */
  readonly weight: number;
}

/** Of the most used words, so many are described by their neighbours among so many. */
const DESCRIBED = 600;
const ANCHORS = 200;
const NEIGHBOURS = 12;
const LEAST_COSINE = 0.7;
/** Among few words one chance neighbour is a whole neighbourhood, so the cosine must be up to this much higher. */
const CAUTION = 0.1;
/** How much more a word's neighbourhood counts than the word itself. */
const STRENGTH = 4;

/** Opposites are used alike, so their vectors are close. Here is one of each common pair: "sell" is not "buy". */
const OPPOSITES = wordSet("sell sale divest import borrow lose leave quit resign oppose reject");

/** By `id`: each common word's neighbourhood, which holds the word itself too. */
export function similarWords(all: readonly Word[], vectorOf: WordVectors): (Neighbour[] | undefined)[] {
  const common = [...all].sort((a, b) => b.pairs - a.pairs || a.id - b.id).slice(0, DESCRIBED);
  const words = common.flatMap(({ id, text }) => {
    const vector = OPPOSITES.has(text) ? undefined : vectorOf(text);
    const norm = vector && Math.hypot(...vector);
    return vector && norm ? [{ id, vector: vector.map((value) => value / norm) }] : [];
  });
  const anchors = words.slice(0, ANCHORS);
  const leastCosine = LEAST_COSINE + CAUTION * (1 - common.length / DESCRIBED);
  const similar: Neighbour[][] = [];
  // A common term that has no vector must weigh as much as the others.
  for (const { id } of common) similar[id] = [{ id, weight: STRENGTH }];
  for (const { id, vector } of words) {
    const others = anchors
      .map((anchor) => ({ id: anchor.id, cosine: dot(vector, anchor.vector) }))
      .filter((other) => other.id !== id && other.cosine > leastCosine)
      .sort((a, b) => b.cosine - a.cosine);
    const near = [{ id, cosine: 1 }, ...others.slice(0, NEIGHBOURS)];
    similar[id] = near.map((each) => ({ id: each.id, weight: (STRENGTH * each.cosine) / Math.sqrt(near.length) }));
  }
  return similar;
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}
