// Times a local build, and a queued one whose server, coordinator and worker share the same cores.
// node --import tsx bench/queued.ts CORPUS.jsonl.gz [SHARE]

import { printTable } from "../src/cli/output.js";
import { kill, RedisServer } from "../test/support/redis.js";
import { digest, launch, succeeds } from "./cluster.js";
import { readRows, sample, writeJsonLines } from "./corpus.js";
import { scratchFile } from "./process.js";

const corpus = writeJsonLines(sample(await readRows(process.argv[2]), Number(process.argv[3] ?? 1)));

async function timeBuild(...options: string[]) {
  const file = scratchFile("db");
  const start = performance.now();
  await succeeds(launch("build", corpus, "-o", file, ...options));
  return { file, seconds: (performance.now() - start) / 1000 };
}

const local = await timeBuild();
const server = await new RedisServer().start();
// It starts with the build, so that both builds pay for loading the models.
const worker = launch("worker", "--queue", server.url);
const queued = await timeBuild("--queue", server.url).finally(() => Promise.all([kill(worker), server.kill()]));
const isSame = digest(local.file) === digest(queued.file);
if (!isSame) process.exitCode = 1;
await printTable(
  ["local, seconds", "queued, seconds", "ratio", "same network"],
  [[local.seconds, queued.seconds, queued.seconds / local.seconds, isSame ? "yes" : "NO"]],
);
