// Fits ReVerb's confidence: on CaRB dev for phrases, and on the labelled training pairs for entities.
import { join } from "node:path";
import type { Instance } from "../src/core/instance.js";
import { isCorrect, linkOf } from "../src/evaluation/tasks/pairs.js";
import { reverb } from "../src/extractors/reverb/reverb.js";
import type { Example } from "../src/learning/logistic-regression.js";
import { readDocuments } from "../src/pipeline/analyse.js";
import { instancesOf } from "../src/pipeline/instances.js";
import { readLines } from "../src/pipeline/labelled/lines.js";
import { readPairRows } from "../src/pipeline/labelled/rows.js";
import { carbExamples, writeWeights } from "./carb-examples.js";

const [data] = process.argv.slice(2);
if (!data) throw new Error("Give the data folder, the one that holds eval/ and labelled/.");

const rows = readPairRows(await readLines(join(data, "labelled/pairs-train.jsonl")));
const readings = await readDocuments(rows, reverb("entities"), { sentences: "lines" });
const pairs = readings.map((reading, row): Example[] => {
  const instances = instancesOf(reading, "reverb").flat();
  const link = linkOf(rows[row], instances);
  if (!link) return [];
  const { evidence = {} } = reading.extractions.flat()[instances.indexOf(link as Instance)];
  return [{ features: evidence, target: Number(isCorrect(rows[row], link)) }];
});
writeWeights("reverb-confidence.json", [...(await carbExamples(data, reverb("phrases"))), ...pairs]);
