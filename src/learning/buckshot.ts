// Buckshot (Cutting et al. 1992): agglomerate a sample, then give the rest to the nearest centroid, in linear time.

import { agglomerate, type Cut } from "./agglomerate.js";
import { Accumulator, CosineIndex, SparseRows } from "./sparse-rows.js";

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
      const nearest = greatestAbove(centroids.compare(vectors, row), minSimilarity);
      if (nearest >= 0) seeds[nearest].push(row);
      return nearest < 0;
    });
    for (const seed of seeds) clusters.push(seed);
  }
  return clusters;
}

function greatestAbove(values: Float64Array, least: number): number {
  let place = -1;
  let greatest = least;
  for (let i = 0; i < values.length; i++) {
    if (values[i] <= greatest) continue;
    place = i;
    greatest = values[i];
  }
  return place;
}

/** Adds to each cluster the rows of others whose similarity to its centroid is above `overlap`. */
export function withOverlap(vectors: SparseRows, clusters: readonly number[][], overlap: number): number[][] {
  const centroids = indexCentroids(vectors, clusters);
  const grown = clusters.map((cluster) => [...cluster]);
  clusters.forEach((cluster, own) => {
    for (const row of cluster) {
      centroids.compare(vectors, row).forEach((cosine, other) => {
        if (other !== own && cosine > overlap) grown[other].push(row);
      });
    }
  });
  return grown;
}

function indexCentroids(vectors: SparseRows, clusters: readonly number[][]): CosineIndex {
  const centroids = new SparseRows();
  const centroid = new Accumulator();
  for (const cluster of clusters) {
    const sums = vectors.sum(cluster).sort((a, b) => b[1] - a[1]);
    centroid.clear();
    for (const [feature, weight] of sums.slice(0, CENTROID_FEATURES)) centroid.add(feature, weight);
    centroids.add(centroid);
  }
  return new CosineIndex(centroids, [...clusters.keys()]);
}
