import { type Command, Option } from "commander";
import { INSTANCE_FORMATS, type InstanceFormat } from "../../pipeline/formats/names.js";
import type { RunOptions } from "../../pipeline/options.js";
import { addAnalysisOptions, addBufferOptions, addInputOptions, addTextOrFiles } from "../options.js";

interface Flags extends RunOptions {
  readonly text?: string;
  readonly explain?: true;
  readonly format?: InstanceFormat | "table";
}

export function register(program: Command): void {
  const formats = new Option("--format <name>", "default: table on a terminal, else jsonl");
  const command = program.command("extract").description("print the relations in a text");
  addTextOrFiles(command)
    .addOption(formats.choices(["table", ...INSTANCE_FORMATS]))
    .addOption(new Option("--explain", "show each tree, and why each pair got an instance or none").conflicts("format"))
    .action(run);
  addInputOptions(addBufferOptions(addAnalysisOptions(command)));
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const { text, explain, format = explain ? "explain" : process.stdout.isTTY ? "table" : "jsonl", ...options } = flags;
  const { chosenInput, printed } = await import("../job.js");
  const input = chosenInput(paths, text);
  const { extractStream, formatStream } = await import("../../pipeline/extract.js");
  if (format !== "table") return printed((reporting) => formatStream(input, format, { ...options, ...reporting }));
  const { instanceTables } = await import("../instance-table.js");
  return printed((reporting) => instanceTables(extractStream(input, { ...options, ...reporting }), text === undefined));
}
