// Makes models/open-crf.jsonl.gz and models/meta-crf.jsonl.gz: tsx training/crf.ts DATA_FOLDER
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { train } from "../src/pipeline/train/train.js";
import { writeLabelledRows } from "./labelled-rows.js";

const folder = process.argv[2];
const data = [
  join(folder, "labelled/pairs-train.jsonl"),
  join(folder, "labelled/instances-train.jsonl"),
  await writeLabelledRows(folder),
];
for (const kind of ["open-crf", "meta-crf"] as const) {
  const output = fileURLToPath(new URL(`../models/${kind}.jsonl.gz`, import.meta.url));
  console.log(kind, (await train(kind, data, { output })).counts);
}
