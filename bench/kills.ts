// Kills builds at random moments, goes on with the same command, and compares each result with an undisturbed build.
// A queued build loses its coordinator, one of its two workers, or its server with all that it holds.
// node --import tsx bench/kills.ts CORPUS.jsonl.gz [SHARE] [KILLS] [local|queued]

import { randomInt } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { printTable } from "../src/cli/output.js";
import { kill, RedisServer } from "../test/support/redis.js";
import { digest, launch, succeeds } from "./cluster.js";
import { readRows, sample, writeJsonLines } from "./corpus.js";
import { scratchFile } from "./process.js";

const [path, share = 1, kills = 100, only] = process.argv.slice(2);
const corpus = writeJsonLines(sample(await readRows(path), Number(share)));
const reference = scratchFile("db");
const start = performance.now();
await succeeds(launch("build", corpus, "-o", reference));
/** Kills fall anywhere in a build, from its start-up to its last write. */
const firstSpan = performance.now() - start;
const expected = digest(reference);

/** Each is a way to kill something and start it again. */
type Victims = readonly (() => Promise<unknown>)[];

/** Builds one network after another until all the kills are spent. */
async function survive(options: readonly string[], others: Victims) {
  const tally = { kills: 0, builds: 0, different: 0 };
  let span = firstSpan;
  while (tally.kills < Number(kills)) {
    const file = scratchFile("db");
    const killsBefore = tally.kills;
    const begin = () => {
      const child = launch("build", corpus, "-o", file, ...options);
      const done = succeeds(child).then(() => true);
      done.catch(() => {});
      return { child, done };
    };
    let build = begin();
    const victims: Victims = [
      async () => {
        await kill(build.child);
        build = begin();
      },
      ...others,
    ];
    while (tally.kills < Number(kills) && !(await Promise.race([build.done, setTimeout(Math.random() * span)]))) {
      await victims[randomInt(victims.length)]();
      tally.kills++;
    }
    await build.done;
    // Warm workers finish sooner than the first build did.
    span *= tally.kills === killsBefore ? 0.8 : 1.05;
    tally.builds++;
    if (digest(file) !== expected) tally.different++;
  }
  if (tally.different > 0) process.exitCode = 1;
  return Object.values(tally);
}

async function surviveQueued() {
  const server = await new RedisServer().start();
  const hire = () => launch("worker", "--queue", server.url, "--workers", "1");
  const workers = [hire(), hire()];
  async function replaceWorker(): Promise<void> {
    await kill(workers.shift());
    workers.push(hire());
  }
  try {
    return await survive(["--queue", server.url], [replaceWorker, () => server.kill().then(() => server.start())]);
  } finally {
    await Promise.all([...workers.map(kill), server.kill()]);
  }
}

const table: (string | number)[][] = [];
if (only !== "queued") table.push(["local", ...(await survive([], []))]);
if (only !== "local") table.push(["queued", ...(await surviveQueued())]);
await printTable(["build", "kills", "builds finished", "that differ"], table);
