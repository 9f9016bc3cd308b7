import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { print } from "../../src/cli/output.js";
import type { Cell } from "../../src/cli/table.js";
import { sum } from "../../src/evaluation/scores.js";
import { attempt, type Bench, DATA, ratio, rounded } from "../bench.js";
import { printMarkdown } from "../markdown.js";
import { projectPath } from "../process.js";
import { ourSpeed } from "./speed.js";

/** The first run on a corpus is the one that the others are compared with. */
const RUNS = [
  [
    "BBC",
    DATA.bbc,
    [
      ["build", 1],
      ["build", 2],
    ],
  ],
  [
    "Reuters",
    DATA.reuters,
    [
      ["extract", 1],
      ["extract", 2],
      ["build", 1],
      ["build", 2],
    ],
  ],
] as const;

export async function scale(bench: Bench): Promise<void> {
  const table: Cell[][] = [];
  for (const [name, file, runs] of RUNS) {
    const corpus = await bench.corpus(file);
    const seconds: (number | undefined)[] = [];
    for (const [job, workers] of runs) {
      const title = `relatum ${job} --workers ${workers}`;
      const speed = await attempt(title, () => ourSpeed(bench, job, workers, file));
      seconds.push(speed?.seconds);
      const relative = ratio(speed?.seconds, seconds[0]);
      table.push([
        name,
        corpus.length,
        title,
        speed?.seconds,
        relative,
        rounded(speed?.wordsPerSecond),
        rounded(speed?.megabytes),
      ]);
    }
  }
  await printMarkdown(
    "Scale, with one core for each worker, start-up subtracted",
    ["corpus", "documents", "command", "seconds", "x first", "words/s", "peak MB"],
    table,
  );
  print(`The shipped models take ${(folderBytes(projectPath("models")) / 2 ** 20).toFixed(1)} MB.`);
  print();
}

function folderBytes(folder: string): number {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) =>
    statSync(join(folder, name)),
  );
  return sum(entries.filter((entry) => entry.isFile()).map((entry) => entry.size));
}
