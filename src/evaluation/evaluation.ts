import type { AnalysisOptions } from "../core/options.js";
import type { Line } from "../pipeline/labelled/lines.js";
import type { RelationOptions } from "../relations/settings.js";

export interface EvaluationOptions extends AnalysisOptions {
  /** Without it, the task is recognised from the file's first line. */
  readonly task?: string;
  /** A file of another system's output, scored in place of ours. */
  readonly predictions?: string;
  /** For `pairs`: swap the two entities for "Europe" and "Asia", as the thesis does. */
  readonly placeholders?: boolean;
  /** For `relations`: the network file, and the settings with which its pairs are clustered. */
  readonly network?: string;
  readonly relations?: RelationOptions;
}

export interface Score {
  readonly precision: number;
  readonly recall: number;
  readonly f: number;
  readonly extracted: number;
  readonly expected: number;
}

/** A share or a mean, with the number of cases behind it. Its value is `null` when there are none. */
export interface Figure {
  readonly value: number | null;
  readonly cases: number;
}

/** The extractions whose confidence is at least `from` and below `to` (or is 1). */
export interface ReliabilityBin {
  readonly from: number;
  readonly to: number;
  readonly cases: number;
  /** Their mean confidence. */
  readonly confidence: number;
  /** The share of them that is right. */
  readonly precision: number;
}

/** One difference from the benchmark, in words for people. */
export interface Miss {
  /** The row's id, or its line. */
  readonly id: string;
  /** A short name for what went wrong, such as "missed" or "spurious". */
  readonly kind: string;
  readonly text: string;
  readonly expected: readonly string[];
  readonly extracted: readonly string[];
}

/** Every task reports in this one shape, so the command prints any of them. */
export interface Findings {
  readonly rows: number;
  readonly scores: Readonly<Record<string, Score>>;
  readonly figures: Readonly<Record<string, Figure>>;
  readonly reliability?: readonly ReliabilityBin[];
  readonly misses: readonly Miss[];
}

export interface Evaluation extends Findings {
  readonly task: string;
  readonly file: string;
}

/** A kind of benchmark. To add one, write a file in `tasks/` and list it in `evaluate.ts`. */
export interface Task {
  readonly name: string;
  recognises(firstLine: string): boolean;
  evaluate(lines: readonly Line[], options: EvaluationOptions): Promise<Findings>;
}
