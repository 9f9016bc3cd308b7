import type { Command } from "commander";
import type { RunOptions } from "../../pipeline/options.js";
import { addInputOptions, addTextOptions, addTextOrFiles } from "../options.js";

export function register(program: Command): void {
  const command = program.command("parse").description("print tagged and parsed sentences as CoNLL-U");
  addTextOrFiles(command).action(run);
  addInputOptions(addTextOptions(command));
}

async function run(paths: string[], { text, ...options }: RunOptions & { text?: string }): Promise<void> {
  const { chosenInput, printed } = await import("../job.js");
  const input = chosenInput(paths, text);
  const { formatStream } = await import("../../pipeline/extract.js");
  await printed((reporting) => formatStream(input, "conllu", { ...options, ...reporting }));
}
