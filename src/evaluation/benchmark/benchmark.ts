// The comparison of chapters 6 and 7, and of the second paper, on any sets of labelled pairs.

import { cpus } from "node:os";
import { basename } from "node:path";
import { wrongCall } from "../../core/errors.js";
import type { AnalysisOptions } from "../../core/options.js";
import type { PairRow } from "../../pipeline/labelled/rows.js";
import { lackingFor } from "../../pipeline/trained-models.js";
import { readPairs } from "../pair-files.js";
import { predict } from "../predictions.js";
import { mean } from "../scores.js";
import { outcomesOf, scoreOutcomes } from "../tasks/pairs.js";
import { measureBudgets } from "./budgets.js";
import { CONTENDERS, type Contender } from "./contenders.js";
import { prepareFolder, writeReport } from "./folder.js";
import { type BenchmarkOptions, checkBenchmarkOptions, type OtherSystem } from "./options.js";
import type { BenchmarkReport, Result, SetSummary, SystemResults } from "./report.js";
import { runInRounds, Trial } from "./trial.js";

const REPEATS = 8;
/** A method's first pass loads its models. The 87 trials of the budgets come after, and get less time. */
const PASSES = { Methods: { least: 3, enoughMilliseconds: 900 }, Budgets: { least: 1, enoughMilliseconds: 500 } };

interface PairSet extends SetSummary {
  readonly rows: readonly PairRow[];
}

export async function benchmark(
  files: string | readonly string[],
  options: BenchmarkOptions = {},
): Promise<BenchmarkReport> {
  checkBenchmarkOptions(options);
  const { placeholders = false, repeats = REPEATS, onStep } = options;
  const paths = [files].flat();
  const contenders = chosen(options);
  checkSystems(paths, options);

  // Whatever can be wrong with a file shows before the minutes of measuring.
  const sets: PairSet[] = [];
  for (const path of paths) sets.push(await readSet(path, placeholders));
  const automatic = options.automatic === undefined ? undefined : await readSet(options.automatic, placeholders);
  const others: SystemResults[] = [];
  for (const system of options.systems ?? []) others.push(await scoreOther(system, sets));
  if (options.output !== undefined) await prepareFolder(options.output);

  const rounds = (what: keyof typeof PASSES, most: number) => ({
    ...PASSES[what],
    most,
    onRound: (round: number) => onStep?.(`${what}: round ${round} of ${most}`),
  });
  const entries = contenders.map((contender) => ({
    ...contender,
    trials: sets.map(({ rows }) => new Trial(rows, contender.options)),
    automatic: automatic && !contender.options.restructure ? new Trial(automatic.rows, contender.options) : undefined,
  }));
  await runInRounds(
    entries.flatMap((entry) => [...entry.trials, ...(entry.automatic ? [entry.automatic] : [])]),
    rounds("Methods", repeats + 1),
  );
  const ours = entries.map(({ name, options, trials, automatic }): SystemResults => {
    const results = trials.map((trial) => trial.result());
    const kind = options.restructure ? "restructured" : "method";
    return { name, kind, results, mean: meanOf(results), automatic: automatic?.result() };
  });

  const efficiens = contenders.find(({ options }) => options.method === "efficiens")?.options;
  const budgets =
    efficiens && options.budgets !== false
      ? await measureBudgets(sets[0].rows, efficiens, rounds("Budgets", repeats))
      : undefined;

  const report = {
    machine: `${cpus()[0]?.model.trim() ?? process.arch}, Node ${process.versions.node}`,
    placeholders,
    sets: sets.map(summaryOf),
    automatic: automatic && summaryOf(automatic),
    systems: [...ours, ...others],
    budgets,
  };
  if (options.output !== undefined) await writeReport(options.output, report, options);
  return report;
}

/** The chosen methods, each with those of the user's models that it can use. */
function chosen({ methods, trained = [] }: BenchmarkOptions): Contender[] {
  const usable = (options: AnalysisOptions) => trained.filter(({ kind }) => lackingFor(kind, options).length === 0);
  const contenders = CONTENDERS.filter(({ options }) => methods?.some((one) => one === options.method) ?? true).map(
    ({ name, options }) => ({ name, options: { ...options, trained: usable(options) } }),
  );
  const unused = trained.find((model) => !contenders.some(({ options }) => options.trained.includes(model)));
  if (!unused) return contenders;
  throw wrongCall(`None of these methods uses the ${unused.kind} model.`, "Add to --methods, or leave out --trained.");
}

function checkSystems(files: readonly string[], { systems = [], placeholders }: BenchmarkOptions): void {
  if (files.length === 0) throw wrongCall("There is no set to measure on.", "Name a file of labelled pairs.");
  if (placeholders && systems.length > 0) {
    throw wrongCall(
      "Another system's output is for the sentences as they are written.",
      "Swap the entities first, with `relatum markup --placeholders`, and run every system on that file.",
    );
  }
  const names = CONTENDERS.map(({ name }) => name);
  for (const { name, outputs } of systems) {
    if (names.includes(name)) throw wrongCall(`Two systems are called "${name}".`, "Give yours another name.");
    names.push(name);
    if (outputs.length !== files.length) {
      throw wrongCall(
        `"${name}" needs a file of output for each set: ${files.length}, not ${outputs.length}.`,
        "Repeat --system NAME=FILE, in the order of the sets.",
      );
    }
  }
}

async function readSet(file: string, placeholders: boolean): Promise<PairSet> {
  const rows = await readPairs(file, { placeholders });
  const name = basename(file).replace(/(?<=.)(?:\.[a-z]+)?(?:\.gz)?$/i, "");
  return { name, rows, sentences: rows.length, relations: rows.filter(({ trigger }) => trigger).length };
}

function summaryOf({ rows: _, ...summary }: PairSet): SetSummary {
  return summary;
}

async function scoreOther(system: OtherSystem, sets: readonly PairSet[]): Promise<SystemResults> {
  const results: Result[] = [];
  for (const [i, { rows }] of sets.entries()) {
    const outcomes = outcomesOf(rows, await predict(rows, { predictions: system.outputs[i] }));
    results.push({ ...scoreOutcomes(rows, outcomes), milliseconds: system.milliseconds ?? null });
  }
  return { name: system.name, kind: "other", results, mean: meanOf(results) };
}

function meanOf(results: readonly Result[]): SystemResults["mean"] {
  const of = (figure: keyof Result) => mean(results.map((result) => result[figure] ?? 0));
  const milliseconds = results[0].milliseconds === null ? null : of("milliseconds");
  return { precision: of("precision"), recall: of("recall"), f: of("f"), milliseconds };
}
