import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import { numberBetween } from "../src/cli/options.js";
import { note, print } from "../src/cli/output.js";
import { attempt, Bench } from "./bench.js";
import { useProcessorTime } from "./clock.js";
import { accuracy } from "./parts/accuracy.js";
import { exports } from "./parts/exports.js";
import { methods } from "./parts/methods.js";
import { models } from "./parts/models.js";
import { queries } from "./parts/queries.js";
import { readers } from "./parts/readers.js";
import { scale } from "./parts/scale.js";
import { SCRIPT_PARTS } from "./parts/scripts.js";
import { speed } from "./parts/speed.js";
import { start } from "./parts/start.js";
import { targets } from "./parts/targets.js";
import { install, isInstalled, PEERS } from "./peers/peers.js";

/** To add a part, write a file in `parts/` and list it here. */
const USUAL = { speed, targets, models, start, methods, readers, exports, queries };
const PARTS: Record<string, (bench: Bench) => Promise<void>> = { ...USUAL, accuracy, scale, ...SCRIPT_PARTS };

const PART_NAMES = Object.keys(PARTS);
const PEER_NAMES = PEERS.map(({ name }) => name);

function listOf(choices: readonly string[]): (text: string) => string[] {
  return (text) => {
    const names = text.split(",");
    if (names.every((name) => choices.includes(name))) return names;
    throw new InvalidArgumentError(`Choose among ${choices.join(", ")}, with commas between.`);
  };
}

const program = new Command("npm run bench --")
  .description("Measures relatum beside its peers. See docs/benchmarks.md.")
  .argument("[folder]", "the data folder")
  .option("--parts <names>", `any of ${PART_NAMES.join(", ")}`, listOf(PART_NAMES), Object.keys(USUAL))
  .option("--peers <names>", `any of ${PEER_NAMES.join(", ")}, or none`, listOf([...PEER_NAMES, "none"]), [
    "reverb",
    "spacy",
  ])
  .option("--install <names>", "first install these peers into bench/peers/installed/", listOf(PEER_NAMES))
  .option("--share <x>", "time only this share of each corpus", numberBetween(0.001, 1), 1)
  .option("--processor-time", "go by processor time, for a rough answer on a busy machine")
  .on("option:processor-time", useProcessorTime)
  .parse();
const [folder] = program.args;
const flags = program.opts<{ parts: string[]; peers: string[]; install?: string[]; share: number }>();

if (folder === undefined && !flags.install) program.help({ error: true });
if (folder !== undefined && !existsSync(folder)) program.error(`error: there is no folder ${folder}`);

for (const peer of PEERS.filter(({ name }) => flags.install?.includes(name))) {
  note(`Installing ${peer.title}`);
  await attempt(peer.title, () => install(peer));
}

if (folder !== undefined) {
  print(`${cpus()[0].model}, Node ${process.versions.node}`);
  const wanted = PEERS.filter(({ name }) => flags.peers.includes(name));
  for (const { name, title } of wanted.filter((peer) => !isInstalled(peer))) {
    print(`${title} is not installed, and is left out. To add it: npm run bench -- --install ${name}`);
  }
  if (flags.share < 1)
    print("On a sample, warming up takes much of the time, Java's most of all: do not quote these speeds.");
  const bench = new Bench(folder, wanted.filter(isInstalled), flags.share);
  print();
  for (const part of flags.parts) {
    const began = performance.now();
    await attempt(part, () => PARTS[part](bench));
    note(`${part} took ${Math.round((performance.now() - began) / 1000)} s.`);
  }
}
