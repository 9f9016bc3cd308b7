import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import { numberBetween } from "../src/cli/options.js";
import { note, print } from "../src/cli/output.js";
import { attempt, Bench } from "./bench.js";
import { accuracy } from "./parts/accuracy.js";
import { scale } from "./parts/scale.js";
import { speed } from "./parts/speed.js";
import { install, isInstalled, PEERS } from "./peers/peers.js";

/** To add a part, write a file in `parts/` and list it here. */
const PARTS: Record<string, (bench: Bench) => Promise<void>> = { accuracy, speed, scale };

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
  .description("Measures relatum beside its peers. See docs/evaluation.md.")
  .argument("[folder]", "the data folder")
  .option("--parts <names>", "what to measure", listOf(PART_NAMES), PART_NAMES)
  .option("--peers <names>", `any of ${PEER_NAMES.join(", ")}, or none`, listOf([...PEER_NAMES, "none"]), [
    "reverb",
    "spacy",
  ])
  .option("--install <names>", "first install these peers into bench/peers/installed/", listOf(PEER_NAMES))
  .option("--share <x>", "time only this share of each corpus", numberBetween(0.001, 1), 1)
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
  for (const part of flags.parts) {
    print();
    await attempt(part, () => PARTS[part](bench));
  }
}
