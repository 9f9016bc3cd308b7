// Buckshot (Cutting et al. 1992): agglomerate a sample, then give the rest to the nearest centroid, in linear time.

import { agglomerate, type Cut } from "./agglomerate.js";
import { CosineIndex, SparseRows } from "./sparse-rows.js";

export interface BuckshotOptions extends Cut {
  readonly sampleSize: number;
  /** A row outside the sample joins the nearest centroid only if their cosine is above this. */
  readonly minSimilarity: number;
}

/** Rows that are near no centroid are sampled again, which finds the small clusters that a sample misses. */
const ROUNDS = 3;

/** A centroid's long tail says little, and would make every row meet every centroid. */
const CENTROID_FEATURES = 100;

/** The sample is taken from the front of `rows`. A row that is near nothing may be in no cluster. */
export function buckshot(vectors: SparseRows, rows: readonly number[], options: BuckshotOptions): number[][] {
  const { sampleSize, minSimilarity } = options;
  const clusters: number[][] = [];
  let left = rows;
  for (let round = 0; round < ROUNDS && left.length > 0; round++) {
    const seeds = agglomerate(vectors, left.slice(0, sampleSize), options);
    const centroids = indexCentroids(vectors, seeds);
    left = left.slice(sampleSize).filter((row) => {
      let nearest = -1;
      let best = minSimilarity;
      centroids.compare(vectors, row, (cluster, cosine) => {
        if (cosine <= best) return;
        nearest = cluster;
        best = cosine;
      });
      seeds[nearest]?.push(row);
      return nearest < 0;
    });
    for (const seed of seeds) clusters.push(seed);
  }
  return clusters;
}

/** Adds to each cluster the rows of others whose similarity to its centroid is above `overlap`. */
export function withOverlap(vectors: SparseRows, clusters: readonly number[][], overlap: number): number[][] {
  const centroids = indexCentroids(vectors, clusters);
  const grown = clusters.map((cluster) => [...cluster]);
  clusters.forEach((cluster, own) => {
    for (const row of cluster) {
      centroids.compare(vectors, row, (other, cosine) => {
        if (other !== own && cosine > overlap) grown[other].push(row);
      });
    }
  });
  return grown;
}

function indexCentroids(vectors: SparseRows, clusters: readonly number[][]): CosineIndex {
  const centroids = new SparseRows();
  for (const cluster of clusters) {
    const heaviest = [...vectors.sum(cluster)].sort((a, b) => b[1] - a[1]).slice(0, CENTROID_FEATURES);
    centroids.add(new Map(heaviest));
  }
  return new CosineIndex(centroids, [...clusters.keys()]);
}
