// The documents whose analysis failed. Each stays listed until a build reads it again, or it is removed.

import { type Database, LIST } from "./database.js";
import { sqlText } from "./sql-text.js";

export interface FailedDocument {
  /** The document's id. */
  readonly document: string;
  readonly input: string;
  readonly cause: string;
}

export function recordFailure(db: Database, { document, input, cause }: FailedDocument): void {
  db.run("REPLACE INTO failed_documents VALUES (?, ?, ?)", ...[document, input, cause].map(sqlText));
}

export function readFailures(db: Database): FailedDocument[] {
  return db
    .all<FailedDocument>("SELECT name AS document, input, cause FROM failed_documents ORDER BY name")
    .map((row) => ({ ...row }));
}

/** Gives the ids that were listed. */
export function forgetFailures(db: Database, ids: readonly string[]): string[] {
  return db.column(
    `DELETE FROM failed_documents WHERE name IN ${LIST} RETURNING name`,
    JSON.stringify(ids.map(sqlText)),
  );
}
