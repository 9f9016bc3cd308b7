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

/** The settings for this build, saved for the next. The caller holds the network's writer. */
export function settleSettings(file: string, gazetteer: readonly ListedName[] | undefined): BuildSettings {
  const db = new Database(file, "write");
  try {
    const saved = db.getMeta<string>(KEY);
    const before: Partial<BuildSettings> = JSON.parse(saved ?? "{}");
    // If that folder is gone, the project has been moved, and the user is in its new place.
    const root = before.root && existsSync(before.root) ? before.root : process.cwd();
    const settings = { root, gazetteer: gazetteer ?? before.gazetteer };
    const json = JSON.stringify(settings);
    if (json !== saved) db.setMeta(KEY, json);
    return settings;
  } finally {
    db.close();
  }
}
