// What the library offers of this folder. The benchmark and the annotator load when they are called, since few programs do.

type Annotator = typeof import("./annotator/annotate.js");
type Benchmark = typeof import("./benchmark/benchmark.js");
type Folder = typeof import("./benchmark/folder.js");

/** Labelled pairs from any text, a table of known facts and WordNet. */
export const annotate: Annotator["annotate"] = async (...given) =>
  (await import("./annotator/annotate.js")).annotate(...given);

/** Scores and times every method on these files. It works on the calling thread, which should be otherwise idle. */
export const benchmark: Benchmark["benchmark"] = async (...given) =>
  (await import("./benchmark/benchmark.js")).benchmark(...given);

/** Each chart's SVG, by the name of its file. */
export const benchmarkCharts = async (...given: Parameters<Folder["chartsOf"]>) =>
  (await import("./benchmark/folder.js")).chartsOf(...given);

export type { AnnotatedPair, AnnotateOptions } from "./annotator/annotate.js";
export type { BenchmarkOptions, OtherSystem } from "./benchmark/options.js";
export type { BenchmarkReport } from "./benchmark/report.js";
export { type BenchmarkTable, benchmarkTables } from "./benchmark/tables.js";
export { evaluate } from "./evaluate.js";
export type { Evaluation, EvaluationOptions, Figure, Miss, ReliabilityBin, Score } from "./evaluation.js";
export { outputMarkup, pairMarkup, readPairs } from "./pair-files.js";
