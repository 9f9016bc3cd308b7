import { type Command, InvalidArgumentError } from "commander";
import { METHODS, type Method } from "../../core/options.js";
import type { BenchmarkOptions, OtherSystem } from "../../evaluation/benchmark/options.js";
import { addTrainedOption, numberBetween, wholeNumber } from "../options.js";
import { note, print, printJson, printTable } from "../output.js";

type Named<Value> = readonly (readonly [name: string, value: Value])[];

interface Flags extends BenchmarkOptions {
  readonly system?: Named<string>;
  readonly systemTime?: Named<number>;
  readonly json?: true;
}

export function register(program: Command): void {
  const command = program
    .command("benchmark")
    .description("compare every method in accuracy and time, in tables and charts")
    .argument("<file...>", "sets of labelled pairs, as JSON Lines or markup; the budgets use the first")
    .option("-o, --output <folder>", "write the charts, results.md and results.json there")
    .option("--methods <names>", `some of ${METHODS.join(",")} (default: all)`, methodList)
    .option("--system <name=file>", "another system's output; repeat it for each set", named(String))
    .option("--system-time <name=ms>", "that system's time for a sentence on this machine", named(numberBetween(0)))
    .option("--automatic <file>", "pairs from `annotate`, for a table of their own")
    .option("--placeholders", 'swap the entities for "Europe" and "Asia", as the thesis does')
    .option("--repeats <n>", "the most timed passes over a set (default: 8)", wholeNumber(1))
    .option("--no-budgets", "leave out Efficiens's budgets, which take half of the time")
    .option("--no-published", "leave out the papers' figures")
    .option("--json", "print the results as JSON")
    .action(run);
  addTrainedOption(command);
}

function methodList(text: string): Method[] {
  return text.split(",").map((name) => {
    const method = METHODS.find((known) => known === name.trim());
    if (method) return method;
    throw new InvalidArgumentError(`Choose from ${METHODS.join(", ")}.`);
  });
}

function named<Value>(parse: (text: string) => Value): (text: string, earlier?: Named<Value>) => Named<Value> {
  return (text, earlier = []) => {
    const at = text.indexOf("=");
    if (at < 1) throw new InvalidArgumentError('Put the name of the system and "=" first.');
    return [...earlier, [text.slice(0, at), parse(text.slice(at + 1))]];
  };
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { system = [], systemTime = [], json, ...options } = flags;
  const times = new Map(systemTime);
  const systems = [...new Set([...system, ...systemTime].map(([name]) => name))].map(
    (name): OtherSystem => ({
      name,
      outputs: system.filter(([other]) => other === name).map(([, file]) => file),
      milliseconds: times.get(name),
    }),
  );
  const { benchmark } = await import("../../evaluation/benchmark/benchmark.js");
  const { benchmarkTables } = await import("../../evaluation/benchmark/tables.js");
  const report = await benchmark(files, { ...options, systems, ...(process.stderr.isTTY && { onStep: note }) });
  if (json) await printJson(report);
  for (const table of json ? [] : benchmarkTables(report, options)) {
    for (const line of [table.title, table.note, ""]) print(line);
    await printTable(table.header, table.rows);
    print();
  }
  if (options.output !== undefined) note(`Wrote the charts, results.md and results.json to ${options.output}.`);
}
