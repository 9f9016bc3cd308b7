// CaRB: open tuples with partial credit, at every confidence threshold.

import { RelatumError } from "../../core/errors.js";
import type { Line } from "../../pipeline/labelled/lines.js";
import { brokenLine } from "../../pipeline/labelled/lines.js";
import { type Credit, matchTuples, sentenceCredit, type Tuple } from "../carb-matcher.js";
import type { EvaluationOptions, Miss, Score, Task } from "../evaluation.js";
import { tupleLines } from "../open-tuples.js";
import { requireCommonRows } from "../same-rows.js";
import { Tally } from "../scores.js";

interface PredictedTuple extends Tuple {
  readonly confidence: number;
}

interface CarbSentence {
  readonly id: string;
  readonly text: string;
  readonly gold: Tuple[];
  readonly predicted: PredictedTuple[];
}

/** What a sentence adds when the threshold comes down to `confidence`. */
interface Gain extends Credit {
  readonly confidence: number;
  readonly extracted: number;
}

export const carb: Task = {
  name: "carb",
  // A system's output has a number in one of these two columns.
  recognises: (line) => {
    const columns = line.split("\t");
    return columns.length >= 3 && !isNumber(columns[0]) && !isNumber(columns[1]);
  },

  async evaluate(lines, options) {
    if (options.task === undefined) requireLayout(lines);
    const byKey = readGold(lines);
    await addPredictions(byKey, options);
    const sentences = [...byKey.values()];
    const tally = new Tally();
    tally.expected = lines.length;
    const curve = curveOf(sentences, tally);
    const all = tally.score();
    return {
      rows: sentences.length,
      scores: { bestThreshold: curve.reduce((best, point) => (point.f > best.f ? point : best), all), allTuples: all },
      figures: { areaUnderCurve: { value: areaUnder(curve), cases: all.extracted } },
      misses: sentences.flatMap(missesOf),
    };
  },
};

/** Any table of words has enough columns, and in another order they would score 0. */
function requireLayout(lines: readonly Line[]): void {
  const misfits = lines.filter(({ text }) => !readsAsTuple(text));
  if (misfits.length < lines.length / 2) return;
  const [{ file, number }] = misfits;
  throw new RelatumError(
    "input-unreadable",
    `${file}, line ${number}: these columns do not look like CaRB's: a sentence, a relation, then its arguments.`,
    {
      remedy:
        "Put them in that order, or label each line like this: [[[Acme]]] {{{bought}}} [[[Brio]]]. To score the file as it is, add --task carb.",
    },
  );
}

/** The first argument is from the sentence, and a name where the relation should be is a sign of another order. */
function readsAsTuple(line: string): boolean {
  const [sentence, relation = "", first = ""] = line.trim().split("\t");
  return !/^\p{Lu}/u.test(relation) && sentenceKey(sentence).toLowerCase().includes(sentenceKey(first).toLowerCase());
}

function isNumber(text: string): boolean {
  return text.trim() !== "" && Number.isFinite(Number(text));
}

export function sentenceKey(text: string): string {
  return text
    .replaceAll(" ", "")
    .replace(/-[LR][RSC]B-/g, "")
    .replace(/[!-/:-@[-`{-~]/g, "");
}

export function readGold(lines: readonly Line[]): Map<string, CarbSentence> {
  const sentences = new Map<string, CarbSentence>();
  for (const line of lines) {
    const [text, relation, ...rest] = line.text.trim().split("\t");
    if (relation === undefined) throw brokenLine(line, "expected a sentence, a relation and arguments, between tabs");
    const key = sentenceKey(text);
    const sentence = sentences.get(key) ?? { id: `line ${line.number}`, text, gold: [], predicted: [] };
    // "C: " opens a note on the context, which is no argument.
    sentence.gold.push({ relation, arguments: rest.filter((argument) => !argument.includes("C: ")) });
    sentences.set(key, sentence);
  }
  return sentences;
}

async function addPredictions(sentences: Map<string, CarbSentence>, options: EvaluationOptions): Promise<void> {
  const keys: string[] = [];
  for (const line of await tupleLines("carb", [...sentences.values()], options)) {
    const [text, confidence, relation, ...rest] = line.text.trim().split("\t");
    if (relation === undefined || !isNumber(confidence)) {
      throw brokenLine(line, "expected a sentence, a confidence, a relation and arguments, between tabs");
    }
    const key = sentenceKey(text);
    keys.push(key);
    if (Number(confidence) < (options.minConfidence ?? Number.NEGATIVE_INFINITY)) continue;
    sentences.get(key)?.predicted.push({ relation, arguments: rest, confidence: Number(confidence) });
  }
  if (options.predictions) requireCommonRows(options.predictions, keys, sentences);
}

function creditsOf({ gold, predicted }: CarbSentence): Credit[][] {
  return gold.map((tuple) => predicted.map((prediction) => matchTuples(tuple, prediction)));
}

function gainsOf(sentence: CarbSentence): Gain[] {
  const credits = creditsOf(sentence);
  const confidences = sentence.predicted.map(({ confidence }) => confidence);
  let before: Credit = { precision: 0, recall: 0 };
  return [...new Set(confidences)]
    .sort((a, b) => b - a)
    .map((confidence) => {
      const now = sentenceCredit(credits.map((row) => row.filter((_, index) => confidences[index] >= confidence)));
      const extracted = confidences.filter((each) => each === confidence).length;
      const gain = {
        confidence,
        extracted,
        precision: now.precision - before.precision,
        recall: now.recall - before.recall,
      };
      before = now;
      return gain;
    });
}

/** The score at each distinct confidence, from the highest down. It leaves `tally` holding every tuple. */
function curveOf(sentences: readonly CarbSentence[], tally: Tally): Score[] {
  const gains = sentences.flatMap(gainsOf).sort((a, b) => b.confidence - a.confidence);
  return gains.flatMap((gain, index) => {
    tally.extracted += gain.extracted;
    tally.precisionCredit += gain.precision;
    tally.recallCredit += gain.recall;
    return gains[index + 1]?.confidence === gain.confidence ? [] : [tally.score()];
  });
}

function areaUnder(curve: readonly Score[]): number {
  return curve.reduce((area, point, index) => {
    const before = curve[index - 1] ?? { precision: 1, recall: 0 };
    return area + ((point.recall - before.recall) * (point.precision + before.precision)) / 2;
  }, 0);
}

function missesOf(sentence: CarbSentence): Miss[] {
  const { id, text, gold, predicted } = sentence;
  const credit = sentenceCredit(creditsOf(sentence));
  if (credit.recall >= gold.length && credit.precision >= predicted.length) return [];
  const precision = predicted.length && credit.precision / predicted.length;
  const kind = `precision ${precision.toFixed(2)}, recall ${(credit.recall / gold.length).toFixed(2)}`;
  const extracted = predicted.map((tuple) => `${describe(tuple)} ${tuple.confidence.toFixed(2)}`);
  return [{ id, kind, text, expected: gold.map(describe), extracted }];
}

function describe({ relation, arguments: [first, ...rest] }: Tuple): string {
  return [first, relation, ...rest].join(" | ");
}
