import type { BenchmarkReport, BudgetRow, SystemResults } from "../../src/evaluation/benchmark/report.js";

export function system(name: string, f: number, milliseconds: number | null, precision = f): SystemResults {
  const mean = { precision, recall: f, f, milliseconds };
  const kind = milliseconds === null ? "other" : "method";
  return { name, kind, mean, results: [{ ...mean, extracted: 10, expected: 10 }] };
}

export function reportOf(systems: readonly SystemResults[], more: Partial<BenchmarkReport> = {}): BenchmarkReport {
  const sets = [{ name: "own", sentences: 20, relations: 10 }];
  return { machine: "a machine", placeholders: false, sets, systems, ...more };
}

/** Each of `random` and `ranked` is an F and a time. */
export function budgetRow(alpha: number, random: readonly number[], ranked: readonly number[]): BudgetRow {
  const [drawn, chosen] = [random, ranked].map(([f, milliseconds]) => ({ f, milliseconds }));
  return { alpha, beta: 0, random: drawn, improvement: chosen, learned: chosen };
}
