import type { Figure, ReliabilityBin, Score } from "./evaluation.js";

/** Counts that add up over rows. Credit may be partial, and may differ between precision and recall. */
export class Tally {
  extracted = 0;
  expected = 0;
  precisionCredit = 0;
  recallCredit = 0;

  add(correct: number, extracted: number, expected: number): void {
    this.precisionCredit += correct;
    this.recallCredit += correct;
    this.extracted += extracted;
    this.expected += expected;
  }

  /** Counts one row's items, and says whether they were exactly the expected ones. */
  addSets<T>(expected: ReadonlySet<T>, extracted: ReadonlySet<T>): boolean {
    const correct = [...extracted].filter((item) => expected.has(item)).length;
    this.add(correct, extracted.size, expected.size);
    return correct === expected.size && correct === extracted.size;
  }

  score(): Score {
    const { extracted, expected } = this;
    const precision = extracted && this.precisionCredit / extracted;
    const recall = expected && this.recallCredit / expected;
    const f = precision + recall && (2 * precision * recall) / (precision + recall);
    return { precision, recall, f, extracted, expected };
  }
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function share<T>(cases: readonly T[], holds: (item: T) => boolean): Figure {
  return { value: cases.length ? cases.filter(holds).length / cases.length : null, cases: cases.length };
}

export interface Judged {
  readonly confidence: number;
  readonly correct: boolean;
}

const BINS = 10;

/** Bins of equal width; the empty ones are left out. */
export function reliability(judged: readonly Judged[]): ReliabilityBin[] {
  const bins = Array.from({ length: BINS }, (): Judged[] => []);
  for (const item of judged) bins[Math.min(BINS - 1, Math.floor(item.confidence * BINS))].push(item);
  return bins
    .map((items, bin) => ({
      from: bin / BINS,
      to: (bin + 1) / BINS,
      cases: items.length,
      confidence: sum(items.map((item) => item.confidence)) / items.length,
      precision: items.filter((item) => item.correct).length / items.length,
    }))
    .filter((bin) => bin.cases > 0);
}

/** Expected calibration error: the gap between confidence and precision in each bin, weighted by its size. */
export function calibrationError(judged: readonly Judged[]): Figure {
  const gaps = reliability(judged).map((bin) => bin.cases * Math.abs(bin.confidence - bin.precision));
  return { value: judged.length ? sum(gaps) / judged.length : null, cases: judged.length };
}
