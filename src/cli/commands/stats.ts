import type { Command } from "commander";
import { print, printJson, printTable } from "../output.js";
import { askWithRelations, networkCommand } from "../questions.js";

export function register(program: Command): void {
  networkCommand(program, "stats", "count what a network holds")
    .option("--json", "print JSON for programs")
    .action((file: string, { json }: { json?: boolean }) =>
      askWithRelations(file, async (network) => {
        const stats = network.stats();
        const failures = network.failures();
        if (json) return printJson(failures.length > 0 ? { ...stats, failures } : stats);
        await printTable(["what", "count"], Object.entries(stats));
        if (failures.length === 0) return;
        print();
        await printTable(
          ["failed document", "input", "cause"],
          failures.map(({ document, input, cause }) => [document, input, cause]),
        );
      }),
    );
}
