// Builds a network from each odd text at one size and at four times that. Linear stages give a ratio of 4 or less.
// node --import tsx bench/odd-text.ts [SIZE] [OPTIONS_AS_JSON]

import { printTable } from "../src/cli/output.js";
import { build } from "../src/index.js";
import { ODD_TEXTS } from "../test/faults/odd-texts.js";
import { scratchFile } from "./process.js";

const size = Number(process.argv[2] ?? 4000);
const options = JSON.parse(process.argv[3] ?? "{}");

async function cpuSeconds(text: string): Promise<number> {
  const start = process.cpuUsage();
  await build({ text }, scratchFile("db"), { ...options, workers: 1, anyLanguage: true });
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

for (const make of Object.values(ODD_TEXTS)) await cpuSeconds(make(50));
const table: (string | number)[][] = [];
for (const [name, make] of Object.entries(ODD_TEXTS)) {
  const text = make(4 * size);
  const [small, large] = [await cpuSeconds(make(size)), await cpuSeconds(text)];
  table.push([name, text.length, large, large / small]);
}
await printTable(["text", "characters", "CPU seconds", "times a quarter of it"], table);
