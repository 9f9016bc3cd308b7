/** A vector's weights by feature number. A missing one is 0. */
export type SparseVector = ReadonlyMap<number, number>;

/** Many vectors of unit length, end to end, so that a million of them are three arrays. */
export class SparseRows {
  /** Row `i` has the entries from `starts[i]` up to `starts[i + 1]`. */
  readonly starts: number[] = [0];
  readonly features: number[] = [];
  readonly weights: number[] = [];
  /** The length that each row had when it was added. */
  readonly norms: number[] = [];

  get size(): number {
    return this.norms.length;
  }

  /** Its weights must be positive. */
  add(vector: SparseVector): void {
    let squares = 0;
    for (const weight of vector.values()) squares += weight * weight;
    const norm = Math.sqrt(squares);
    for (const [feature, weight] of vector) {
      this.features.push(feature);
      this.weights.push(weight / norm);
    }
    this.starts.push(this.features.length);
    this.norms.push(norm);
  }

  /** The sum of what `value` makes of each weight, over these rows. */
  sum(rows: readonly number[], value: (weight: number, row: number) => number = (weight) => weight): SparseVector {
    const total = new Map<number, number>();
    for (const row of rows) {
      for (let i = this.starts[row]; i < this.starts[row + 1]; i++) {
        total.set(this.features[i], (total.get(this.features[i]) ?? 0) + value(this.weights[i], row));
      }
    }
    return total;
  }
}

/** Compares a vector with many at once, touching only those that share a feature with it. */
export class CosineIndex {
  /** For each feature: a vector's place and its weight, in turn. */
  readonly #postings = new Map<number, number[]>();
  readonly #totals: Float64Array;

  constructor({ starts, features, weights }: SparseRows, rows: readonly number[]) {
    this.#totals = new Float64Array(rows.length);
    rows.forEach((row, place) => {
      for (let i = starts[row]; i < starts[row + 1]; i++) {
        const posting = this.#postings.get(features[i]);
        if (posting) posting.push(place, weights[i]);
        else this.#postings.set(features[i], [place, weights[i]]);
      }
    });
  }

  /** Tells `visit` of each cosine that is not 0, with the place of its vector among the indexed rows. */
  compare(
    { starts, features, weights }: SparseRows,
    row: number,
    visit: (place: number, cosine: number) => void,
  ): void {
    const totals = this.#totals;
    const touched: number[] = [];
    for (let i = starts[row]; i < starts[row + 1]; i++) {
      const posting = this.#postings.get(features[i]) ?? [];
      for (let j = 0; j < posting.length; j += 2) {
        const place = posting[j];
        if (totals[place] === 0) touched.push(place);
        totals[place] += weights[i] * posting[j + 1];
      }
    }
    for (const place of touched) {
      visit(place, totals[place]);
      totals[place] = 0;
    }
  }
}
