// What the benchmarks of `table` and `context` share.
import { join } from "node:path";
import { readLines } from "../src/pipeline/labelled/lines.js";
import { projectPath } from "./process.js";

export const HALVES = ["tuning", "held-out"] as const;

export interface Labelled {
  readonly half: (typeof HALVES)[number];
}

export interface Question extends Labelled {
  readonly question: string;
  /** A bridge question describes the entity that ties its two passages, and does not name it. */
  readonly type: "bridge" | "both named";
  /** The sentences that hold these offsets. */
  readonly passages: readonly { document: string; at: number }[];
}

export async function readLabels<Row extends Labelled>(name: string): Promise<Row[]> {
  return (await readLines(projectPath(`bench/labels/${name}.jsonl`))).map(({ text }) => JSON.parse(text));
}

export function corpusFiles(data: string): string[] {
  return ["reuters21578", "wikinews-sample"].map((name) => join(data, `corpora/${name}.jsonl.gz`));
}
