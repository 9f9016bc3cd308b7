// What relatum sets out to reach, each as a ratio of two measurements of this run.

import { statSync } from "node:fs";
import { note } from "../../src/cli/output.js";
import { sum } from "../../src/evaluation/scores.js";
import { attempt, type Bench, DATA, ratio } from "../bench.js";
import { timed } from "../clock.js";
import { readRows, sample, throughput, writeJsonLines } from "../corpus.js";
import { library } from "../doors/library.js";
import { networks } from "../doors/sizes.js";
import { printMarkdown } from "../markdown.js";
import { type Peer, REVERB, SPACY } from "../peers/peers.js";
import { measure, onOneCore, relatum, withNodeFlags } from "../process.js";
import { shareOutsideModels } from "./models.js";
import { DEEP, jobCommand, ourSpeed, peerSpeed } from "./speed.js";
import { BARE_NODE, coldStarts } from "./start.js";

type Measure = (bench: Bench) => Promise<number | undefined>;

const against =
  (peer: Peer, words: string): Measure =>
  async (bench) =>
    ratio((await ourSpeed(bench, words)).wordsPerSecond, (await peerSpeed(bench, peer))?.wordsPerSecond);

const twoCores =
  (job: string): Measure =>
  async (bench) =>
    (await ourSpeed(bench, job, 2)).wordsPerSecond / (await ourSpeed(bench, job)).wordsPerSecond;

const cold =
  (title: string): Measure =>
  async (bench) => {
    const times = await coldStarts(bench);
    return times[title] / times[BARE_NODE];
  };

const buildOverExtract =
  (cores: number): Measure =>
  async (bench) => {
    const corpus = await bench.corpus(DATA.bbc);
    const rows = sample(corpus, Math.min(1, 1000 / corpus.length));
    const [build, extract] = ["build", "extract"].map((job) => measure(jobCommand(job, rows, cores), cores).seconds);
    return build / extract;
  };

const loopOverBatch: Measure = async (bench) => {
  const articles = await readRows(bench.path(DATA.wikinews));
  const texts = new Map(articles.map(({ id, text }) => [id, text]));
  const sentences = (await library.parse(articles, { workers: 1 })).map(
    ({ document, start, end }) => texts.get(document)?.slice(start[0], end.at(-1)) as string,
  );
  const batch = () => library.extract(sentences, { workers: 1 });
  const loop = async () => {
    for (const sentence of sentences) await library.extract(sentence);
  };
  return onOneCore(async () => (await timed(batch, { least: 3 })) / (await timed(loop, { least: 3 })));
};

const webAssemblyOverSpacy: Measure = async (bench) => {
  // Without addons the native runtime cannot load, as if it were not installed.
  const { wordsPerSecond } = throughput(
    (rows) => withNodeFlags(relatum("extract", writeJsonLines(rows), "--workers", "1"), "--no-addons"),
    sample(await bench.corpus(DATA.bbc), SPACY.share),
  );
  return ratio(wordsPerSecond, (await peerSpeed(bench, SPACY))?.wordsPerSecond);
};

const fileOverText: Measure = async (bench) => {
  const [, , file] = await networks(bench);
  return statSync(file).size / sum((await bench.corpus(DATA.bbc)).map(({ text }) => Buffer.byteLength(text)));
};

const TARGETS: [title: string, measure: Measure, bound: "at least" | "at most", target: number][] = [
  ["Default method on one core, over ReVerb's words a second", against(REVERB, "extract"), "at least", 5],
  ["`--arguments phrases`, the same", against(REVERB, "extract --arguments phrases"), "at least", 3],
  ["Share of the time outside the models", shareOutsideModels, "at most", 0.3],
  ["`build` over `extract`, 1,000 articles with start-up, one core", buildOverExtract(1), "at most", 1.3],
  ["The same on two cores", buildOverExtract(2), "at most", 1.3],
  ["Two cores over one, `extract`", twoCores("extract"), "at least", 1.8],
  ["Two cores over one, `build`", twoCores("build"), "at least", 1.6],
  ["One sentence from a cold start, over `node -e 0`", cold("extract --text"), "at most", 12],
  ["`--help`, the same", cold("--help"), "at most", 4],
  ["`stats`, the same", cold("stats"), "at most", 4],
  ["`entity`, the same", cold("entity"), "at most", 4],
  ["A loop of single sentences, over a batch's rate", loopOverBatch, "at least", 0.5],
  ["The WebAssembly fallback, over spaCy's words a second", webAssemblyOverSpacy, "at least", 1],
  ["`--model deep`, over spaCy's words a second", against(SPACY, DEEP), "at least", 1],
  ["The network file over its text", fileOverText, "at most", 3],
];

export async function targets(bench: Bench): Promise<void> {
  const table = [];
  for (const [title, measureOn, bound, target] of TARGETS) {
    note(`Measuring: ${title}`);
    const value = await attempt(title, () => measureOn(bench));
    const isMet = value !== undefined && (bound === "at least" ? value >= target : value <= target);
    table.push([title, value, `${bound} ${target}`, value === undefined ? "not measured" : isMet ? "yes" : "no"]);
  }
  await printMarkdown("Targets, on BBC; the loop is on Wikinews", ["what", "measured", "target", "met"], table);
}
