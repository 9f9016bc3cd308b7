import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { note } from "../../src/cli/output.js";
import type { Evaluation, EvaluationOptions } from "../../src/evaluation/evaluation.js";
import { attempt, type Bench, DATA, decimal } from "../bench.js";
import { printMarkdown } from "../markdown.js";
import { SPACY, spacyCommand } from "../peers/peers.js";
import { run } from "../process.js";

type Reading = (evaluation: Evaluation) => number | null;
/** Other systems' results on a file, by their names. */
type Rivals = (bench: Bench, file: string) => Promise<[name: string, evaluation?: Evaluation][]>;

const f =
  (score: string): Reading =>
  ({ scores }) =>
    scores[score].f;
const figure =
  (name: string): Reading =>
  ({ figures }) =>
    figures[name].value;
const pairsPrecision: Reading = ({ scores }) => scores.pairs.precision;
const pairsRecall: Reading = ({ scores }) => scores.pairs.recall;

const extractors: Rivals = (bench, file) =>
  Promise.all(bench.peers.map(async (peer) => [peer.title, await bench.scorePeer(peer, file)]));

const spacyNames: Rivals = async (bench, file) => {
  if (!bench.peers.includes(SPACY)) return [];
  const predictions = await attempt(SPACY.title, () => run(spacyCommand("names", bench.path(file))));
  return predictions ? [[SPACY.title, await bench.score(file, { predictions })]] : [];
};

/** The outputs that come with a benchmark, in `peers/` beside its labels. */
function published(prefix: string): Rivals {
  return async (bench, file) => {
    const folder = join(dirname(bench.path(file)), "peers");
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith(prefix)) : [];
    return Promise.all(names.map(async (name) => [name, await bench.score(file, { predictions: join(folder, name) })]));
  };
}

const EXEMPLAR: EvaluationOptions = { method: "exemplar" };
const AS_IN_THESIS: EvaluationOptions = { ...EXEMPLAR, placeholders: true };

const FIGURES: [title: string, file: string, read: Reading, options?: EvaluationOptions, rivals?: Rivals][] = [
  ["EWT dev, labelled attachment", DATA.ewt, figure("labelledAttachment")],
  ["GUM dev, labelled attachment", DATA.gum, figure("labelledAttachment")],
  ["EWT dev, Penn tags", DATA.ewt, figure("pennTags")],
  ["GUM dev, Penn tags", DATA.gum, figure("pennTags")],
  ["wikigold names, F", DATA.wikigold, f("names"), {}, spacyNames],
  ["EXEMPLAR: WEB-500, F", DATA.web, f("pairs"), EXEMPLAR],
  ["EXEMPLAR: WEB-500 with placeholders, F", DATA.web, f("pairs"), AS_IN_THESIS],
  ["EXEMPLAR: NYT-500, recall", DATA.nyt, pairsRecall, EXEMPLAR],
  ["EXEMPLAR: NYT-500 with placeholders, recall", DATA.nyt, pairsRecall, AS_IN_THESIS],
  ["News pairs, F", DATA.newsPairs, f("pairs"), {}, extractors],
  ["News pairs, precision", DATA.newsPairs, pairsPrecision, {}, extractors],
  ["WEB-500, F", DATA.web, f("pairs"), {}, extractors],
  ["NYT-500, recall", DATA.nyt, pairsRecall, {}, extractors],
  ["News pairs, status right", DATA.newsPairs, figure("statusAccuracy")],
  ["News pairs, non-facts asserted", DATA.newsPairs, figure("nonFactsAsserted")],
  ["News pairs, calibration error", DATA.newsPairs, figure("calibrationError")],
  ["News pairs, the same above the threshold", DATA.newsPairs, figure("calibrationErrorAboveThreshold")],
  ["News instances, n-ary arguments, F", DATA.instances, f("nary")],
  ["News instances, nested links, F", DATA.instances, f("nested")],
  ["News instances, linked pairs, F", DATA.instances, f("links")],
  ["News instances, status right", DATA.instances, figure("statusAccuracy")],
  ["News instances, non-facts asserted", DATA.instances, figure("nonFactsAsserted")],
  ["BenchIE, F", DATA.benchie, f("facts"), {}, published("")],
  ["CaRB test, F at the best threshold", DATA.carb, f("bestThreshold"), {}, published("test.")],
  ["CaRB test, F of all tuples", DATA.carb, f("allTuples"), {}, published("test.")],
];

export async function accuracy(bench: Bench): Promise<void> {
  note("Scoring");
  const table = [];
  for (const [title, file, read, options, rivals] of FIGURES) {
    const ours = await bench.score(file, options);
    const [best] = ((await rivals?.(bench, file)) ?? [])
      .flatMap(([name, evaluation]) => (evaluation ? [{ name, value: read(evaluation) ?? 0 }] : []))
      .sort((a, b) => b.value - a.value);
    table.push([title, decimal(ours && read(ours)), decimal(best?.value), best?.name]);
  }
  const caption = "Accuracy, by the default method and threshold unless a row says otherwise";
  await printMarkdown(caption, ["figure", "relatum", "best peer", "which"], table);
}
