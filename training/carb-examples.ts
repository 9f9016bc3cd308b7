// What the scripts that fit a confidence on CaRB share.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Instance } from "../src/core/instance.js";
import { matchTuples, type Tuple } from "../src/evaluation/carb-matcher.js";
import { sum } from "../src/evaluation/scores.js";
import { readGold, sentenceKey } from "../src/evaluation/tasks/carb.js";
import type { Extractor } from "../src/extractors/extractor.js";
import { type Example, fitLogisticRegression, probability } from "../src/learning/logistic-regression.js";
import { readDocuments } from "../src/pipeline/analyse.js";
import { formatCarb } from "../src/pipeline/formats/carb.js";
import { instancesOf } from "../src/pipeline/instances.js";
import { readLines } from "../src/pipeline/labelled/lines.js";

const PENALTY = 3;
const FOLDS = 5;
/** A tuple is right when a gold tuple that no better one has taken holds this share of its words. */
const LEAST_SHARE = 0.5;

function tuplesOf(instance: Instance): Tuple[] {
  return formatCarb(instance)
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t").slice(2))
    .map(([relation, ...rest]) => ({ relation, arguments: rest }));
}

/** One to one and best first, as CaRB counts precision. */
function rightOnes(gold: readonly Tuple[], predicted: readonly Tuple[]): Set<Tuple> {
  const pairs = gold.flatMap((wanted) => predicted.map((found) => ({ wanted, found, ...matchTuples(wanted, found) })));
  const taken = new Set<Tuple>();
  for (const { wanted, found, precision } of pairs.sort((a, b) => b.precision - a.precision)) {
    if (precision >= LEAST_SHARE && !taken.has(wanted) && !taken.has(found)) taken.add(wanted).add(found);
  }
  return taken;
}

/** The gap between confidence and the share that is right, over ten bins, on sentences left out of the fit. */
function calibrationError(bySentence: readonly Example[][]): number {
  const gaps = new Array<number>(10).fill(0);
  for (let fold = 0; fold < FOLDS; fold++) {
    const weights = fitLogisticRegression(bySentence.filter((_, i) => i % FOLDS !== fold).flat(), PENALTY);
    for (const { features, target } of bySentence.filter((_, i) => i % FOLDS === fold).flat()) {
      const chance = probability(weights, features);
      gaps[Math.floor(chance * gaps.length)] += chance - target;
    }
  }
  return sum(gaps.map(Math.abs)) / bySentence.flat().length;
}

/** For each sentence of CaRB dev, less those that BenchIE also has: its extractions' features, and how right they are. */
export async function carbExamples(data: string, extractor: Extractor): Promise<Example[][]> {
  const byKey = readGold(await readLines(join(data, "eval/carb/dev.gold.tsv")));
  for (const { text } of await readLines(join(data, "eval/benchie/sentences.tsv"))) {
    byKey.delete(sentenceKey(text.split("\t")[1]));
  }

  const rows = [...byKey.values()];
  const readings = await readDocuments(rows, extractor, { sentences: "lines", tokens: "spaces" });
  return readings.map((reading, row): Example[] => {
    const tuples = instancesOf(reading, "default").flat().map(tuplesOf);
    const right = rightOnes(rows[row].gold, tuples.flat());
    return reading.extractions.flat().map(({ evidence = {} }, i) => ({
      features: evidence,
      target: tuples[i].filter((tuple) => right.has(tuple)).length / tuples[i].length,
    }));
  });
}

/** Fits the weights, writes them to a file under models/, and prints how well they are calibrated. */
export function writeWeights(file: string, bySentence: readonly Example[][]): void {
  const weights = fitLogisticRegression(bySentence.flat(), PENALTY);
  const rounded = (_: string, value: unknown) => (typeof value === "number" ? Number(value.toFixed(3)) : value);
  writeFileSync(new URL(`../models/${file}`, import.meta.url), `${JSON.stringify(weights, rounded, 2)}\n`);
  console.log(`${bySentence.flat().length} instances of ${bySentence.length} sentences`);
  console.log(`calibration error, ${FOLDS}-fold: ${calibrationError(bySentence).toFixed(3)}`);
}
