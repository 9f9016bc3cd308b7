// A vector for each pair: tf·idf·df, pruned (§3.2).

import { Accumulator, SparseRows } from "../learning/sparse-rows.js";
import type { EntityPair } from "./pairs.js";
import type { Settings } from "./settings.js";
import { similarWords, type WordVectors } from "./similar-words.js";
import { countTerms, type TermType } from "./vocabulary.js";

export interface WeightedPairs {
  /** Those that kept a term through the pruning. Each has the row of its place. */
  readonly pairs: readonly EntityPair[];
  readonly types: readonly TermType[];
  /** A feature below the number of types is that type's `id`. The others serve only the clustering. */
  readonly vectors: SparseRows;
}

export function weighPairs(all: readonly EntityPair[], settings: Settings, wordVectors: WordVectors): WeightedPairs {
  const types = countTerms(all);
  const similar = settings.features.includes("vectors") ? similarWords(types, wordVectors) : [];
  // Each feature has a second copy, which only pairs of the same domain can share.
  const ownDomain = Math.sqrt(1 / settings.acrossDomains - 1);
  const vectors = new SparseRows();
  const [frequencies, vector] = [new Accumulator(), new Accumulator()];

  const pairs = all.filter(({ readings, domain }) => {
    frequencies.clear();
    for (const { terms } of readings) for (const { type, weight } of terms) frequencies.add(type.id, weight);
    // In the order of the terms, so that sums do not depend on that of the documents.
    frequencies.features.subarray(0, frequencies.size).sort();
    vector.clear();
    for (let i = 0; i < frequencies.size; i++) {
      const type = types[frequencies.features[i]];
      // The 1 keeps a term that every pair of a small corpus has.
      const idf = Math.log((all.length + 1) / type.pairs);
      const df = type.frequencies[domain] / type.total;
      if (idf > (settings.maxIdf ?? idf) || df < settings.minDf) continue;
      const weight = frequencies.weights[type.id] * idf * (settings.weights === "tf-idf-df" ? df : 1);
      vector.add(type.id, weight);
      for (const near of similar[type.id] ?? []) vector.add(types.length + near.id, weight * near.weight);
    }
    for (let i = 0, shared = ownDomain > 0 ? vector.size : 0; i < shared; i++) {
      vector.add(2 * types.length * domain + vector.features[i], ownDomain * vector.weights[vector.features[i]]);
    }
    if (vector.size > 0) vectors.add(vector);
    return vector.size > 0;
  });
  return { pairs, types, vectors };
}
