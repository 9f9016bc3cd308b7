import { Argument, type Command } from "commander";
import { MODEL_KINDS, type ModelKind, TRAINABLE } from "../../core/trained.js";
import type { TrainOptions } from "../../pipeline/train/trainer.js";
import { EXIT, printProblem } from "../exit.js";
import { addInputOptions, addTextOptions } from "../options.js";
import { note, shellWord } from "../output.js";

export function register(program: Command): void {
  const command = program
    .command("train")
    .description("fit a learned method on your own data")
    .addArgument(new Argument("<what>", "the model to fit").choices(MODEL_KINDS))
    .argument("<data...>", "files of labelled sentences, or plain documents to learn from unaided")
    .requiredOption("-o, --output <file>", "the model file, for --trained")
    .action(run);
  addInputOptions(addTextOptions(command));
}

async function run(kind: ModelKind, paths: string[], options: TrainOptions & { output: string }): Promise<void> {
  const { train } = await import("../../pipeline/train/train.js");
  const { counts } = await train(kind, paths, {
    ...options,
    onWarning: (warning) => note(`warning: ${warning}`),
    onProblem(problem) {
      printProblem(problem);
      process.exitCode = EXIT.someUnread;
    },
  });
  const learned = Object.entries(counts).map(([what, count]) => `${what}: ${count.toLocaleString("en-US")}`);
  const flags = Object.entries(TRAINABLE[kind]).map(([name, value]) => `--${name} ${value}`);
  note(`Wrote ${options.output} (${learned.join("; ")}).`);
  note(`Use it with ${flags.join(" ")} --trained ${shellWord(options.output)}`);
}
