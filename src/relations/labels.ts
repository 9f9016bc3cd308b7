// Names a cluster by its terms (§3.1.4).

import type { Settings } from "./settings.js";
import type { TermType } from "./vocabulary.js";
import type { WeightedPairs } from "./weights.js";

const TERMS_SHOWN = 5;

/** Without it, a term that weighs the same in every pair would divide by 0. */
const LEAST_DEVIATION = 1e-6;

/** The best label first. */
export function bestTerms(
  { vectors, types }: WeightedPairs,
  cluster: readonly number[],
  method: Settings["labels"],
): TermType[] {
  const squares = method === "sdev" ? new Map(vectors.sum(cluster, "squares")) : undefined;
  return vectors
    .sum(cluster)
    .filter(([feature]) => feature < types.length)
    .map(([feature, total]) => {
      const mean = total / cluster.length;
      const variance = squares ? (squares.get(feature) as number) / cluster.length - mean * mean : 1;
      return { type: types[feature], score: mean / Math.sqrt(Math.max(variance, LEAST_DEVIATION)) };
    })
    .sort((a, b) => b.score - a.score || a.type.id - b.type.id)
    .slice(0, TERMS_SHOWN)
    .map(({ type }) => type);
}
