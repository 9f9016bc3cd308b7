import { counted, note, print, printTable } from "../../src/cli/output.js";
import type { AnalysisOptions } from "../../src/core/options.js";
import { readLines } from "../../src/pipeline/labelled/lines.js";
import { attempt, type Bench, DATA, decimal, ratio, rounded } from "../bench.js";
import { countWords, type Row, sample, type Throughput, throughput, writeJsonLines } from "../corpus.js";
import { REVERB, SPACY } from "../peers/peers.js";
import { type CommandLine, relatum } from "../process.js";

/** Each command, with the options under which it is scored. */
const OURS: [command: string, options?: AnalysisOptions][] = [
  ["parse"],
  ["extract --method exemplar", { method: "exemplar" }],
  ["extract", {}],
  ["extract --arguments phrases", { arguments: "phrases" }],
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
    const speed = await time(
      title,
      (rows) => relatum(...words.split(" "), "--workers", "1", writeJsonLines(rows)),
      corpus,
    );
    const f = [];
    for (const file of SCORED_ON) f.push(options && (await bench.score(file, options))?.scores.pairs.f);
    results.push({ title, speed, f, instances: options && speed && (await readLines(speed.output)).length });
  }
  for (const peer of bench.peers) {
    const speed = await time(peer.title, peer.corpusCommand, sample(corpus, peer.share));
    const f = [];
    for (const file of SCORED_ON) f.push((await bench.scorePeer(peer, file))?.scores.pairs.f);
    results.push({ title: peer.title, speed, f });
  }

  const bases = [REVERB, SPACY].map((peer) => results.find(({ title }) => title === peer.title)?.speed?.wordsPerSecond);
  print(
    `Speed on one core, start-up subtracted: BBC, ${counted(corpus.length, "document")}, ${counted(countWords(corpus), "word")}`,
  );
  await printTable(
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
  for (const { title, share } of bench.peers)
    if (share < 1) print(`${title} is timed on ${share * 100}% of these documents.`);
}

function time(title: string, command: (rows: readonly Row[]) => CommandLine, rows: readonly Row[]) {
  note(`Timing ${title}`);
  return attempt(title, () => throughput(command, rows));
}
