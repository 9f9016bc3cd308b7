// Times a whole build, and then adding documents to it one at a time until their edges can be queried.
// node --import tsx bench/update.ts CORPUS.jsonl.gz [SHARE]

import { statSync } from "node:fs";
import { printTable } from "../src/cli/output.js";
import { build, openNetwork } from "../src/index.js";
import { type Row, readRows, sample } from "./corpus.js";
import { scratchFile } from "./process.js";

const ADDED = 20;

const rows = sample(await readRows(process.argv[2]), Number(process.argv[3] ?? 1));
const heldBack = new Set(sample(rows, ADDED / rows.length));
const file = scratchFile("db");

async function secondsToAdd(documents: Row[]): Promise<number> {
  const start = performance.now();
  await build(documents, file, { workers: 1 });
  const network = openNetwork(file);
  network.query({ document: documents[0].id });
  network.close();
  return (performance.now() - start) / 1000;
}

const whole = await secondsToAdd(rows.filter((row) => !heldBack.has(row)));
const single: number[] = [];
for (const row of heldBack) single.push(await secondsToAdd([row]));
single.sort((a, b) => a - b);
const [median, worst] = [single[single.length >> 1], single[single.length - 1]];
const textBytes = rows.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);

await printTable(
  ["figure, on one core with the models loaded", "value"],
  [
    [`Build of ${rows.length - heldBack.size} documents, seconds`, whole],
    ["One more document, median seconds", median],
    ["One more document, worst seconds", worst],
    ["Worst, as a share of the build", worst / whole],
    ["File size over text size", statSync(file).size / textBytes],
  ],
);
