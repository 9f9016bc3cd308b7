import { createHash } from "node:crypto";
import type { DocumentAnalysis } from "../core/analysis.js";
import type { Document } from "../core/document.js";
import { type AnalysisRows, toRows } from "./analysis-rows.js";
import type { Database, SqlValue } from "./database.js";
import { type Extra, packExtra, sqlText, textColumn } from "./sql-text.js";

export interface AnalysedDocument {
  readonly document: Document;
  /** The file or stream that it came from, spelt the same way in every run. Only that input replaces it. */
  readonly input: string;
  readonly analysis: DocumentAnalysis;
}

/** The same with its rows already made, as workers give it. */
export type PackedDocument = Omit<AnalysedDocument, "analysis"> & { readonly rows: AnalysisRows };

/** Changes when any field does. */
export function documentHash({ text, ...fields }: Document): Buffer {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  given.sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash("sha256").update(JSON.stringify(given)).update(text, "utf16le").digest().subarray(0, 16);
}

/** The tables that a document adds to, with how many columns each has. */
const WIDTHS = {
  documents: 13,
  document_entities: 2,
  contexts: 2,
  pending_documents: 1,
  sentences: 6,
  instances: 12,
  descriptions: 9,
} as const;

type Table = keyof typeof WIDTHS;

/** Appends documents whose ids the file does not hold, and marks them as pending. */
export function insertDocuments(db: Database, batch: readonly (AnalysedDocument | PackedDocument)[]): void {
  const tables = Object.keys(WIDTHS) as Table[];
  const values = Object.fromEntries(tables.map((table) => [table, [] as SqlValue[]])) as Record<Table, SqlValue[]>;
  const firstSentence = db.nextId("sentences");
  const next = { row: db.nextId("documents"), sentence: firstSentence, instance: db.nextId("instances") };
  const inputId = dictionary(db, "inputs", ["name"]);
  const ruleId = dictionary(db, "rules", ["method", "depth", "rule"]);
  for (const item of batch) {
    const rows = "rows" in item ? item.rows : toRows(item.document, item.analysis);
    addDocument(values.documents, item.document, inputId(sqlText(item.input)), rows, next);
    values.document_entities.push(next.row, rows.entities);
    if (rows.contexts) values.contexts.push(next.row, rows.contexts);
    values.pending_documents.push(next.row);
    addSentences(values.sentences, item.document, rows, next);
    for (const [sentence, rule, ...columns] of rows.instances) {
      values.instances.push(next.instance++, next.sentence + sentence, ruleId(rule), ...columns);
    }
    for (const [entity, mention, sentence, ...columns] of rows.descriptions) {
      values.descriptions.push(null, next.row, entity, mention, next.sentence + sentence, ...columns);
    }
    next.row++;
    next.sentence += rows.sentences.length / 2;
  }
  for (const table of tables) db.insertMany(table, WIDTHS[table], values[table]);
  db.run("INSERT INTO sentence_search (rowid, text) SELECT id, text FROM sentences WHERE id >= ?", firstSentence);
}

interface NextIds {
  readonly row: number;
  readonly sentence: number;
  readonly instance: number;
}

/** Finds or adds the row with these values, joined by NULs. It remembers them, so it must not outlive its transaction. */
function dictionary(db: Database, table: string, columns: readonly string[]): (key: string) => number {
  const known = new Map<string, number>();
  const row = `(${columns.map(() => "?")})`;
  return (key) => {
    const id =
      known.get(key) ??
      db.value<number | undefined>(`SELECT id FROM ${table} WHERE (${columns}) = ${row}`, ...key.split("\0")) ??
      db.run(`INSERT INTO ${table} (${columns}) VALUES ${row}`, ...key.split("\0"));
    known.set(key, id);
    return id;
  };
}

function addDocument(values: SqlValue[], document: Document, input: number, rows: AnalysisRows, next: NextIds): void {
  const { id, text, title, date, url, ...rest } = document;
  const extra: Extra = rest;
  values.push(
    next.row,
    textColumn(extra, "id", id),
    input,
    documentHash(document),
    textColumn(extra, "title", title),
    textColumn(extra, "date", date),
    textColumn(extra, "url", url),
    next.sentence,
    rows.sentences.length / 2,
    next.instance,
    rows.instances.length,
    textColumn(extra, "tail", text.slice(rows.sentences.at(-1) ?? 0)),
    packExtra(extra),
  );
}

function addSentences(values: SqlValue[], { text }: Document, { sentences }: AnalysisRows, next: NextIds): void {
  for (let i = 0; i < sentences.length; i += 2) {
    const extra: Extra = {};
    const gap = textColumn(extra, "gap", text.slice(i === 0 ? 0 : sentences[i - 1], sentences[i]));
    const words = textColumn(extra, "text", text.slice(sentences[i], sentences[i + 1]));
    values.push(next.sentence + i / 2, next.row, sentences[i], gap, words, packExtra(extra));
  }
}

/** Deletes a document's records. What was derived from it must have been withdrawn first. */
export function deleteDocument(db: Database, row: number): void {
  const sentences = `id >= (SELECT first_sentence FROM documents WHERE id = ?1)
    AND id < (SELECT first_sentence + sentence_count FROM documents WHERE id = ?1)`;
  db.run(
    `INSERT INTO sentence_search (sentence_search, rowid, text) SELECT 'delete', id, text FROM sentences WHERE ${sentences}`,
    row,
  );
  db.run(`DELETE FROM sentences WHERE ${sentences}`, row);
  db.run(
    `DELETE FROM instances WHERE id >= (SELECT first_instance FROM documents WHERE id = ?1)
     AND id < (SELECT first_instance + instance_count FROM documents WHERE id = ?1)`,
    row,
  );
  db.run("DELETE FROM documents WHERE id = ?", row);
}
