// Tables 4.3 and 4.4 of the thesis, by tenfold cross-validation: node --import tsx bench/crf.ts DATA_FOLDER
import { join } from "node:path";
import { print, printTable } from "../src/cli/output.js";
import type { ParsedSentence } from "../src/core/sentence.js";
import { type Example, examplesOf } from "../src/extractors/crf/examples.js";
import { type FeatureSet, SentenceFeatures, SYNTAX_FEATURES } from "../src/extractors/crf/features.js";
import { LABELS, OUTSIDE } from "../src/extractors/crf/model.js";
import { Crf } from "../src/learning/crf.js";
import { CrfExamples } from "../src/learning/crf-training.js";
import { readLines } from "../src/pipeline/labelled/lines.js";
import { readInstancesRows } from "../src/pipeline/labelled/rows.js";
import { CRF_FITTING } from "../src/pipeline/train/crf.js";
import { fromRows } from "../src/pipeline/train/labelled-sentences.js";
import { writeLabelledRows } from "../training/labelled-rows.js";

const FOLDS = 10;
/** As in §4.3. */
const WIDEST_GAP = 5;
/** Table 4.1. */
const NEGATIVES_PER_POSITIVE = 278 / 218;
const KINDS = ["nested instances", "flat instances", "no instances"] as const;

interface Case extends Example {
  readonly sentence: ParsedSentence;
  /** A sentence's examples share most of their words, so they share a fold. */
  readonly fold: number;
  readonly kind: (typeof KINDS)[number];
}

async function casesOf(files: readonly string[]): Promise<Omit<Case, "fold">[][]> {
  const instances = (await Promise.all(files.map(readLines))).flatMap(readInstancesRows);
  const bySentence: Omit<Case, "fold">[][] = [];
  for await (const labelled of fromRows({ pairs: [], instances }, { workers: 1 })) {
    const kindOf = ({ first, second, labels }: Example) =>
      labels.every((label) => label === OUTSIDE) ? KINDS[2] : KINDS[first.isInstance || second.isInstance ? 0 : 1];
    const examples = examplesOf(labelled, WIDEST_GAP);
    bySentence.push(examples.map((example) => ({ ...example, sentence: labelled.sentence, kind: kindOf(example) })));
  }
  return bySentence;
}

/** The thesis's sentences were picked to be rich in nested instances, which few in the data folder have. */
async function readCases(folder: string): Promise<Case[]> {
  const given = await casesOf(["train", "dev"].map((part) => join(folder, `labelled/instances-${part}.jsonl`)));
  const ours = await casesOf([await writeLabelledRows(folder)]);
  const nesting = ours.filter((cases) => cases.some(({ kind }) => kind === "nested instances"));
  return [...given, ...nesting].flatMap((cases, i) => cases.map((one) => ({ ...one, fold: i % FOLDS })));
}

/** Every positive example, and evenly spaced negative ones, in the thesis's proportion. */
function balanced(cases: readonly Case[]): Case[] {
  const positives = cases.filter(({ kind }) => kind !== "no instances");
  const negatives = cases.filter(({ kind }) => kind === "no instances");
  const share = (NEGATIVES_PER_POSITIVE * positives.length) / negatives.length;
  return [...positives, ...negatives.filter((_, i) => Math.floor((i + 1) * share) > Math.floor(i * share))];
}

/** Each case's labels, from a model that never saw its fold. */
function crossValidate(cases: readonly Case[], set: FeatureSet): number[][] {
  const tokens = cases.map(({ sentence, first, second }) => new SentenceFeatures(sentence, set).between(first, second));
  const models = Array.from({ length: FOLDS }, (_, heldOut) => {
    const examples = new CrfExamples(LABELS.length);
    for (const [i, { fold, labels }] of cases.entries()) if (fold !== heldOut) examples.add(tokens[i], labels);
    return new Crf(examples.fit(CRF_FITTING));
  });
  return cases.map(({ fold }, i) => models[fold].best(models[fold].scores(tokens[i])));
}

async function report(title: string, cases: readonly Case[]): Promise<void> {
  const counts = KINDS.map((wanted) => `${cases.filter(({ kind }) => kind === wanted).length} ${wanted}`);
  print(`${title}: ${counts.join(", ")}`);
  const row = (name: string, found: readonly (readonly number[])[]) => {
    const tokens = cases.flatMap(({ kind, labels }, i) =>
      labels.map((label, at) => ({ kind, label, isRight: found[i][at] === label })),
    );
    const groups = [
      ...KINDS.map((wanted) => tokens.filter(({ kind }) => kind === wanted)),
      tokens,
      tokens.filter(({ label }) => label !== OUTSIDE),
    ];
    return [name, ...groups.map((group) => (group.filter(({ isRight }) => isRight).length / group.length).toFixed(3))];
  };
  await printTable(
    ["token accuracy", ...KINDS, "all examples", "relational tokens"],
    [
      row(
        "always O-REL",
        cases.map(({ labels }) => labels.map(() => OUTSIDE)),
      ),
      row("Open-CRF", crossValidate(cases, [])),
      ...SYNTAX_FEATURES.map((feature) => row(`+ ${feature}`, crossValidate(cases, [feature]))),
      row("Meta-CRF", crossValidate(cases, SYNTAX_FEATURES)),
    ],
  );
  print();
}

const cases = await readCases(process.argv[2] ?? ".");
await report("Every pair", cases);
await report("Negative examples thinned as in the thesis", balanced(cases));
