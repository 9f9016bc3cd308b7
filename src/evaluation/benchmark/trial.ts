// One method on one set: its outcomes, and its time on one core without loading (§6.2.1).

import type { Document } from "../../core/document.js";
import type { Instance } from "../../core/instance.js";
import type { AnalysisOptions } from "../../core/options.js";
import { analyseDocuments } from "../../pipeline/analyse.js";
import type { PairRow } from "../../pipeline/labelled/rows.js";
import { asDocument } from "../analyse-rows.js";
import { ranked } from "../predictions.js";
import { type Outcome, outcomesOf, scoreOutcomes } from "../tasks/pairs.js";
import type { Result } from "./report.js";

/** About as much text as `extract` gives the models at once. */
const ROWS_AT_ONCE = 100;

export class Trial {
  outcomes: readonly Outcome[] = [];
  /** Milliseconds of CPU, in all of the process's threads, for each timed pass. */
  readonly passes: number[] = [];
  readonly #documents: readonly Document[];

  constructor(
    private readonly rows: readonly PairRow[],
    private readonly options: AnalysisOptions,
  ) {
    this.#documents = rows.map(asDocument);
  }

  async run(): Promise<void> {
    const options = { ...this.options, sentences: "lines" } as const;
    const size = options.buffer ?? ROWS_AT_ONCE;
    const found: (readonly Instance[])[] = [];
    const before = process.cpuUsage();
    for (let first = 0; first < this.rows.length; first += size) {
      const analyses = await analyseDocuments(this.#documents.slice(first, first + size), options);
      for (const { instances } of analyses) found.push(instances);
    }
    const { user, system } = process.cpuUsage(before);
    this.passes.push((user + system) / 1000);
    this.outcomes = outcomesOf(this.rows, ranked(found, options));
  }

  /** The time is the fastest pass's. Loading, compiling and other programs can only have slowed the others. */
  result(): Result & { milliseconds: number } {
    return { ...scoreOutcomes(this.rows, this.outcomes), milliseconds: Math.min(...this.passes) / this.rows.length };
  }
}

export interface Rounds {
  readonly least: number;
  readonly most: number;
  /** A trial whose passes would have taken this long at its best speed is steady, and sits out the other rounds. */
  readonly enoughMilliseconds: number;
  onRound?(round: number): void;
}

/** The trials take turns, so that a slow spell of the machine or the warming of shared code favours none. */
export async function runInRounds(trials: readonly Trial[], rounds: Rounds): Promise<void> {
  for (let round = 1; round <= rounds.most; round++) {
    rounds.onRound?.(round);
    for (const trial of trials) {
      const spent = Math.min(...trial.passes) * trial.passes.length;
      if (round <= rounds.least || spent < rounds.enoughMilliseconds) await trial.run();
    }
  }
}
