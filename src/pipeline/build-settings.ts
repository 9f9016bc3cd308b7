import { existsSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import type { ListedName } from "../documents/gazetteer.js";
import type { NetworkWriter } from "../network/index.js";

/** What a network remembers from one build to the next. */
export interface BuildSettings {
  /** The folder of the first build. Paths in ids start there, so later builds may run from anywhere. */
  readonly root: string;
  /** The way from there to the network file, by which a copy of that folder is known. */
  readonly file: string;
  readonly gazetteer?: readonly ListedName[];
}

/** The settings for this build, and those after it: what the file remembers, unless the user says otherwise. */
export function adoptSettings(
  writer: NetworkWriter,
  file: string,
  gazetteer: readonly ListedName[] | undefined,
): BuildSettings {
  const before = writer.settings() as BuildSettings | null;
  const root = before ? rootNow(before, resolve(file), writer.inputs()) : process.cwd();
  const settings = { root, file: relative(root, file), gazetteer: gazetteer ?? before?.gazetteer };
  writer.keepSettings(settings);
  return settings;
}

function rootNow(before: BuildSettings, file: string, inputs: readonly string[]): string {
  // The network and its documents lie together as they did, so the whole project has been copied or moved here.
  const here = file.endsWith(sep + before.file) && resolve(file.slice(0, -before.file.length));
  if (here && inputs.some((input) => !isAbsolute(input) && existsSync(join(here, input)))) return here;
  // If that folder is gone, the user is in its new place.
  return existsSync(before.root) ? before.root : process.cwd();
}
