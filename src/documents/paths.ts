import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** One spelling for a path however it was typed: from `root` if it lies within, else absolute, with forward slashes. */
export function inputName(path: string, root: string): string {
  const absolute = settle(resolve(path));
  return (isWithin(absolute, root) ? relative(root, absolute) || "." : absolute).replaceAll(sep, "/");
}

/** Both paths are absolute. A path is within itself. */
export function isWithin(path: string, folder: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== ".." && !isAbsolute(steps);
}

/** Follows links as far as the path exists. */
function settle(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(settle(dirname(path)), basename(path));
  }
}
