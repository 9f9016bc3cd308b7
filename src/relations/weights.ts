// A vector for each pair: tf·idf·df, pruned (§3.2).

import { SparseRows } from "../learning/sparse-rows.js";
import type { EntityPair } from "./pairs.js";
import type { Settings } from "./settings.js";
import { similarWords, type WordVectors } from "./similar-words.js";
import { type Term, termKey } from "./terms.js";

/** All forms of a term, over the whole corpus. */
export interface TermType {
  readonly key: string;
  /** Its place in the order of keys. */
  id: number;
  /** Its most frequent form. */
  text: string;
  /** How many pairs have it. */
  pairs: number;
  /** Its weight in the contexts of each domain. */
  readonly frequencies: Map<number, number>;
  total: number;
}

export class Vocabulary {
  readonly types: TermType[];
  readonly #byText = new Map<string, TermType>();

  constructor(pairs: readonly EntityPair[]) {
    const byKey = new Map<string, TermType>();
    const forms = new Map<string, number>();
    const lastPair = new Map<TermType, EntityPair>();
    for (const pair of pairs) {
      for (const { terms } of pair.readings) {
        for (const { text, weight } of terms) {
          const type = this.#byText.get(text) ?? this.#learn(text, byKey);
          if (lastPair.get(type) !== pair) type.pairs++;
          lastPair.set(type, pair);
          type.frequencies.set(pair.domain, (type.frequencies.get(pair.domain) ?? 0) + weight);
          type.total += weight;
          forms.set(text, (forms.get(text) ?? 0) + 1);
        }
      }
    }
    // The most frequent form is written last.
    for (const [text] of [...forms].sort((a, b) => a[1] - b[1] || (a[0] < b[0] ? 1 : -1))) {
      (this.#byText.get(text) as TermType).text = text;
    }
    this.types = [...byKey.values()].sort((a, b) => (a.key < b.key ? -1 : 1));
    for (const [id, type] of this.types.entries()) type.id = id;
  }

  typeOf({ text }: Term): TermType {
    return this.#byText.get(text) as TermType;
  }

  #learn(text: string, byKey: Map<string, TermType>): TermType {
    const key = termKey(text);
    const type = byKey.get(key) ?? { key, id: 0, text, pairs: 0, frequencies: new Map(), total: 0 };
    byKey.set(key, type);
    this.#byText.set(text, type);
    return type;
  }
}

export interface WeightedPairs {
  /** Those that kept a term through the pruning. Each has the row of its place. */
  readonly pairs: readonly EntityPair[];
  readonly vocabulary: Vocabulary;
  /** A feature below the number of terms is that term's `id`. The others serve only the clustering. */
  readonly vectors: SparseRows;
}

export function weighPairs(all: readonly EntityPair[], settings: Settings, wordVectors: WordVectors): WeightedPairs {
  const vocabulary = new Vocabulary(all);
  const { types } = vocabulary;
  const similar = settings.features.includes("vectors") ? similarWords(types, wordVectors) : [];
  const ownDomain = Math.sqrt(1 / settings.acrossDomains - 1);
  const vectors = new SparseRows();
  const pairs = all.filter((pair) => {
    const vector = new Map<number, number>();
    const add = (feature: number, weight: number) => vector.set(feature, (vector.get(feature) ?? 0) + weight);
    for (const [type, tf] of termFrequencies(pair, vocabulary)) {
      // The 1 keeps a term that every pair of a small corpus has.
      const idf = Math.log((all.length + 1) / type.pairs);
      const df = (type.frequencies.get(pair.domain) as number) / type.total;
      if (idf > (settings.maxIdf ?? idf) || df < settings.minDf) continue;
      const weight = tf * idf * (settings.weights === "tf-idf-df" ? df : 1);
      add(type.id, weight);
      for (const [shared, share] of similar[type.id] ?? []) add(types.length + shared, weight * share);
    }
    if (ownDomain > 0) {
      // A second copy of each feature, which only pairs of the same domain can share.
      const offset = 2 * types.length * pair.domain;
      for (const [feature, weight] of [...vector]) vector.set(offset + feature, weight * ownDomain);
    }
    if (vector.size > 0) vectors.add(vector);
    return vector.size > 0;
  });
  return { pairs, vocabulary, vectors };
}

/** In the order of the terms, so that later sums do not depend on that of the documents. */
function termFrequencies({ readings }: EntityPair, vocabulary: Vocabulary): [TermType, number][] {
  const frequencies = new Map<TermType, number>();
  for (const { terms } of readings) {
    for (const term of terms) {
      const type = vocabulary.typeOf(term);
      frequencies.set(type, (frequencies.get(type) ?? 0) + term.weight);
    }
  }
  return [...frequencies].sort(([a], [b]) => a.id - b.id);
}
