import type { Document } from "../../core/document.js";
import type { WeightTable } from "../../core/trained.js";
import type { Line } from "../labelled/lines.js";
import type { InstancesRow, PairRow } from "../labelled/rows.js";
import type { RunOptions } from "../options.js";

/** The user's files, sorted by what they hold. Ids may repeat between files. */
export interface TrainingData {
  readonly pairs: readonly PairRow[];
  readonly instances: readonly InstancesRow[];
  /** Plain documents, for self-supervision. */
  readonly documents: readonly Document[];
  /** The lines of each file that the trainer `recognises`. */
  readonly files: readonly (readonly Line[])[];
}

export type TrainOptions = Omit<RunOptions, "method" | "arguments" | "minConfidence" | "rules" | "trained"> & {
  /** The file to write the model to. */
  readonly output?: string;
};

export interface Fitted {
  readonly tables: readonly WeightTable[];
  /** How many of each thing it learned from, for people: `{ "argument pairs": 812 }`. */
  readonly counts: Readonly<Record<string, number>>;
}

/** To add one, write a file here, and list it in `train.ts` and in src/core/trained.ts. */
export interface Trainer {
  /** Claims the files of a format of its own. */
  recognises?(firstLine: string): boolean;
  /** Throws a `RelatumError` if the data holds nothing that it can learn from. */
  fit(data: TrainingData, options: TrainOptions): Promise<Fitted>;
}
