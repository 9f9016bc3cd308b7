import type { Command } from "commander";
import type { AnalysisOptions } from "../../core/options.js";
import { addAnalysisOptions, analysisOptions } from "../options.js";
import { write } from "../output.js";

interface Flags extends AnalysisOptions {
  readonly extract?: true;
  readonly placeholders?: true;
  readonly jsonl?: true;
}

export function register(program: Command): void {
  const command = program
    .command("markup")
    .description("print labelled pairs, or a method's output on them, in the thesis's markup")
    .argument("<file>", "labelled pairs, as JSON Lines or markup")
    .option("--extract", "mark what a method finds, in place of the labels; any option of a method implies it")
    .option("--placeholders", 'swap the entities for "Europe" and "Asia"')
    .option("--jsonl", "print the labels as JSON Lines")
    .action(run);
  addAnalysisOptions(command);
}

async function run(file: string, flags: Flags, command: Command): Promise<void> {
  const options = analysisOptions(flags);
  const extracts = flags.extract || Object.values(options).some((value) => value !== undefined);
  if (extracts && flags.jsonl) command.error("error: --jsonl prints labels. For a method's instances, use `extract`.");
  const { outputMarkup, pairMarkup, readPairs } = await import("../../evaluation/pair-files.js");
  const rows = await readPairs(file, flags);
  const lines = extracts
    ? await outputMarkup(rows, options)
    : rows.map((row) => (flags.jsonl ? JSON.stringify(row) : pairMarkup(row)));
  await write(`${lines.join("\n")}\n`);
}
