// What a benchmark finds. Every time is in milliseconds of CPU for a sentence.

import type { Selector } from "../../core/options.js";
import type { Score } from "../evaluation.js";

export interface Result extends Score {
  /** `null` for another system whose time was not given. */
  readonly milliseconds: number | null;
}

export interface SystemResults {
  readonly name: string;
  /** `other` is a user's file of output. */
  readonly kind: "method" | "restructured" | "other";
  /** One for each set. */
  readonly results: readonly Result[];
  /** Over the sets, each counting alike, as in Fig. 6.1 and 6.2. */
  readonly mean: Pick<Result, "precision" | "recall" | "f" | "milliseconds">;
  /** On the automatic annotations, which are in no mean. */
  readonly automatic?: Result;
}

export interface SetSummary {
  /** The file's name, without folder and extension. */
  readonly name: string;
  readonly sentences: number;
  readonly relations: number;
}

export interface BudgetResult {
  readonly f: number;
  readonly milliseconds: number;
}

export interface BudgetRow extends Readonly<Record<Selector, BudgetResult>> {
  readonly alpha: number;
  readonly beta: number;
}

export type Ranker = Exclude<Selector, "random">;
export const RANKERS: readonly Ranker[] = ["improvement", "learned"];

/** Eq. 7.4. Each ranker has the recall at 0, a tenth, ..., all of the sentences. */
export interface Ranking extends Readonly<Record<Ranker, readonly number[]>> {
  /** How many sentences the next depth improves. */
  readonly improved: number;
}

/** Efficiens within budgets, on the first set. */
export interface Budgets {
  readonly grid: readonly BudgetRow[];
  readonly alphaRanking: Ranking;
  readonly betaRanking: Ranking;
}

export interface BenchmarkReport {
  readonly machine: string;
  readonly placeholders: boolean;
  readonly sets: readonly SetSummary[];
  readonly automatic?: SetSummary;
  readonly systems: readonly SystemResults[];
  readonly budgets?: Budgets;
}

/** Those that no other matches in both merits while beating in one, the best in the first merit first. */
export function unbeaten<T>(items: readonly T[], meritsOf: (item: T) => readonly [number, number]): T[] {
  const beats = ([a, b]: readonly number[], [c, d]: readonly number[]) => a >= c && b >= d && (a > c || b > d);
  return items
    .filter((one) => !items.some((other) => beats(meritsOf(other), meritsOf(one))))
    .sort((a, b) => meritsOf(b)[0] - meritsOf(a)[0]);
}

/** §6.2.3's state of the art in time and F, among the systems that have a time. */
export function undominated(systems: readonly SystemResults[]): SystemResults[] {
  const timed = systems.filter(({ mean }) => mean.milliseconds !== null);
  return unbeaten(timed, ({ mean }) => [-Number(mean.milliseconds), mean.f]);
}
