// How much better than chance a selector spends a budget.

import { mean } from "../scores.js";
import type { BudgetRow, Ranker } from "./report.js";

/** The values of α and β in Table 7.1, and of k in Fig. 7.5. */
export const SHARES = [0, 0.2, 0.4, 0.6, 0.8, 1];
export const RANKED_SHARES = Array.from({ length: 11 }, (_, tenths) => tenths / 10);
/** Table 7.2's step of F. */
const LEVEL_STEP = 0.005;

/** Eq. 7.4, at each of `RANKED_SHARES`. Empty when no row is improved. */
export function recallAtK(scores: readonly number[], improved: readonly boolean[]): number[] {
  const inOrder = [...scores.keys()].sort((a, b) => scores[b] - scores[a]).map((row) => improved[row]);
  const among = (share: number) => inOrder.slice(0, Math.round(share * inOrder.length)).filter(Boolean).length;
  return among(1) === 0 ? [] : RANKED_SHARES.map((share) => among(share) / among(1));
}

/** §7.5.2: how far the recall exceeds a random ranking's, which is k, on average over k from a tenth to nine tenths. */
export function recallGain(recalls: readonly number[]): number | null {
  return recalls.length ? mean(RANKED_SHARES.slice(1, -1).map((share, i) => recalls[i + 1] / share)) - 1 : null;
}

/** The share of the parser's gain in F that is kept when only `alpha` of the sentences are parsed. */
export function gainKept(grid: readonly BudgetRow[], ranker: Ranker, alpha: number): number | null {
  const [none, some, all] = [0, alpha, 1].map((share) => grid.find((row) => row.alpha === share)?.[ranker].f ?? 0);
  return all > none ? (some - none) / (all - none) : null;
}

/** Table 7.2: at each level of F that both reach, the gain in sentences a second over random selection. Their mean. */
export function throughputGain(grid: readonly BudgetRow[], ranker: Ranker): number | null {
  const leastTime = (selector: Ranker | "random", level: number) =>
    Math.min(...grid.map((row) => (row[selector].f >= level ? row[selector].milliseconds : Number.POSITIVE_INFINITY)));
  const ratios: number[] = [];
  for (let step = Math.floor(grid[0].random.f / LEVEL_STEP) + 1; ; step++) {
    const times = [leastTime("random", step * LEVEL_STEP), leastTime(ranker, step * LEVEL_STEP)];
    if (!times.every(Number.isFinite)) return ratios.length ? mean(ratios) - 1 : null;
    ratios.push(times[0] / times[1]);
  }
}
