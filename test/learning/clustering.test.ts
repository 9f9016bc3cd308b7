import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { agglomerate, type Cut } from "../../src/learning/agglomerate.js";
import { buckshot, withOverlap } from "../../src/learning/buckshot.js";
import { Accumulator, SparseRows } from "../../src/learning/sparse-rows.js";

const SCIPY: { vectors: number[][]; cuts: (Cut & { clusters: number[] })[] } = JSON.parse(
  readFileSync(new URL("fixtures/scipy-clusters.json", import.meta.url), "utf8"),
);

function sparse(dense: readonly number[][]): [SparseRows, number[]] {
  const vectors = new SparseRows();
  for (const row of dense) {
    const vector = new Accumulator();
    for (const [feature, weight] of row.entries()) if (weight > 0) vector.add(feature, weight);
    vectors.add(vector);
  }
  return [vectors, [...dense.keys()]];
}

const ascending = (rows: readonly number[]) => [...rows].sort((a, b) => a - b);
const tidy = (clusters: readonly number[][]) => clusters.map(ascending).sort((a, b) => a[0] - b[0]);
const cosine = (a: number[], b: number[]) =>
  a.reduce((sum, x, i) => sum + x * b[i], 0) / Math.hypot(...a) / Math.hypot(...b);

describe("agglomerate", () => {
  it.each(SCIPY.cuts)("agrees with SciPy: $linkage link at $threshold", ({ clusters, ...cut }) => {
    const [vectors, rows] = sparse(SCIPY.vectors);
    const expected = [...new Set(clusters)].map((id) => rows.filter((row) => clusters[row] === id));
    expect(tidy(agglomerate(vectors, rows, cut))).toEqual(tidy(expected));
  });

  it("puts each row in one cluster and leaves no two clusters that should merge, even among ties", () => {
    const row = fc.array(fc.nat(2), { minLength: 4, maxLength: 4 }).filter((weights) => weights.some(Boolean));
    fc.assert(
      fc.property(fc.array(row, { maxLength: 25 }), fc.double({ min: 0, max: 1, noNaN: true }), (dense, threshold) => {
        const clusters = agglomerate(...sparse(dense), { linkage: "average", threshold });
        expect(ascending(clusters.flat())).toEqual([...dense.keys()]);
        for (const [i, one] of clusters.entries()) {
          for (const other of clusters.slice(i + 1)) {
            const all = one.flatMap((a) => other.map((b) => cosine(dense[a], dense[b])));
            expect(all.reduce((sum, each) => sum + each) / all.length).toBeLessThan(threshold + 1e-5);
          }
        }
      }),
      { seed: 1 },
    );
  });
});

describe("buckshot", () => {
  const cut = { linkage: "average", threshold: 0.5, minSimilarity: 0.5 } as const;

  it("is plain agglomeration when the sample is everything", () => {
    const [vectors, rows] = sparse(SCIPY.vectors);
    expect(buckshot(vectors, rows, { ...cut, sampleSize: rows.length })).toEqual(agglomerate(vectors, rows, cut));
  });

  it("gives the rest to the nearest centroid, and finds a cluster that the sample missed", () => {
    const dense = [
      [1, 0, 0],
      [0, 1, 0],
      [3, 1, 0],
      [1, 3, 0],
      [0, 0, 1],
      [0, 1, 9],
    ];
    expect(tidy(buckshot(...sparse(dense), { ...cut, sampleSize: 2 }))).toEqual([
      [0, 2],
      [1, 3],
      [4, 5],
    ]);
  });

  it("lets a row be in several clusters", () => {
    const [vectors] = sparse([
      [1, 0],
      [0, 1],
      [1, 1],
    ]);
    expect(withOverlap(vectors, [[0, 2], [1]], 0.6)).toEqual([
      [0, 2],
      [1, 2],
    ]);
  });
});
