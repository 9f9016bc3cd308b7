import type { Document } from "../../core/document.js";
import type { Database } from "../database.js";
import { documentId, withoutNulls } from "../stored-documents.js";
import { entityRow, rowLimit } from "./filter.js";
import { allOf, sql } from "./sql.js";

export interface DocumentListOptions {
  /** Only those that mention this entity. */
  readonly entity?: string;
  readonly limit?: number;
  readonly offset?: number;
}

/** A document without its text. */
export interface ListedDocument extends Pick<Document, "id" | "title" | "date" | "url"> {
  readonly sentences: number;
  readonly instances: number;
}

export interface DocumentList {
  /** In the order of their ids. */
  readonly documents: readonly ListedDocument[];
  /** How many there are in all. */
  readonly total: number;
}

interface Row extends Omit<ListedDocument, "id"> {
  readonly name: string;
  readonly extra: string | null;
}

export function listDocuments(db: Database, { entity, limit, offset = 0 }: DocumentListOptions): DocumentList {
  const row = entityRow(db, entity);
  const from = sql`FROM documents WHERE ${allOf([
    row !== undefined &&
      sql`id IN (SELECT document FROM mentions WHERE name IN (SELECT id FROM names WHERE entity = ${row}))`,
  ])}`;
  const page = sql`SELECT name, extra, title, date, url, sentence_count AS sentences, instance_count AS instances
    ${from} ORDER BY name LIMIT ${rowLimit("limit", limit)} OFFSET ${rowLimit("offset", offset)}`;
  return {
    documents: db.all<Row>(page.text, ...page.values).map(({ name, extra, sentences, instances, ...origin }) => ({
      id: documentId(name, extra),
      ...withoutNulls(origin),
      sentences,
      instances,
    })),
    total: db.value(`SELECT count(*) ${from.text}`, ...from.values),
  };
}
