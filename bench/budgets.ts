// Accuracy and throughput over budgets, for each selector: the thesis's Tables 7.1 and 7.2.
// node --import tsx bench/budgets.ts DATA_FOLDER [METHOD] [SHARE_OF_BBC]

import { join } from "node:path";
import { printTable } from "../src/cli/output.js";
import { type AnalysisOptions, type Method, SELECTORS, type Selector } from "../src/core/options.js";
import { evaluate } from "../src/evaluation/evaluate.js";
import { mean } from "../src/evaluation/scores.js";
import { extract } from "../src/index.js";
import { countWords, readRows, sample } from "./corpus.js";

const [folder, method = "efficiens", share = "0.1"] = process.argv.slice(2);
const ALPHAS = [0, 0.2, 0.4, 0.6, 0.8, 1];
const BETAS = [0.2, 0.4, 0.6, 1];
const BUDGETS = [...ALPHAS.map((alpha) => ({ alpha, beta: 0 })), ...BETAS.map((beta) => ({ alpha: 1, beta }))];
const SEEDS = [1, 2, 3];
const LEVELS = 20;

const documents = sample(await readRows(join(folder, "corpora/bbc.jsonl.gz")), Number(share));
const words = countWords(documents);

interface Point {
  readonly f: number;
  /** Of CPU time, for a word. */
  readonly microseconds: number;
}

async function measured(options: AnalysisOptions, seeds: readonly number[]): Promise<Point> {
  const scores: number[] = [];
  for (const seed of seeds) {
    scores.push((await evaluate(join(folder, "labelled/pairs-dev.jsonl"), { ...options, seed })).scores.pairs.f);
  }
  const before = process.cpuUsage();
  await extract(documents, { ...options, workers: 1 });
  const { user, system } = process.cpuUsage(before);
  return { f: mean(scores), microseconds: (user + system) / words };
}

// Loads every model, and lets the compiler warm up.
await extract(documents, { method: method as Method, alpha: 0.6, beta: 0.3, workers: 1 });

const points: Record<Selector, Point[]> = { learned: [], improvement: [], random: [] };
for (const budget of BUDGETS) {
  const options = { method: method as Method, ...budget };
  const hasChoice = budget.alpha % 1 > 0 || budget.beta % 1 > 0;
  const common = hasChoice ? undefined : await measured(options, [0]);
  for (const selector of SELECTORS) {
    points[selector].push(common ?? (await measured({ ...options, selector }, selector === "random" ? SEEDS : [0])));
  }
}

await printTable(
  ["alpha", "beta", ...SELECTORS.flatMap((selector) => [`${selector}: F`, "µs a word"])],
  BUDGETS.map(({ alpha, beta }, i) => [
    alpha.toFixed(1),
    beta.toFixed(1),
    ...SELECTORS.flatMap((selector) => [points[selector][i].f.toFixed(3), points[selector][i].microseconds.toFixed(1)]),
  ]),
);

/** As in Table 7.2: the least time of any budget that reaches this F. */
const timeFor = (selector: Selector, f: number): number =>
  Math.min(...points[selector].filter((point) => point.f >= f).map(({ microseconds }) => microseconds));

const lowest = points.random[0].f;
const allParsed = points.random[ALPHAS.length - 1].f;
const highest = Math.min(...SELECTORS.map((selector) => Math.max(...points[selector].map(({ f }) => f))));
const levels = Array.from({ length: LEVELS }, (_, i) => highest - ((highest - lowest) * i) / LEVELS);
await printTable(
  ["selector", "share of the parser's gain at alpha 0.4", "throughput over random, at equal F"],
  SELECTORS.map((selector) => [
    selector,
    ((points[selector][ALPHAS.indexOf(0.4)].f - lowest) / (allParsed - lowest)).toFixed(2),
    mean(levels.map((f) => timeFor("random", f) / timeFor(selector, f))).toFixed(2),
  ]),
);
