import type { Command } from "commander";
import type { Network } from "../../network/index.js";
import { print, printJson, printTable } from "../output.js";
import { ask, askWithRelations, networkCommand } from "../questions.js";

export function register(program: Command): void {
  networkCommand(program, "stats", "count what a network holds")
    .option("--json", "print JSON for programs")
    .action(run);
}

async function run(file: string, { json }: { json?: boolean }): Promise<void> {
  // SONEX loads only if the relations must be found again to be counted.
  const stored = (await import("../../network/index.js")).openNetwork(file);
  const asking = stored.hasCurrentRelations() ? ask : askWithRelations;
  stored.close();
  await asking(file, (network) => show(network, json));
}

async function show(network: Network, json = false): Promise<void> {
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
}
