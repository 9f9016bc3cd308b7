import type { Command } from "commander";
import { printJson, printTable } from "../output.js";
import { askWithRelations, networkCommand } from "../questions.js";

export function register(program: Command): void {
  networkCommand(program, "stats", "count what a network holds")
    .option("--json", "print JSON for programs")
    .action((file: string, { json }: { json?: boolean }) =>
      askWithRelations(file, (network) => {
        const stats = network.stats();
        return json ? printJson(stats) : printTable(["what", "count"], Object.entries(stats));
      }),
    );
}
