// For programs that keep a network open: which journal it uses, and whether it has changed.

import { statSync } from "node:fs";
import { RelatumError } from "../core/errors.js";
import { Database } from "./database.js";
import { revision } from "./derive/settle.js";
import { explainFailure } from "./failures.js";
import { NetworkWriter } from "./writer.js";

/** At rest a network has no log, and then a long read would keep a writer from starting. Call this before one. */
export function letWritersPass(file: string): void {
  ifWritable(() => {
    const db = new Database(file, "write");
    try {
      db.exec("PRAGMA journal_mode = WAL");
    } catch (cause) {
      throw explainFailure(file, cause);
    } finally {
      db.close();
    }
  });
}

/** Makes it one plain file again, unless someone else has it open. */
export function putToRest(file: string): void {
  ifWritable(() => new NetworkWriter(file).close());
}

function ifWritable(change: () => void): void {
  try {
    change();
  } catch (error) {
    const excuses = ["network-locked", "network-unusable", "network-missing"];
    if (!(error instanceof RelatumError && excuses.includes(error.code))) throw error;
  }
}

/** Changes whenever the entities or edges do, or another file takes this one's place. */
export function versionOf(db: Database): string {
  return `${Math.floor(statSync(db.file).birthtimeMs).toString(36)}-${revision(db)}`;
}
