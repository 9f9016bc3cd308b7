import type { Document } from "../core/document.js";
import { RelatumError } from "../core/errors.js";
import { addCorrections, type CorrectionRequest, dropCorrections } from "./correct.js";
import type { Correction } from "./corrections.js";
import { Database, LIST } from "./database.js";
import { adoptDerivation, settle, withdraw } from "./derive/settle.js";
import { type FailedDocument, forgetFailures, readFailures, recordFailure } from "./failed-documents.js";
import { explainFailure, isBusy } from "./failures.js";
import { findDocument } from "./read/filter.js";
import { adoptRecipe, type Recipe } from "./recipe.js";
import { SCHEMA } from "./schema.js";
import { sqlText } from "./sql-text.js";
import {
  type AnalysedDocument,
  deleteDocument,
  documentHash,
  insertDocuments,
  type PackedDocument,
} from "./write-documents.js";
import { lockForWriting } from "./writer-lock.js";

/** Analyse and commit a document that is `new` or `changed`. Report a `duplicate`, and leave it out. */
export type DocumentState =
  | { readonly state: "new" | "changed" | "unchanged" }
  | { readonly state: "duplicate" /** The input whose document has this id. */; readonly input: string };

const SETTINGS = "build settings";
const CACHE_KIB = 16_000;
/** Gives 1 if a reader was in the way. */
const EMPTY_LOG = "PRAGMA main.wal_checkpoint(TRUNCATE)";

/** The one connection that changes a network. Readers keep working meanwhile. */
export class NetworkWriter {
  readonly #db: Database;
  readonly #unlock: () => void;
  readonly #failedBefore: ReadonlySet<string>;
  #closed = false;

