import type { Command } from "commander";
import type { Evaluation, EvaluationOptions, Miss } from "../../evaluation/evaluation.js";
import { addAnalysisOptions, addBufferOptions, analysisOptions } from "../options.js";
import { counted, print, printJson, printTable } from "../output.js";
import { addRelationOptions, relationOptions } from "../relation-options.js";

interface Flags extends EvaluationOptions {
  readonly misses?: boolean;
  readonly json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("eval")
    .description("score a method on benchmark files")
    .argument("<file...>", "labelled data: entity pairs, instances, CaRB, BenchIE, CoNLL-U, names or known facts")
    .option("--task <name>", "the kind of benchmark (default: recognised from the file)")
    .option("--predictions <file>", "score this output of another system instead")
    .option("--placeholders", 'swap the entities of a pair for "Europe" and "Asia", as the thesis does')
    .option("--network <file>", "the network whose relations are compared with a table of known facts")
    .option("--misses", "show each miss, with what was extracted")
    .option("--json", "print an array with one result for each file");
  addRelationOptions(addBufferOptions(addAnalysisOptions(command))).action(run);
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { evaluate } = await import("../../evaluation/evaluate.js");
  const { task, predictions, placeholders, network } = flags;
  const options = { task, predictions, placeholders, network, relations: relationOptions(flags) };
  const results = [];
  for (const file of files) {
    const { misses, ...result } = await evaluate(file, { ...analysisOptions(flags), ...options });
    results.push(flags.misses ? { ...result, misses } : result);
    if (flags.json) continue;
    if (results.length > 1) print();
    if (flags.misses) misses.forEach(printMiss);
    await printResult(result);
  }
  if (flags.json) await printJson(results);
}

function printMiss({ id, kind, text, expected, extracted }: Miss): void {
  print(`${id} (${kind}): ${text}`);
  for (const line of expected) print(`  expected   ${line}`);
  for (const line of extracted.length > 0 ? extracted : ["nothing"]) print(`  extracted  ${line}`);
  print();
}

async function printResult({
  file,
  task,
  rows,
  scores,
  figures,
  reliability,
}: Omit<Evaluation, "misses">): Promise<void> {
  print(`${file}: ${task}, ${counted(rows, "row")}`);
  await printSection(
    ["score", "precision", "recall", "F", "extracted", "expected"],
    Object.entries(scores).map(([name, { precision, recall, f, extracted, expected }]) => [
      inWords(name),
      ...[precision, recall, f].map(decimal),
      extracted,
      expected,
    ]),
  );
  await printSection(
    ["figure", "value", "cases"],
    Object.entries(figures).flatMap(([name, { value, cases }]) =>
      value === null ? [] : [[inWords(name), decimal(value), cases]],
    ),
  );
  await printSection(
    ["confidence", "mean", "right", "cases"],
    (reliability ?? []).map((bin) => [
      `${bin.from.toFixed(1)}-${bin.to.toFixed(1)}`,
      decimal(bin.confidence),
      decimal(bin.precision),
      bin.cases,
    ]),
  );
}

async function printSection(...[header, rows]: Parameters<typeof printTable>): Promise<void> {
  if (rows.length === 0) return;
  print();
  await printTable(header, rows);
}

function decimal(value: number): string {
  return value.toFixed(3);
}

function inWords(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
