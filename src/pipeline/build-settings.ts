import { existsSync } from "node:fs";
import type { ListedName } from "../documents/gazetteer.js";
import { Database } from "../network/database.js";

/** What a network remembers from one build to the next. */
export interface BuildSettings {
  /** The folder of the first build. Paths in ids start there, so later builds may run from anywhere. */
  readonly root: string;
  readonly gazetteer?: readonly ListedName[];
}

const KEY = "build settings";

// Call these only while no writer is open: a second connection would keep the file in write-ahead mode.

/** The settings for this build: what the file remembers, unless the user says otherwise. */
export function loadSettings(file: string, gazetteer: readonly ListedName[] | undefined): BuildSettings {
  const saved = existsSync(file) ? using(file, (db) => (db.isBlank ? undefined : db.getMeta<string>(KEY))) : undefined;
  const before: Partial<BuildSettings> = JSON.parse(saved ?? "{}");
  // If that folder is gone, the project has been moved, and the user is in its new place.
  const root = before.root && existsSync(before.root) ? before.root : process.cwd();
  return { root, gazetteer: gazetteer ?? before.gazetteer };
}

export function saveSettings(file: string, settings: BuildSettings): void {
  using(file, (db) => db.transaction("write", () => db.setMeta(KEY, JSON.stringify(settings))));
}

function using<T>(file: string, work: (db: Database) => T): T {
  const db = new Database(file, "create");
  try {
    return work(db);
  } finally {
    db.close();
  }
}
