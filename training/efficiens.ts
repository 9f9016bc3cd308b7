// Makes models/efficiens.jsonl.gz: tsx training/efficiens.ts DATA_FOLDER. Run it again whenever a language model changes.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readLines } from "../src/pipeline/labelled/lines.js";
import { train } from "../src/pipeline/train/train.js";
import { writeLabelledRows } from "./labelled-rows.js";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** One document in so many, of each source. The deep model annotates them. */
const SAMPLED = { wikinews: 8, "gmb-voa": 14, "wikipedia-current-events": 100 };

const folder = process.argv[2];
const labelled = await writeLabelledRows(folder);
const documents: string[] = [];
for (const [source, step] of Object.entries(SAMPLED)) {
  const lines = await readLines(join(folder, "raw", `${source}.jsonl.gz`));
  documents.push(...lines.filter((_, index) => index % step === 0).map(({ text }) => `${text}\n`));
}
writeFileSync(here("work/efficiens-text.jsonl"), documents.join(""));

const data = [
  here("work/efficiens-text.jsonl"),
  join(folder, "labelled/instances-train.jsonl"),
  labelled,
  join(folder, "labelled/pairs-train.jsonl"),
];
const options = { output: here("../models/efficiens.jsonl.gz"), anyLanguage: true };
console.log("efficiens", (await train("efficiens", data, options)).counts);
