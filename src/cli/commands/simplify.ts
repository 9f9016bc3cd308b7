import type { Command } from "commander";
import type { SimplifyOptions } from "../../pipeline/options.js";
import { addInputOptions, addRestructureOption, addTextOptions, addTextOrFiles, addTrainedOption } from "../options.js";

interface Flags extends SimplifyOptions {
  readonly text?: string;
  readonly json?: true;
}

export function register(program: Command): void {
  const command = program
    .command("simplify")
    .description("cut appositions and relative clauses into sentences of their own");
  addTextOrFiles(command).option("--json", "print JSON Lines, with each sentence's spans in its document").action(run);
  addRestructureOption(command, "by the tree (the default), or by a classifier of chunks");
  addInputOptions(addTextOptions(addTrainedOption(command)));
}

async function run(paths: string[], { text, json, ...options }: Flags): Promise<void> {
  const { chosenInput, printed } = await import("../job.js");
  const input = chosenInput(paths, text);
  const { simplifyStream } = await import("../../pipeline/extract.js");
  await printed(async function* (reporting) {
    for await (const simple of simplifyStream(input, { ...options, ...reporting })) {
      yield `${json ? JSON.stringify(simple) : simple.text}\n`;
    }
  });
}
