// The binary task of the thesis, §6.2.1: does the method link two given entities, and by the right word?

import type { Span } from "../../core/document.js";
import { overlaps, wordsAt } from "../../pipeline/labelled/marked-rows.js";
import { isPairRow, type PairRow, readPairRows } from "../../pipeline/labelled/rows.js";
import type { Miss, Score, Task } from "../evaluation.js";
import { describe, hasTrigger, links, type Prediction, predict } from "../predictions.js";
import { calibrationError, type Judged, reliability, Tally } from "../scores.js";
import { type StatusCase, statusFigures } from "../status.js";

export const pairs: Task = {
  name: "pairs",
  recognises: isPairRow,

  async evaluate(lines, options) {
    const written = readPairRows(lines);
    const rows = options.placeholders ? written.map(withPlaceholders) : written;
    const shown = await predict(rows, options);
    const all = await predict(rows, { ...options, minConfidence: 0 });

    const statuses: StatusCase[] = [];
    const misses: Miss[] = [];
    rows.forEach((row, index) => {
      const link = linkOf(row, shown[index]);
      if (link && isCorrect(row, link) && row.status) statuses.push({ expected: row.status, extracted: link.status });
      const kind = missKind(row, link, linkOf(row, all[index]));
      if (kind) misses.push(miss(row, kind, link ? [link] : all[index]));
    });

    const judged = judge(rows, all);
    return {
      rows: rows.length,
      scores: { pairs: scoreOutcomes(rows, outcomesOf(rows, shown)) },
      figures: {
        ...statusFigures(statuses),
        calibrationError: calibrationError(judged),
        // Many easy negatives near 0 flatter the figure above.
        calibrationErrorAboveThreshold: calibrationError(judge(rows, shown)),
      },
      reliability: reliability(judged),
      misses,
    };
  },
};

/** What a method made of a row: 1 for the right link, -1 for a wrong one, 0 for none. */
export type Outcome = -1 | 0 | 1;

export function outcomesOf(rows: readonly PairRow[], predictions: readonly Prediction[][]): Outcome[] {
  return rows.map((row, index) => {
    const link = linkOf(row, predictions[index]);
    if (!link) return 0;
    return isCorrect(row, link) ? 1 : -1;
  });
}

export function scoreOutcomes(rows: readonly PairRow[], outcomes: readonly Outcome[]): Score {
  const tally = new Tally();
  for (const [i, outcome] of outcomes.entries()) {
    tally.add(Number(outcome > 0), Math.abs(outcome), Number(rows[i].trigger !== null));
  }
  return tally.score();
}

export function linkOf(
  { entities: [first, second] }: PairRow,
  predictions: readonly Prediction[],
): Prediction | undefined {
  return predictions.find((prediction) => links(prediction, first, second));
}

export function isCorrect({ trigger, allowed }: PairRow, link: Prediction): boolean {
  if (!trigger || !hasTrigger(link, trigger)) return false;
  return link.predicate.triggers.every((word) => [trigger, ...allowed].some((span) => overlaps(word, span)));
}

function judge(rows: readonly PairRow[], predictions: readonly Prediction[][]): Judged[] {
  return rows.flatMap((row, index) => {
    const link = linkOf(row, predictions[index]);
    return link && link.confidence !== null ? [{ confidence: link.confidence, correct: isCorrect(row, link) }] : [];
  });
}

function missKind(row: PairRow, link: Prediction | undefined, hidden: Prediction | undefined): string | undefined {
  if (!row.trigger) return link && "spurious";
  if (!link) return hidden ? "below threshold" : "missed";
  if (!hasTrigger(link, row.trigger)) return "wrong trigger";
  if (!isCorrect(row, link)) return "word not allowed";
  return row.status && row.status !== link.status ? "wrong status" : undefined;
}

function miss({ id, text, entities, trigger, status }: PairRow, kind: string, extracted: readonly Prediction[]): Miss {
  const pair = entities.map((entity) => wordsAt(text, entity)).join(", ");
  const expected = trigger ? `${wordsAt(text, trigger)}(${pair}) ${status ?? ""}`.trim() : `no relation (${pair})`;
  return { id, kind, text, expected: [expected], extracted: extracted.map((each) => describe(text, each)) };
}

/** The second is replaced first, so that the first's offsets still hold. */
export function withPlaceholders(row: PairRow): PairRow {
  const [first, second] = row.entities.toSorted((a, b) => a.start - b.start);
  return replace(replace(row, second, "Asia"), first, "Europe");
}

function replace(row: PairRow, old: Span, word: string): PairRow {
  const growth = word.length - (old.end - old.start);
  const move = ({ start, end }: Span): Span => ({
    start: start >= old.end ? start + growth : Math.min(start, old.start),
    end: end <= old.start ? end : Math.max(end, old.end) + growth,
  });
  return {
    ...row,
    text: row.text.slice(0, old.start) + word + row.text.slice(old.end),
    entities: row.entities.map(move),
    trigger: row.trigger && move(row.trigger),
    allowed: row.allowed.map(move),
  };
}
