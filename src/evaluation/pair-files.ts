// Sets of labelled pairs, from and to files.

import type { Span } from "../core/document.js";
import { RelatumError } from "../core/errors.js";
import type { AnalysisOptions } from "../core/options.js";
import { readLines } from "../pipeline/labelled/lines.js";
import { formatMarkup } from "../pipeline/labelled/markup.js";
import { isPairRow, type PairRow, readPairRows } from "../pipeline/labelled/rows.js";
import { checkRunOptions } from "../pipeline/options.js";
import { predict } from "./predictions.js";
import { linkOf, withPlaceholders } from "./tasks/pairs.js";

/** Reads JSON Lines or the thesis's markup. `placeholders` swaps the entities for "Europe" and "Asia". */
export async function readPairs(file: string, options: { placeholders?: boolean } = {}): Promise<PairRow[]> {
  const lines = await readLines(file);
  const rows = lines.length > 0 && isPairRow(lines[0].text) ? readPairRows(lines) : [];
  if (rows.length > 0) return options.placeholders ? rows.map(withPlaceholders) : rows;
  throw new RelatumError("input-unreadable", `${file} does not start with a labelled pair of entities.`, {
    remedy: 'Give JSON Lines with "text", "entities" and "trigger", or lines like: [[[Acme]]] {{{bought}}} [[[Brio]]]',
  });
}

/** A row's labels, as a line of the thesis's markup. */
export function pairMarkup(row: PairRow): string {
  return marked(row, row.trigger ? [row.trigger] : [], row.allowed);
}

/** A line for each row, with the words by which a method links its two entities in {{{ }}}. */
export async function outputMarkup(rows: readonly PairRow[], options: AnalysisOptions = {}): Promise<string[]> {
  checkRunOptions(options);
  const found = await predict(rows, options);
  return rows.map((row, i) => marked(row, linkOf(row, found[i])?.predicate.triggers ?? [], []));
}

function marked({ id, text, entities }: PairRow, triggers: readonly Span[], allowed: readonly Span[]): string {
  const line = formatMarkup({ text, entities, triggers, allowed });
  if (line !== undefined) return line;
  throw new RelatumError("input-unreadable", `In the row "${id}", a bracket or arrow would be read as a mark.`, {
    remedy: "The markup has no escapes. Keep this set as JSON Lines, or leave the row out.",
  });
}
