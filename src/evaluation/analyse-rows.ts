import type { Document } from "../core/document.js";
import type { Instance } from "../core/instance.js";
import type { AnalysisOptions, Model } from "../core/options.js";
import type { ParsedSentence } from "../core/sentence.js";
import { extract, parse } from "../pipeline/extract.js";
import { tokenisedText } from "../pipeline/labelled/treebank.js";
import { analysisPart } from "../pipeline/options.js";

// Benchmarks are too small to pay for starting threads.
const ONE_SENTENCE_A_ROW = { sentences: "lines", workers: 1 } as const;

/** A row is one sentence, even where its text holds a line break. */
export function asDocument({ id, text, entities }: Document): Document {
  return { id, text: text.replace(/\s/g, " "), entities };
}

/** Each row's instances. */
export async function analyseRows(rows: readonly Document[], options: AnalysisOptions): Promise<Instance[][]> {
  return byRow(rows, await extract(rows.map(asDocument), { ...analysisPart(options), ...ONE_SENTENCE_A_ROW }));
}

/** Parses sentences on exactly their given tokens. An overlong sentence comes back in several pieces. */
export async function parseTokenised(
  sentences: readonly (readonly string[])[],
  model?: Model,
): Promise<ParsedSentence[][]> {
  const documents = sentences.map((words, index) => ({ id: String(index), text: tokenisedText(words) }));
  return byRow(documents, await parse(documents, { model, tokens: "spaces", ...ONE_SENTENCE_A_ROW }));
}

/** A list for each row, of the items whose `document` is its id. */
export function byRow<T extends { document: string }>(rows: readonly Document[], items: readonly T[]): T[][] {
  const lists = new Map(rows.map((row): [string, T[]] => [row.id, []]));
  for (const item of items) lists.get(item.document)?.push(item);
  return [...lists.values()];
}
