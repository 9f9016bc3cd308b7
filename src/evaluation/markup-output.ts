// Another system's output in the thesis's markup, or in the table that its authors' EXEMPLAR writes.

import type { Span } from "../core/document.js";
import { wordSet } from "../core/word-set.js";
import { groupBy } from "../entities/corpus/index.js";
import type { Line } from "../pipeline/labelled/lines.js";
import { type MarkedRow, overlaps } from "../pipeline/labelled/marked-rows.js";
import { type MarkupLine, readMarkup } from "../pipeline/labelled/markup.js";
import type { PairRow } from "../pipeline/labelled/rows.js";
import type { Prediction } from "./predictions.js";
import { requireCommonRows } from "./same-rows.js";

type Row = MarkedRow & Partial<Pick<PairRow, "trigger" | "allowed">>;

const NO_RELATION = "---";
const NOWHERE: Span = { start: 0, end: 0 };
/** OLLIE supplies these where the sentence lacks them, and the thesis does not hold that against it. */
const SUPPLIED = wordSet("be is are was were has have had of in at on to from by for with as");

const withoutSpaces = (text: string) => text.replace(/\s/g, "");

/** Markup has no ids, so a line belongs to each row with its text, however that is spaced. */
export function readMarkupOutput(lines: readonly Line[], rows: readonly Row[]): Prediction[][] {
  const bySentence = groupBy(readMarkup(lines), ({ text }) => withoutSpaces(text));
  const keys = rows.map(({ text }) => withoutSpaces(text));
  requireCommonRows(lines[0].file, bySentence.keys(), new Set(keys));
  return rows.map((row, i) => bySentence.get(keys[i])?.flatMap((marked) => predictionOf(marked, row)) ?? []);
}

function predictionOf(marked: MarkupLine, row: Row): Prediction[] {
  const places = Array.from(row.text.matchAll(/\S/g), ({ index }) => index);
  const before = (offset: number) => withoutSpaces(marked.text.slice(0, offset)).length;
  const inRow = ({ start, end }: Span): Span => ({ start: places[before(start)], end: places[before(end) - 1] + 1 });
  // In a table, the marks in the sentence are the benchmark's own.
  const triggers =
    marked.relation === undefined
      ? marked.triggers.flatMap((span) => wordsOf(row.text, inRow(span)))
      : placedWords(marked.relation, row);
  if (triggers.length === 0) return [];
  const [first, second] = marked.entities.map(inRow);
  const slots = [
    { role: "subject", ...first },
    { role: "direct_object", ...second },
  ];
  return [{ document: row.id, predicate: { triggers }, arguments: slots, status: "asserted", confidence: null }];
}

/** Each word must be allowed by itself, so "{{{bought shares}}}" is two. */
function wordsOf(text: string, { start, end }: Span): Span[] {
  return Array.from(text.slice(start, end).matchAll(/\S+/g), (word) => ({
    start: start + word.index,
    end: start + word.index + word[0].length,
  }));
}

/** A table gives words without places. One that occurs twice is taken where it suits the system best. */
function placedWords(relation: string, { text, trigger, allowed = [] }: Row): Span[] {
  if (relation === NO_RELATION) return [];
  const wordsIn = (words: string) =>
    Array.from(words.matchAll(/[\p{L}\p{M}\p{N}]+/gu), ({ 0: word, index }) => ({
      word: word.toLowerCase(),
      span: { start: index, end: index + word.length },
    }));
  const occurrences = groupBy(wordsIn(text), ({ word }) => word);
  return wordsIn(relation).flatMap(({ word }) => {
    const spans = occurrences.get(word)?.map(({ span }) => span) ?? [];
    const labelled = [trigger ?? NOWHERE, ...allowed].flatMap((label) => spans.filter((span) => overlaps(span, label)));
    return labelled[0] ?? spans[0] ?? (SUPPLIED.has(word) ? [] : NOWHERE);
  });
}
