// Sets of sentences by their rows: those that hold a word, and those that name an entity.

import type { Database } from "../database.js";
import { aliasesOf, type EntityRow } from "../read/entities.js";
import { sqlText } from "../sql-text.js";

/** In ascending order. */
export type SentenceRows = readonly number[];

/** A document's sentences have consecutive rows, from `first` up to but not including `end`. */
export interface DocumentRange {
  readonly first: number;
  readonly end: number;
}

/** What occurs more often tells little, and reading it all would take long. */
export const MOST_SENTENCES = 20_000;
const MOST_ALIASES = 8;

/** The sentences that hold any of the phrases, in any inflection; no more than `MOST_SENTENCES`. */
export function sentencesWith(db: Database, phrases: readonly string[]): SentenceRows {
  const query = phrases.map((phrase) => `"${sqlText(phrase).replaceAll('"', " ")}"`).join(" OR ");
  return JSON.parse(
    db.value(
      `SELECT json_group_array(rowid) FROM
         (SELECT rowid FROM sentence_search WHERE sentence_search MATCH ? ORDER BY rowid LIMIT ${MOST_SENTENCES})`,
      query,
    ),
  );
}

/** The place of the first row that is at least `row`. */
function placeOf(rows: SentenceRows, row: number): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (rows[middle] < row) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function hasRowIn(rows: SentenceRows, first: number, end: number): boolean {
  return rows[placeOf(rows, first)] < end;
}

export function union(a: SentenceRows, b: SentenceRows): SentenceRows {
  return [...new Set([...a, ...b])].sort((x, y) => x - y);
}

/** A sentence's row, and its document's. */
export interface Place extends DocumentRange {
  readonly row: number;
}

/** The sentences that use one of an entity's aliases, in the documents that mean this entity by it. */
export function placesNaming(db: Database, entity: EntityRow): Place[] {
  const aliases = new Set(aliasesOf(db, entity).map(({ alias }) => alias));
  const rows = sentencesWith(db, [...aliases].slice(0, MOST_ALIASES));
  const ranges = db.tuples<[first: number, end: number]>(
    "first_sentence, first_sentence + sentence_count",
    `documents WHERE id IN
       (SELECT document FROM names n JOIN mentions m ON m.name = n.id WHERE n.entity = ? LIMIT ${MOST_SENTENCES})`,
    entity.row,
  );
  return ranges.flatMap(([first, end]) =>
    rows.slice(placeOf(rows, first), placeOf(rows, end)).map((row) => ({ row, first, end })),
  );
}

export function placesOf(db: Database, rows: SentenceRows): Place[] {
  return db.all(
    `SELECT s.id AS row, first_sentence AS first, first_sentence + sentence_count AS "end"
     FROM json_each(?) CROSS JOIN sentences s ON s.id = value CROSS JOIN documents d ON d.id = s.document`,
    JSON.stringify(rows),
  );
}
