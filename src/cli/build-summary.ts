import { existsSync } from "node:fs";
import type { BuildSummary } from "../pipeline/build.js";
import { counted, note, shellWord } from "./output.js";
import { duration } from "./progress.js";

export function printBuildSummary(file: string, summary: BuildSummary): void {
  if (!existsSync(file)) return;
  const fates = (["added", "replaced", "unchanged", "pruned"] as const)
    .filter((fate) => summary[fate] > 0)
    .map((fate) => `${counted(summary[fate], "document")} ${fate}`);
  note(`${fates.join(", ") || "Nothing done"} in ${duration(process.uptime())}.`);
  note(`Try: relatum stats ${shellWord(file)}`);
}
