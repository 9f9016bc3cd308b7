// How long `table` and `context` take. An open network keeps a table's rows, so its first call is timed apart:
// node --import tsx bench/answer-times.ts DATA_FOLDER [--network FILE]
// The network is that of Reuters-21578. A file that is named is kept, and used again if it exists.
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { printTable } from "../src/cli/output.js";
import { corpusFiles, type Question, readLabels } from "./answers.js";
import { library } from "./doors/library.js";
import { relatum, run, scratchFile } from "./process.js";

const REPEATS = 20;
const { builtInKinds, openNetwork } = library;

const { positionals, values } = parseArgs({ allowPositionals: true, options: { network: { type: "string" } } });
const file = values.network ?? scratchFile("db");
if (!existsSync(file)) run(relatum("build", corpusFiles(positionals[0] ?? ".")[0], "-o", file));
const network = openNetwork(file);

/** The median and 95th percentile by the clock, then the 95th in processor time, in milliseconds. */
function time(calls: readonly (() => unknown)[]): number[] {
  const times = calls.map((call) => {
    const [start, usage] = [performance.now(), process.cpuUsage()];
    call();
    const { user, system } = process.cpuUsage(usage);
    return { clock: performance.now() - start, processor: (user + system) / 1000 };
  });
  const percentile = (kind: "clock" | "processor", share: number) =>
    Math.round(times.map((each) => each[kind]).sort((a, b) => a - b)[Math.ceil(share * times.length) - 1]);
  return [percentile("clock", 0.5), percentile("clock", 0.95), percentile("processor", 0.95)];
}

function onNewConnection(kind: string): void {
  const fresh = openNetwork(file);
  fresh.table(kind);
  fresh.close();
}

const questions = await readLabels<Question>("questions");
const rows = [
  ["context", "", ...time(questions.map(({ question }) => network.context.bind(network, question)))],
  ...Object.keys(builtInKinds()).flatMap((kind) => {
    const first = time(Array.from({ length: REPEATS }, () => () => onNewConnection(kind)));
    const { total, columns } = network.table(kind);
    const later = time(
      Array.from({ length: REPEATS }, (_, i) => () => network.table(kind, { sort: columns[i % columns.length].name })),
    );
    return [
      [`table ${kind}, first call`, total, ...first],
      [`table ${kind}, later calls`, total, ...later],
    ];
  }),
];
network.close();
await printTable(["question", "rows", "median ms", "95% ms", "95% processor ms"], rows);
