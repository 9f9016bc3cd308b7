/** A sparse vector that is added to, read and cleared, over and over, without making garbage. */
export class Accumulator {
  /** The first `size` are the features that it has, in the order of their first weight. */
  features = new Int32Array(256);
  size = 0;
  /** By feature. */
  weights = new Float64Array(256);

  /** The weight must be positive. */
  add(feature: number, weight: number): void {
    if (feature >= this.weights.length) this.#grow(2 * feature);
    if (this.weights[feature] === 0) this.features[this.size++] = feature;
    this.weights[feature] += weight;
  }

  clear(): this {
    for (let i = 0; i < this.size; i++) this.weights[this.features[i]] = 0;
    this.size = 0;
    return this;
  }

  entries(): [feature: number, weight: number][] {
    return Array.from(this.features.subarray(0, this.size), (feature) => [feature, this.weights[feature]]);
  }

  #grow(capacity: number): void {
    this.features = copied(this.features, new Int32Array(capacity));
    this.weights = copied(this.weights, new Float64Array(capacity));
  }
}

function copied<Numbers extends Int32Array | Float32Array | Float64Array>(from: Numbers, to: Numbers): Numbers {
  to.set(from);
  return to;
}

/** Many vectors of unit length, end to end, so that a million of them are a few arrays. */
export class SparseRows {
  /** Row `i` has the entries from `starts[i]` up to `starts[i + 1]`. */
  readonly starts: number[] = [0];
  features = new Int32Array(1024);
  weights = new Float32Array(1024);
  /** The length that each row had when it was added. */
  readonly norms: number[] = [];
  readonly #total = new Accumulator();

  add({ features, weights, size }: Accumulator): void {
    const start = this.starts[this.norms.length];
    if (start + size > this.features.length) {
      this.features = copied(this.features, new Int32Array(2 * (start + size)));
      this.weights = copied(this.weights, new Float32Array(2 * (start + size)));
    }
    let squares = 0;
    for (let i = 0; i < size; i++) squares += weights[features[i]] * weights[features[i]];
    const norm = Math.sqrt(squares);
    for (let i = 0; i < size; i++) {
      this.features[start + i] = features[i];
      this.weights[start + i] = weights[features[i]] / norm;
    }
    this.starts.push(start + size);
    this.norms.push(norm);
  }

  /** For each feature of these rows: the sum of its weights, or of their squares. */
  sum(rows: readonly number[], of: "weights" | "squares" = "weights"): [feature: number, total: number][] {
    const { starts, features, weights } = this;
    const total = this.#total.clear();
    for (const row of rows) {
      for (let i = starts[row]; i < starts[row + 1]; i++) {
        total.add(features[i], of === "squares" ? weights[i] * weights[i] : weights[i]);
      }
    }
    return total.entries();
  }
}

/** Compares a vector with many at once, touching only those that share a feature with it. */
export class CosineIndex {
  /** For each feature: the places of the vectors that have it, and its weight in each. */
  readonly #postings = new Map<number, { places: number[]; weights: number[] }>();
  readonly #cosines: Float64Array;

  constructor({ starts, features, weights }: SparseRows, rows: readonly number[]) {
    this.#cosines = new Float64Array(rows.length);
    rows.forEach((row, place) => {
      for (let i = starts[row]; i < starts[row + 1]; i++) {
        const posting = this.#postings.get(features[i]) ?? { places: [], weights: [] };
        this.#postings.set(features[i], posting);
        posting.places.push(place);
        posting.weights.push(weights[i]);
      }
    });
  }

  /** The row's cosine with each indexed row, in their order. The next call overwrites it. */
  compare({ starts, features, weights }: SparseRows, row: number): Float64Array {
    const cosines = this.#cosines.fill(0);
    for (let i = starts[row]; i < starts[row + 1]; i++) {
      const posting = this.#postings.get(features[i]);
      if (!posting) continue;
      const { places, weights: theirs } = posting;
      const weight = weights[i];
      for (let j = 0; j < places.length; j++) cosines[places[j]] += weight * theirs[j];
    }
    return cosines;
  }
}
