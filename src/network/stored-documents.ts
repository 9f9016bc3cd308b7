// Reads back what write-documents.ts stored.

import type { Document } from "../core/document.js";
import type { Instance, TextSpan } from "../core/instance.js";
import type { DocumentEntity } from "../core/mention.js";
import { type Database, LIST } from "./database.js";
import { unpackEntities } from "./entity-rows.js";
import { type InstanceRow, unpackInstance } from "./instance-rows.js";
import { unpackExtra } from "./sql-text.js";

export interface StoredDocument {
  readonly row: number;
  readonly id: string;
  readonly firstInstance: number;
  readonly instanceCount: number;
  readonly entities: readonly DocumentEntity[];
}

/** In the order of their rows. */
export function loadDocuments(db: Database, rows: readonly number[]): StoredDocument[] {
  return db
    .all<{
      row: number;
      name: string;
      extra: string | null;
      firstInstance: number;
      instanceCount: number;
      entities: string;
    }>(
      `SELECT id AS row, name, extra, first_instance AS firstInstance, instance_count AS instanceCount, entities
       FROM documents JOIN document_entities ON document = id WHERE id IN ${LIST} ORDER BY id`,
      JSON.stringify(rows),
    )
    .map(({ row, name, extra, firstInstance, instanceCount, entities }) => ({
      row,
      id: documentId(name, extra),
      firstInstance,
      instanceCount,
      entities: unpackEntities(entities),
    }));
}

export function documentId(name: string, extra: string | null): string {
  return (unpackExtra(extra).id as string | undefined) ?? name;
}

export interface SentenceColumns {
  readonly start: number;
  readonly text: string;
  readonly sentenceExtra: string | null;
}

/** The columns of `SentenceColumns`, from `sentences s`. */
export const SENTENCE_COLUMNS = "s.start, s.text, s.extra AS sentenceExtra";

export function sentenceOf({ start, text, sentenceExtra }: SentenceColumns): TextSpan {
  return { start, end: start + text.length, text: (unpackExtra(sentenceExtra).text as string | undefined) ?? text };
}

/**
 * As they were extracted. The instance at index `i` has the row `firstInstance + i`, unless only some `positions` are
 * asked for, in ascending order. That spares a question the whole of a long document.
 */
export function loadInstances(db: Database, document: StoredDocument, positions?: readonly number[]): Instance[] {
  const { id, entities, firstInstance, instanceCount } = document;
  if (instanceCount === 0) return [];
  return db
    .all<InstanceRow & SentenceColumns>(
      `SELECT predicate, wording, triggers, arguments, negated, uncertain, confidence, method, depth, r.rule, i.extra,
         ${SENTENCE_COLUMNS}
       FROM instances i JOIN sentences s ON s.id = i.sentence JOIN rules r ON r.id = i.rule
       WHERE ${positions ? "i.id IN (SELECT ?1 + value FROM json_each(?2))" : "i.id >= ?1 AND i.id < ?1 + ?2"}
       ORDER BY i.id`,
      firstInstance,
      positions ? JSON.stringify(positions) : instanceCount,
    )
    .map((row, i) =>
      unpackInstance(row, { document: id, position: positions?.[i] ?? i, sentence: sentenceOf(row), entities }),
    );
}

/** The document as it was given. */
export function loadDocument(db: Database, row: number): Document {
  const [{ extra, ...columns }] = db.all<{ extra: string | null }>(
    "SELECT name AS id, title, date, url, tail, extra FROM documents WHERE id = ?",
    row,
  );
  const { tail, ...fields } = { ...withoutNulls(columns), ...unpackExtra(extra) } as Document & { tail: string };
  const pieces = db
    .all<{ gap: string; text: string; extra: string | null }>(
      `SELECT gap, text, s.extra FROM documents d
       JOIN sentences s ON s.id >= first_sentence AND s.id < first_sentence + sentence_count
       WHERE d.id = ? ORDER BY s.id`,
      row,
    )
    .map((sentence) => ({ ...sentence, ...unpackExtra(sentence.extra) }));
  return { ...fields, text: pieces.map(({ gap, text }) => gap + text).join("") + tail };
}

/** Users' objects leave a field out where SQL has NULL. */
export function withoutNulls<Row extends object>(row: Row): { [Key in keyof Row]?: NonNullable<Row[Key]> } {
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null)) as object;
}
