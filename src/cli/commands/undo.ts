import type { Command } from "commander";
import { describeCorrection } from "../corrections.js";
import { wholeNumber } from "../options.js";
import { print } from "../output.js";
import { networkCommand } from "../questions.js";

export function register(program: Command): void {
  networkCommand(program, "undo", "take back corrections")
    .argument("<number...>", "as `corrections` lists them", (text, before: number[] = []) => [
      ...before,
      wholeNumber(1)(text),
    ])
    .action(async (file: string, numbers: number[]) => {
      const { undoCorrections } = await import("../../network/index.js");
      for (const correction of undoCorrections(file, numbers)) print(`Undone: ${describeCorrection(correction)}`);
    });
}
