import { join } from "node:path";
import { Writable } from "node:stream";
import { type Command, Option } from "commander";
import { RelatumError } from "../../core/errors.js";
import { EXPORT_FORMATS, type ExportFormat, extensionFor } from "../../exports/formats/index.js";
import type { ExportSummary, ViewOptions } from "../../exports/index.js";
import { interruptible } from "../interrupt.js";
import { wholeNumber } from "../options.js";
import { counted, note, shellWord, write } from "../output.js";
import { addEndOptions, addFilterOptions, ask, networkCommand, noteNamesakes, noteUndatedFacts } from "../questions.js";

interface Flags extends ViewOptions {
  readonly format?: ExportFormat;
  readonly output?: string;
}

export function register(program: Command): void {
  const command = networkCommand(program, "export", "write the network, or a part of it, for another tool")
    .addOption(new Option("--format <name>", "default: by the output's extension").choices(EXPORT_FORMATS))
    .option("-o, --output <path>", "a file, or a folder for neo4j and parquet (default: standard output)")
    .option("--reified", "instances as nodes, with an edge to each argument")
    .option("--connected", "leave out entities that have no edge")
    .option("--evidence <n>", "sentences for each edge (default: all)", wholeNumber());
  addFilterOptions(addEndOptions(command)).action(run);
}

function run(file: string, { output = "-", format = formatOf(output), ...options }: Flags): Promise<void> {
  return ask(file, async (network) => {
    const { exportNetwork } = await import("../../exports/index.js");
    const summary = await (output === "-"
      ? exportNetwork(file, format, process.stdout.isTTY ? terminal() : process.stdout, options)
      : interruptible(({ signal }) => exportNetwork(file, format, output, { ...options, signal })));
    noteSummary(summary);
    if (format === "neo4j") noteImportCommand(output);
    noteUndatedFacts(summary.undated, options.dates);
    noteNamesakes(network, [options.subject, options.object, options.entity]);
  });
}

function formatOf(output: string): ExportFormat {
  const path = output.toLowerCase().replace(/\.gz$/, "");
  const format = EXPORT_FORMATS.find((name) => path.endsWith(`.${name}`) || path.endsWith(`.${extensionFor(name)}`));
  if (format) return format;
  const problem = output === "-" ? "The export needs a format." : `The name ${output} does not tell the format.`;
  throw new RelatumError("bad-option", problem, {
    remedy: `Add --format and one of ${EXPORT_FORMATS.join(", ")}. A spreadsheet opens csv, and a browser html.`,
  });
}

function terminal(): Writable {
  return new Writable({ write: (chunk, _encoding, done) => void write(String(chunk)).then(() => done(), done) });
}

function noteSummary({ files, edges, instances = 0 }: ExportSummary): void {
  const amount = edges === undefined ? counted(instances, "instance") : counted(edges, "edge");
  if (files.length > 0) note(`Wrote ${amount} to ${files.join(", ")}.`);
  else if (!edges && !instances) note("Nothing matches.");
}

function noteImportCommand(folder: string): void {
  const inputs = ["nodes", "relationships"].map((name) => `--${name}=${shellWord(join(folder, `${name}.csv`))}`);
  note(`Load them with: neo4j-admin database import full neo4j ${inputs.join(" ")}`);
}
