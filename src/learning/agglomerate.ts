// Hierarchical agglomerative clustering by the nearest-neighbour chain, in quadratic time and space.

import { CosineIndex, type SparseRows } from "./sparse-rows.js";

/** A merged cluster's similarity to a third, from those of its two parts and the first part's share of its members. */
const LINKAGES = {
  single: (a: number, b: number) => Math.max(a, b),
  complete: (a: number, b: number) => Math.min(a, b),
  average: (a: number, b: number, share: number) => b + share * (a - b),
};

export type Linkage = keyof typeof LINKAGES;

/** The similarities of this many vectors fill 900 MB. */
export const MOST_AGGLOMERATED = 15_000;

export interface Cut {
  readonly linkage: Linkage;
  /** Two clusters merge while their cosine similarity is above this. */
  readonly threshold: number;
}

/** Clusters the given rows. Ties are broken by their order. */
export function agglomerate(vectors: SparseRows, rows: readonly number[], { linkage, threshold }: Cut): number[][] {
  const similarity = similarities(vectors, rows);
  const link = LINKAGES[linkage];
  const members = rows.map((row) => [row]);
  const open = rows.map((_, place) => place);
  const close = (place: number) => open.splice(open.indexOf(place), 1);
  const clusters: number[][] = [];
  // Each is the nearest neighbour of the one before it.
  const chain: number[] = [];

  while (open.length > 0) {
    const last = chain.pop() ?? open[0];
    const previous = chain.at(-1);
    const nearest = nearestOf(last, similarity[last], open, previous, threshold);
    if (nearest === undefined) {
      // No merge of others can bring a cluster nearer than its nearest part was, so this one is final.
      clusters.push(members[last]);
      close(last);
    } else if (nearest !== previous) {
      chain.push(last, nearest);
    } else {
      chain.pop();
      close(last);
      const [kept, taken] = [similarity[nearest], similarity[last]];
      const share = members[nearest].length / (members[nearest].length + members[last].length);
      for (const other of open) {
        if (kept[other] === taken[other]) continue;
        kept[other] = link(kept[other], taken[other], share);
        similarity[other][nearest] = kept[other];
      }
      members[nearest] = members[nearest].concat(members[last]);
    }
  }
  return clusters;
}

/** On a tie the previous link wins, or the chain could go round in a circle. */
function nearestOf(
  place: number,
  similarity: Float32Array,
  open: readonly number[],
  previous: number | undefined,
  threshold: number,
): number | undefined {
  let nearest = previous;
  let best = previous === undefined ? threshold : similarity[previous];
  for (const other of open) {
    if (similarity[other] > best && other !== place) {
      best = similarity[other];
      nearest = other;
    }
  }
  return nearest;
}

function similarities(vectors: SparseRows, rows: readonly number[]): Float32Array[] {
  const index = new CosineIndex(vectors, rows);
  // Rounding could make the two halves differ, and a chain would then not be sure to end.
  const matrix = rows.map((row) => new Float32Array(index.compare(vectors, row)));
  for (let i = 0; i < matrix.length; i++) for (let j = 0; j < i; j++) matrix[j][i] = matrix[i][j];
  return matrix;
}
