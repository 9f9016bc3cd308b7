// Builds a corpus, and then ten times as much with distinct names and sentences, and compares time and memory.
// node --import tsx bench/tenfold.ts CORPUS.jsonl.gz [SHARE]

import { availableParallelism } from "node:os";
import { printTable } from "../src/cli/output.js";
import { wordSet } from "../src/core/word-set.js";
import { openNetwork } from "../src/index.js";
import { type Row, readRows, sample, writeJsonLines } from "./corpus.js";
import { measure, relatum, scratchFile } from "./process.js";

const ENDINGS = ["an", "el", "ov", "ix", "um", "ar", "is", "en", "ot", "ul"];
const NO_NAMES = wordSet(`january february march april may june july august september october november december monday
  tuesday wednesday thursday friday saturday sunday mr mrs ms dr inc corp co ltd plc`);

const rows = sample(await readRows(process.argv[2]), Number(process.argv[3] ?? 1));
const commonWords = new Set(rows.flatMap(({ text }) => text.match(/\b[a-z]+\b/g) ?? []));

/** Every word that is only ever capitalised gets this copy's ending, and every digit moves on. */
function renamed(row: Row, copy: number): Row {
  const text = row.text
    .replace(/\b[A-Z][A-Za-z]+\b/g, (word) => {
      if (commonWords.has(word.toLowerCase()) || NO_NAMES.has(word.toLowerCase())) return word;
      return word + (word === word.toUpperCase() ? ENDINGS[copy].toUpperCase() : ENDINGS[copy]);
    })
    .replace(/\d(?!\d)/g, (digit) => String((Number(digit) + copy) % 10));
  return { ...row, id: `${copy}-${row.id}`, text };
}

function timeCopies(count: number) {
  const corpus = writeJsonLines(ENDINGS.slice(0, count).flatMap((_, copy) => rows.map((row) => renamed(row, copy))));
  const file = scratchFile("db");
  const usage = measure(relatum("build", corpus, "-o", file, "--any-language"), availableParallelism());
  const network = openNetwork(file);
  const { documents, entities, edges } = network.stats();
  network.close();
  return { documents, entities, edges, seconds: usage.seconds, "peak MB": Math.round(usage.megabytes) };
}

const [one, ten] = [timeCopies(1), timeCopies(10)];
await printTable(
  ["figure", "once", "ten times", "ratio"],
  (Object.keys(one) as (keyof typeof one)[]).map((name) => [name, one[name], ten[name], ten[name] / one[name]]),
);
