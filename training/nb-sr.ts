// Makes models/nb-sr.jsonl.gz from the training trees of EWT and GUM, and prints its accuracy by the paper's protocol.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Tally } from "../src/evaluation/scores.js";
import { casesOf, TIES, type Tie } from "../src/extractors/restructure/by-classifier.js";
import { type Case, fitNaiveBayes, likeliest } from "../src/learning/naive-bayes.js";
import { readLines } from "../src/pipeline/labelled/lines.js";
import { treebankSentences } from "../src/pipeline/train/nb-sr.js";
import { train } from "../src/pipeline/train/train.js";

const FOLDS = 10;

const [data] = process.argv.slice(2);
if (!data) throw new Error("Give the data folder, the one that holds train/ud-ewt and train/gum.");
const files = (part: string) => ["ud-ewt", "gum"].map((name) => join(data, "train", name, `${part}.conllu.gz`));

async function casesBySentence(part: string): Promise<Case<Tie>[][]> {
  const cases = [];
  for (const file of files(part)) {
    for await (const sentence of treebankSentences(await readLines(file))) cases.push(casesOf(sentence));
  }
  return cases;
}

function judged(learned: Case<Tie>[][], tested: Case<Tie>[][]): [expected: Tie, found: Tie][] {
  const model = fitNaiveBayes(learned.flat(), TIES);
  return tested.flat().map(({ values, label }) => [label, likeliest(model, TIES, values)]);
}

function report(name: string, answers: [Tie, Tie][]): void {
  const share = (count: number) => (count / answers.length).toFixed(3);
  console.log(`${name}: accuracy ${share(answers.filter(([a, b]) => a === b).length)} on ${answers.length} pairs`);
  for (const tie of TIES) {
    const tally = new Tally();
    for (const [a, b] of answers) tally.add(Number(a === tie && b === tie), Number(b === tie), Number(a === tie));
    const { precision, recall, f, expected } = tally.score();
    console.log(
      `  ${tie} (${share(expected)} of them): P, R, F ${[precision, recall, f].map((x) => x.toFixed(2)).join(" ")}`,
    );
  }
}

await train("nb-sr", files("train"), { output: fileURLToPath(new URL("../models/nb-sr.jsonl.gz", import.meta.url)) });
const cases = await casesBySentence("train");
const inFold = (fold: number, wanted: boolean) => cases.filter((_, i) => (i % FOLDS === fold) === wanted);
const folds = Array.from({ length: FOLDS }, (_, fold) => judged(inFold(fold, false), inFold(fold, true)));
report(`${FOLDS}-fold`, folds.flat());
// The tagger has seen the training trees, so these are the fairer test.
report("dev", judged(cases, await casesBySentence("dev")));