  /** With a recipe, it creates the file if need be, and can add documents. Without, the file must exist. */
  constructor(file: string, recipe?: Recipe) {
    this.#unlock = lockForWriting(file);
    try {
      this.#db = new Database(file, recipe ? "create" : "write");
    } catch (error) {
      this.#unlock();
      throw error;
    }
    const db = this.#db;
    try {
      db.transaction("write", () => {
        if (!db.value("PRAGMA application_id")) db.exec(SCHEMA);
        if (recipe) adoptRecipe(db, recipe);
        adoptDerivation(db);
      });
      // With a log, NORMAL is as safe against a kill. A power cut may undo the last commits, but harms nothing.
      db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -${CACHE_KIB};
        CREATE TEMP TABLE seen (name TEXT PRIMARY KEY, input TEXT NOT NULL) WITHOUT ROWID;
        PRAGMA temp.journal_mode = MEMORY`);
      this.#failedBefore = new Set(readFailures(db).map(({ document }) => document));
    } catch (cause) {
      this.close();
      throw explainFailure(file, cause);
    }
  }

  /** Says what to do with a document. Call it once for every document read: it also notes that the id is still in use. */
  check(document: Document, input: string): DocumentState {
    try {
      return this.#check(document, input);
    } catch (cause) {
      throw explainFailure(this.#db.file, cause);
    }
  }

  #check(document: Document, input: string): DocumentState {
    const name = sqlText(document.id);
    const earlier = this.#db.value<string | undefined>("SELECT input FROM seen WHERE name = ?", name);
    if (earlier !== undefined) return { state: "duplicate", input: earlier };
    const stored = this.#find(document.id);
    const unchanged = stored && documentHash(document).equals(stored.hash);
    if (stored && !unchanged && stored.input !== sqlText(input)) return { state: "duplicate", input: stored.input };
    this.#db.run("INSERT INTO seen VALUES (?, ?)", name, sqlText(input));
    if (this.#failedBefore.has(name)) this.#db.transaction("write", () => forgetFailures(this.#db, [name]));
    if (unchanged) return { state: "unchanged" };
    return { state: stored ? "changed" : "new" };
  }

  /** Adds or replaces the documents, all or none. Fewer, larger batches are cheaper: one a second is about right. */
  commit(batch: readonly (AnalysedDocument | PackedDocument)[]): void {
    this.#db.transaction("write", () => {
      const ids = JSON.stringify(batch.map(({ document }) => sqlText(document.id)));
      this.#delete(this.#db.column(`SELECT id FROM documents WHERE name IN ${LIST}`, ids));
      insertDocuments(this.#db, batch);
    });
  }

  /** Lists a document whose analysis failed. If the file holds an earlier version of it, that stays. */
  recordFailure(failure: FailedDocument): void {
    this.#db.transaction("write", () => recordFailure(this.#db, failure));
  }

  /** What was last given to `keepSettings`. */
  settings(): unknown {
    return JSON.parse(this.#db.getMeta<string>(SETTINGS) ?? "null");
  }

  /** Keeps plain data in the file, for later builds. */
  keepSettings(settings: object): void {
    this.#db.transaction("write", () => this.#db.setMeta(SETTINGS, JSON.stringify(settings)));
  }

  /** Takes documents out, all or none. Their text is wiped from the file by `finish`. */
  remove(ids: readonly string[]): void {
    this.#db.transaction("write", () => {
      const failed = new Set(forgetFailures(this.#db, ids));
      const held = [...new Set(ids)].filter((id) => !failed.has(sqlText(id)) || this.#find(id));
      this.#removeRows(held.map((id) => findDocument(this.#db, id)));
    });
  }

  /** Every input that has a document in the file. */
  inputs(): string[] {
    return this.#db.column(
      "SELECT name FROM inputs WHERE id IN (SELECT input FROM documents) UNION SELECT input FROM failed_documents ORDER BY 1",
    );
  }

  /** Removes the documents of these inputs that `check` has not been shown, and gives their ids. */
  prune(inputs: readonly string[]): string[] {
    const list = JSON.stringify(inputs.map(sqlText));
    const gone = this.#db.all<{ id: number; name: string }>(
      `SELECT id, name FROM documents WHERE name NOT IN (SELECT name FROM seen)
       AND input IN (SELECT id FROM inputs WHERE name IN ${LIST}) ORDER BY name`,
      list,
    );
    this.#db.transaction("write", () => {
      this.#db.run(`DELETE FROM failed_documents WHERE name NOT IN (SELECT name FROM seen) AND input IN ${LIST}`, list);
      this.#removeRows(gone.map(({ id }) => id));
    });
    return gone.map(({ name }) => name);
  }

  /** Records the user's corrections, all or none, and applies them. */
  correct(requests: readonly CorrectionRequest[]): Correction[] {
    return this.#db.transaction("write", () => addCorrections(this.#db, requests));
  }

  /** Takes back corrections by their numbers, all or none. */
  undo(ids: readonly number[]): Correction[] {
    return this.#db.transaction("write", () => dropCorrections(this.#db, ids));
  }

  /** Brings entities and edges up to date with what was committed. */
  settle(): void {
    this.#db.transaction("write", () => settle(this.#db));
  }

  /** Settles, wipes the text of removed documents, and closes the file. */
  finish(): void {
    try {
      this.settle();
      if (this.#db.getMeta("wipe")) this.#wipe();
    } catch (cause) {
      throw explainFailure(this.#db.file, cause);
    } finally {
      this.close();
    }
  }

  /** Closes the file at once. What was committed is kept, and the next writer finishes the rest. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    try {
      // At rest the network is one plain file, which can be copied, or read where nothing may be written.
      this.#db.exec(`PRAGMA busy_timeout = 0; ${EMPTY_LOG}; PRAGMA main.journal_mode = DELETE`);
    } catch (cause) {
      // A reader has it open, so it stays in write-ahead mode, which is just as sound.
      if (!isBusy(cause)) throw explainFailure(this.#db.file, cause);
    } finally {
      this.#db.close();
      this.#unlock();
    }
  }

  #find(id: string): { row: number; hash: Uint8Array; input: string } | undefined {
    return this.#db.get(
      "SELECT d.id AS row, hash, i.name AS input FROM documents d JOIN inputs i ON i.id = d.input WHERE d.name = ?",
      sqlText(id),
    );
  }

  #delete(rows: readonly number[]): void {
    if (rows.length === 0) return;
    withdraw(this.#db, rows);
    for (const row of rows) deleteDocument(this.#db, row);
  }

  /** Deleted text lingers in the search index, in free pages and in the log, until each is written afresh. */
  #wipe(): void {
    this.#db.exec(`DELETE FROM inputs WHERE id NOT IN (SELECT input FROM documents);
      INSERT INTO sentence_search (sentence_search) VALUES ('optimize');
      VACUUM`);
    if (this.#db.value(EMPTY_LOG)) {
      throw new RelatumError(
        "network-locked",
        `The documents are removed, but a reader of ${this.#db.file} still holds their text.`,
        {
          remedy: "The next build or correction wipes it, once that reader has finished.",
        },
      );
    }
    this.#db.exec("DELETE FROM meta WHERE key = 'wipe'");
  }

  #removeRows(rows: readonly number[]): void {
    if (rows.length === 0) return;
    this.#db.transaction("write", () => {
      this.#delete(rows);
      this.#db.setMeta("wipe", 1);
    });
  }
}
