import { createHash } from "node:crypto";
import type { DocumentAnalysis } from "../core/analysis.js";
import type { Document } from "../core/document.js";
import type { Database, SqlValue } from "./database.js";
import { packEntities } from "./entity-rows.js";
import { packInstance } from "./instance-rows.js";
import { type Extra, packExtra, sqlText, textColumn } from "./sql-text.js";

export interface AnalysedDocument {
  readonly document: Document;
  /** The file or stream that it came from, spelt the same way in every run. Only that input replaces it. */
  readonly input: string;
  readonly analysis: DocumentAnalysis;
}

/** Changes when any field does. */
export function documentHash({ text, ...fields }: Document): Buffer {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  given.sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash("sha256").update(JSON.stringify(given)).update(text, "utf16le").digest().subarray(0, 16);
}

/** Appends documents whose ids the file does not hold, and marks them as pending. */
export function insertDocuments(db: Database, batch: readonly AnalysedDocument[]): void {
  const firstSentence = nextId(db, "sentences");
  const next = { sentence: firstSentence, instance: nextId(db, "instances") };
  const inputId = dictionary(db, "inputs", ["name"]);
  const ruleId = dictionary(db, "rules", ["method", "depth", "rule"]);
  for (const { document, input, analysis } of batch) {
    const row = insertDocument(db, document, inputId(sqlText(input)), analysis, next);
    insertSentences(db, row, document.text, analysis, next.sentence);
    insertInstances(db, document, analysis, next, ruleId);
    insertDescriptions(db, row, document.text, analysis, next.sentence);
    next.sentence += analysis.sentences.length;
    next.instance += analysis.instances.length;
  }
  db.run("INSERT INTO sentence_search (rowid, text) SELECT id, text FROM sentences WHERE id >= ?", firstSentence);
}

interface NextIds {
  readonly sentence: number;
  readonly instance: number;
}

function nextId(db: Database, table: string): number {
  return db.value(`SELECT coalesce(max(id), 0) + 1 FROM ${table}`);
}

/** Finds or adds the row with the given values. It remembers them, so it must not outlive its transaction. */
function dictionary(db: Database, table: string, columns: readonly string[]): (...values: string[]) => number {
  const known = new Map<string, number>();
  const row = `(${columns.map(() => "?")})`;
  return (...values) => {
    const key = values.join("\0");
    const id =
      known.get(key) ??
      db.value<number | undefined>(`SELECT id FROM ${table} WHERE (${columns}) = ${row}`, ...values) ??
      db.run(`INSERT INTO ${table} (${columns}) VALUES ${row}`, ...values);
    known.set(key, id);
    return id;
  };
}

function insertDocument(
  db: Database,
  document: Document,
  input: number,
  analysis: DocumentAnalysis,
  next: NextIds,
): number {
  const { id, text, title, date, url, ...rest } = document;
  const extra: Extra = rest;
  const row = db.run(
    "INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    textColumn(extra, "id", id),
    input,
    documentHash(document),
    textColumn(extra, "title", title),
    textColumn(extra, "date", date),
    textColumn(extra, "url", url),
    next.sentence,
    analysis.sentences.length,
    next.instance,
    analysis.instances.length,
    textColumn(extra, "tail", text.slice(analysis.sentences.at(-1)?.end ?? 0)),
    packExtra(extra),
  );
  db.run("INSERT INTO document_entities VALUES (?, ?)", row, packEntities(analysis.entities));
  if (analysis.contexts) db.run("INSERT INTO contexts VALUES (?, ?)", row, analysis.contexts);
  db.run("INSERT INTO pending_documents VALUES (?)", row);
  return row;
}

function insertSentences(
  db: Database,
  document: number,
  text: string,
  analysis: DocumentAnalysis,
  firstId: number,
): void {
  const values: SqlValue[] = [];
  let previousEnd = 0;
  analysis.sentences.forEach(({ start, end }, i) => {
    if (start < previousEnd) throw new RangeError(`Sentence ${i} starts before the previous one ends.`);
    const extra: Extra = {};
    const gap = textColumn(extra, "gap", text.slice(previousEnd, start));
    values.push(firstId + i, document, start, gap, textColumn(extra, "text", text.slice(start, end)), packExtra(extra));
    previousEnd = end;
  });
  db.insertMany("sentences", 6, values);
}

function insertInstances(
  db: Database,
  document: Document,
  { sentences, entities, instances }: DocumentAnalysis,
  next: NextIds,
  ruleId: (method: string, depth: string, rule: string) => number,
): void {
  if (instances.length === 0) return;
  const values: SqlValue[] = [];
  const sentenceAt = new Map(sentences.map(({ start }, i) => [start, i]));
  const positions = new Map(entities.map(({ name }, i) => [name, i]));
  instances.forEach((instance, position) => {
    const index = sentenceAt.get(instance.sentence.start);
    if (index === undefined) throw new RangeError(`Instance ${instance.id} lies in no sentence of its document.`);
    const { start, end } = sentences[index];
    const sentence = { start, end, text: document.text.slice(start, end) };
    const row = packInstance(instance, { document: document.id, position, sentence, entities }, positions);
    const speaker = instance.source?.entity;
    values.push(
      next.instance + position,
      next.sentence + index,
      row.predicate,
      row.wording,
      row.triggers,
      row.arguments,
      row.negated,
      row.uncertain,
      speaker === undefined ? null : (positions.get(speaker) ?? null),
      row.confidence,
      ruleId(row.method, row.depth, row.rule),
      row.extra,
    );
  });
  db.insertMany("instances", 12, values);
}

function insertDescriptions(
  db: Database,
  document: number,
  text: string,
  { descriptions = [] }: DocumentAnalysis,
  firstSentence: number,
): void {
  const values = descriptions.flatMap(({ entity, mention, sentence, start, end, weight }) => {
    const wording = text
      .slice(start, end)
      .toLowerCase()
      .replace(/\s+/g, " ")
      .replace(/^(?:the|an?) /, "");
    const name = sqlText(text.slice(mention.start, mention.end));
    return [null, document, entity, name, firstSentence + sentence, start, end, sqlText(wording), weight];
  });
  db.insertMany("descriptions", 9, values);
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
