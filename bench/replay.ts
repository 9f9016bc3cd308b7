// What one coordinator can commit: a whole build whose workers answer at once, from results that were recorded as JSON.
// node --import tsx bench/replay.ts CORPUS.jsonl.gz [SHARE]

import { statSync } from "node:fs";
import { printTable } from "../src/cli/output.js";
import { sum } from "../src/evaluation/scores.js";
import { buildOn } from "../src/pipeline/build.js";
import runTask from "../src/pipeline/jobs.js";
import type { Runner } from "../src/pipeline/runner.js";
import { readRows, sample, writeJsonLines } from "./corpus.js";
import { scratchFile } from "./process.js";

const rows = sample(await readRows(process.argv[2]), Number(process.argv[3] ?? 1));
const corpus = writeJsonLines(rows);
const recorded = new Map<string, string>();

const recorder: Runner["run"] = async (task) => {
  const reply = await runTask(task);
  if ("results" in reply) {
    for (const [i, { id }] of task.documents.entries()) recorded.set(id, JSON.stringify(reply.results[i]));
  }
  return reply;
};

/** It pays for the JSON in both directions, as a queue's coordinator does. */
const replayer: Runner["run"] = async (task) => {
  JSON.stringify(task);
  return { results: task.documents.map(({ id }) => JSON.parse(recorded.get(id) as string)) };
};

async function timeBuild(run: Runner["run"]) {
  const file = scratchFile("db");
  const start = performance.now();
  let committed = 0;
  const { added } = await buildOn(async () => ({ concurrency: 16, run, close: async () => {} }), corpus, file, {
    onProgress({ deriving }) {
      if (deriving) committed = performance.now();
    },
  });
  const rateUntil = (end: number) => Math.round((1000 * added) / (end - start));
  return { added, committing: rateUntil(committed), whole: rateUntil(performance.now()), bytes: statSync(file).size };
}

await timeBuild(recorder);
const { added, committing, whole, bytes } = await timeBuild(replayer);
await printTable(
  ["figure", "value"],
  [
    ["Documents", added],
    ["Read and committed, a second", committing],
    ["With entities, edges and relations too, a second", whole],
    ["File size over text size", bytes / sum(rows.map(({ text }) => Buffer.byteLength(text)))],
  ],
);
