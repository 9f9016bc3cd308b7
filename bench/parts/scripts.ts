// The benchmarks that are programs of their own, with options of their own. As parts they run with their defaults.

import { spawnSync } from "node:child_process";
import { print } from "../../src/cli/output.js";
import { type Bench, DATA } from "../bench.js";
import { networks } from "../doors/sizes.js";
import { projectPath, relatum, run, scratchFile } from "../process.js";

type Words = (bench: Bench) => string[] | Promise<string[]>;

const folder: Words = (bench) => [bench.path(".")];
const corpus =
  (file: string): Words =>
  (bench) => [bench.path(file), String(bench.share)];

/** Each one's file in bench/, and its arguments. */
const SCRIPTS: Record<string, Words> = {
  aliases: folder,
  amounts: folder,
  anaphors: folder,
  "answer-times": folder,
  budgets: folder,
  clustering: (bench) => [String(Math.round(1e6 * bench.share))],
  context: folder,
  crf: folder,
  hubs: (bench) => [String(Math.round(1e7 * bench.share))],
  kills: corpus(DATA.bbc),
  "odd-text": () => [],
  queued: corpus(DATA.reuters),
  relations(bench) {
    const file = scratchFile("db");
    run(relatum("build", bench.path(DATA.reuters), "-o", file));
    return [file, bench.path(DATA.relations)];
  },
  replay: corpus(DATA.reuters),
  server: async (bench) => [(await networks(bench))[2], "--load-seconds", String(Math.ceil(600 * bench.share))],
  tables: folder,
  tenfold: corpus(DATA.bbc),
  update: corpus(DATA.reuters),
};

export const SCRIPT_PARTS = Object.fromEntries(
  Object.entries(SCRIPTS).map(([name, wordsFor]) => [
    name,
    async (bench: Bench) => {
      const words = ["--import", "tsx", projectPath(`bench/${name}.ts`), ...(await wordsFor(bench))];
      print("```");
      const { status } = spawnSync(process.execPath, words, { stdio: "inherit" });
      print("```");
      print();
      if (status !== 0) throw new Error(`bench/${name}.ts ended with status ${status}.`);
    },
  ]),
);
