import { existsSync } from "node:fs";
import { openNetwork } from "../network/index.js";
import type { BuildSummary } from "../pipeline/build.js";
import { counted, note, shellWord } from "./output.js";
import { duration } from "./progress.js";

/** What the build did, what the network now holds, and what to try next. */
export function printBuildSummary(file: string, summary: BuildSummary): void {
  if (!existsSync(file)) return;
  const fates = (["added", "replaced", "unchanged", "pruned"] as const)
    .filter((fate) => summary[fate] > 0)
    .map(
      (fate, i) => `${i === 0 ? counted(summary[fate], "document") : summary[fate].toLocaleString("en-US")} ${fate}`,
    );
  note(`${fates.join(", ") || "No document added"} in ${duration(process.uptime())}.`);

  const network = openNetwork(file);
  try {
    const { documents, entities, instances, edges } = network.stats();
    const held = [counted(entities, "entity", "entities"), counted(instances, "instance"), counted(edges, "edge")];
    note(`${file} holds ${held.join(", ")}, from ${counted(documents, "document")}.`);
    if (edges === 0 || fates.length === 0) return;
    const [first, second] = network.entities();
    const db = shellWord(file);
    note();
    note("Try next:");
    note(`  relatum entity ${db} ${shellWord(first.name)}`);
    if (second) note(`  relatum path ${db} ${shellWord(first.name)} ${shellWord(second.name)}`);
    note(`  relatum table ${db} acquisitions`);
    note(`  relatum serve ${db}`);
    note(`  relatum export ${db} --format csv -o edges.csv`);
  } finally {
    network.close();
  }
}
