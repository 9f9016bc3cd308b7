import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { RelatumError } from "../core/errors.js";
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from "./driver.js";
import { explainFailure, foreignFile } from "./failures.js";
import { APPLICATION_ID, SCHEMA_VERSION } from "./schema.js";

export type SqlValue = string | number | null | Uint8Array;

/** A list of any length as one parameter, for `x IN ${LIST}`; pass it as JSON. */
export const LIST = "(SELECT value FROM json_each(?))";

/** Long enough to outlast another connection's checkpoint or change of journal. */
const BUSY_TIMEOUT_MS = 5000;

/** A connection to a network file, which prepares each statement once. */
export class Database {
  readonly file: string;
  readonly #schema: "main" | "network";
  readonly #connection: DatabaseSyncInstance;
  readonly #statements = new Map<string, StatementSyncInstance>();
  /** The driver's iterator does not keep its statement alive, and crashes the process once that is collected. */
  readonly #iterating = new Set<StatementSyncInstance>();

  /** Refuses a file that is not a network of a version that we know, without changing it. */
  constructor(file: string, mode: "inspect" | "read" | "write" | "create") {
    this.file = file;
    if (mode !== "create" && !existsSync(file)) throw missingFile(file);
    if (existsSync(file) && !statSync(file).isFile()) throw foreignFile(file);
    // A connection that may write would fold a log into the file on closing, even someone else's file.
    if (mode !== "inspect" && existsSync(`${file}-wal`) && existsSync(file)) new Database(file, "inspect").close();
    // The driver lets go of a closed connection's own file only when its statements are collected, which would keep
    // the log beside the network. An attached file is let go at once, so readers attach theirs.
    this.#schema = mode === "read" || mode === "inspect" ? "network" : "main";
    try {
      // An absolute path, so that no file name is taken for a URI or for ":memory:".
      this.#connection = new DatabaseSync(this.#schema === "main" ? resolve(file) : ":memory:", {
        timeout: BUSY_TIMEOUT_MS,
      });
    } catch (cause) {
      throw explainFailure(file, cause);
    }
    try {
      if (this.#schema !== "main") {
        this.run("ATTACH ? AS network", `${pathToFileURL(file)}${mode === "inspect" ? "?mode=ro" : ""}`);
      }
      // SQLite takes a file of one byte for an empty one.
      const isBlank = mode === "create" && this.value("PRAGMA page_count") === 0 && statSync(file).size === 0;
      if (!isBlank) this.#checkIdentity();
    } catch (cause) {
      this.close();
      throw explainFailure(file, cause);
    }
  }

  #checkIdentity(): void {
    if (this.value(`PRAGMA ${this.#schema}.application_id`) !== APPLICATION_ID) throw foreignFile(this.file);
    const version = this.value<number>(`PRAGMA ${this.#schema}.user_version`);
    if (version < SCHEMA_VERSION) {
      throw new RelatumError("network-unusable", `${this.file} was made before relatum's first release.`, {
        remedy: "Build a new file from the same documents.",
      });
    }
    if (version > SCHEMA_VERSION) {
      throw new RelatumError("network-newer", `${this.file} was made by a later version of relatum.`, {
        remedy: "Upgrade relatum, or build a new file with this version.",
      });
    }
  }

  #prepare(sql: string): StatementSyncInstance {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#connection.prepare(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  exec(sql: string): void {
    this.#connection.exec(sql);
  }

  /** Runs a statement, and gives the id of the row that it inserted, if any. */
  run(sql: string, ...values: SqlValue[]): number {
    return Number(this.#prepare(sql).run(...values).lastInsertRowid);
  }

  /** Inserts rows of `width` values each, given one after another. A call into SQLite costs more than a row does. */
  insertMany(table: string, width: number, values: readonly SqlValue[]): void {
    const row = `(${"?,".repeat(width - 1)}?)`;
    let done = 0;
    // OR FAIL spares SQLite a journal for each statement. The transaction is rolled back as a whole in any case.
    for (const rows of [64, 8, 1]) {
      const sql = `INSERT OR FAIL INTO ${table} VALUES ${`${row},`.repeat(rows - 1)}${row}`;
      for (; done + rows * width <= values.length; done += rows * width) {
        this.run(sql, ...values.slice(done, done + rows * width));
      }
    }
  }

  /** Inserts rows in one statement. Where one exists already, `update` is what to SET, with the new row as `excluded`. */
  upsert(table: string, rows: readonly (readonly SqlValue[])[], update: string): void {
    if (rows.length === 0) return;
    const columns = rows[0].map((_, i) => `value ->> ${i}`);
    const sql = `INSERT INTO ${table} SELECT ${columns} FROM json_each(?) WHERE true ON CONFLICT DO UPDATE SET ${update}`;
    this.run(sql, JSON.stringify(rows));
  }

  nextId(table: string): number {
    return this.value(`SELECT coalesce(max(id), 0) + 1 FROM ${table}`);
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.#prepare(sql).all(...values) as Row[];
  }

  get<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    // Running to the end leaves no statement open to hold a lock.
    return this.all<Row>(sql, ...values)[0];
  }

  /** The first column of every row. */
  column<T>(sql: string, ...values: SqlValue[]): T[] {
    return this.all<object>(sql, ...values).map((row) => Object.values(row)[0] as T);
  }

  /** Every row as an array. Many rows leave SQLite several times faster as one JSON value. No column may be a blob. */
  tuples<Row extends unknown[]>(columns: string, rest: string, ...values: SqlValue[]): Row[] {
    return JSON.parse(this.value(`SELECT json_group_array(json_array(${columns})) FROM ${rest}`, ...values));
  }

  value<T>(sql: string, ...values: SqlValue[]): T {
    return this.column<T>(sql, ...values)[0];
  }

  /** Streams rows. It has a statement of its own, so the same query may run inside the loop. */
  *iterate<Row>(sql: string, ...values: SqlValue[]): Generator<Row> {
    const statement = this.#connection.prepare(sql);
    this.#iterating.add(statement);
    try {
      yield* statement.iterate(...values) as Iterable<Row>;
    } finally {
      this.#iterating.delete(statement);
    }
  }

  /** Does all of the work or none of it, on one state of the file. Within another transaction it is part of that one. */
  transaction<T>(kind: "read" | "write", work: () => T): T {
    if (this.#connection.isTransaction) return work();
    try {
      this.exec(kind === "write" ? "BEGIN IMMEDIATE" : "BEGIN");
      const result = work();
      this.exec("COMMIT");
      return result;
    } catch (cause) {
      if (this.#connection.isTransaction) this.exec("ROLLBACK");
      throw explainFailure(this.file, cause);
    }
  }

  getMeta<T extends string | number>(key: string): T | undefined {
    return this.value("SELECT value FROM meta WHERE key = ?", key);
  }

  setMeta(key: string, value: string | number): void {
    this.run("REPLACE INTO meta VALUES (?, ?)", key, value);
  }

  close(): void {
    if (!this.#connection.isOpen) return;
    try {
      this.exec(this.#schema === "main" ? "PRAGMA shrink_memory" : "DETACH network");
    } catch {
      // It was never attached, or a stream was left open. Then the file is let go when that is collected.
    }
    this.#statements.clear();
    this.#connection.close();
  }
}

function missingFile(file: string): RelatumError {
  return new RelatumError("network-missing", `There is no network file at ${file}.`, {
    remedy: existsSync(`${file}.db`)
      ? `Did you mean ${file}.db?`
      : `Check the path, or make one with: relatum build INPUT -o ${file}`,
  });
}
