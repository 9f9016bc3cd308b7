import { existsSync } from "node:fs";
import type { ListedName } from "../documents/gazetteer.js";
import type { NetworkWriter } from "../network/index.js";

/** What a network remembers from one build to the next. */
export interface BuildSettings {
  /** The folder of the first build. Paths in ids start there, so later builds may run from anywhere. */
  readonly root: string;
  readonly gazetteer?: readonly ListedName[];
}

/** The settings for this build, and those after it: what the file remembers, unless the user says otherwise. */
export function adoptSettings(writer: NetworkWriter, gazetteer: readonly ListedName[] | undefined): BuildSettings {
  const before = writer.settings() as BuildSettings | null;
  // If that folder is gone, the project has been moved, and the user is in its new place.
  const root = before && existsSync(before.root) ? before.root : process.cwd();
  const settings = { root, gazetteer: gazetteer ?? before?.gazetteer };
  writer.keepSettings(settings);
  return settings;
}
