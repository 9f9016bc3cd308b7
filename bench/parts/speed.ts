import { counted, note } from "../../src/cli/output.js";
import type { AnalysisOptions } from "../../src/core/options.js";
import { readLines } from "../../src/pipeline/labelled/lines.js";
import { attempt, type Bench, DATA, decimal, ratio, rounded } from "../bench.js";
import { countWords, type Row, sample, type Throughput, throughput, writeJsonLines } from "../corpus.js";
import { printMarkdown } from "../markdown.js";
import { type Peer, REVERB, SPACY } from "../peers/peers.js";
import { type CommandLine, relatum, scratchFile } from "../process.js";

export const DEEP = "extract --model deep";
/** The deep model is timed on this share of the corpus. */
const DEEP_SHARE = 0.1;

/** Each command, with the options under which it is scored. */
const OURS: [command: string, options?: AnalysisOptions][] = [
  ["parse"],
  ["extract --method exemplar", { method: "exemplar" }],
  ["extract", {}],
  ["extract --arguments phrases", { arguments: "phrases" }],
  [DEEP, { model: "deep" }],
];

const SCORED_ON = [DATA.newsPairs, DATA.web];

interface Result {
  readonly title: string;
  readonly speed?: Throughput;
  readonly f: (number | undefined)[];
  readonly instances?: number;
}

export async function speed(bench: Bench): Promise<void> {
  const corpus = await bench.corpus(DATA.bbc);
  const results: Result[] = [];

  for (const [words, options] of OURS) {
    const title = `relatum ${words}`;
    const speed = await attempt(title, () => ourSpeed(bench, words));
    const f = [];
    for (const file of SCORED_ON) f.push(options && (await bench.score(file, options))?.scores.pairs.f);
    results.push({ title, speed, f, instances: options && speed && (await readLines(speed.output)).length });
  }
  for (const peer of bench.peers) {
    const speed = await attempt(peer.title, () => peerSpeed(bench, peer));
    const f = [];
    for (const file of SCORED_ON) f.push((await bench.scorePeer(peer, file))?.scores.pairs.f);
    results.push({ title: peer.title, speed, f });
  }

  const bases = [REVERB, SPACY].map((peer) => results.find(({ title }) => title === peer.title)?.speed?.wordsPerSecond);
  const shares = [...bench.peers, { title: "The deep model", share: DEEP_SHARE }]
    .filter(({ share }) => share < 1)
    .map(({ title, share }) => ` ${title} is timed on ${share * 100}% of them.`);
  await printMarkdown(
    `Speed on one core, start-up subtracted: BBC, ${counted(corpus.length, "document")}, ${counted(countWords(corpus), "word")}.${shares.join("")}`,
    ["system", "words/s", "x ReVerb", "x spaCy", "peak MB", "news F", "WEB F", "instances"],
    results.map(({ title, speed, f, instances }) => [
      title,
      rounded(speed?.wordsPerSecond),
      ...bases.map((base) => ratio(speed?.wordsPerSecond, base)),
      rounded(speed?.megabytes),
      ...f.map(decimal),
      instances,
    ]),
  );
}

export function jobCommand(words: string, rows: readonly Row[], workers: number): CommandLine {
  const output = words === "build" ? ["-o", scratchFile("db")] : [];
  return relatum(...words.split(" "), writeJsonLines(rows), "--workers", String(workers), ...output);
}

/** With one core for each worker. */
export function ourSpeed(bench: Bench, words: string, workers = 1, file: string = DATA.bbc): Promise<Throughput> {
  const title = `relatum ${words} --workers ${workers} on ${file}`;
  return bench.once(title, async () => {
    note(`Timing ${title}`);
    const corpus = sample(await bench.corpus(file), words === DEEP ? DEEP_SHARE : 1);
    return throughput((rows) => jobCommand(words, rows, workers), corpus, workers);
  });
}

/** Nothing for a peer that was not asked for. */
export async function peerSpeed(bench: Bench, peer: Peer): Promise<Throughput | undefined> {
  if (!bench.peers.includes(peer)) return undefined;
  return bench.once(peer.title, async () => {
    note(`Timing ${peer.title}`);
    return throughput(peer.corpusCommand, sample(await bench.corpus(DATA.bbc), peer.share));
  });
}
