// A logistic regression for each class, over many sparse features that are either present or absent.
import { withRoom } from "./growing-array.js";
import { logistic } from "./logistic-regression.js";

/** As it is stored. A feature is known by a key, a 32-bit integer of the caller's choice. */
export interface ClassWeights {
  readonly keys: readonly number[];
  /** In hundredths: for each key in turn, one for each class. */
  readonly weights: readonly number[];
}

const SCALE = 100;

/** A hash table of its own, with each key's weights beside it: looking up is most of the work, and a `Map` is far slower. */
export class OneAgainstAll {
  /** In each slot: the key, then a weight for each class. A slot with the key 0 is empty, so that key is never found. */
  readonly #slots: Int32Array;
  readonly #shift: number;
  readonly #sums: Int32Array;

  constructor(
    { keys, weights }: ClassWeights,
    private readonly classes: number,
  ) {
    const bits = Math.ceil(Math.log2(2 * keys.length + 2));
    this.#shift = 32 - bits;
    this.#slots = new Int32Array((classes + 1) << bits);
    this.#sums = new Int32Array(classes);
    for (let index = 0; index < keys.length; index++) {
      const slot = this.#slotOf(keys[index] | 0);
      this.#slots[slot] = keys[index];
      for (let label = 0; label < classes; label++) this.#slots[slot + 1 + label] = weights[index * classes + label];
    }
  }

  /** Where the key is, or the empty slot where it would be. */
  #slotOf(key: number): number {
    const slots = this.#slots;
    const width = this.classes + 1;
    let slot = (Math.imul(key, 0x9e3779b1) >>> this.#shift) * width;
    while (slots[slot] !== key && slots[slot] !== 0) slot = slot + width === slots.length ? 0 : slot + width;
    return slot;
  }

  /** Each class's chance against the rest, scaled to add up to 1. */
  chances(keys: readonly number[]): number[] {
    const { classes } = this;
    const slots = this.#slots;
    const sums = this.#sums.fill(0);
    for (let i = 0; i < keys.length; i++) {
      const slot = this.#slotOf(keys[i]);
      if (slots[slot] !== 0) for (let label = 0; label < classes; label++) sums[label] += slots[slot + 1 + label];
    }
    const chances: number[] = [];
    let total = 0;
    for (let label = 0; label < classes; label++) {
      chances.push(logistic(Math.max(sums[label] / SCALE, -100)));
      total += chances[label];
    }
    for (let label = 0; label < classes; label++) chances[label] /= total;
    return chances;
  }
}

/** The classifier whose sums are the mean of these two's. */
export function meanOf(first: ClassWeights, second: ClassWeights, classes: number): ClassWeights {
  const sums = new Map<number, number[]>();
  for (const { keys, weights } of [first, second]) {
    for (const [index, key] of keys.entries()) {
      const own = weights.slice(index * classes, (index + 1) * classes);
      sums.set(key, sums.get(key)?.map((sum, label) => sum + own[label]) ?? own);
    }
  }
  return { keys: [...sums.keys()], weights: [...sums.values()].flat().map((sum) => Math.round(sum / 2) || 0) };
}

export interface Fitting {
  readonly passes: number;
  /** Features that occur less often are left out. */
  readonly leastCount: number;
  /** Of the rest, only so many are kept: those with large weights that occur often. */
  readonly mostFeatures: number;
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
    this.#entries = withRoom(this.#entries, end + keys.length);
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
  fit({ passes, leastCount, mostFeatures }: Fitting): ClassWeights {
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

    const kept = [...this.#columns]
      .filter(([, column]) => rowOf[column] >= 0)
      .map(([key, column]) => {
        const own = [...weights.subarray(rowOf[column], rowOf[column] + classes)];
        return { key, own, worth: Math.max(...own.map(Math.abs)) * Math.log1p(this.#counts[column]) };
      })
      .sort((a, b) => b.worth - a.worth)
      .slice(0, mostFeatures);
    return {
      keys: kept.map(({ key }) => key),
      weights: kept.flatMap(({ own }) => own.map((weight) => Math.round(weight * SCALE) || 0)),
    };
  }
}
