import type { Command } from "commander";
import { describeCorrection } from "../corrections.js";
import { note, printJson, printTable } from "../output.js";
import { ask, networkCommand } from "../questions.js";

export function register(program: Command): void {
  networkCommand(program, "corrections", "list the merges, splits and rejections in force")
    .option("--json", "print JSON for programs")
    .action((file: string, { json }: { json?: boolean }) =>
      ask(file, (network) => {
        const corrections = network.corrections();
        if (json) return printJson(corrections);
        if (corrections.length === 0) return note("There are no corrections.");
        return printTable(
          ["number", "correction"],
          corrections.map((each) => [each.id, describeCorrection(each)]),
        );
      }),
    );
}
