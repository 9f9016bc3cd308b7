// A peer prints a triple a line, between tabs: row, confidence, subject, object, then each word of the relation.
// Spans are "start end", and a word's is followed by its Penn tag.

import { evaluate } from "../../src/evaluation/evaluate.js";
import type { Evaluation } from "../../src/evaluation/evaluation.js";
import { readLines } from "../../src/pipeline/labelled/lines.js";
import { type Row, readRows, writeJsonLines } from "../corpus.js";
import { type CommandLine, run } from "../process.js";

const AUXILIARY = /^(?:be|am|is|are|was|were|been|being|'s|have|has|had|having|do|does|did)$/i;

export async function scoreTriples(
  command: (rows: readonly Row[]) => CommandLine,
  pairsFile: string,
): Promise<Evaluation> {
  const rows = await readRows(pairsFile);
  const lines = await readLines(run(command(rows)));
  return evaluate(pairsFile, { predictions: writeJsonLines(lines.map(({ text }) => toInstance(text, rows))) });
}

function toSpan(field: string) {
  const [start, end, tag] = field.split(" ");
  return { start: Number(start), end: Number(end), tag };
}

/** The triggers are the relation's nouns, verbs and adjectives, auxiliaries aside. */
function toInstance(line: string, rows: readonly Row[]): object {
  const [row, confidence, subject, object, ...relation] = line.split("\t");
  const { id, text } = rows[Number(row)];
  // Stanford makes up words such as "is", which have no span.
  const content = relation
    .map(toSpan)
    .filter(({ start, end, tag }) => start >= 0 && start < end && /^(?:NN|VB|JJ)/.test(tag));
  const triggers = content.filter(({ start, end }) => !AUXILIARY.test(text.slice(start, end)));
  return {
    document: id,
    predicate: { triggers: triggers.length > 0 ? triggers : content },
    arguments: [
      { role: "subject", ...toSpan(subject) },
      { role: "direct_object", ...toSpan(object) },
    ],
    confidence: Number(confidence),
  };
}
