// A logistic regression for each class, over many sparse features that are either present or absent.

/** As it is stored. A feature is known by a key of the caller's choice. */
export interface ClassWeights {
  readonly keys: readonly number[];
  /** In hundredths: for each key in turn, one for each class. */
  readonly weights: readonly number[];
}

const SCALE = 100;

const logistic = (sum: number): number => 1 / (1 + Math.exp(-sum));

export class OneAgainstAll {
  readonly #rows = new Map<number, number>();
  readonly #weights: Int16Array;

  constructor(
    { keys, weights }: ClassWeights,
    readonly classes: number,
  ) {
    for (const [index, key] of keys.entries()) this.#rows.set(key, index * classes);
    this.#weights = Int16Array.from(weights);
  }

  /** Each class's chance against the rest, scaled to add up to 1. */
  chances(keys: readonly number[]): number[] {
    const { classes } = this;
    const weights = this.#weights;
    const chances: number[] = [];
    for (let label = 0; label < classes; label++) chances.push(Number.MIN_VALUE);
    for (const key of keys) {
      const row = this.#rows.get(key);
      if (row !== undefined) for (let label = 0; label < classes; label++) chances[label] += weights[row + label];
    }
    let total = Number.MIN_VALUE;
    for (let label = 0; label < classes; label++) {
      chances[label] = logistic(chances[label] / SCALE);
      total += chances[label];
    }
    for (let label = 0; label < classes; label++) chances[label] /= total;
    return chances;
  }
}

export interface Fitting {
  readonly passes: number;
  /** Features that occur less often are left out. */
  readonly leastCount: number;
  /** So are those whose weights all end nearer to 0 than this. */
  readonly leastWeight: number;
}

const RATE = 0.2;
// A prime above any number of examples, so that stepping by it visits each once, far from its neighbours.
const STRIDE = 2_654_435_761;

/** Examples end to end in one array, so that millions of them fit. */
export class ClassExamples {
  readonly #columns = new Map<number, number>();
  readonly #counts: number[] = [];
  readonly #starts = [0];
  readonly #labels: number[] = [];
  #entries = new Int32Array(1024);

  constructor(readonly classes: number) {}

  add(keys: readonly number[], label: number): void {
    let end = this.#starts[this.#labels.length];
    if (end + keys.length > this.#entries.length) {
      const larger = new Int32Array(2 * (end + keys.length));
      larger.set(this.#entries);
      this.#entries = larger;
    }
    for (const key of keys) {
      let column = this.#columns.get(key);
      if (column === undefined) {
        column = this.#counts.push(0) - 1;
        this.#columns.set(key, column);
      }
      this.#counts[column]++;
      this.#entries[end++] = column;
    }
    this.#starts.push(end);
    this.#labels.push(label);
  }

  /** By AdaGrad, which needs a few passes where an exact method needs a hundred. The same examples give the same weights. */
  fit({ passes, leastCount, leastWeight }: Fitting): ClassWeights {
    const { classes } = this;
    let size = 0;
    const rowOf = Int32Array.from(this.#counts, (count) => (count >= leastCount ? classes * size++ : -1));
    const weights = new Float32Array(size * classes);
    // Starting above 0 damps the first steps of a rare feature, as a penalty would.
    const squares = new Float32Array(size * classes).fill(0.5);
    const total = this.#labels.length;
    const rows: number[] = [];
    for (let step = 0, example = 0; step < passes * total; step++, example = (example + STRIDE) % total) {
      rows.length = 0;
      for (let i = this.#starts[example]; i < this.#starts[example + 1]; i++) {
        if (rowOf[this.#entries[i]] >= 0) rows.push(rowOf[this.#entries[i]]);
      }
      for (let label = 0; label < classes; label++) {
        let sum = 0;
        for (const row of rows) sum += weights[row + label];
        const error = Number(label === this.#labels[example]) - logistic(sum);
        if (Math.abs(error) < 1e-3) continue;
        for (const row of rows) {
          squares[row + label] += error * error;
          weights[row + label] += (RATE * error) / Math.sqrt(squares[row + label]);
        }
      }
    }

    const kept = { keys: [] as number[], weights: [] as number[] };
    for (const [key, column] of this.#columns) {
      const own = rowOf[column] < 0 ? [] : [...weights.subarray(rowOf[column], rowOf[column] + classes)];
      if (!own.some((weight) => Math.abs(weight) >= leastWeight)) continue;
      kept.keys.push(key);
      kept.weights.push(...own.map((weight) => Math.round(weight * SCALE) || 0));
    }
    return kept;
  }
}
