import { existsSync, statSync } from "node:fs";
import type { ListedName } from "../documents/gazetteer.js";
import { Database } from "../network/database.js";

/** What a network remembers from one build to the next. */
export interface BuildSettings {
  /** The folder of the first build. Paths in ids start there, so later builds may run from anywhere. */
  readonly root: string;
  readonly gazetteer?: readonly ListedName[];
}

const KEY = "build settings";

/** The settings for this build: what the file remembers, unless the user says otherwise. */
export function loadSettings(file: string, gazetteer: readonly ListedName[] | undefined): BuildSettings {
  const isNew = !existsSync(file) || statSync(file).size === 0;
  const saved = isNew ? undefined : using(file, "read", (db) => db.getMeta<string>(KEY));
  const before: Partial<BuildSettings> = JSON.parse(saved ?? "{}");
  // If that folder is gone, the project has been moved, and the user is in its new place.
  const root = before.root && existsSync(before.root) ? before.root : process.cwd();
  return { root, gazetteer: gazetteer ?? before.gazetteer };
}

/** Call it once the writer has closed: a second connection that writes would keep the log beside the file. */
export function saveSettings(file: string, settings: BuildSettings): void {
  using(file, "write", (db) => db.transaction("write", () => db.setMeta(KEY, JSON.stringify(settings))));
}

function using<T>(file: string, mode: "read" | "write", work: (db: Database) => T): T {
  const db = new Database(file, mode);
  try {
    return work(db);
  } finally {
    db.close();
  }
}
