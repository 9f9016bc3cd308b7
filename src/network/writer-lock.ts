import { existsSync, realpathSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { DatabaseSync, type DatabaseSyncInstance } from "./driver.js";
import { explainFailure } from "./failures.js";

/**
 * Keeps other writers out between transactions too, until the function that it returns is called.
 * The lock is SQLite's own on an empty file beside the network, so the system frees it if the process is killed.
 */
export function lockForWriting(file: string): () => void {
  const path = `${existsSync(file) ? realpathSync(file) : resolve(file)}-lock`;
  let lock: DatabaseSyncInstance | undefined;
  try {
    lock = new DatabaseSync(path);
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (cause) {
    lock?.close();
    throw explainFailure(file, cause);
  }
  return () => {
    lock.close();
    rmSync(path, { force: true });
  };
}
