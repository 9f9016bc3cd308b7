// Keeps what is derived in step with the records. Every function here runs inside the caller's transaction.

import { readCorrections } from "../corrections.js";
import { type Database, LIST } from "../database.js";
import { BULK_INDEXES, CREATE_BULK_INDEXES, DERIVED_TABLES } from "../schema.js";
import { loadDocuments, type StoredDocument } from "../stored-documents.js";
import { drawEdges, eraseEdges } from "./edges.js";
import { resolvePendingKeys } from "./entities.js";
import { countNames } from "./names.js";

/** Raise it whenever keys, entities, edges or relations would come out differently. Older files then derive theirs again. */
const DERIVATION = 3;

const DOCUMENTS_AT_A_TIME = 500;

/** Some documents' descriptions, each with the name that it describes. */
const DESCRIBED = `SELECT m.name, x.id FROM descriptions x CROSS JOIN mentions m USING (document, position)
  WHERE x.document IN ${LIST}`;

function isDerivedByThisVersion(db: Database): boolean {
  return db.getMeta("derivation") === DERIVATION;
}

/** Throws away what another version derived. */
export function adoptDerivation(db: Database): void {
  if (isDerivedByThisVersion(db)) return;
  for (const table of DERIVED_TABLES) db.exec(`DELETE FROM ${table}`);
  db.exec("INSERT INTO pending_documents SELECT id FROM documents");
  db.setMeta("derivation", DERIVATION);
}

function hasPending(db: Database): boolean {
  return db.value("SELECT EXISTS (SELECT 1 FROM pending_documents) OR EXISTS (SELECT 1 FROM pending_keys)") === 1;
}

export function isSettled(db: Database): boolean {
  return isDerivedByThisVersion(db) && !hasPending(db);
}

/** Changes whenever the entities or edges do. What is costly to derive from them can record it, to tell when it is stale. */
export function revision(db: Database): number {
  return db.getMeta<number>("revision") ?? 0;
}

/** Relations go at once, since they refer to entities' rows and hold words of the documents. */
function advanceRevision(db: Database): void {
  db.exec("DELETE FROM relation_pairs; DELETE FROM relations");
  db.setMeta("revision", revision(db) + 1);
}

/** Takes back all that was derived from these documents, and leaves them pending. */
export function withdraw(db: Database, rows: readonly number[]): void {
  const derived = db.column<number>(
    "INSERT OR IGNORE INTO pending_documents SELECT value FROM json_each(?) RETURNING document",
    JSON.stringify(rows),
  );
  const splits = readCorrections(db, "split");
  for (const documents of inBatches(db, derived)) {
    const batch = documents.map(({ row }) => row);
    const list = JSON.stringify(batch);
    eraseEdges(db, batch);
    db.run(`DELETE FROM described WHERE (name, description) IN (${DESCRIBED})`, list);
    countNames(db, documents, splits, -1);
  }
  advanceRevision(db);
}

/** Derives names, entities and edges for what is pending, and mends those that it bears on. */
export function settle(db: Database): void {
  if (!hasPending(db)) return;
  const pending = db.column<number>("SELECT document FROM pending_documents");
  const splits = readCorrections(db, "split");
  const isFirst = !db.value("SELECT EXISTS (SELECT 1 FROM names)");
  if (isFirst) for (const index of Object.keys(BULK_INDEXES)) db.exec(`DROP INDEX ${index}`);
  db.exec("CREATE TEMP TABLE IF NOT EXISTS retired_entities (id INTEGER PRIMARY KEY)");

  for (const documents of inBatches(db, pending)) countNames(db, documents, splits, 1);
  db.run(`INSERT INTO described ${DESCRIBED} ORDER BY 1, 2`, JSON.stringify(pending));
  const moved = resolvePendingKeys(db);
  const redrawn = isFirst ? [] : settledDocumentsWith(db, moved);
  eraseEdges(db, redrawn);
  drawEdges(db, inBatches(db, [...pending, ...redrawn]), splits);

  db.exec(`DELETE FROM entities WHERE id IN retired_entities; DELETE FROM retired_entities;
    DELETE FROM pending_documents; ${CREATE_BULK_INDEXES}`);
  advanceRevision(db);
}

function settledDocumentsWith(db: Database, names: readonly number[]): number[] {
  return db.column(
    `SELECT DISTINCT document FROM mentions WHERE name IN ${LIST} AND document NOT IN pending_documents`,
    JSON.stringify(names),
  );
}

function* inBatches(db: Database, rows: readonly number[]): Generator<StoredDocument[]> {
  for (let i = 0; i < rows.length; i += DOCUMENTS_AT_A_TIME)
    yield loadDocuments(db, rows.slice(i, i + DOCUMENTS_AT_A_TIME));
}
